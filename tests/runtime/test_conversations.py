import asyncio
import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

import offscript
from offscript import Bot, MessageError, StoreError


@pytest.fixture
def folder(make_folder, kettles):
    return make_folder(kettles)


def execute(folder, statement):
    with closing(sqlite3.connect(folder / ".offscript" / "bot.db")) as connection, connection:
        return connection.execute(statement).fetchall()


def test_every_public_name_can_be_imported():
    assert all(getattr(offscript, name) for name in offscript.__all__)
    assert not hasattr(offscript, "Engine")


def test_conversations_are_kept_apart(folder, open_bot):
    bot = open_bot(folder)
    bot.send("under 30", "a")
    bot.send("over 100", "b")
    bot.send("black")
    assert [bot.send("I'll take it", name).effects[0]["key"] for name in "ab"] == ["K1", "K4"]
    assert open_bot(folder).send("hello").goal == []


def test_a_conversation_resumes_after_reopening(folder):
    with Bot.load(folder) as bot:
        bot.send("under 30", "c")
    with Bot.load(str(folder)) as bot:
        assert bot.send("I'll take it", "c").effects[0]["key"] == "K1"


def test_a_bot_outlives_a_change_of_directory(folder, open_bot, monkeypatch, tmp_path, caplog):
    monkeypatch.chdir(folder)
    bot = open_bot(".")
    monkeypatch.chdir(tmp_path)
    assert bot.send("under 30").offer and not caplog.records


def test_the_async_twin_shares_conversations_with_send(folder, open_bot):
    bot = open_bot(folder)
    assert asyncio.run(bot.asend("under 30", conversation="c", user="ann")).offer["key"] == "K1"
    bot.send("I'll take it", "c")
    assert [order.user for order in bot.orders()] == ["ann"]


@pytest.mark.parametrize(
    "refused",
    [
        {"text": "over 100" + " " * 1000},
        {"user": "bob"},
        {"user": "a\nb"},
        {"conversation": ""},
        {"conversation": "x" * 201},
    ],
)
def test_a_refused_message_changes_nothing(folder, open_bot, refused):
    bot = open_bot(folder)
    bot.send("under 30", "c", "ann")
    with pytest.raises(MessageError):
        bot.send(**{"text": "over 100", "conversation": "c", "user": "ann"} | refused)
    assert execute(folder, "SELECT message FROM turns") == [("under 30",)]


@pytest.mark.parametrize(
    "text", ["", "\0", "\ud800", "🙂" * 1000, "9" * 1000, ", " * 500], ids=lambda t: ascii(t[:1])
)
def test_any_text_within_the_limit_is_answered(shop, text):
    assert shop.send(text, f"odd {text[:1]!a}").text


@pytest.mark.parametrize(
    "text", ["{{ 7*7 }}", "{% raise %}", "<b>x</b>", "[bold]", "=1+1", "'; --", "%s {0}"]
)
def test_what_looks_like_code_stays_text(make_folder, open_bot, kettles, text):
    files = {"bot.yaml": f"name: {json.dumps(text)}"}
    folder = make_folder(kettles, files=files)
    bot = open_bot(folder)
    assert text in bot.send("hello", text, text).text
    assert "49" not in bot.send(text, text, text).text
    assert "49" not in bot.send(f"do you have {text}?", text, text).text
    assert execute(folder, "SELECT conversation_id, message FROM turns WHERE number = 2") == [(text, text)]


def test_a_template_in_a_cell_is_not_run(make_bot, kettles):
    bot = make_bot(kettles.replace("Aldo Mini", "Aldo {{ 7*7 }}'; --"))
    assert "Aldo {{ 7*7 }}'; --" in bot.send("under 30").text
    bot.send("I'll take it")
    assert bot.orders()[0].name == "Aldo {{ 7*7 }}'; --"


@pytest.mark.parametrize("bot_count", [1, 2])
def test_twenty_threads_on_one_conversation_lose_no_turn(folder, open_bot, bot_count):
    bots, messages = [open_bot(folder) for _ in range(bot_count)], [f"under {n}" for n in range(50, 110)]
    with ThreadPoolExecutor(20) as pool:
        list(pool.map(lambda n: bots[n % bot_count].send(messages[n], "c"), range(len(messages))))
    numbers, stored = zip(*execute(folder, "SELECT number, message FROM turns ORDER BY number"), strict=True)
    assert numbers == tuple(range(1, len(messages) + 1))
    assert sorted(stored) == sorted(messages)


def test_a_database_in_memory_serves_many_threads_and_writes_no_file(folder, open_bot):
    bot = open_bot(folder, db="sqlite://")
    with ThreadPoolExecutor(8) as pool:
        list(
            pool.map(lambda name: [bot.send(text, name) for text in ("under 30", "I'll take it")], "abcdefgh")
        )
    assert len({order.reference for order in bot.orders()}) == 8
    assert not (folder / ".offscript" / "bot.db").exists()


def test_the_stored_state_does_not_grow_with_the_conversation(folder, open_bot):
    bot, sizes = open_bot(folder), []
    for start in (200, 350):
        for budget in range(start, start + 150):
            bot.send(f"under {budget}")
        sizes += execute(folder, "SELECT length(state) FROM conversations")[0]
    assert sizes[1] < 1.2 * sizes[0]


def test_a_conversation_from_a_newer_version_is_refused(folder, open_bot):
    bot = open_bot(folder)
    bot.send("under 30")
    execute(folder, "UPDATE conversations SET state = json_set(state, '$.format', 99)")
    with pytest.raises(StoreError, match="upgrade"):
        bot.send("I'll take it")
