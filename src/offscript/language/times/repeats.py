"""Recurrences: 'every weekday', 'monthly', 'on Mondays and Fridays', 'the last Friday of every month'."""

from dataclasses import replace
from datetime import time
from itertools import product

from offscript.language.times.duration import Duration
from offscript.language.times.lengths import length_of, read_duration
from offscript.language.times.pieces import Piece, Repeat, hours_of
from offscript.language.times.sentence import DASHES, Found, Sentence

WEEKDAY_KINDS = ("weekdays", "group of weekdays", "weekday", "doubtful weekday")
LAST_PLACE = 366


def read_repeat(sentence: Sentence, start: int) -> Piece | None:
    if piece := _place_in_month(sentence, start):
        return piece
    if sentence.at(start, "frequency", "parts of days") and sentence.then(start + 1, "price"):
        return None
    if found := sentence.at(start, "frequency", "unsure frequency"):
        frequency, interval = found.meaning.split()
        is_unsure = not sentence.at(start, "frequency") or sentence.follows(start, "several times")
        return Piece(start, found.end, repeat=Repeat(frequency, int(interval)), vague=is_unsure)
    if (found := sentence.at(start, "parts of days")) and not (
        sentence.word(start) == "nights" and not sentence.follows(start, "at", "weekday", "group of weekdays")
    ):
        return Piece(start, found.end, repeat=Repeat("DAILY"), hours=hours_of(found.meaning))
    if found := sentence.at(start + (sentence.word(start) == "every"), "weeknights"):
        return Piece(
            start, found.end, repeat=Repeat("WEEKLY", weekdays=(0, 1, 2, 3, 4)), hours=hours_of(found.meaning)
        )
    if sentence.at(start, "weekdays", "unsure weekdays") and (found := read_weekdays(sentence, start)):
        # 'A weekday alarm' recurs, but 'on a weekday' does not.
        is_unsure = not (sentence.at(start, "weekdays") or sentence.then(found.end, "parts of days"))
        return Piece(start, found.end, repeat=Repeat("WEEKLY", weekdays=found.meaning), vague=is_unsure)
    count = sentence.number(start)
    if (found := sentence.at(count.end if count else start, "several times")) and (
        unit := sentence.then(found.end, "unit")
    ):
        return Piece(start, unit.end, repeat=_every(length_of(unit, 1)), vague=True)
    unit, count = sentence.at(start, "unit"), sentence.number(start + 2)
    if unit and count and (found := sentence.then(count.end, "times, in Hinglish")):  # 'Din mein do baar'
        return Piece(start, found.end, repeat=_every(length_of(unit, 1)), vague=count.meaning != 1)
    every = sentence.at(start, "every")
    return _after_every(sentence, start, every) if every and sentence.goes_on(every.end) else None


def read_weekdays(sentence: Sentence, start: int) -> Found | None:
    """A list or a range: 'Mon, Wed and Fri', 'Monday to Friday'."""
    days: list[int] = []
    end, position, is_range = start, start, False
    while (found := sentence.at(position, *WEEKDAY_KINDS)) and len(days) < 14:
        named = [int(number) for number in str(found.meaning).split()]
        days += [(days[-1] + step) % 7 for step in range((named[0] - days[-1]) % 7)] if is_range else []
        days += named
        end = found.end
        link = sentence.at(end, "range", "list")
        is_range = bool(sentence.at(end, "range")) or sentence.gap(end) in DASHES
        position = link.end if link else end
    return Found(end, tuple(sorted(set(days)))) if days else None


def between(repeat: Repeat, first: time, last: time) -> Repeat | None:
    """'Every 2 hours from 9 to 6' as a daily rule, if RFC 5545 can say it."""
    step = repeat.interval * (60 if repeat.frequency == "HOURLY" else 1)
    begin, finish = 60 * first.hour + first.minute, 60 * last.hour + last.minute
    finish += 24 * 60 * (finish <= begin)
    repeat = replace(repeat, frequency="WEEKLY" if repeat.weekdays else "DAILY", interval=1)
    # A plain rule cannot say '9:00, 9:30 and 10:00, but not 10:30', so the closing time may have to go.
    for times in (range(begin, finish + 1, step), range(begin, finish, step)):
        grid = _grid(repeat, times)
        if len(grid.hours) * len(grid.minutes) == len(times):
            return grid
    times = range(begin, finish + 1, step)
    grid, wanted = _grid(repeat, times), {divmod(at % (24 * 60), 60) for at in times}
    places = tuple(place for place, at in enumerate(product(grid.hours, grid.minutes), 1) if at in wanted)
    return replace(grid, frequency="DAILY", places=places) if places[-1] <= LAST_PLACE else None


def _grid(repeat: Repeat, times: range) -> Repeat:
    hours, minutes = sorted({at // 60 % 24 for at in times}), sorted({at % 60 for at in times})
    return replace(repeat, hours=tuple(hours), minutes=tuple(minutes))


def _after_every(sentence: Sentence, start: int, every: Found) -> Piece | None:
    if found := read_weekdays(sentence, every.end):
        return Piece(start, found.end, repeat=Repeat("WEEKLY", every.meaning, found.meaning))
    if part := sentence.at(every.end, "part of day"):
        return Piece(start, part.end, repeat=Repeat("DAILY", every.meaning), hours=hours_of(part.meaning))
    if found := read_duration(sentence, every.end):
        repeat = _every(found.meaning)
        return Piece(start, found.end, repeat=repeat, invalid=repeat is None)
    nth = sentence.ordinal(every.end)
    if nth and (unit := sentence.then(nth.end, "unit")):
        return Piece(start, unit.end, repeat=_every(length_of(unit, nth.meaning or 1)))
    if (count := sentence.number(every.end)) and not nth and (found := sentence.then(count.end, "weekdays")):
        return Piece(start, found.end, repeat=Repeat("WEEKLY"), vague=True)
    if nth and (found := read_weekdays(sentence, nth.end)):  # Of the month, or every other week?
        return Piece(start, found.end, repeat=Repeat("WEEKLY", nth.meaning, found.meaning), vague=True)
    if sharp := sentence.then(every.end + 1, "on the hour"):
        return Piece(start, sharp.end, repeat=Repeat("HOURLY", every.meaning, minutes=(0,)))
    if (unit := sentence.at(every.end, "unit")) and not nth:
        return Piece(start, unit.end, repeat=_every(length_of(unit, every.meaning)))
    if (unsure := sentence.at(every.end, "unsure count")) and (unit := sentence.then(unsure.end, "unit")):
        return Piece(start, unit.end, repeat=_every(length_of(unit, 1)), vague=True)
    return Piece(start, every.end, repeat=Repeat(), weak=True) if sentence.word(start) == "every" else None


def _place_in_month(sentence: Sentence, start: int) -> Piece | None:
    is_every = sentence.word(start) == "every"
    first = start + is_every
    nth = Found(first + 1, -1) if sentence.word(first) == "last" else sentence.ordinal(first)
    if nth and nth.meaning <= 5 and (weekday := sentence.then(nth.end, "weekday")):
        end, repeat = weekday.end, Repeat("MONTHLY", weekdays=(weekday.meaning,), nth=nth.meaning)
    elif last := sentence.at(first, "last day"):
        end, repeat = last.end, Repeat("MONTHLY", day=-1)
    else:
        return None
    month = sentence.then(end, "of the month")
    if month and (is_every or "every" in sentence.words[end : month.end]):
        return Piece(start, month.end, repeat=repeat)
    is_monthly = sentence.follows(start, "monthly on") or (is_every and repeat.nth in (1, -1))
    return Piece(start, end, repeat=repeat) if is_monthly else None


def _every(length: Duration) -> Repeat | None:
    if length.months and not (length.days or length.seconds):
        count, sizes = length.months, {"YEARLY": 12, "MONTHLY": 1}
    elif length.days and not (length.months or length.seconds):
        count, sizes = length.days, {"WEEKLY": 7, "DAILY": 1}
    else:
        count, sizes = round(length.total_seconds), {"HOURLY": 3600, "MINUTELY": 60, "SECONDLY": 1}
    return next(
        (Repeat(name, count // size) for name, size in sizes.items() if count and not count % size), None
    )
