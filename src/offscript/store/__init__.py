"""All that is stored, in SQL. Each module has the queries of one subject, to be run in a `Transaction`."""

from offscript.store.database import Store, Transaction

__all__ = ["Store", "Transaction"]
