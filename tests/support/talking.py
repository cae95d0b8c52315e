from datetime import datetime
from uuid import uuid4
from zoneinfo import ZoneInfo

NOW = datetime(2027, 3, 10, 15, tzinfo=ZoneInfo("Europe/Berlin"))


class Talk:
    """One conversation. `says` takes turns and gives the last reply."""

    def __init__(self, bot, *messages):
        self.bot, self.conversation, self.replies = bot, uuid4().hex, []
        if messages:
            self.says(*messages)

    def says(self, *messages):
        self.replies += [self.bot.send(message, self.conversation) for message in messages]
        return self.replies[-1]

    def changes(self, message):
        """The slots that a message changes, with None for those that it clears."""
        before, after = self.replies[-1].slots, self.says(message).slots
        return {path: after.get(path) for path in before | after if before.get(path) != after.get(path)}

    def __getattr__(self, field):
        return getattr(self.replies[-1], field)
