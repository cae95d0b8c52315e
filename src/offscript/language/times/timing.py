"""What a phrase of time says, with every reading that it leaves open."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time

from offscript.language.phrases import Span
from offscript.language.times.duration import Duration


@dataclass(frozen=True)
class Timing(Span):
    """It covers 'in', 'at' and 'on', but no leading word that gives it a role, such as 'from' or 'until'."""

    days: tuple[date, ...] = ()
    """Readings of the day: several for '03/04/2027', none if no day was said."""
    clocks: tuple[time, ...] = ()
    """Readings of the time of day: two for a bare 'at 7'."""
    duration: Duration | None = None
    """Set for '2 days', and for 'in 2 days', which names a day too."""
    rule: str | None = None
    """The body of an RFC 5545 RRULE. The time of day is in `clocks`; the rule has it only if several."""
    vague: bool = False
    """Whether it names only a stretch, whose first day is in `days`, or is only partly understood."""
    invalid: bool = False
    """Whether it looks like a date or a time but is none, as 'February 30' does."""


def settle(day: date, clock: time, now: datetime) -> datetime | None:
    """That moment in the zone of `now`, or None if the clocks skip it."""
    moment = datetime.combine(day, clock, now.tzinfo)
    try:
        shown = moment.astimezone(UTC).astimezone(now.tzinfo)
    except OverflowError:
        return None
    return moment if shown.time() == moment.time() else None
