import json
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from datetime import UTC, datetime

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from deployment import at_once

from offscript import StoreError
from offscript.runtime.transcripts import transcript
from offscript.store import Store, database, orders, schema, scores

THEN = datetime(2027, 3, 9, 9, tzinfo=UTC)


@contextmanager
def connected(db):
    engine = sa.create_engine(db.replace("postgresql:", "postgresql+psycopg:"), poolclass=sa.NullPool)
    with engine.begin() as connection:
        yield connection


def migrations(connection=None):
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "offscript.store:migrations")
    return config


def test_the_migrations_build_the_schema(db):
    with closing(Store(db)) as store, store.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_the_schemas_revision_is_the_last_migration():
    assert ScriptDirectory.from_config(migrations()).get_heads() == [schema.REVISION]


@pytest.mark.parametrize("revision", ["0001", "0002"])
def test_a_database_of_an_earlier_version_opens_whole(site, revision):
    def reply(text, source, effects=()):
        fields = {
            "text": text,
            "source": source,
            "focus": None,
            "slots": {},
            "effects": effects,
            "notices": [],
        }
        return json.dumps(fields, separators=(",", ":"))

    placed = [{"kind": "order", "id": "1ABCD-EFGH2", "key": "K1", "row": 1}]
    said = [
        ("hm", reply('You said ","source":"faq" and ,"effects":[{', "fallback")),
        ("I'll take it", reply("Ordered.", "catalog", placed)),
    ]
    conversation = {
        "id": "c",
        "user_id": "u",
        "secret": "s" * 32,
        "turns": 2,
        "effects": 1,
        "updated_at": THEN,
    }
    conversation |= {"state": '{"format":1,"state":{"agenda":{"tasks":[]}}}'}
    order = {"reference": "1ABCD-EFGH2", "conversation_id": "c", "user_id": "u", "skill": "kettles"}
    order |= {"item_key": "K1", "item_row": 1, "item_name": "Aldo Mini", "item_values": {"Colour": "red"}}
    order |= {"price": 25, "placed_at": THEN} | ({"quantity": 2} if revision == "0002" else {})
    with connected(site.db) as old:
        command.upgrade(migrations(old), revision)
        old.execute(schema.conversations.insert(), conversation)
        for number, (message, answer) in enumerate(said, 1):
            turn = {"conversation_id": "c", "number": number, "at": THEN, "message": message, "reply": answer}
            old.execute(schema.turns.insert(), turn)
        old.execute(schema.orders.insert(), order)

    assert [(one.at, one.message) for one in transcript(site.engine, "c").entries] == [
        (THEN, "hm"),
        (THEN, "I'll take it"),
    ]
    assert [(one.source, one.achieved) for one in site.rows("turns")] == [
        ("fallback", False),
        ("catalog", True),
    ]
    reference = site.order()
    with site.engine.store.reading() as db:
        first, second = orders.every(db)
        assert scores.overall(db) == scores.Scores(1, 4, 1, 1)
    assert (first.values, first.placed_at) == ({"Colour": "red"}, THEN)
    assert (first.quantity, second.reference) == (order.get("quantity", 1), reference)


def test_a_database_from_a_newer_version_is_refused_and_left_alone(db):
    Store(db).close()
    with connected(db) as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="newer Offscript"):
        Store(db)
    with connected(db) as connection:
        assert connection.exec_driver_sql("SELECT * FROM alembic_version").all() == [("9999",)]


def test_another_programs_tables_are_left_alone(db):
    with connected(db) as connection:
        connection.exec_driver_sql("CREATE TABLE orders (mine TEXT)")
    with pytest.raises(StoreError, match="orders"):
        Store(db)
    with connected(db) as connection:
        assert sa.inspect(connection).get_table_names() == ["orders"]


def test_many_threads_can_create_one_database_at_once(db):
    at_once(lambda _: Store(db).close(), range(8))
    with connected(db) as connection:
        assert connection.exec_driver_sql("SELECT * FROM alembic_version").all() == [(schema.REVISION,)]


def test_many_processes_can_create_one_database_at_once(db):
    code = "import sys, alembic.command, psycopg; from offscript.store import Store; print(flush=True); "
    code += "Store(input()).close()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    openers = [subprocess.Popen([sys.executable, "-c", code], **pipes) for _ in range(3)]
    for opener in openers:
        opener.stdout.readline()
    at_once(lambda opener: opener.communicate(db), openers)
    assert [opener.returncode for opener in openers] == [0, 0, 0]


@pytest.mark.parametrize("db", ["postgresql"], indirect=True)
@pytest.mark.parametrize("mode", ["fast", "immediate"])
def test_an_outage_is_an_error_that_passes_by_itself(site, cluster, mode):
    site.send("a kettle under 30")
    site.remind("tea", minutes=1)
    cluster.stop(mode)
    site.wait(minutes=5)
    for attempt in (lambda: site.send("I'll take it", id="m"), site.engine.notices.fire, site.start):
        with pytest.raises(StoreError) as failure:
            attempt()
        assert "\n" not in str(failure.value) and sa.make_url(site.db).password not in str(failure.value)
    cluster.start()
    reply = site.send("I'll take it", id="m")
    assert (len(reply.effects), [one["late"] for one in reply.notices]) == (1, [True])


@pytest.mark.parametrize("db", ["postgresql"], indirect=True)
def test_a_restart_between_two_turns_goes_unnoticed(site, cluster):
    site.send("a kettle under 30")
    cluster.stop()
    cluster.start()
    assert site.send("I'll take it").effects


@pytest.mark.parametrize("db", ["sqlite"], indirect=True)
def test_a_file_that_stays_locked_is_an_error_that_passes_by_itself(site, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.05)
    site.send("a kettle under 30")
    with closing(sqlite3.connect(sa.make_url(site.db).database)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError, match="locked"):
            site.send("I'll take it")
    assert site.send("I'll take it").effects


def test_no_password_is_in_an_error(cluster):
    url = f"postgresql://offscript:first-word@127.0.0.1:{cluster.port}/postgres?password=second-word"
    with pytest.raises(StoreError) as failure:
        Store(url)
    assert "-word" not in str(failure.value)
