"""Stretches such as 'next month' and 'late summer', which Microsoft's Recognizers-Text reads.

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
from offscript.language.times.dates import MONTHS, REACH, YEARS
from offscript.language.times.pieces import Day, Piece
from offscript.language.times.sentence import Sentence

MOST_CALLS = 6
_TIMEX = re.compile(r"(\d{4}|XXXX)(?:-(\d\d))?")
# The library keeps state between calls and promises nothing about threads.
_LOCK = threading.Lock()


class Recognized(NamedTuple):
    timex: str
    firsts: tuple[date, ...]
    """The days on which it may begin."""


def read_stretches(sentence: Sentence, is_free: Sequence[bool]) -> Iterator[Piece]:
    """The stretches among the words that are still free. Those beyond the budget are vague."""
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
    anchor = sentence.at(index, *MONTHS, "season", "period")
    if anchor is None or (sentence.word(index) == "may" and sentence.then(index + 1, "after the verb may")):
        return None
    start, end = index, anchor.end
    while start > max(floor, index - REACH) and is_free[start - 1] and _qualifies(sentence, start - 1):
        start -= 1
    while sentence.word(start) in ("the", "of"):
        start += 1
    if not sentence.at(index, "period"):
        end = _with_year(sentence, end, is_free)
    has_article = sentence.word(start - 1) == "the"
    is_led = sentence.follows(start - has_article, "before a stretch") or sentence.expected == "date"
    if sentence.at(index, "period"):
        is_led = sentence.word(index) == "weekend"
    is_led = is_led or (bool(sentence.at(index, *MONTHS)) and sentence.word(end + 1) == "year")
    return Span(start, end) if end - start > 1 or is_led or sentence.at(index, "month") else None


def _qualifies(sentence: Sentence, index: int) -> bool:
    return sentence.goes_on(index + 1) and bool(sentence.at(index, "before a calendar word"))


def _with_year(sentence: Sentence, end: int, is_free: Sequence[bool]) -> int:
    first = end + (sentence.word(end) in ("of", "in"))
    found = sentence.number(first)
    if found is None or not is_free[first] or sentence.gap(first) not in ("", ",", "-", "/", "."):
        return end
    return found.end if found.meaning in YEARS and not sentence.is_amount(first, found.end) else end


def _read(sentence: Sentence, run: Span) -> Piece:
    piece, text = Piece(run.start, run.end), " ".join(sentence.words[run.start : run.end])
    found = _recognize("this weekend" if text == "weekend" else text, sentence.today)
    if found is None:
        return replace(piece, vague=True)
    # Its own choice of year leans to the past, so a TIMEX that leaves the year open is kept open.
    plain = _TIMEX.fullmatch(found.timex)
    if plain and not any(sentence.at(index, "part of a stretch") for index in range(run.start, run.end)):
        year, month = (int(part) if part and part.isdigit() else None for part in plain.groups())
        return replace(piece, days=(Day(year, month),))
    sign = -1 if sentence.past else 1
    chosen = sorted(
        found.firsts, key=lambda day: (sign * (day - sentence.today).days < 0, abs(day - sentence.today))
    )
    is_week = bool(re.fullmatch(r"\d{4}-W\d\d", found.timex) and chosen and chosen[0].weekday() == 0)
    return replace(
        piece, days=tuple(Day.of(day, opens_week=is_week) for day in chosen[:1]), vague=not is_week
    )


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
                    return Recognized(values[0].get("timex") or "", days)
    return None


@cache
def _model() -> Any:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Its patterns hold escapes that newer Pythons warn of.
        from recognizers_date_time import DateTimeRecognizer

        return DateTimeRecognizer("en-us").get_datetime_model()
