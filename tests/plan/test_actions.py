import json

import pytest

PLAN = """
    examples: [book a table]
    steps:
      guests: {type: number, ask: "For how many?"}
      price: {type: money, unit: EUR, action: quote, say: "That is {{ price }}."}
      each: {type: money, compute: price / guests}
    constraints: [price <= 500]
    on_finish: book
"""
ACTIONS = """
    import asyncio, json, pathlib

    LOG = pathlib.Path(__file__).with_name("calls")

    def quote(answers):
        if answers["guests"] == 13:
            raise RuntimeError("unlucky")
        return "free" if answers["guests"] == 7 else 30 * answers["guests"]

    async def book(answers):
        first_try = not LOG.exists()
        with LOG.open("a") as log:
            print(json.dumps([answers.reference, answers.slots]), file=log)
        if answers["guests"] == 9 and first_try:
            await asyncio.sleep(1)
        return "Table 5 is yours."
"""


@pytest.fixture
def folder(write_plans):
    return write_plans({"actions.py": ACTIONS, "bot.yaml": "action_timeout: 0.5"}, table=PLAN)


@pytest.fixture
def user(folder, open_frozen, talk):
    return talk(open_frozen(folder), "book a table")


def test_an_action_gives_a_value_and_is_called_again_when_its_input_changes(user):
    assert "That is €60." in user.says("2").text
    assert user.changes("make that 3") == {"guests": 3, "price": 90}


def test_a_constraint_on_an_actions_value_is_put_to_the_answer_behind_it(user):
    assert user.changes("20") == {} and "€600" in user.text and user.asking == "guests"


@pytest.mark.parametrize(("message", "cause"), [("13", "unlucky"), ("7", "gave no money"), ("0", "by zero")])
def test_a_failure_leaves_the_conversation_where_it_was(user, caplog, message, cause):
    assert user.changes(message) == {} and user.asking == "guests"
    assert "I'm sorry" in user.text and cause not in user.text and cause in caplog.text
    assert user.says("2").slots["price"] == 60


def test_the_last_action_runs_only_on_confirmation_and_closes_the_plan(user, folder):
    user.says("2")
    assert not (folder / "calls").exists()
    assert "Table 5 is yours." in user.says("yes").text
    assert [(effect["kind"], effect["name"]) for effect in user.effects] == [("action", "book")]
    assert user.changes("make that 3") == {} and "already gone through" in user.text
    assert user.changes("undo") == {}
    assert len((folder / "calls").read_text().splitlines()) == 1


def test_a_late_action_can_be_tried_again_under_the_same_reference(user, folder, caplog):
    assert not user.says("9", "yes").effects and "more than 0.5 seconds" in caplog.text
    assert user.says("yes").effects
    user.says("book a table", "9", "yes")
    first, retry, second_run = (json.loads(line)[0] for line in (folder / "calls").read_text().splitlines())
    assert first == retry != second_run


def test_a_yes_confirms_only_what_was_shown(write_plans, open_frozen, talk):
    actions = "prices = iter([60, 75, 75])\ndef quote(answers): return next(prices)\ndef book(answers): pass"
    user = talk(open_frozen(write_plans({"actions.py": actions}, table=PLAN)), "book a table", "2")
    assert not user.says("yes").effects and "Price: €75" in user.text
    assert user.says("yes").effects
