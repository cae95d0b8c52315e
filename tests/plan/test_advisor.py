"""The paper's sample dialogue, in words of our own, and the detours from it."""

import pytest

FINAL = {
    "total": 20000, "emergency.amount": 2500, "emergency.delay": "P2D", "cash_need.cost": 9000,
    "cash_need.when": "P2Y", "cash_need.deposit": 7500, "long_term.amount": 10000,
}  # fmt: skip
ASKING = [
    "total", "emergency.amount", "cash_need.cost", "cash_need.when", "emergency.amount", "emergency.delay",
    "emergency.delay", "fixed_term", "long_term.amount", "long_term.amount", None, None,
]  # fmt: skip
PLAIN = [
    "I want to buy a car in two years", "$20,000", "Can we talk about the car first?", "Say $9,000", "Yes",
    "$5,000", "I don't understand what the delay is", "2 days", "No", "I wanted $10,000 there",
    "What if I put $2,500 in the emergency fund?", "That's fine",
]  # fmt: skip
VOICES = {
    "plain": PLAIN,
    "terse": [
        "need a car in 2 yrs", "20k", "car first", "9k", "yep", "5000", "delay?", "2d", "nah", "10k",
        "emergency 2500", "ok",
    ],
    "chatty": [
        "Hi! I'm hoping to buy a kayak two years from now", "I've got twenty thousand dollars put by",
        "Hold on, I'd rather start with the kayak", "Hmm, around nine thousand I suppose", "That's right",
        "Let's say five grand", "Sorry, what do you mean by delay?", "A couple of days would do",
        "No thanks, not for me", "Oh, I was hoping to invest ten thousand",
        "Let's cut the emergency fund in half then", "Perfect, thank you!",
    ],
}  # fmt: skip


@pytest.mark.parametrize("voice", VOICES)
def test_the_sample_dialogue_takes_its_detours_and_reaches_its_figures(advisor, talk, voice):
    user = talk(advisor, *VOICES[voice])
    texts = [reply.text for reply in user.replies]
    assert [reply.asking for reply in user.replies] == ASKING
    assert "in 2 years?" in texts[3]
    assert "$7,500" in texts[4] and "return to the emergency fund" in texts[4]
    assert "how soon you need to have your money back" in texts[6]
    assert "leaves $7,500" in texts[8]
    assert all(figure in texts[9] for figure in ("$20,000", "$5,000", "$7,500", "$10,000", "$2,500"))
    assert "long_term.amount" not in user.replies[9].slots
    assert "Here is your plan" in texts[11] and user.slots == FINAL


def test_under_the_leading_strategy_the_same_wishes_reach_the_same_figures(template, open_frozen, talk):
    skill = (folder := template("advisor")) / "skills/invest.yaml"
    skill.write_text(skill.read_text().replace("strategy: follow", "strategy: lead"))
    user = talk(open_frozen(folder), *PLAIN[:3])
    assert "We'll come to the cash need" in user.text and user.asking == "emergency.amount"
    assert "as promised" in user.says("$5,000", "2 days").text and user.asking == "cash_need.cost"
    assert user.says("$9,000", "yes", *PLAIN[8:]).slots == FINAL


@pytest.fixture
def at(advisor, talk):
    """The conversation after so many turns of the sample."""
    return lambda turns: talk(advisor, *PLAIN[:turns])


@pytest.mark.parametrize(
    ("turns", "message", "changes"),
    [
        (2, "half", {"emergency.amount": 10000}),
        (2, "10%", {"emergency.amount": 2000}),
        (2, "sorry, I meant 25,000", {"total": 25000}),
        (2, "not 3000, 4000", {"emergency.amount": 4000}),
        (2, "4000 and I need access within a week", {"emergency.amount": 4000, "emergency.delay": "P7D"}),
        (3, "I'm hoping to get one for 9,000", {"cash_need.cost": 9000}),
        (3, "I saw a 2019 Honda for $9.000", {"cash_need.cost": 9000}),
        (5, "5000, in case the car breaks down", {"emergency.amount": 5000}),
        (6, "I'd need it in two days", {"emergency.delay": "P2D"}),
        (11, "yes, except the car is in 3 years", {"cash_need.when": "P3Y"}),
        (11, "push the car back a year", {"cash_need.when": "P3Y"}),
        (4, "no, three years", {"cash_need.when": "P3Y"}),
        (6, "make that 4000", {"emergency.amount": 4000}),
        (8, "no, put the rest in long term", {"long_term.amount": 7500}),
        (8, "yes, 3000", {"fixed_term.amount": 3000}),
        (10, "reduce the emergency fund by 2500", {"emergency.amount": 2500, "long_term.amount": 10000}),
        (10, "move 2500 from emergency to long term", {"emergency.amount": 2500, "long_term.amount": 10000}),
        (10, "I can add 2500 to the total", {"total": 22500, "long_term.amount": 10000}),
        (10, "ok, 7500 then", {"long_term.amount": 7500}),
        (11, "the car costs 6000", {"cash_need.cost": 6000, "cash_need.deposit": 5000}),
        (12, "actually make the delay a week", {"emergency.delay": "P7D"}),
    ],
)
def test_a_value_goes_to_the_step_that_is_meant(at, turns, message, changes):
    found = at(turns).changes(message)
    assert {
        path: value for path, value in found.items() if path in changes or path != "cash_need.deposit"
    } == changes


def test_a_whole_plan_can_be_given_at_once(advisor, talk):
    user = talk(advisor, "I want to invest 20000, 5000 for emergencies with a 2 day delay and no fixed term")
    assert user.asking == "cash_need"
    assert user.says("no", "yes").slots == {
        "total": 20000, "emergency.amount": 5000, "emergency.delay": "P2D", "long_term.amount": 15000,
    }  # fmt: skip


def test_a_part_that_alone_is_over_the_total_conflicts_at_once(at):
    user = at(2)
    assert user.changes("25000") == {} and "at most $20,000" in user.text
    assert user.changes("make the total 40000") == {"total": 40000, "emergency.amount": 25000}


def test_a_repair_that_falls_short_is_taken_and_the_wish_is_still_kept(at):
    user = at(10)
    assert user.changes("make the emergency fund 4000") == {"emergency.amount": 4000}
    assert "at most $8,500" in user.text
    assert user.changes("raise the total to 21500") == {"total": 21500, "long_term.amount": 10000}


def test_naming_what_to_change_brings_the_figure_that_would_do(at):
    user = at(10)
    assert "$2,500?" in user.says("take it from the emergency fund").text
    assert user.says("yes").slots == FINAL


def test_a_wish_can_be_withdrawn(at):
    assert at(10).says("never mind", "yes").slots["long_term.amount"] == 7500


def test_an_accepted_remainder_follows_later_changes(at):
    user = at(9)
    user.says("yes")
    assert user.changes("make the emergency fund 6000") == {
        "emergency.amount": 6000,
        "long_term.amount": 6500,
    }
    assert "now $6,500" in user.text


def test_a_refused_proposal_is_asked_outright(at):
    assert "How much do you want to put into the long-term" in at(9).says("no").text


def test_an_ambiguous_value_is_asked_about(at):
    user = at(11)
    assert user.changes("make it 2000") == {} and "Is $2,000 for" in user.text
    assert user.changes("the emergency fund") == {"emergency.amount": 2000}


@pytest.mark.parametrize("message", ["I don't want an emergency fund", "skip", "nothing", "0"])
def test_an_optional_part_can_be_refused(at, message):
    assert at(2).says(message).asking == "cash_need.cost"


def test_a_refused_part_can_be_taken_up_after_all(at):
    user = at(9)
    assert user.says("I want a fixed term after all").asking == "fixed_term.amount"
    assert "leaves $6,500" in user.says("1000").text


def test_a_part_that_is_under_way_can_be_given_up(at):
    assert at(3).changes("I'm not buying a car after all") == {"cash_need.when": None}


def test_a_required_step_cannot_be_refused(at):
    reply = at(1).says("I'd rather not say")
    assert reply.asking == "total" and "Every other part has to fit" in reply.text


def test_a_postponed_part_is_come_back_to(at):
    user = at(2)
    assert user.says("can we come back to that later?").asking == "cash_need.cost"
    assert user.says("9000", "yes", "no", "5000").asking == "emergency.amount"
    assert "return to the emergency fund" in user.text


@pytest.mark.parametrize(
    ("message", "said"),
    [
        ("why do you ask?", "the more the fund can earn"),
        ("what's the delay?", "how soon"),
        ("what is a fixed-term investment?", "locked away"),
        ("what did I say the total was?", "The total is $20,000"),
        ("give me a summary", "Total: $20,000"),
        ("say that again", "What delay"),
        ("banana", "a length of time"),
        ("$300", "a length of time"),
        ("2", "a unit"),
        ("how tall is Everest", "What delay"),
        ("", "What delay"),
    ],
)
def test_what_is_no_answer_changes_nothing_and_the_question_stands(at, message, said):
    user = at(6)
    assert user.changes(message) == {} and user.asking == "emergency.delay" and said in user.text


def test_undo_takes_back_the_last_change_and_not_a_question(at):
    user = at(7)
    assert user.changes("undo") == {"emergency.amount": None} and user.asking == "emergency.amount"


def test_cancelling_drops_the_plan_and_can_be_undone(at):
    user = at(6)
    assert (user.says("cancel").focus, user.slots) == (None, {})
    assert user.says("undo").asking == "emergency.delay"


@pytest.mark.parametrize(("turns", "message"), [(6, "start over"), (12, "I want to invest some money")])
def test_a_plan_that_is_begun_again_starts_clean(at, turns, message):
    reply = at(turns).says(message)
    assert (reply.asking, reply.slots) == ("total", {})
