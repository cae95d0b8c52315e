"""Plans that interrupt one another, side questions, and bots that are edited in mid-conversation."""

import pytest

TABLE = """
    title: your booking
    examples: [book a table]
    steps:
      guests: {type: number, ask: "For how many?"}
      name: {ask: "Your name?"}
      city: {ask: "In which city?"}
"""
REMINDER = """
    title: your reminder
    confirm: false
    examples: [remind me to buy milk at 6pm, set a reminder]
    steps:
      about: {after: [remind me to], ask: "What about?"}
      time: {type: time, ask: "When?"}
    done: I'll remind you to {{ about }} at {{ time }}.
"""
TAXI = "title: your taxi\nconfirm: false\nexamples: [call me a taxi]\nsteps: {passengers: {type: number}}"
FAQ = {"faq.yaml": "questions: [{ask: [When do you close, What are your opening hours], answer: At ten.}]"}


@pytest.fixture(scope="module")
def bot(plan_bot):
    return plan_bot(FAQ, table=TABLE, reminder=REMINDER, taxi=TAXI)


def test_a_bot_of_several_plans_names_them(bot, talk):
    assert "your reminder, your booking or your taxi" in talk(bot, "hello").text


@pytest.mark.parametrize("question", ["when do you close?", "what time do you shut", "opening hours?"])
def test_a_side_question_is_answered_and_the_question_put_again(bot, talk, question):
    reply = talk(bot, "book a table", "4").says(question)
    assert (reply.source, reply.text, reply.slots) == ("faq", "At ten. Your name?", {"guests": 4})


def test_an_answer_and_a_side_question_can_share_a_message(bot, talk):
    reply = talk(bot, "book a table").says("four, and when do you close?")
    assert (reply.text, reply.slots) == ("At ten. Your name?", {"guests": 4})


def test_a_task_done_in_one_message_leaves_the_pending_question_asked_once(bot, talk):
    reply = talk(bot, "book a table").says("first remind me to call the bank at 5pm")
    assert "call the bank at 17:00" in reply.text and reply.text.count("For how many?") == 1
    assert (reply.focus, reply.asking, reply.slots) == ("table", "guests", {})


def test_interruptions_nest_and_each_is_resumed_once(bot, talk):
    user = talk(bot, "book a table", "4", "call me a taxi", "set a reminder", "feed the cat")
    assert "Back to your taxi." in user.says("8pm").text
    assert "Back to your booking." in user.says("2").text
    assert "Back to" not in user.says("Ada").text and user.slots == {"guests": 4, "name": "Ada"}


def test_cancelling_an_interruption_goes_back(bot, talk):
    reply = talk(bot, "book a table", "4", "call me a taxi").says("cancel")
    assert (reply.focus, reply.asking) == ("table", "name")


def test_an_interrupted_plan_can_be_called_back(bot, talk):
    assert talk(bot, "book a table", "4", "call me a taxi").says("back to my booking").asking == "name"


def test_interruptions_stop_at_the_stated_depth(plan_bot, talk):
    bot = plan_bot({"bot.yaml": "max_interruptions: 1"}, table=TABLE, reminder=REMINDER, taxi=TAXI)
    reply = talk(bot, "book a table", "call me a taxi").says("set a reminder")
    assert reply.focus == "taxi" and "finish this first" in reply.text


@pytest.fixture
def edited(write_plans, open_frozen, talk):
    """A conversation that has been asked for the name, continued by a bot with the plan edited."""

    def edited(old, new):
        folder = write_plans(table=TABLE)
        user = talk(open_frozen(folder), "book a table", "4")
        user.bot = open_frozen(write_plans(folder=folder, table=TABLE.replace(old, new)))
        return user

    return edited


def test_an_answer_to_a_removed_step_goes_to_no_other(edited):
    reply = edited('name: {ask: "Your name?"}', "").says("Ada")
    assert (reply.slots, reply.asking) == ({"guests": 4}, "city") and "questions have changed" in reply.text


def test_a_conversation_goes_on_without_an_answered_step_that_was_removed(edited):
    assert edited('guests: {type: number, ask: "For how many?"}', "").says("Ada").slots == {"name": "Ada"}


@pytest.mark.parametrize("step", ["type: date", "type: number, max: 2"])
def test_an_answer_that_no_longer_fits_is_asked_for_again(edited, step):
    reply = edited("type: number", step).says("Ada")
    assert (reply.slots, reply.asking) == ({"name": "Ada"}, "guests")


def test_a_new_constraint_is_held_against_old_answers(edited):
    user = edited("steps:", "constraints: [guests <= 2]\n    steps:")
    assert "at most 2" in user.says("Ada").text and user.slots == {"name": "Ada"}


def test_repeating_beside_a_side_question_does_not_pile_up(bot, talk):
    user = talk(bot, "book a table")
    assert len({user.says("When do you close? Say that again.").text for _ in range(3)}) == 1
