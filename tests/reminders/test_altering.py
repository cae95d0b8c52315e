import pytest

PILLS, ALARM, BANK, DENTIST = "take my pills", "wake up", "call the bank", "the dentist"


def listed(user, message="show my reminders"):
    return [card["title"] for card in user.says(message).cards]


@pytest.mark.parametrize(
    ("message", "titles"),
    [
        ("what are my reminders?", [PILLS, ALARM, BANK, DENTIST]),
        ("show my alarms", [ALARM]),
        ("what do I have tomorrow?", [PILLS, ALARM, BANK]),
        ("do I have any reminders on Saturday", [PILLS]),
        ("when is my dentist reminder", [DENTIST]),
        ("what is my next reminder", [PILLS]),
    ],
)
def test_listing(busy, message, titles):
    assert listed(busy, message) == titles


def test_reminders_are_their_users_in_every_conversation_and_nobody_elses(busy):
    assert len(busy.bot.send("show my reminders", "later", busy.id).cards) == 4
    assert busy.bot.send("cancel all my reminders", "stranger").text == "You have no reminders."


@pytest.mark.parametrize(
    ("messages", "gone"),
    [
        (["cancel the dentist reminder"], [DENTIST]),
        (["delete the medicine one"], [PILLS]),
        (["remove my 9am reminder"], [BANK]),
        (["cancel my alarm"], [ALARM]),
        (["list", "cancel the second one"], [ALARM]),
        (["list", "delete 1 and 3"], [PILLS, BANK]),
        (["list", "cancel the first", "Cancel reminder number 2"], [ALARM]),
        (["cancel a reminder", "the pills"], [PILLS]),
        (["cancel my reminder", "4"], [DENTIST]),
        (["cancel all my reminders", "yes"], [PILLS, ALARM, BANK, DENTIST]),
        (["delete everything except the pills", "yes"], [ALARM, BANK, DENTIST]),
        (["keep the pills, delete the rest", "sure"], [ALARM, BANK, DENTIST]),
        (["cancel the bank and the dentist", "yes"], [BANK, DENTIST]),
        (["6:30 ke liye alarm ko cancel karen"], [ALARM]),
    ],
)
def test_cancelling_by_description_or_place(busy, messages, gone):
    assert [(kind, about) for kind, about, _ in busy.gets(*messages)] == [("cancelled", one) for one in gone]
    assert not set(gone) & set(listed(busy))


@pytest.mark.parametrize(
    "messages",
    [
        ["cancel all my reminders", "no wait, don't"],
        ["cancel the gym reminder"],
        ["cancel my reminder"],
        ["cancel tomorrow's alarm"],
        ["turn off my alarm"],
        ["don't cancel my alarm"],
        ["list", "cancel number 9"],
    ],
)
def test_nothing_is_cancelled_in_doubt(busy, messages):
    assert not any(busy.says(message).effects for message in messages)


@pytest.mark.parametrize(
    ("messages", "about", "at"),
    [
        (["move the dentist reminder to 5pm"], DENTIST, "03-12T17:00"),
        (["reschedule the dentist for Monday"], DENTIST, "03-15T16:00"),
        (["change my alarm to 7"], ALARM, "03-11T07:00"),
        (["change the pills reminder to 9"], PILLS, "03-10T21:00"),
        (["change the 9am reminder to 10:30"], BANK, "03-11T10:30"),
        (["list", "change number 3 to 8"], BANK, "03-11T08:00"),
        (["push the dentist back an hour"], DENTIST, "03-12T17:00"),
        (["wake me 30 minutes earlier"], ALARM, "03-11T06:00"),
        (["rename the bank reminder to call Mr Patel"], "call Mr Patel", "03-11T09:00"),
        (["change a reminder", "dentist", "saturday 11am"], DENTIST, "03-13T11:00"),
        (["don't cancel the dentist, just move it to Monday"], DENTIST, "03-15T16:00"),
        (["skip tomorrow's alarm"], ALARM, "03-12T06:30"),
        (["cancel tomorrow's alarm", "Skip just that day"], ALARM, "03-12T06:30"),
    ],
)
def test_changing(busy, messages, about, at):
    assert busy.gets(*messages) == [("changed", about, at)]


@pytest.mark.parametrize(
    ("message", "effect"),
    [
        ("no, 8", ("changed", "call Anna", "03-10T20:00")),
        ("actually tomorrow", ("changed", "call Anna", "03-11T19:00")),
        ("not Anna, Hannah", ("changed", "call Hannah", "03-10T19:00")),
        ("and at 9pm too", ("set", "call Anna", "03-10T21:00")),
        ("undo", ("cancelled", "call Anna", "03-10T19:00")),
        ("cancel that", ("cancelled", "call Anna", "03-10T19:00")),
    ],
)
def test_an_afterthought_is_about_the_one_just_set(user, message, effect):
    assert user.gets("remind me to call Anna at 7pm", message) == [effect]


def test_an_afterthought_has_to_come_soon(user):
    user.says("remind me to call Anna at 7pm")
    user.waits(minutes=30)
    assert user.gets("never mind") == []


def test_undo_brings_a_series_back_in_its_zone(busy):
    busy.says("cancel the pills reminder", "undo")
    busy.waits(days=20)
    assert "20:00:00+02:00" in next(one["due"] for one in busy.waits(days=1) if one["about"] == PILLS)


def test_hours_can_be_given_to_one_that_repeats_all_day(user):
    [effect] = user.says("remind me to drink water every 2 hours", "only from 9 to 6").effects
    assert effect["rrule"] == "FREQ=DAILY;BYHOUR=9,11,13,15,17;BYMINUTE=0"


@pytest.mark.parametrize(
    ("message", "at"),
    [
        ("snooze", "20:10"),
        ("Snooze for 10 minutes", "20:10"),
        ("snooze for 20", "20:20"),
        ("5 more minutes", "20:05"),
        ("remind me again in an hour", "21:00"),
        ("snooze until 9:30", "21:30"),
    ],
)
def test_a_snooze_is_of_the_one_that_has_gone_off_and_leaves_its_repeats(busy, message, at):
    assert [one["about"] for one in busy.waits(hours=4, minutes=45)] == [PILLS]
    assert busy.gets(message) == [("changed", PILLS, f"03-10T{at}")]
    dues = [one["due"][5:16] for hours in (2, 22) for one in busy.waits(hours=hours) if one["about"] == PILLS]
    assert dues == [f"03-10T{at}", "03-11T20:00"]


def test_one_that_has_gone_off_for_good_can_be_snoozed(user):
    user.says("remind me to stretch in 1 minute")
    user.waits(minutes=1)
    assert user.gets("snooze") == [("changed", "stretch", "03-10T15:11")]
    assert [one["late"] for one in user.waits(minutes=10)] == [False]
