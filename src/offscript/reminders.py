"""Reminders: what passes between the skill that sets them, the store and their delivery."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import ClassVar, Literal

from pydantic import JsonValue

from offscript.dialogue.acts import Effect
from offscript.language.times.schedule import following, is_just_after_a_change

FIND_REMINDERS = "offscript.find_reminders"
"""The call that gives a user's reminders, soonest first, with those that have just gone off for good."""
FIND_NOTIFICATIONS = "find notifications"


@dataclass(frozen=True)
class Reminder:
    id: str
    about: str
    at: datetime
    """Its next firing, or its last if it is done, in the zone that it was set in."""
    rule: str | None = None
    """The body of an RFC 5545 RRULE. If it goes by days, it holds the time of day too."""
    start: datetime | None = None
    """The occurrence that a rule counts from, which a snooze leaves. None for one such as 'in an hour'."""
    state: str = ""
    """The state of the graph that set it."""
    status: Literal["active", "done", "cancelled"] = "active"
    fired_at: datetime | None = None

    def fired(self, now: datetime) -> "tuple[Reminder, int]":
        """The reminder once it has gone off, and how many repeats have gone by since it was due."""
        if not (self.rule and self.start):
            return replace(self, status="done", fired_at=now), 0
        passed, upcoming = following(self.rule, self.start, now)
        missed = passed - following(self.rule, self.start, self.at)[0]
        if upcoming is None:
            return replace(self, status="done", fired_at=now), missed
        start = self.start if is_just_after_a_change(upcoming) else upcoming
        return replace(self, at=upcoming, start=start, fired_at=now), missed


@dataclass(frozen=True)
class ReminderEffect(Effect):
    reminder: Reminder
    kind: ClassVar[str]

    def summary(self) -> dict[str, JsonValue]:
        reminder = self.reminder
        at = reminder.at.isoformat(timespec="seconds")
        return {"kind": self.kind, "id": self.id, "about": reminder.about, "at": at, "rrule": reminder.rule}


class ReminderSet(ReminderEffect):
    kind = "reminder.set"


class ReminderChanged(ReminderEffect):
    kind = "reminder.changed"


class ReminderCancelled(ReminderEffect):
    kind = "reminder.cancelled"


@dataclass(frozen=True)
class ZoneSet(Effect):
    zone: str

    def summary(self) -> dict[str, JsonValue]:
        return {"kind": "zone.set", "id": self.id, "zone": self.zone}
