import shutil

import pytest


@pytest.fixture(scope="module")
def new_shopper(template, user_of):
    shutil.copy(template("reminders") / "skills/reminders.yaml", (folder := template("shop")) / "skills")
    return user_of(folder)


@pytest.fixture
def buyer(new_shopper):
    (shopper := new_shopper()).says("under 300", "I'll take it")
    return shopper


@pytest.mark.parametrize(
    "messages",
    [
        ["first remind me to call the bank at 5"],
        ["wait, set a reminder for 5pm to call the bank"],
        ["remind me to call the bank", "5"],
    ],
)
def test_a_reminder_is_set_during_checkout_and_the_question_is_put_once(buyer, messages):
    before = buyer.reply
    assert buyer.gets(*messages) == [("set", "call the bank", "03-10T17:00")]
    assert (buyer.reply.focus, buyer.reply.asking, buyer.reply.slots) == (
        "checkout",
        before.asking,
        before.slots,
    )
    assert buyer.reply.text.count("How many") == 1


def test_one_that_goes_off_leaves_the_question_to_be_answered(buyer):
    buyer.says("remind me to stretch in 1 minute")
    buyer.clock[0] = buyer.clock[0].replace(minute=1)
    reply = buyer.says("2")
    assert [one["about"] for one in reply.notices] == ["stretch"] and reply.slots["items.0.quantity"] == 2


@pytest.mark.parametrize(
    "message",
    [
        "I need a phone with a loud alarm",
        "does it have a good alarm clock?",
        "remind me what the price was",
        "cancel my order",
        "change the colour to black",
        "show me the second one",
        "I need it by Friday, under 400",
    ],
)
@pytest.mark.parametrize("before", [["alarm at 6am", "under 300"], ["under 300", "alarm at 6am"]])
def test_shopping_stays_with_the_shop(new_shopper, before, message):
    assert new_shopper().says(*before, message).source != "graph"


def test_an_answer_and_a_reminder_in_one_message_both_count(buyer):
    assert buyer.gets("two please, and remind me to ring Ann at 5") == [("set", "ring Ann", "03-10T17:00")]
    assert buyer.reply.slots["items.0.quantity"] == 2


def test_a_time_before_the_request_is_no_quantity(buyer):
    assert buyer.gets("at 5, remind me to ring Ann") == [("set", "ring Ann", "03-10T17:00")]
    assert buyer.reply.asking == "items.0.quantity"


def test_a_reminder_can_be_corrected_after_the_order_is_taken_up_again(buyer):
    buyer.says("remind me to ring Ann at 5")
    assert buyer.gets("make that 6pm") == [("changed", "ring Ann", "03-10T18:00")]
    assert buyer.reply.asking == "items.0.quantity"


def test_a_side_question_at_the_summary_places_no_order(buyer):
    buyer.says("one", "the first", "no", "I'm Ada King, 12 Mill Road, Leeds, ada@example.com", "skip")
    assert not buyer.says("ok, but do you ship to Spain?").effects
    assert [one["kind"] for one in buyer.says("yes").effects] == ["order"]
