"""Pieces that complete each other but stay apart: 'from 3 to 7 March', '2 or 3 days', '9 to 5pm'."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import time, timedelta
from typing import Literal

from offscript.language.times.duration import Duration
from offscript.language.times.lengths import moment_after
from offscript.language.times.pieces import Day, Piece
from offscript.language.times.repeats import between
from offscript.language.times.sentence import Sentence

Link = Literal["range", "list", "correction"]


def complete(sentence: Sentence, pieces: Sequence[Piece]) -> list[Piece]:
    done: list[Piece] = []
    for piece in pieces:
        link = _link(sentence, done[-1], piece) if done else None
        done += _pair(sentence, done.pop(), piece, link) if link else [piece]
    return done


def _link(sentence: Sentence, first: Piece, second: Piece) -> Link | None:
    found = sentence.at(first.end, "range", "list", "correction")
    end = found.end if found else first.end
    if second.start - end > 2 or not all(sentence.at(i, "opens a phrase") for i in range(end, second.start)):
        return None
    if found is None:
        gap = sentence.gap(first.end)
        return "range" if gap in ("-", "–", "—") else "list" if gap == "," and first.repeat else None
    is_between = "between" in sentence.words[max(first.start - 2, 0) : first.end]
    if sentence.at(first.end, "range") or (is_between and sentence.word(first.end) == "and"):
        return "range"
    return "list" if sentence.at(first.end, "list") else "correction"


def _pair(sentence: Sentence, first: Piece, second: Piece, link: Link) -> list[Piece]:
    if first.weak and second.weak:
        return [first, second]
    if first.weak and first.number and second.duration:
        return [_counted_like(sentence, first, first.number, second), second]
    if first.weak and first.number and _is_dated(second):
        first = Piece(first.start, first.end, days=(Day(day=first.number),))
    elif second.weak and second.number and _is_dated(first) and not first.clocks:
        second = Piece(second.start, second.end, days=(Day(day=second.number),))
    if first.repeat and second.days and second.days[0].weekday is not None and first.repeat.weekdays:
        return _more_weekdays(first, second, link)
    if first.days and second.days and not (first.repeat or second.repeat):
        first, second = _days(sentence, first, second, link)
    if first.clocks and second.clocks and not (first.duration or second.duration):
        return _clocks(first, second, link)
    return [first, second]


def _is_dated(piece: Piece) -> bool:
    """Whether it has a day of the month that was said as a number."""
    return bool(piece.days) and piece.days[0].day is not None and piece.is_numbered


def _counted_like(sentence: Sentence, piece: Piece, count: int, model: Piece) -> Piece:
    """The 2 of '2 to 3 days'."""
    unit = sentence.at(model.end - 1, "unit")
    if unit is None or model.days:
        return piece
    size, field = unit.meaning.split()
    length = Duration(**{field.removeprefix("work"): int(size) * count})
    counted = Piece(piece.start, piece.end, duration=length)
    return moment_after(sentence, counted, 1) if sentence.follows(piece.start, "hence before") else counted


def _more_weekdays(first: Piece, second: Piece, link: Link) -> list[Piece]:
    """'Weekly on Monday and Friday at 9'."""
    repeat, last = first.repeat, second.days[0].weekday
    if repeat is None or last is None or link == "correction":
        return [first, replace(second, repeat=repeat and replace(repeat, weekdays=(last or 0,)), days=())]
    if first.clocks:
        return [first, replace(second, days=(), repeat=replace(repeat, weekdays=(last,)))]
    passed = range(repeat.weekdays[-1], last) if link == "range" else ()
    weekdays = tuple(sorted({*repeat.weekdays, *passed, last}))
    return [
        replace(second, start=first.start, days=(), repeat=replace(repeat, weekdays=weekdays), weak=False)
    ]


def _days(sentence: Sentence, first: Piece, second: Piece, link: Link) -> tuple[Piece, Piece]:
    first, second = replace(first, weak=False), replace(second, weak=False)
    one, other = first.days[0], second.days[0]
    if len(first.days) > 1 or len(second.days) > 1:
        return first, second
    lacks_month = one.day is not None and one.month is None and other.month is not None and second.is_numbered
    lacks_year = one.year is None and one.month is not None and other.year is not None and second.is_numbered
    if (lacks_month or lacks_year) and (end := other.nearest(sentence.today, backwards=sentence.past)):
        if link == "range" and (begin := one.nearest(end, backwards=True)):
            return replace(first, days=(Day.of(begin),)), second
        return replace(first, days=(replace(one, year=end.year, month=one.month or end.month),)), second
    begin = one.nearest(sentence.today, backwards=sentence.past)
    if begin is None or other.year is not None or other.is_stretch:
        return first, second
    if link == "range" and (end := other.nearest(begin)):
        return first, replace(second, days=(Day.of(end),))
    if other.month is None and other.day is not None and one.month is not None and first.is_numbered:
        return first, replace(second, days=(replace(one, day=other.day),))
    return first, second


def _clocks(first: Piece, second: Piece, link: Link) -> list[Piece]:
    first = replace(first, weak=False, hours=first.hours or (None if link == "range" else second.hours))
    second = replace(second, weak=False, hours=second.hours or (None if link == "range" else first.hours))
    if link != "range":
        repeat = second.repeat or (None if second.days else first.repeat)
        earlier = first.repeat or (None if first.days else second.repeat)
        days = second.days or (() if second.repeat else first.days)
        return [
            replace(first, repeat=earlier, days=first.days or (() if first.repeat else second.days)),
            replace(second, repeat=repeat, days=days),
        ]
    if first.days and second.days:
        return [first, second]
    repeat = first.repeat or second.repeat
    is_window = repeat is not None and repeat.frequency in ("HOURLY", "MINUTELY")
    if len(first.clocks) == 1 or len(second.clocks) == 1:
        begin, end = min(((a, b) for a in first.clocks for b in second.clocks), key=lambda both: _wait(*both))
    elif is_window:  # 'From 9 to 6' means by day.
        begin = next((clock for clock in first.clocks if 6 <= clock.hour < 18), first.clocks[0])
        end = min(second.clocks, key=lambda clock: _wait(begin, clock))
    else:
        days = first.days or second.days
        return [replace(piece, days=days, repeat=repeat) for piece in (first, second)]
    if repeat and is_window:
        grid = between(repeat, begin, end)
        is_vague = first.vague or second.vague or grid is None
        return [replace(first, end=second.end, clocks=(begin,), repeat=grid or repeat, vague=is_vague)]
    days = first.days or second.days
    return [
        replace(first, days=days, clocks=(begin,), repeat=repeat),
        replace(second, days=days, clocks=(end,), repeat=repeat, hours=None, is_overnight=end <= begin),
    ]


def _wait(begin: time, end: time) -> timedelta:
    return timedelta(minutes=(60 * (end.hour - begin.hour) + end.minute - begin.minute - 1) % (24 * 60))
