"""Whatever is said, what a user is told is what is stored, and that lies ahead."""

import random
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from dateutil.rrule import rrulestr

from offscript.language.times.schedule import following

OPENINGS = (
    "remind me to run", "wake me", "set an alarm for", "medicine reminder", "change it to",
    "move the alarm to", "snooze until", "snooze", "cancel", "skip", "no,", "and", "", "", "list",
    "push it back",
)  # fmt: skip
ENDINGS = (
    "at 5", "8", "tomorrow", "2:30am", "every day", "in 20 minutes", "monthly on the 31st", "yesterday",
    "every 2 hours", "from 9 to 6", "on Friday", "for 3 days", "until Monday", "yes", "undo", "the first one",
    "all", "evening", "twice a day", "an hour", "every other week", "I'm in Tokyo", "", "",
)  # fmt: skip


@pytest.mark.parametrize("seed", range(15))
def test_the_effects_add_up_to_the_list(new_user, seed):
    rng, user, active = random.Random(seed), new_user(at="2027-03-26T22:00"), {}
    for _ in range(40):
        reply = user.says(" ".join([rng.choice(OPENINGS), *rng.sample(ENDINGS, rng.randint(1, 2))]))
        assert reply.text
        for effect in reply.effects:
            if effect["kind"] == "reminder.cancelled":
                del active[effect["id"]]
            elif effect["kind"] != "zone.set":
                assert datetime.fromisoformat(effect["at"]) > user.clock[0]
                assert (effect["id"] in active) != (
                    effect["kind"] == "reminder.set"
                ) or "as it was" in reply.text
                active[effect["id"]] = effect["about"]
    listed = user.bot.send("show my reminders", "afresh" + user.id, user.id).cards
    assert sorted(card["title"] for card in listed) == sorted(active.values())


@pytest.mark.parametrize("seed", range(30))
def test_the_next_occurrence_is_the_first_after_now(seed):
    rng, zone = random.Random(seed), ZoneInfo("Europe/Berlin")
    rule = rng.choice(
        ["FREQ=MINUTELY;INTERVAL=45", "FREQ=HOURLY;INTERVAL=7", "FREQ=DAILY;BYHOUR=2,9;BYMINUTE=30"]
    )
    rule += rng.choice(["", ";UNTIL=20270402T000000Z"])
    start = datetime(2027, 3, 20, 9, 30, tzinfo=zone)
    now = start.astimezone(UTC) + timedelta(minutes=rng.randrange(-100, 30_000))
    every = rrulestr(rule, dtstart=start if "BY" in rule else start.astimezone(UTC))
    passed = every.between(start, now, inc=True)
    count, upcoming = following(rule, start, now)
    assert (count, upcoming and upcoming.timestamp()) == (
        len(passed),
        (after := every.after(now)) and after.timestamp(),
    )
