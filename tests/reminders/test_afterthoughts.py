"""What users say next about the reminder in hand."""

import pytest

DAILY = "remind me to take my pill every day at 9am"


@pytest.mark.parametrize(
    ("messages", "effects"),
    [
        (
            ["interview Friday 3pm, remind me an hour before", "make it 20 mins before"],
            [("changed", "03-12T14:40")],
        ),
        (["remind me to lock up at midnight", "make that 11:30"], [("changed", "03-10T23:30")]),
        (["remind me to lock up at 11pm", "make it 1am"], [("changed", "03-11T01:00")]),
        ([DAILY, "skip tomorrow", "change it to 9:15"], [("changed", "03-12T09:15")]),
        ([DAILY, "pause it until Monday"], [("changed", "03-15T09:00")]),
        ([DAILY, "I already took it", "yes"], [("changed", "03-12T09:00")]),
        (
            ["remind me to pay rent on the 1st of every month at 9am", "change it to the 3rd"],
            [("changed", "04-03T09:00")],
        ),
        (["set an alarm for 7 on weekdays", "and 9 on weekends"], [("set", "03-13T09:00")]),
        (
            ["remind me of the cake on Saturday at 9:30am", "and remind me again at 11"],
            [("set", "03-13T11:00")],
        ),
        (
            ["remind me of the vet on the 18th at 2pm", "also remind me the day before"],
            [("set", "03-17T14:00")],
        ),
        (
            ["vet on the 18th at 2pm", "also remind me the day before"],
            [("set", "03-18T14:00"), ("set", "03-17T14:00")],
        ),
        (["remind me to buy milk tomorrow at 6pm", "also eggs at the same time"], [("set", "03-11T18:00")]),
        (["remind me to buy a gift next Friday at 5pm", "the Friday after"], [("set", "03-19T17:00")]),
        (
            ["remind me to stretch daily at 8am and 8pm", "cancel the evening one"],
            [("changed", "03-11T08:00")],
        ),
        (["remind me to stretch daily at 8am and 8pm", "cancel the 8am one"], [("changed", "03-10T20:00")]),
        (["remind me to buy tickets for the 9pm show tomorrow at 11am"], [("set", "03-11T11:00")]),
        (["remind me to take zinc every Sunday after breakfast", "9"], [("set", "03-14T09:00")]),
        (["remind me to phone at 6pm", "never mind cancel that"], [("cancelled", "03-10T18:00")]),
    ],
)
def test_it_is_read_in_the_light_of_what_went_before(user, messages, effects):
    assert [(kind, at) for kind, _, at in user.gets(*messages)] == effects


@pytest.mark.parametrize(
    "messages",
    [
        ["my train is on Saturday at 4pm so remind me at 2:30 to leave"],
        ["remind me to leave at 5pm", "move it to half past"],
        ["remind me to leave at 5pm", "change it", "list"],
        ["remind me to leave on Friday at 5pm", "anything today?"],
        ["remind me to leave at 5pm", "remind me to pack", "cancel the last one"],
        ["wake me in 45 minutes", "I'm up, turn it off"],
    ],
)
def test_what_is_in_doubt_changes_nothing(user, messages):
    assert user.gets(*messages) == []


@pytest.mark.parametrize(
    ("messages", "says"),
    [
        (["remind me to inject daily at 7am and 7pm", "move the morning one to 8"], "08:00 and 19:00"),
        (["remind me to inject daily at 7am and 7pm", "make it 8pm"], "07:00 and 20:00"),
        (
            ["remind me to stand every hour from 9am to 6pm on weekdays", "make it every 3 hours"],
            "weekday at 09:00, 12:00, 15:00 and 18:00",
        ),
        ([DAILY, "pause it for a week"], "Thursday 18 March"),
    ],
)
def test_a_change_keeps_what_it_does_not_speak_of(user, messages, says):
    assert says in user.says(*messages).text


def test_a_second_hint_keeps_its_own_subject_and_the_first_is_not_lost(user):
    assert user.gets("call Raj 4pm", "call Anita 5pm", "yes") == [("set", "call Anita", "03-10T17:00")]
    assert user.gets("yes") == [("set", "call Raj", "03-10T16:00")]


def test_a_repeat_that_is_moved_earlier_goes_off_once(user):
    user.says(DAILY, "make it 30 minutes earlier")
    assert [len(user.waits(minutes=length)) for length in (17 * 60 + 30, 60, 23 * 60 + 30)] == [1, 0, 1]


def test_a_daily_time_that_the_clocks_skip_begins_an_hour_late(new_user):
    assert new_user(at="2027-03-27T10:00").gets("wake me every day at 2:30am")[0][2] == "03-28T03:30"


@pytest.mark.parametrize("remark", ["ok", "great", "perfect thanks", "goodnight"])
def test_a_parting_remark_is_no_failure(user, remark):
    assert user.says(DAILY, remark).source == "rule"
