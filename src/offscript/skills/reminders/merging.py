"""What is said later of a reminder's time, laid over what is known already."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import pairwise

from offscript.language.times.schedule import end_of, following, parts_of, period_of, rule_of, times_of
from offscript.reminders import Reminder
from offscript.skills.reminders.finding import clocks_of
from offscript.skills.reminders.requests import Occasion, When

SAME_NIGHT = timedelta(hours=4)


def merged(old: When, new: When) -> When:
    """What is said later replaces what it contradicts, and completes the rest."""
    if new.unclear or new.invalid:
        return replace(old, unclear=new.unclear, invalid=new.invalid, needs_day=new.needs_day)
    occasions = old.occasions
    if len(new.occasions) == 1 and len(old.occasions) > 1:
        # An answer to 'at 8 in the morning or the evening?' is about the first one that is open.
        only = new.occasions[0]
        open_ones = (at for at, one in enumerate(old.occasions) if len(one.clocks) > 1 and not one.hours)
        first = next(open_ones, None) if only.hours or len(only.clocks) == 1 else None
        occasions = tuple(
            over(one, only) if first in (None, at) else one for at, one in enumerate(old.occasions)
        )
    elif new.occasions:
        occasions = tuple(over(old.occasions[0], one) if old.occasions else one for one in new.occasions)
    if new.once:
        occasions = tuple(replace(one, rule=None) for one in occasions)
    return When(
        occasions,
        new.until or (None if new.lasting else old.until),
        new.lasting or (None if new.until else old.lasting),
        new.lead or old.lead,
        new.a_day or (0 if any(one.clocks for one in new.occasions) else old.a_day),
        new.once,
        (old.repeats or new.repeats) and not new.once,
        old.needs_day,
    )


def over(old: Occasion, new: Occasion) -> Occasion:
    if new.delay or (old.delay and not new.days):
        return new
    grid = times_of(old.rule) if old.rule else ()
    if old.rule and new.rule and period_of(new.rule) and len(grid) > 2 and not new.clocks:
        # 'Make it every 90 minutes' keeps the hours and the days.
        days = {name: value for name, value in parts_of(old.rule).items() if name == "BYDAY"}
        return Occasion(old.days, grid[:1], rule_of(parts_of(new.rule) | days), closes=grid[-1:])
    hours = new.hours or (None if len(new.clocks) == 1 else old.hours)
    return Occasion(
        new.days or old.days, new.clocks or old.clocks, new.rule or old.rule, hours, new.closes or old.closes
    )


def when_of(reminder: Reminder, now: datetime, new: When | None = None) -> When:
    """A reminder's time as if it had just been said, less the parts of its rule that `new` says anew."""
    if reminder.rule is None:
        at = reminder.at.astimezone(now.tzinfo)
        day = _of_the_same_night(at, new.occasions[0].clocks if new and new.occasions else ())
        return When((Occasion((day,) if at > now else (), (at.time().replace(second=0),)),))
    parts, changes = parts_of(reminder.rule), new.occasions if new else ()
    if len(times_of(reminder.rule)) > 2 and any(one.rule and period_of(one.rule) for one in changes):
        return When((Occasion(rule=reminder.rule),))
    dropped = {"UNTIL", "BYHOUR", "BYMINUTE"} | (set() if "BYMONTHDAY" in parts else {"BYSETPOS"})
    if any(one.days for one in changes) and not parts.get("BYDAY", "").count(","):
        dropped |= {"BYDAY", "BYMONTH", "BYMONTHDAY", "BYSETPOS"}
    rule = rule_of({name: value for name, value in parts.items() if name not in dropped})
    clocks = clocks_of(reminder, now) if "BYHOUR" in parts else ()
    steps = {60 * (b.hour - a.hour) + b.minute - a.minute for a, b in pairwise(clocks)}
    if any(one.closes for one in changes) and len(steps) == 1:  # New hours for one that goes off all day.
        rule = rule_of(
            {"FREQ": "MINUTELY", "INTERVAL": str(steps.pop())}
            | {k: v for k, v in parts.items() if k == "BYDAY"}
        )
    clocks = clocks[:1] if any(one.clocks for one in changes) else clocks
    end = end_of(reminder.rule, now.tzinfo)
    # A rule such as 'every other week' keeps its step, and days that have been skipped stay so.
    unskipped = following(reminder.rule, reminder.start or reminder.at, now)[1]
    is_tied = "INTERVAL" in parts or (unskipped and unskipped.date() < reminder.at.date())
    days = (reminder.at.date(),) if is_tied and clocks and not any(one.rule for one in changes) else ()
    return When(
        tuple(Occasion(days, (clock,), rule) for clock in clocks) or (Occasion(rule=rule),),
        end and end.date(),
    )


def _of_the_same_night(at: datetime, clocks: Sequence[time]) -> date:
    """Midnight changed to 11:30 is half an hour sooner, and so on the day before."""
    around = (
        datetime.combine(at.date() + timedelta(step), clock, at.tzinfo)
        for step in (-1, 1)
        for clock in clocks
    )
    return next((one for one in around if abs(one - at) <= SAME_NIGHT), at).date()
