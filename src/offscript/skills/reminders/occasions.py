"""Phrases of time that belong together, as the occasions that they name."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, time, timedelta

from offscript.language.phrases import Span
from offscript.language.times import Timing
from offscript.skills.reminders.merging import over
from offscript.skills.reminders.requests import Occasion
from offscript.skills.reminders.utterance import Utterance

MOST_OCCASIONS = 12
# Until then, someone who has not yet slept may call the coming morning 'tomorrow'.
SMALL_HOURS = (time(0, 1), time(4))

PARTS_OF_DAY = {"afternoon": (12, 19), "evening": (15, 24), "night": (18, 29), "am": (0, 12), "pm": (12, 24)}


def occasions_of(said: Utterance, group: Sequence[Timing]) -> tuple[Occasion, ...]:
    found: list[Occasion] = []
    for before, timing in zip([None, *group], group, strict=False):
        one, link = _occasion(said, timing), before and link_of(said, before, timing)
        if before is None or (link == "and" and clash(before, timing)):
            found.append(one)
        elif link == "range":
            found[-1] = replace(found[-1], closes=one.clocks)
        elif link == "or":
            days, clocks = {*found[-1].days, *one.days}, {*found[-1].clocks, *one.clocks}
            found[-1] = replace(found[-1], days=tuple(sorted(days)), clocks=tuple(sorted(clocks)))
        elif link == "correction" or (link != "not" and clash(before, timing)):
            found[-1] = over(found[-1], one)
        elif link != "not":
            found = (
                [over(one, other) if not other.delay else other for other in found]
                if not one.delay
                else [one]
            )
    found = [_in_the_half_of(one, later) for one, later in zip(found, [*found[1:], None], strict=False)]
    # In 'Monday and Friday at 9', each takes from the others what it lacks.
    shared = Occasion(
        next((one.days for one in found if one.days and not one.delay), ()),
        next((one.clocks for one in reversed(found) if one.clocks), ()),
        next((one.rule for one in found if one.rule), None),
    )
    return tuple(one if one.delay else over(shared, one) for one in found[:MOST_OCCASIONS])


def _in_the_half_of(one: Occasion, later: Occasion | None) -> Occasion:
    """'5 and 6 pm' are both after noon. '8 and 6 pm' are not."""
    if later and len(one.clocks) == 2 and len(later.clocks) == 1 and later.days in ((), one.days):
        [anchor] = later.clocks
        near = [clock for clock in one.clocks if 0 <= anchor.hour - clock.hour <= 3]
        return replace(one, clocks=tuple(near)) if near and not one.hours else one
    return one


def part_of_day(said: Utterance, within: Span) -> tuple[int, int] | None:
    # The 'am' of 'I am' is no part of the day.
    cues = [cue for cue in said.cues if within.covers(cue) and said.word(cue.start - 1) != "i"]
    return next(
        (hours for kind, hours in PARTS_OF_DAY.items() if any(cue.kind == kind for cue in cues)), None
    )


def clash(one: Timing, other: Timing) -> bool:
    return any(getattr(one, part) and getattr(other, part) for part in ("days", "clocks", "rule"))


def link_of(said: Utterance, first: Timing, second: Timing) -> str | None:
    """How two timings are joined, if nothing else stands between them."""
    between = Span(first.end, second.start)
    is_opened = said.word(first.start - 1) == "between"
    joint = (
        said.word(first.end) if len(between) == 1 else said.tokens[second.start].gap.strip() * (not between)
    )
    is_a_range = joint in ("-", "–") or (len(between) == 1 and said.has("range", within=between))
    if first.clocks and second.clocks and (is_a_range or (is_opened and joint == "and")):
        return "range"
    if len(between) and said.beyond((), "and", "or", "correction", "not", "before a time", within=between):
        return None
    kinds = (
        kind for kind in ("not", "correction", "or", "and") if len(between) and said.has(kind, within=between)
    )
    is_listed = "," in said.tokens[second.start].gap or (not between and said.starting(second.end, "and"))
    return next(kinds, "and" if is_listed and clash(first, second) else None)


def _occasion(said: Utterance, timing: Timing) -> Occasion:
    length = timing.duration
    if length and not timing.rule and (length.seconds or not timing.days):
        return Occasion(delay=length) if length.seconds else Occasion((length.after(said.reading.at).date(),))
    meals = (
        part_of_day(said, cue)
        for cue in said.cues
        if cue.kind in PARTS_OF_DAY and said.has("meal", within=cue)
    )
    hours = part_of_day(said, timing) or next(meals, None) if len(timing.clocks) != 1 else None
    return Occasion(_days(said, timing), timing.clocks, timing.rule, hours)


def _days(said: Utterance, timing: Timing) -> tuple[date, ...]:
    now = said.reading.at
    if said.word(timing.end) == "after" and not said.beyond(
        (), "filler", "pronoun", within=Span(timing.end + 1, said.whole.end)
    ):
        return tuple(day + timedelta(7) for day in timing.days[:1])  # 'The Friday after'.
    may_be_today = SMALL_HOURS[0] <= now.time() < SMALL_HOURS[1] and said.has("tomorrow", within=timing)
    return (
        (now.date(), *timing.days)
        if may_be_today and timing.days == (now.date() + timedelta(1),)
        else timing.days
    )
