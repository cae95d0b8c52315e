from datetime import UTC, datetime, timedelta
from uuid import uuid4
from zoneinfo import ZoneInfo

import pytest
from talking import NOW

FOUR = (
    "remind me to call the bank tomorrow at 9am",
    "wake me every weekday at 6:30",
    "remind me to take my pills every day at 8pm",
    "remind me about the dentist on Friday at 4pm",
)


class User:
    """Someone with a clock and a zone of their own."""

    def __init__(self, bot, clock, at=None, tz="Europe/Berlin"):
        self.bot, self.clock, self.tz, self.id = bot, clock, tz, uuid4().hex
        clock[0] = (datetime.fromisoformat(at).replace(tzinfo=ZoneInfo(tz)) if at else NOW).astimezone(UTC)

    def says(self, *messages, **options):
        for message in messages:
            self.reply, self.tz = self.bot.send(message, self.id, self.id, tz=self.tz, **options), None
        return self.reply

    def waits(self, **length):
        """Gives what has gone off meanwhile."""
        self.clock[0] += timedelta(**length)
        return self.bot.notices(self.id, self.id)

    def gets(self, *messages):
        """The last message's effects, each as its kind, subject and local time."""
        effects = self.says(*messages).effects
        return [(one["kind"].removeprefix("reminder."), one["about"], one["at"][5:16]) for one in effects]


@pytest.fixture(scope="session")
def user_of(open_bot):
    def user_of(folder):
        clock = [NOW]
        bot = open_bot(folder, db="sqlite://", clock=lambda: clock[0])
        return lambda **options: User(bot, clock, **options)

    return user_of


@pytest.fixture(scope="session")
def new_user(template, user_of):
    return user_of(template("reminders"))


@pytest.fixture
def user(new_user):
    return new_user()


@pytest.fixture
def busy(user):
    """Has four reminders, and has not spoken for a while. They are listed as pills, alarm, bank, dentist."""
    user.says(*FOUR)
    user.waits(minutes=15)
    return user
