"""Answers that the project's own intents and entities would take for something else."""

import pytest

DOMAIN = """
    entities: [count, seat, time]
    slots:
      count: {type: float, mappings: [{type: from_entity, entity: count}]}
      seat: {type: categorical, values: [first, second], mappings: [{type: from_entity, entity: seat}]}
      day: {type: text, mappings: [{type: from_entity, entity: time}]}
      address: {type: text, mappings: [{type: from_text, conditions: [active_loop: ticket_form]}]}
      remark: {type: text, mappings: [{type: from_text, conditions: [active_loop: ticket_form]}]}
    forms:
      ticket_form: {ignored_intents: [stop, prices], required_slots: [count, day, seat, address, remark]}
    responses:
      utter_ask_count: [text: "How many?"]
      utter_ask_day: [text: "On which day?"]
      utter_ask_seat: [text: "Which class?"]
      utter_ask_address: [text: "Where do we post them?"]
      utter_ask_remark: [text: "Any remark?"]
      utter_prices: [text: Ten each.]
      utter_stopped: [text: Stopped.]
      utter_booked: [text: "Booked {count}."]
      utter_offer: [text: "Want a railcard?"]
      utter_railcard: [text: It is yours.]
    """
NLU = """
    nlu:
    - intent: buy
      examples: |
        - I need tickets
        - get me [2](count) tickets in [first](seat)
        - book [3](count) seats in [second](seat) class
        - just [1](count)
    - intent: prices
      examples: |
        - how much is a ticket?
        - what does [first](seat) cost?
    - intent: discounts
      examples: |
        - any discounts?
    - intent: stop
      examples: |
        - cancel this
        - I can't go on with this
    - intent: affirm
      examples: |
        - yes
    """
STORIES = """
    rules:
    - steps: [intent: prices, action: utter_prices]
    - steps: [intent: stop, action: action_deactivate_loop, action: utter_stopped]
    stories:
    - steps: [intent: buy, action: ticket_form, active_loop: ticket_form, active_loop: null,
              action: utter_booked, intent: affirm, action: utter_railcard]
    - steps: [intent: discounts, action: utter_offer, intent: affirm, action: utter_railcard]
    """
STRAIGHT = ("I need tickets", "2", "tomorrow", "second", "8 Mill Road", "a window please")


@pytest.fixture(scope="module")
def rail(imported, open_frozen):
    return open_frozen(imported({"domain.yml": DOMAIN, "data/nlu.yml": NLU, "data/all.yml": STORIES})[0])


@pytest.mark.parametrize(
    ("turns", "message", "changes"),
    [
        (2, "on the first of April", {"day": "2027-04-01"}),
        (3, "how much is first?", {}),
        (4, "Flat 3, 1 Park Road", {"address": "Flat 3, 1 Park Road"}),
        (5, "wait, what does a ticket cost?", {}),
        (5, text := "I can't cancel my old booking, the app just closes", {"remark": text}),
    ],
)
def test_an_answer_changes_its_own_step_and_a_question_none(rail, talk, turns, message, changes):
    chat = talk(rail, *STRAIGHT[:turns])
    before = chat.slots
    assert (chat.says(message).slots or before) == before | changes
    assert chat.text.startswith("Ten each.") == (not changes)


def test_a_correction_reaches_a_form_that_has_handed_on(rail, talk):
    assert "already gone through" in talk(rail, *STRAIGHT, "oh wait, make it 3 tickets").text


def test_a_storys_question_lapses_after_two_misses(rail, talk):
    chat = talk(rail, *STRAIGHT[:2], "any discounts?", "purple monkeys")
    assert chat.text.endswith("Want a railcard?")
    assert chat.says("purple monkeys").text.endswith("On which day?")
