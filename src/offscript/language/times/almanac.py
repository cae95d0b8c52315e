"""Calendar dates, holidays and stretches, which Microsoft's Recognizers-Text reads.

It takes half a second to load and some milliseconds a word, so it sees only short runs of calendar words.
"""

import re
import threading
import warnings
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time
from functools import cache, lru_cache
from typing import Any, NamedTuple

from offscript.language.phrases import Span
from offscript.language.times.pieces import Day, Piece
from offscript.language.times.sentence import Sentence

MOST_CALLS = 6
REACH = 5
YEARS = range(1900, 2200)
_TIMEX = re.compile(r"(\d{4}|XXXX)(?:-(\d\d)(?:-(\d\d))?)?")
# The library keeps state between calls and promises nothing about threads.
_LOCK = threading.Lock()


class Recognized(NamedTuple):
    timex: str
    is_stretch: bool
    firsts: tuple[date, ...]
    """The days on which it may begin."""


def read_dates(sentence: Sentence, is_free: Sequence[bool]) -> Iterator[Piece]:
    """The dates among the words that are still free. Those beyond the budget are vague."""
    position = calls = floor = 0
    while position < len(sentence):
        run = _run(sentence, position, floor, is_free) if is_free[position] else None
        if run is None:
            position += 1
            continue
        calls += 1
        yield _read(sentence, run) if calls <= MOST_CALLS else Piece(run.start, run.end, vague=True)
        position = floor = run.end


def _run(sentence: Sentence, index: int, floor: int, is_free: Sequence[bool]) -> Span | None:
    if figures := _figures(sentence, index):
        return figures if all(is_free[figures.start : figures.end]) else None
    anchor = sentence.at(index, "month", "doubtful month", "holiday", "season", "period")
    if anchor is None or (sentence.word(index) == "may" and sentence.then(index + 1, "after the verb may")):
        return None
    start, end = index, anchor.end
    is_month = bool(sentence.at(index, "month", "doubtful month"))
    if is_month:
        start, end = _with_numbers(sentence, index, floor, is_free)
    if start == index:
        while start > max(floor, index - REACH) and is_free[start - 1] and _qualifies(sentence, start - 1):
            start -= 1
        while sentence.word(start) in ("the", "of"):
            start += 1
    if sentence.at(index, "holiday") and sentence.word(end) in ("day", "eve"):
        end += 1
    if not sentence.at(index, "period"):
        end = _with_year(sentence, end, is_free)
    has_article = sentence.word(start - 1) == "the"
    is_led = sentence.follows(start - has_article, "before a stretch") or sentence.expected == "date"
    if sentence.at(index, "period") and not sentence.at(index, "holiday"):
        is_led = sentence.word(index) == "weekend"
    is_led = is_led or (is_month and sentence.word(end + 1) == "year")
    is_dated = end - start > 1 or is_led or sentence.at(index, "month", "holiday")
    return Span(start, end) if is_dated else None


def _qualifies(sentence: Sentence, index: int) -> bool:
    return sentence.goes_on(index + 1) and bool(sentence.at(index, "before a calendar word"))


def _figures(sentence: Sentence, start: int) -> Span | None:
    """'2027-03-14' and '14.3.2027', and '14/3' where a day is due: elsewhere it is a fraction."""
    if not sentence.is_figure(start) or sentence.gap(start) in ("/", ":"):
        return None
    end = start + 1
    while end < min(len(sentence), start + 4) and sentence.is_figure(end):
        if sentence.tokens[end].gap not in ("/", "-", "."):
            break
        end += 1
    written = _written(sentence, Span(start, end))
    if re.fullmatch(
        r"(19|20)\d\d([-/.])\d\d?\2\d\d?|\d\d?([-/.])\d\d?\3(19|20)\d\d|\d\d?/\d\d?/\d\d", written
    ):
        return Span(start, end)
    is_due = sentence.expected == "date" or sentence.follows(start, "before a day", "weekday", "range")
    pattern = r"\d\d?[-/.]\d\d?([-.]\d\d)?" if sentence.expected == "date" else r"\d\d?/\d\d?"
    is_range = written.count("-") == 1 and sentence.at(end, "month", "doubtful month")
    if is_due and re.fullmatch(pattern, written) and not is_range and not sentence.is_amount(start, end):
        return Span(start, end)
    return None


def _with_numbers(sentence: Sentence, month: int, floor: int, is_free: Sequence[bool]) -> tuple[int, int]:
    """The month with the day on one side of it. In 'for 2 March 3rd', the 2 is something else."""
    before = month
    for start in range(max(floor, month - REACH), month):
        found = sentence.ordinal(start) or sentence.number(start)
        if (
            found is None
            or not all(is_free[start:month])
            or sentence.follows(start, "sign", "before an amount")
        ):
            continue
        is_day = found.meaning < 100 and sentence.words[found.end : month] in ([], ["of"], ["day", "of"])
        if (is_day or (found.meaning in YEARS and sentence.gap(month) in ("-", "/"))) and sentence.goes_on(
            month
        ):
            before = start
            break
    first = month + 1 + (sentence.word(month + 1) == "the")
    ordinal = sentence.ordinal(first)
    found = ordinal or sentence.number(first)
    if found is None or found.meaning > 99 or not all(is_free[first : found.end]):
        return before, month + 1
    if sentence.gap(first) not in ("", ".", "-", "/") or (
        not ordinal and sentence.is_amount(first, found.end)
    ):
        return before, month + 1
    if before == month or (ordinal and not sentence.ordinal(before)):
        return month, found.end
    return before, found.end if sentence.tokens[first].gap in ("-", "/") else month + 1


def _with_year(sentence: Sentence, end: int, is_free: Sequence[bool]) -> int:
    first = end + (sentence.word(end) in ("of", "in"))
    found = sentence.number(first)
    if found is None or not is_free[first] or sentence.gap(first) not in ("", ",", "-", "/", "."):
        return end
    if found.meaning in YEARS and not sentence.is_amount(first, found.end):
        return found.end
    is_spoken = sentence.word(first) in ("nineteen", "twenty") or sentence.word(first + 1) == "thousand"
    if not is_spoken or sentence.is_digits(first):
        return end
    rest = first + 1 + (sentence.word(first + 1) == "thousand")
    last = sentence.number(rest + (sentence.word(rest) == "and"))
    return last.end if last and all(is_free[first : last.end]) else end


def _written(sentence: Sentence, run: Span) -> str:
    rest = range(run.start + 1, run.end)
    return sentence.word(run.start) + "".join(sentence.gap(index) + sentence.word(index) for index in rest)


def _spelt_for_library(sentence: Sentence, run: Span) -> str:
    """The run in the forms that the library knows: it fails on '2th', 'Sep-23-2020' and '14/3/35'."""
    if all(map(sentence.is_figure, range(run.start, run.end))):
        parts = re.split(r"[-/.]", _written(sentence, run))
        if len(parts) == 3 and len(parts[0]) < 4 and len(parts[2]) == 2:
            year = 2000 + int(parts[2])
            parts[2] = str(year - 100 * (year > sentence.today.year + (0 if sentence.past else 50)))
        return "/".join(parts)
    words, index = [], run.start
    while index < run.end:
        ordinal = sentence.ordinal(index)
        if not (sentence.word(index) == "day" and sentence.word(index + 1) == "of"):
            words.append(str(ordinal.meaning) if ordinal else sentence.word(index))
        index = ordinal.end if ordinal else index + 1
    return "this weekend" if words == ["weekend"] else " ".join(words)


def _read(sentence: Sentence, run: Span) -> Piece:
    piece, inside = Piece(run.start, run.end, is_numbered=True), range(run.start, run.end)
    text = _spelt_for_library(sentence, run)
    found = _recognize(text, sentence.today)
    if found is None:
        numbers = (sentence.ordinal(index) or sentence.number(index) for index in inside)
        is_invalid = "/" in text or any(number and 31 < number.meaning < 100 for number in numbers)
        return replace(piece, invalid=is_invalid, vague=not is_invalid)
    # Its own choice of year leans to the past, so a TIMEX that leaves the year open is kept open.
    plain = _TIMEX.fullmatch(found.timex)
    if plain and not any(sentence.at(index, "holiday", "part of a stretch") for index in inside):
        year, month, number = (int(part) if part and part.isdigit() else None for part in plain.groups())
        days = [Day(year, month, number)]
        if re.match(r"\d\d?/", text) and number and number <= 12 and number != month:
            days.append(Day(year, number, month))
        return replace(piece, days=tuple(days))
    sign = -1 if sentence.past else 1
    chosen = sorted(
        found.firsts, key=lambda day: (sign * (day - sentence.today).days < 0, abs(day - sentence.today))
    )
    is_week = bool(re.fullmatch(r"\d{4}-W\d\d", found.timex) and chosen and chosen[0].weekday() == 0)
    days = [Day.of(day, opens_week=is_week) for day in chosen[:1]]
    return replace(piece, days=tuple(days), vague=(found.is_stretch and not is_week) or not days)


@lru_cache(maxsize=2048)
def _recognize(text: str, today: date) -> Recognized | None:
    with _LOCK:
        model = _model()
        # It lets errors of its own through, of no one type.
        with suppress(Exception):
            for result in model.parse(text, datetime.combine(today, time())):
                values = (result.resolution or {}).get("values")
                is_whole = not any(map(str.isdigit, text.replace(result.text, "", 1)))
                if is_whole and values and values[0]["type"] in ("date", "daterange"):
                    firsts = (value.get("value") or value.get("start") or "" for value in values)
                    days = tuple(
                        date.fromisoformat(first) for first in firsts if first.startswith(("1", "2"))
                    )
                    return Recognized(values[0].get("timex") or "", values[0]["type"] == "daterange", days)
    return None


@cache
def _model() -> Any:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Its patterns hold escapes that newer Pythons warn of.
        from recognizers_date_time import DateTimeRecognizer

        return DateTimeRecognizer("en-us").get_datetime_model()
