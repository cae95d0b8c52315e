"""Calendar dates, holidays and stretches, which Microsoft's Recognizers-Text reads.

It takes half a second to load and some milliseconds a word, so it sees only short runs of calendar words.
"""

import re
import threading
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime, time
from functools import cache, lru_cache
from typing import Any

from offscript.language.phrases import Span
from offscript.language.times.pieces import Day, Piece
from offscript.language.times.sentence import Sentence

MOST_CALLS = 6
REACH = 5
YEARS = range(1900, 2200)
_TIMEX = re.compile(r"(\d{4}|XXXX)(?:-(\d\d)(?:-(\d\d))?)?")
# The library keeps state between calls and promises nothing about threads.
_LOCK = threading.Lock()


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
    is_led = sentence.follows(start, "before a stretch") or sentence.expected == "date"
    if sentence.at(index, "period") and not sentence.at(index, "holiday"):
        is_led = sentence.word(index) == "weekend"
    is_dated = end - start > 1 or is_led or sentence.at(index, "month", "holiday")
    return Span(start, end) if is_dated else None


def _qualifies(sentence: Sentence, index: int) -> bool:
    return sentence.goes_on(index + 1) and bool(sentence.at(index, "before a calendar word"))


def _figures(sentence: Sentence, start: int) -> Span | None:
    """'2027-03-14' and '14.3.2027', and '14/3' where a day is due: elsewhere it is a fraction."""
    if not sentence.tokens[start].is_number or sentence.gap(start) in ("/", ":"):
        return None
    end = start + 1
    while end < min(len(sentence), start + 4) and sentence.tokens[end].is_number:
        if sentence.tokens[end].gap not in ("/", "-", "."):
            break
        end += 1
    written = _written(sentence, Span(start, end))[0]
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
        if found is None or not all(is_free[start:month]) or sentence.follows(start, "before an amount"):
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


def _written(sentence: Sentence, run: Span) -> tuple[str, list[int]]:
    """The run in mended English, and where each of its words ends."""
    text, ends = "", []
    for index in range(run.start, run.end):
        gap = sentence.tokens[index].gap
        text += ("" if index == run.start else gap if gap in ("", "-", "/", ".") else " ") + sentence.word(
            index
        )
        ends.append(len(text))
    return text, ends


def _read(sentence: Sentence, run: Span) -> Piece:
    piece = Piece(run.start, run.end, is_numbered=True)
    text = _written(sentence, run)[0]
    is_figures = not any(letter.isalpha() for letter in text)
    found = _recognize(re.sub(r"[-.]", "/", text) if is_figures else text, sentence.today)
    if found is None:
        numbers = (sentence.ordinal(index) or sentence.number(index) for index in range(run.start, run.end))
        is_invalid = is_figures or any(number and 31 < number.meaning < 100 for number in numbers)
        return replace(piece, invalid=is_invalid, vague=not is_invalid)
    timex, is_stretch, firsts = found
    if plain := _TIMEX.fullmatch(timex):
        day = Day(*(int(part) if part and part.isdigit() else None for part in plain.groups()))
        can_swap = is_figures and len(sentence.word(run.start)) != 4 and (day.day or 0) <= 12
        if can_swap and not re.match(r"\d{4}", text) and day.day != day.month:
            return replace(piece, days=(day, replace(day, month=day.day, day=day.month)))
        is_holiday = any(sentence.at(index, "holiday") for index in range(run.start, run.end))
        if not is_holiday and (day.is_stretch or not is_stretch):
            return replace(piece, days=(day,))
    wanted = [
        first for first in firsts if (first <= sentence.today if sentence.past else first >= sentence.today)
    ]
    chosen = (wanted or firsts)[-1:] if sentence.past or not wanted else wanted[:1]
    is_week = bool(re.fullmatch(r"\d{4}-W\d\d", timex))
    days = tuple(Day.of(first, opens_week=is_week) for first in chosen)
    return replace(piece, days=days, vague=(is_stretch and not is_week) or not days)


@lru_cache(maxsize=2048)
def _recognize(text: str, today: date) -> tuple[str, bool, tuple[date, ...]] | None:
    """The TIMEX of the whole text, whether it is a stretch, and the days on which it may begin."""
    with _LOCK:
        model = _model()
        try:
            results = model.parse(text, datetime.combine(today, time()))
        except Exception:  # It lets errors of its own through, of no one type.
            return None
    for result in results:
        values = (result.resolution or {}).get("values")
        left_over = text.replace(result.text, "", 1)
        if values and values[0]["type"] in ("date", "daterange") and not any(map(str.isdigit, left_over)):
            firsts = (value.get("value") or value.get("start") or "" for value in values)
            days = sorted(
                date.fromisoformat(first) for first in firsts if re.fullmatch(r"[12]\d{3}-..-..", first)
            )
            return values[0].get("timex") or "", values[0]["type"] == "daterange", tuple(days)
    return None


@cache
def _model() -> Any:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Its patterns hold escapes that newer Pythons warn of.
        from recognizers_date_time import DateTimeRecognizer

        return DateTimeRecognizer("en-us").get_datetime_model()
