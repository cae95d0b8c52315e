import json
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
import sqlalchemy as sa
from deployment import at_once

from offscript import StoreError
from offscript.store import attributes, database, privacy, schema
from offscript.store.attributes import Attributes
from offscript.store.privacy import Subject, UnknownSubjectError

ANA = Subject("user", "ana-7")


def leave_a_trace_in_every_table(site, user):
    """The first conversation has no user until its last turn."""
    first, second = f"{user} first", f"{user} second"
    site.order(first, None)
    site.remind(f"{user}'s pills", first, seconds=0)
    site.send(f"I am {user}", first, user, tz="Asia/Kolkata")
    site.send("let me talk to a human", second, user)
    site.engine.operators.say(second, "Kim", f"Hello, {user}")
    with site.engine.store.writing() as db:
        attributes.change(db, user, Attributes(), Attributes(told={"name": user}), site.engine.clock())


def mentions(found, text):
    return [table for table, rows in found.items() if text in str(rows)]


def test_every_table_is_exported_and_erased_and_other_users_are_left_alone(site, hooks):
    leave_a_trace_in_every_table(site, "bo-8")
    others = site.everything()
    leave_a_trace_in_every_table(site, ANA.id)
    own = {table: len(rows) - len(others[table]) for table, rows in site.everything().items()}
    # A new table fails here until it is given a row above, and then until export and erase know of it.
    assert all(own.values())

    exported = privacy.export(site.engine.store, ANA)
    assert {table: len(rows) for table, rows in exported.items()} == own
    assert mentions(exported, "bo-8") == []
    assert privacy.erase(site.engine.store, ANA) == own
    assert site.everything() == others


def test_an_export_is_readable_json_with_no_secret(site):
    site.order("c", ANA.id)
    [stored] = site.rows("conversations")
    with site.engine.store.writing() as db:
        state = json.dumps({"order_key": f"{stored.secret}:0"})
        db.execute(schema.conversations.update().values(state=state))
    exported = json.loads(json.dumps(privacy.export(site.engine.store, ANA)))
    assert mentions(exported, stored.secret) == []
    turn = exported["turns"][1]
    assert (turn["message"], turn["at"]) == ("I'll take it", "2027-03-10T07:00:00+00:00")
    assert turn["reply"]["effects"][0]["reference"] == exported["orders"][0]["reference"]


def test_one_conversation_can_be_exported_and_erased(site, hooks):
    site.remind("tea", "kept", ANA.id, seconds=0)
    site.order("anonymous", None)
    assert site.collect("anonymous", ANA.id)
    subject = Subject("conversation", "anonymous")
    assert mentions(privacy.export(site.engine.store, subject), "anonymous") == [
        "conversations",
        "turns",
        "orders",
        "outbox",
    ]
    privacy.erase(site.engine.store, subject)
    assert mentions(site.everything(), "anonymous") == []
    assert [len(site.rows(table)) for table in ("conversations", "reminders", "notices")] == [1, 1, 1]


@pytest.mark.parametrize("act", [privacy.export, privacy.erase])
@pytest.mark.parametrize(
    "subject", [Subject("user", "c"), Subject("conversation", "u"), Subject("user", "%")]
)
def test_an_unknown_id_is_an_error(site, act, subject):
    site.send("hello", "c", "u")
    with pytest.raises(UnknownSubjectError, match="nothing is stored"):
        act(site.engine.store, subject)


def test_an_erasure_that_fails_removes_nothing(site, hooks):
    leave_a_trace_in_every_table(site, ANA.id)
    before = site.everything()

    @sa.event.listens_for(site.engine.store._engine, "before_cursor_execute")
    def fail(connection, cursor, statement, *_):
        if statement.startswith("DELETE FROM users"):
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        privacy.erase(site.engine.store, ANA)
    assert site.everything() == before


def test_an_erased_user_starts_afresh_and_is_reminded_of_nothing(site):
    earlier = site.order("c", ANA.id)
    site.remind("tea", "c", minutes=1)
    privacy.erase(site.engine.store, ANA)
    site.wait(minutes=2)
    reply = site.send("hello", "c", ANA.id)
    assert (reply.goal, reply.notices) == ([], [])
    assert site.order("c", ANA.id) != earlier


def test_erasing_while_reminders_fire_leaves_nothing(site, hooks):
    worker = site.start()
    for _ in range(10):
        site.remind("tea", "c", ANA.id, seconds=0)
        at_once(lambda work: work(), [worker.notices.fire, lambda: privacy.erase(site.engine.store, ANA)])
        assert not any(site.everything().values())


@pytest.mark.parametrize("db", ["sqlite"], indirect=True)
def test_no_text_is_left_in_the_file_or_its_log_while_a_server_has_it_open(site, hooks):
    users, rng = [f"user-{number:02}" for number in range(30)], Random(0)
    leave_a_trace_in_every_table(site, users[0])
    for user in users:
        site.send("hello", user, user)
    # Enough rows for pages to be split and merged, which is what leaves copies about.
    rows = [{"conversation_id": rng.choice(users), "number": n, "at": site.now} for n in range(2, 3000)]
    rows = [row | {"message": row["conversation_id"] * rng.randrange(40), "reply": "{}"} for row in rows]
    with site.engine.store.writing() as db:
        db.execute(schema.turns.insert(), rows)

    def stored():
        return b"".join(
            path.read_bytes() for path in Path(sa.make_url(site.db).database).parent.glob("bot.db*")
        )

    eraser = site.start().store
    for user in users:
        assert user.encode() in stored()
        privacy.erase(eraser, Subject("user", user))
        eraser.scrub()
        assert user.encode() not in stored()


@pytest.mark.parametrize("db", ["sqlite"], indirect=True)
def test_a_reader_that_keeps_the_old_text_alive_is_reported(site, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.05)
    site.send("hello", "c", ANA.id)
    with closing(sqlite3.connect(sa.make_url(site.db).database)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM turns").fetchall()
        privacy.erase(site.engine.store, ANA)
        with pytest.raises(StoreError, match="being read"):
            site.engine.store.scrub()
