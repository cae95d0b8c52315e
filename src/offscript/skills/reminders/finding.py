"""The reminders that a description fits."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from rapidfuzz.distance import OSA

from offscript.language.times.clocks import within
from offscript.language.times.schedule import following, parts_of, times_of
from offscript.language.tokens import stem, words_of
from offscript.reminders import Reminder
from offscript.skills.reminders.requests import Occasion, Which

# A word this long is still itself with one letter wrong.
TYPO_FROM = 5


@dataclass(frozen=True)
class Finder:
    now: datetime
    names: Mapping[str, frozenset[str]]
    """By state, the stems of what its reminders are called."""

    def fitting(self, which: Which, among: Sequence[Reminder]) -> tuple[list[Reminder], bool]:
        """Those that fit best, and whether they fit in every respect."""
        found = [
            one for one in among if not which.occasions or any(self._falls(one, at) for at in which.occasions)
        ]
        counts = {one.id: sum(self._is_called(one, word) for word in which.words) for one in found}
        best = max(counts.values(), default=0)
        least = 1 if which.pick == "each" else max(best, 1)
        found = [one for one in found if counts[one.id] >= least or not which.words]
        of_the_kind = [one for one in found if not which.kind or self._is_called(one, which.kind)]
        return of_the_kind or found, bool(of_the_kind) and best == len(which.words)

    def _is_called(self, reminder: Reminder, word: str) -> bool:
        own = {stem(one) for one in words_of(reminder.about)}
        # One about 'my pills' is a medicine reminder, whichever state has set it.
        kinds = (names for state, names in self.names.items() if state == reminder.state or names & own)
        known, word = own.union(*kinds), stem(word)
        return word in known or (
            len(word) >= TYPO_FROM and any(OSA.distance(word, one) <= 1 for one in known)
        )

    def _falls(self, reminder: Reminder, occasion: Occasion) -> bool:
        clocks = clocks_of(reminder, self.now)
        if occasion.clocks:
            clocks = tuple(clock for clock in clocks if clock in occasion.clocks)
        if occasion.hours:
            clocks = within(clocks, range(*occasion.hours))
        if occasion.rule:
            asked, own = parts_of(occasion.rule), parts_of(reminder.rule or "FREQ=")
            weekdays = set(own.get("BYDAY", f"{reminder.at:%a}"[:2].upper()).split(","))
            if (
                weekdays.isdisjoint(asked["BYDAY"].split(","))
                if "BYDAY" in asked
                else asked["FREQ"] != own["FREQ"]
            ):
                return False
        return bool(clocks) and (
            not occasion.days or any(first_on(reminder, day, self.now) for day in occasion.days)
        )


def clocks_of(reminder: Reminder, now: datetime) -> tuple[time, ...]:
    return (reminder.rule and times_of(reminder.rule)) or (
        reminder.at.astimezone(now.tzinfo).time().replace(second=0),
    )


def clocks_named(which: Which, clocks: tuple[time, ...]) -> list[time]:
    """Those of a reminder's times of day that 'the evening one' or 'the 8 am one' means."""
    named = (
        within(clocks, range(*one.hours)) if one.hours and not one.clocks else one.clocks
        for one in which.occasions
    )
    return sorted({clock for some in named for clock in some if clock in clocks})


def first_on(reminder: Reminder, day: date, now: datetime) -> datetime | None:
    """When it next goes off on that day of the user's, if it does."""
    at: datetime | None = reminder.at
    eve = datetime.combine(day, time(), now.tzinfo) - timedelta(seconds=1)
    if reminder.rule and reminder.start and reminder.at <= eve < now + timedelta(days=400):
        at = following(reminder.rule, reminder.start, eve)[1]
    return at if at and at.astimezone(now.tzinfo).date() == day else None
