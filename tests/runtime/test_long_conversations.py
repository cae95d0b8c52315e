import json
import sqlite3
from contextlib import closing
from dataclasses import replace

from offscript import scaffold
from offscript.dialogue.agenda import Agenda, Task
from offscript.dialogue.state import UNDO_DEPTH, State
from offscript.runtime import snapshots
from offscript.skills.catalog.goal import Constraint
from offscript.skills.catalog.memory import MAX_SEEN, Memory


def execute(folder, statement, *values):
    with closing(sqlite3.connect(folder / ".offscript" / "bot.db")) as connection, connection:
        return connection.execute(statement, values).fetchall()


def test_a_shopper_who_rejects_item_after_item_stops_filling_the_snapshot():
    memory, sizes = Memory(), {}
    for turn in range(1, 2001):
        key, goal = f"P{turn:04}", memory.goal.with_(Constraint("Price", "<", 1000.0 + turn))
        memory = replace(memory, goal=goal).showing({key: 99.0}).offering(key).rejecting((key,))
        if turn % 1000 == 0:
            agenda = Agenda((Task("phones", memory),))
            sizes[turn] = len(snapshots.dump(State(agenda, (agenda,) * UNDO_DEPTH)))
    assert sizes[2000] == sizes[1000] < 100_000
    assert memory.seen_keys[0] == "P0001"


def test_an_order_outlasts_more_browsing_than_the_catalog_remembers(tmp_path, open_bot):
    scaffold.from_template(tmp_path, "shop")
    bot = open_bot(tmp_path)
    for message in ("show me the Avrenna Solith 5", "I'll take it", "2", "no", "Ada Byron"):
        begun = bot.send(message)
    assert (begun.slots["items.0.quantity"], begun.slots["name"]) == (2, "Ada Byron")

    bot.send("a phone under 1400")
    offers = {bot.send("I don't like it").offer["key"] for _ in range(MAX_SEEN + 10)}
    assert len(offers) > MAX_SEEN
    resumed = bot.send("back to my order")
    assert (resumed.slots, resumed.asking) == (begun.slots, "address")
    for message in ("12 Mill Road, Leeds", "ada@example.com", "skip", "yes"):
        bot.send(message)
    assert [(order.key, order.quantity) for order in bot.orders()] == [("AVR-1001", 2)]


def test_a_plan_outlasts_a_hundred_corrections(tmp_path, open_bot):
    scaffold.from_template(tmp_path, "advisor")
    bot, sizes = open_bot(tmp_path), []
    for message in ("I'm saving for a car in 4 years", "I have 50000 dollars", "3000"):
        begun = bot.send(message)
    for total in range(50_001, 50_101):
        assert bot.send(f"change the total to {total}").slots == begun.slots | {"total": total}
        sizes += execute(tmp_path, "SELECT length(state) FROM conversations")[0]
    assert sizes[-1] < 1.1 * sizes[29]
    assert bot.send("undo").slots == begun.slots | {"total": 50_099}


def test_the_prices_told_are_kept_from_a_snapshot_in_the_first_format(make_folder, open_bot, kettles):
    folder = make_folder(kettles)
    bot = open_bot(folder)
    bot.send("under 30")
    memory = {"offer": "K1", "seen": [{"key": "K1", "price": 19.0}]}
    agenda = {"tasks": [{"skill": "products", "memory": memory, "finished": False}]}
    snapshot = {"format": 1, "state": {"agenda": agenda, "earlier": [], "said": []}}
    execute(folder, "UPDATE conversations SET state = ?", json.dumps(snapshot))
    warned = bot.send("I'll take it")
    assert "changed" in warned.text and not warned.effects
    assert bot.send("yes").effects[0]["key"] == "K1"
