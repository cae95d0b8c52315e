"""Where a shop hands its orders on. Offscript stores them either way: see `offscript orders`.

A function may be async. Text that it returns is added to the reply. If it raises, nothing is stored and the
shopper is asked whether to try again. The next try has the same `order.reference`, so use that as the
idempotency key.
"""

from offscript import Order


def place_order(order: Order) -> str:
    return "This is a demo, so nothing is charged or sent."


def cancel_order(order: Order) -> None:
    """A real shop would tell its warehouse here."""
