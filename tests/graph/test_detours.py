"""Where a message is not quite what a graph's author had in mind."""

import pytest

DESK = r"""
    kind: graph
    title: the help desk
    states:
      down:
        title: your fault report
        examples: [no internet, my connection is down, the wifi is not working]
        steps:
          postcode: {pattern: '\d{5}', ask: "What is your postcode?"}
        ask: What colour is the light?
        next: [red, green]
      red: {examples: [red, it is red], say: Unplug it., ask: "Did that fix it?", next: [fixed, broken]}
      green: {examples: [green, it is green], say: Rejoin it., ask: "Did that fix it?", next: [fixed, broken]}
      fixed: {examples: ["yes", that fixed it, I am back online], say: Great!}
      broken: {examples: ["no", same problem], say: We will call you.}
      book:
        title: your class booking
        examples: [book a class, reserve a spot in a class]
        steps: {day: {type: date}, email: {type: email}}
        form: true
        confirm: true
        action: book
      unbook: {examples: [cancel my class, take me off the yoga list], action: unbook}
      plans:
        examples: [what packages do you offer, how much does it cost]
        say: These.
        cards:
          - {title: Fibre 300, buttons: [{label: Choose, to: small}]}
          - {title: Fibre 900, buttons: [{label: Choose, to: large}]}
      small: {say: Fibre 300 it is.}
      large: {say: Fibre 900 it is.}
"""
ACTIONS = "def book(answers): return 'Booked.'\ndef unbook(answers): return 'Cancelled.'"
ASKED = ("no internet", "10001")


@pytest.fixture(scope="module")
def desk(write_graph, open_frozen):
    return open_frozen(write_graph(DESK, {"actions.py": ACTIONS}))


def test_the_no_of_an_opening_message_refuses_no_slot(desk, talk):
    assert talk(desk, "No internet").text == "What is your postcode?"


def test_a_code_in_the_opening_message_is_taken(desk, talk):
    assert talk(desk, "my wifi is down at 30301").slots == {"postcode": "30301"}


@pytest.mark.parametrize("answer", ["it is not fixed", "I am not back online"])
def test_a_negated_yes_is_a_no(desk, talk, answer):
    assert talk(desk, *ASKED, "red", answer).text == "We will call you."


def test_a_denied_answer_is_not_taken(desk, talk):
    assert talk(desk, *ASKED, "it's not green").text.endswith("What colour is the light?")


def test_the_question_before_can_be_answered_anew(desk, talk):
    assert talk(desk, *ASKED, "green", "go back").text.endswith("What colour is the light?")
    reply = talk(desk, *ASKED, "green", "sorry, it's actually red")
    assert reply.text.startswith("Unplug it.") and reply.slots == {"postcode": "10001"}


def test_cancelling_names_the_task(desk, talk):
    assert "dropped your fault report" in talk(desk, "no internet", "cancel").text
    assert "dropped the help desk" in talk(desk, *ASKED, "cancel").text


def test_a_state_that_is_entered_by_similarity_says_what_it_is(desk, talk):
    assert "your fault report" in talk(desk, "the connection has gone down again").text


@pytest.mark.parametrize(("answer", "asking"), [("book a class", "day"), ("booking", "day")])
def test_a_close_call_between_two_actions_is_asked(desk, talk, answer, asking):
    reply = talk(desk, "reserve yoga class")
    assert sorted(reply.quick_replies) == ["book a class", "cancel my class"] and not reply.effects
    assert talk(desk, "reserve yoga class", answer).asking == asking


def test_an_example_that_the_message_holds_outweighs_a_shared_noun(desk, talk):
    assert talk(desk, "book a yoga class tomorrow").asking == "email"


def test_cards_with_one_label_lead_each_to_its_own_state(desk, talk):
    sent = talk(desk, "how much does it cost").cards[1]["buttons"][0]["say"]
    for choice in (sent, "the 900 one", "the second"):
        assert talk(desk, "how much does it cost", choice).text == "Fibre 900 it is."
    assert "it is" not in talk(desk, "how much does it cost", "Fibre").text


def test_a_mere_answer_leaves_the_slots_and_another_task_says_that_it_does_not(desk, talk):
    reply = talk(desk, "book a class", "tomorrow", "how much does it cost")
    assert reply.text.startswith("These.") and reply.asking == "email"
    assert "left your class booking unfinished" in talk(desk, "book a class", "tomorrow", "no internet").text
    assert talk(desk, "book a class", "tomorrow", "no internet", "undo").asking == "email"


@pytest.mark.parametrize("objection", ["no the day is wrong", "nope wrong day"])
def test_an_objection_needs_no_comma(desk, talk, objection):
    assert talk(desk, "book a class", "tomorrow", "a@example.com", objection).asking == "day"


def test_a_form_needs_no_text(desk):
    desk.send("book a class", "form")
    reply = desk.send("", "form", fields={"day": "2027-04-01", "email": "a@example.com"})
    assert reply.slots == {"day": "2027-04-01", "email": "a@example.com"}
