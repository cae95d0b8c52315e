"""A turn is committed whole, once, and after the one before it."""

import pytest
from deployment import at_once

from offscript.errors import ConflictError
from offscript.store import conversations


def test_a_turn_that_fails_at_its_last_write_leaves_nothing(site, hooks, monkeypatch):
    site.send("a kettle under 30")
    site.remind("tea", seconds=0)
    site.engine.notices.fire()
    before = site.everything()
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(conversations, "record", lambda *_: 1 / 0)
        site.send("I'll take it", tz="Asia/Kolkata")
    assert site.everything() == before

    reply = site.send("I'll take it", tz="Asia/Kolkata")
    assert (len(reply.effects), len(reply.notices)) == (1, 1)
    changed = {name for name, rows in site.everything().items() if rows != before[name]}
    assert changed == {"users", "conversations", "turns", "orders", "notices", "outbox"}


@pytest.mark.parametrize("is_new", [True, False])
def test_a_turn_that_is_overtaken_is_taken_again_on_the_new_state(site, is_new):
    if not is_new:
        site.send("hello")
    slow = site.overtaken_by(lambda: site.send("a black kettle"))
    reply = site.send("under 60", on=slow)
    assert [wish["column"] for wish in reply.goal] == ["Colour", "Price (EUR)"]
    assert [turn.message for turn in site.rows("turns")][-2:] == ["a black kettle", "under 60"]


def test_messages_to_several_workers_at_once_are_all_applied(site):
    workers = [site.start() for _ in range(4)]
    at_once(lambda n: site.send(f"under {100 + n}", on=workers[n % 4], id=str(n)), range(20))
    turns = site.rows("turns")
    assert [turn.number for turn in turns] == list(range(1, 21))
    assert {turn.message_id for turn in turns} == set(map(str, range(20)))


def test_the_same_message_id_gets_the_same_reply_and_has_one_effect(site):
    site.send("a kettle under 30")
    site.remind("tea", seconds=0)
    first = site.send("I'll take it", id="m")
    site.send("thanks")
    site.stop()
    assert first.effects and first.notices and site.send("I'll take it", id="m") == first
    assert (len(site.rows("orders")), len(site.rows("turns"))) == (1, 3)


@pytest.mark.parametrize("earlier", [[], ["a kettle under 30"]])
def test_so_it_does_when_several_workers_get_it_at_once(site, hooks, earlier):
    for text in earlier:
        site.send(text)
    workers = [site.start() for _ in range(4)]
    replies = at_once(lambda worker: site.send("I'll take it", on=worker, id="m"), workers)
    assert replies == replies[:1] * 4
    counts = [len(site.rows(table)) for table in ("turns", "orders", "outbox")]
    assert counts == ([2, 1, 1] if earlier else [1, 0, 0])


def test_a_message_id_belongs_to_one_text_and_one_conversation(site):
    site.send("under 30", id="m")
    with pytest.raises(ConflictError, match="another text"):
        site.send("over 100", id="m")
    assert site.send("over 100", "other", id="m").offer["key"] == "K4"


def test_of_two_users_who_begin_one_conversation_at_once_one_gets_it(site):
    def begin(pair):
        try:
            return site.send("hello", "c", pair[0], on=pair[1]) and pair[0]
        except ConflictError:
            return None

    winners = [user for user in at_once(begin, [("ana", site.start()), ("bo", site.start())]) if user]
    assert winners == [row.user_id for row in site.rows("conversations")]
    assert len(site.rows("turns")) == 1


@pytest.mark.parametrize("text", ["'; DROP TABLE turns; --", "%s :x $1 ?", "नमस्ते 🫖", "\\u0000 \\"])
def test_any_text_is_stored_as_it_came(site, text):
    site.send(text, text, text, id=text)
    site.remind(text, text, seconds=0)
    assert [(turn.conversation_id, turn.message) for turn in site.rows("turns")] == [(text, text)]
    assert [notice["about"] for notice in site.collect(None, text)] == [text]


def test_an_order_that_two_conversations_cancel_at_once_is_announced_once(site, hooks):
    site.order()
    site.send("cancel my order", "second", on=site.overtaken_by(lambda: site.send("cancel my order")))
    assert [parcel.event for parcel in site.rows("outbox")] == ["order.placed", "order.cancelled"]
