import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime

import pytest
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from offscript import Order, StoreError
from offscript.store import Store, schema

NOW = datetime(2027, 3, 10, 9, tzinfo=UTC)
ORDER = Order("1ABCD-EFGH2", "pans", "P1", 1, "Pan", 9.5, "EUR", {"Size": ["L"]}, "c", None, NOW)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "bot.db"


@pytest.fixture
def store(path):
    with closing(Store(path)) as store:
        yield store


def execute(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def test_the_migrations_build_the_schema(path):
    with closing(Store(path)) as store, store.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_the_schemas_revision_is_the_last_migration():
    config = Config()
    config.set_main_option("script_location", "offscript.store:migrations")
    assert ScriptDirectory.from_config(config).get_heads() == [schema.REVISION]


def test_a_database_from_a_newer_version_is_refused_and_left_alone(path):
    Store(path).close()
    execute(path, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="newer Offscript"):
        Store(path)
    assert execute(path, "SELECT * FROM alembic_version") == [("9999",)]


def test_another_programs_tables_are_left_alone(path):
    execute(path, "CREATE TABLE orders (mine TEXT)")
    with pytest.raises(StoreError, match="orders"):
        Store(path)
    assert execute(path, "SELECT name FROM sqlite_master") == [("orders",)]


def test_many_can_create_one_database_at_once(path):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: Store(path).close(), range(8)))
    assert execute(path, "SELECT * FROM alembic_version") == [(schema.REVISION,)]
