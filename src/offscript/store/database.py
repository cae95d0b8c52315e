"""Opening a database and bringing its schema up to date."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from offscript.errors import StoreError
from offscript.store.schema import REVISION

BUSY_SECONDS = 30

# Alembic keeps the running migration in module globals.
_MIGRATING = Lock()


def open_database(location: str | Path) -> sa.Engine:
    """An engine for a SQLAlchemy URL or a SQLite file, with the schema created or migrated."""
    try:
        if isinstance(location, Path):
            location.parent.mkdir(parents=True, exist_ok=True)
        url = (
            sa.URL.create("sqlite", database=str(location))
            if isinstance(location, Path)
            else sa.make_url(location)
        )
        engine = (
            _sqlite(url) if url.get_backend_name() == "sqlite" else sa.create_engine(url, pool_pre_ping=True)
        )
    except (SQLAlchemyError, ImportError, OSError, ValueError) as error:
        cause = str(error).partition("\n")[0]
        raise StoreError(f"cannot open the database: {cause}; a URL looks like sqlite:///shop.db") from error
    try:
        with reporting(engine):
            _migrate(engine)
    except StoreError:
        engine.dispose()
        raise
    return engine


@contextmanager
def reporting(engine: sa.Engine) -> Iterator[None]:
    """Turn the driver's errors into one line that names the database."""
    try:
        yield
    except SQLAlchemyError as error:
        cause = str(getattr(error, "orig", None) or error).partition("\n")[0]
        raise StoreError(f"the database {engine.url} cannot be used: {cause}") from error


def _sqlite(url: sa.URL) -> sa.Engine:
    # A database in memory lives in its one connection, which threads take turns with.
    in_memory = url.database in (None, "", ":memory:")
    pooling = {"poolclass": sa.QueuePool, "pool_size": 1, "max_overflow": 0} if in_memory else {}
    engine = sa.create_engine(
        url, connect_args={"timeout": BUSY_SECONDS, "check_same_thread": False}, **pooling
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        try:
            _log_ahead(connection)
            # A reply is given only once its turn is on disk.
            connection.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")
        except sqlite3.Error:
            connection.close()
            raise

    return engine


def _log_ahead(connection: sqlite3.Connection) -> None:
    """Let readers pass the writer. If two connections make this switch at once, SQLite fails one of them."""
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.executescript("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _revision(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    return connection.scalar(sa.select(sa.table("alembic_version", sa.column("version_num", sa.String))))


def _migrate(engine: sa.Engine) -> None:
    with _MIGRATING, engine.begin() as connection:
        if _revision(connection) == REVISION:
            return
        # Imported here because it is slow to load and seldom needed.
        from alembic import command, config, util

        if engine.dialect.name == "sqlite":
            # Its driver opens no transaction for schema changes, so two processes could each begin them.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", "offscript.store:migrations")
        try:
            command.upgrade(settings, "head")
        except util.CommandError as error:
            raise StoreError(
                f"the database {engine.url} is from a newer Offscript, or another program"
            ) from error
