"""A form whose last slot is its confirmation, among stories that also ask for a yes."""

import pytest

DOMAIN = """
    entities: [amount, pin, payee]
    slots:
      payee: {type: text, mappings: [{type: from_entity, entity: payee}]}
      amount: {type: float, mappings: [{type: from_entity, entity: amount}]}
      pin: {type: text, mappings: [{type: from_entity, entity: pin}]}
      note:
        type: text
        mappings:
        - {type: from_intent, intent: deny, value: none, conditions: [{active_loop: card_form}]}
        - {type: from_text, conditions: [{active_loop: card_form}]}
      sure:
        type: bool
        mappings:
        - {type: from_intent, intent: affirm, value: true, conditions: [{active_loop: pay_form}]}
        - {type: from_intent, intent: deny, value: false, conditions: [{active_loop: pay_form}]}
    forms:
      pay_form: {required_slots: [payee, amount, sure]}
      card_form: {required_slots: [pin, note]}
    responses:
      utter_ask_payee: [{text: "To whom?"}]
      utter_ask_amount: [{text: "How much?"}]
      utter_ask_sure: [{text: "Send {amount} to {payee}?"}]
      utter_ask_pin: [{text: "Its last digits?"}]
      utter_ask_note: [{text: "Anything to add?"}]
      utter_paid: [{text: "Ended: {sure}."}]
      utter_blocked: [{text: Blocked.}]
      utter_offer: [{text: "Upgrade?"}]
      utter_upgraded: [{text: Upgraded.}]
      utter_greet: [{text: Welcome.}]
    """
EXAMPLES = {
    "pay": ["make a payment", "send [20](amount) to [Ann](payee)", "pay [Raj](payee) [350](amount)"],
    "block": ["block my card", "freeze the card ending [1234](pin)", "stop card [7781](pin)"],
    "upgrade": ["I want the gold plan", "upgrade my account", "give me premium"],
    "greet": ["hello", "good morning", "hi there"],
    "affirm": ["yes", "y", "indeed"],
    "deny": ["no", "I don't think so", "not really"],
}
STORIES = """
    rules:
    - steps: [intent: greet, action: utter_greet]
    stories:
    - steps: [intent: pay, action: pay_form, active_loop: pay_form, active_loop: null, action: utter_paid]
    - steps: [intent: block, action: card_form, active_loop: card_form, active_loop: null,
              action: utter_blocked]
    - steps: [intent: upgrade, action: utter_offer, intent: affirm, action: utter_upgraded]
    """
ASKED = ("make a payment", "Ann", "20")


@pytest.fixture(scope="module")
def bank(imported, open_frozen):
    lines = ["nlu:", "- regex: pin", "  examples: |", r"    - \d{4}"]
    for intent, texts in EXAMPLES.items():
        lines += [f"- intent: {intent}", "  examples: |", *(f"    - {text}" for text in texts)]
    folder, _ = imported({"domain.yml": DOMAIN, "data/nlu.yml": "\n".join(lines), "data/all.yml": STORIES})
    with (folder / "skills/pay_form.yaml").open("a") as plan:
        plan.write("validate: within_the_limit\n")
    (folder / "actions.py").write_text(
        "from offscript import Result\n"
        "def within_the_limit(answers):\n"
        "    if answers.slots.get('amount', 0) > 2000:\n"
        "        return Result('Too much.', variables={'amount': None})\n"
    )
    return open_frozen(folder)


@pytest.mark.parametrize(
    ("message", "sure"),
    [("yep", True), ("I think so", True), ("nope", False), ("don't send it", False), ("maybe", None)],
)
def test_the_shipped_head_knows_yes_from_no_better_than_three_examples(bank, talk, message, sure):
    assert talk(bank, *ASKED, message).slots.get("sure") is sure


@pytest.mark.parametrize(
    ("message", "amount"), [("no, make it 60", 60), ("yes but make it 60", 60), ("yes but make it 5000", 20)]
)
def test_a_correction_has_the_question_put_again(bank, talk, message, amount):
    chat = talk(bank, *ASKED, message)
    assert chat.slots == {"payee": "Ann", "amount": amount} and chat.replies[-1].asking == "sure"


def test_a_yes_goes_to_the_story_that_asked_last(bank, talk):
    chat = talk(bank, *ASKED, "I want the gold plan", "yes")
    assert chat.replies[-2].text == "Upgrade?"
    assert chat.text.startswith("Upgraded.") and "sure" not in chat.slots


def test_an_answer_to_the_form_lets_the_storys_question_lapse(bank, talk):
    chat = talk(bank, "make a payment", "I want the gold plan", "Raj", "20", "yes")
    assert chat.text == "Ended: True."


def test_a_figure_that_fits_another_intents_pattern_is_still_an_amount(bank, talk):
    assert talk(bank, "send 1500 to Ann").slots == {"payee": "Ann", "amount": 1500}


def test_a_code_keeps_its_zeros_and_has_to_fit_its_regex(bank, talk):
    assert talk(bank, "block my card", "12", "0042").slots == {"pin": "0042"}


@pytest.mark.parametrize(
    ("message", "note"), [("no thanks", "none"), ("no letters please", "no letters please")]
)
def test_only_a_plain_no_stands_for_the_value_of_its_intent(bank, talk, message, note):
    assert talk(bank, "block my card", "0042", message).slots["note"] == note


def test_any_greeting_has_the_projects_intent_for_one(bank, talk):
    assert talk(bank, "howdy").text == "Welcome."
