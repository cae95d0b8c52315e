"""What a plan makes of entities where its own reading of the words would differ."""

import pytest

EXAMPLES = """
    intents:
      stay:
        - I need a room
        - a room in [Oslo](town) for [two](nights) days
        - find me a bed in [Turin](town) from [Friday](day)
        - we are staying [3](nights) days from [the 20th](day)
        - somewhere to sleep in [Lyon](town) for [four](nights) days from [Sunday](day)
        - look in [March](town)
      chat: [it is my birthday today, lovely weather today, what a day]
    entities:
      town:
        values: [Oslo, Turin, Lyon, March, Newcastle, Newcastle upon Tyne]
    """
PLAN = """
    kind: plan
    intent: stay
    steps:
      town: {entity: town, ask: "Which town?"}
      arrival: {type: date, entity: day, ask: "When do you arrive?"}
      length: {type: number, entity: nights, ask: "How many days?"}
      breakfast: {type: yes_no, ask: "With breakfast?"}
      floor: {type: number, optional: true, ask: "Which floor?"}
      name: {ask: "Your name?"}
    """


@pytest.fixture(scope="module")
def hotel(write_bot, open_frozen):
    return open_frozen(write_bot({"nlu/stay.yaml": EXAMPLES, "skills/stay.yaml": PLAN}))


@pytest.mark.parametrize(
    ("message", "slots"),
    [
        ("let's look in March", {"town": "March"}),
        ("try Newcastle upon Tyne", {"town": "Newcastle upon Tyne"}),
        ("look in Lyon la Duchere", {"town": "Lyon la Duchere"}),
        ("tomorrow", {"arrival": "2027-03-11"}),
        ("in Lyon with breakfast", {"town": "Lyon", "breakfast": True}),
        ("in Lyon without breakfast", {"town": "Lyon", "breakfast": False}),
        ("Turin, five days from the 22nd", {"town": "Turin", "length": 5, "arrival": "2027-03-22"}),
        ("does it have breakfast?", {}),
        ("it is my birthday today", {}),
    ],
)
def test_an_answer_to_the_first_question(hotel, talk, message, slots):
    assert talk(hotel, "I need a room", message).slots == slots


def test_a_length_of_time_is_a_count_of_the_unit_that_was_asked_for(hotel, talk):
    assert talk(hotel, "I need a room", "Oslo", "tomorrow", "six days").slots["length"] == 6


def test_an_optional_step_that_is_left_open_in_passing_is_not_asked(hotel, talk):
    chat = talk(hotel, "I need a room", "Oslo, on any floor", "tomorrow", "2", "yes")
    assert chat.replies[-1].asking == "name"


@pytest.mark.parametrize(("typed", "town"), [("Newcastel", "Newcastle"), ("Newcastelle", "Newcastelle")])
def test_one_slip_is_mended_and_two_may_be_another_name(hotel, talk, typed, town):
    assert talk(hotel, "I need a room", typed).slots == {"town": town}


def test_a_name_does_not_lose_its_second_word_to_another_step(hotel, talk):
    chat = talk(hotel, "I need a room", "Oslo", "tomorrow", "2", "yes", "3")
    assert chat.changes("Emma Lyon") == {"name": "Emma Lyon"}


@pytest.mark.parametrize("message", ["hello", "ok", "bye"])
def test_a_formula_that_the_author_has_no_intent_for_starts_nothing(hotel, talk, message):
    assert talk(hotel, message).source == "rule"


def test_a_listed_code_keeps_its_zero(write_bot, open_bot):
    files = {"nlu/zips.yaml": "entities: {code: {values: [02134]}}"}
    assert open_bot(write_bot(files)).send("has 02134 arrived yet?").text.count("02134 arrives") == 1


def test_never_mind_drops_a_plan_that_cannot_do_without_the_answer(hotel, talk):
    assert talk(hotel, "I need a room", "never mind").replies[-1].focus is None
