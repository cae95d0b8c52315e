"""Dates of the calendar: '14/3/2027', 'the 5th of May', 'May twenty-first 2028'."""

import re
from collections.abc import Sequence
from dataclasses import replace

from offscript.language.times.pieces import Day, Piece
from offscript.language.times.sentence import Found, Sentence

MONTHS = ("month", "doubtful month")
YEARS = range(1900, 2200)
REACH = 5
_JOINTS = ("-", "/", ".", "\\")
_WITH_YEAR = re.compile(r"(19|20)\d\d(\D\d\d?\D\d\d?|[01]\d[0-3]\d)|\d\d?\D\d\d?(\D(19|20)|[^\d ])\d\d")


def read_figures(sentence: Sentence, start: int) -> Piece | None:
    """'2027-03-14' and '14.3.27'. Since '3/4' may be a fraction, it is weak unless a day is due."""
    if not sentence.is_figure(start) or (sentence.is_figure(start - 1) and sentence.gap(start) in ("/", ":")):
        return None
    written, end = _written(sentence, start)
    parts = re.split(r"\D", written)
    is_due = sentence.expected == "date" or sentence.follows(start, "before a day", "weekday", "range")
    is_code = sentence.follows(start, "before an amount") and not re.search(r"/|\b\d{4}\b", written)
    if is_code or sentence.follows(start, "sign") or sentence.then(end, "meridiem", "oclock", "unit"):
        return None
    if _WITH_YEAR.fullmatch(written):
        parts = parts if len(parts) > 1 else [written[:4], written[4:6], written[6:]]
        days = _orders(sentence, parts)
        is_plain = "/" in written or bool(re.search(r"\d{4}[-.]|[-.]\d{4}", written))
        return Piece(start, end, days, invalid=not days, is_numbered=True) if days or is_plain else None
    if not re.fullmatch(r"\d\d?[-/.]\d\d?", written) or sentence.is_amount(start, end):
        return None
    days = _orders(sentence, parts)
    if "/" in written:
        is_due = is_due or bool(sentence.then(end, "after a day"))
        is_plain = written[0] == "0" or (bool(days) and max(map(int, parts)) > 12)
        is_due = is_due or (is_plain and not sentence.at(start, "no date"))
    elif sentence.at(end, *MONTHS) or sentence.expected != "date":
        # 'On 14.3' and 'Friday 7.6' are dates, but 'Friday 7.10' is a time and 'on 3-5 May' a range.
        is_led = sentence.word(start - 1) == "on" or (
            len(parts[1]) == 1 and sentence.follows(start, "weekday")
        )
        if not (days and is_led and "." in written):
            return None
    if not (days or is_due):
        return None
    return Piece(start, end, days, invalid=not days, weak=not is_due, is_numbered=True)


def read_month_and_day(sentence: Sentence, index: int, is_free: Sequence[bool]) -> Piece | None:
    """The month here, with the day on one side of it. In 'for 2 March 3rd', the 2 is something else."""
    month = sentence.at(index, *MONTHS)
    if month is None or (sentence.word(index) == "may" and sentence.then(index + 1, "after the verb may")):
        return None
    first, before = _day_before(sentence, index, is_free)
    place = index + 1 + bool(sentence.at(index + 1, "between month and day"))
    after = sentence.ordinal(place) or sentence.number(place)
    is_ordinal = bool(sentence.ordinal(place))
    if after and (after.meaning > 99 or not all(is_free[index : after.end])):
        after = None
    is_set_off = (
        sentence.gap(place) == "," and after and (is_ordinal or read_year(sentence, after.end, is_free))
    )
    if after and (
        (sentence.gap(place) not in ("", *_JOINTS) and not is_set_off) or sentence.gap(after.end) == ":"
    ):
        after = None
    is_led = sentence.follows(index, "before a day")  # 'On May 5 flights leave' counts no flights.
    if after and not is_ordinal and sentence.is_amount(place, after.end, by_plural=not is_led):
        after = None
    if after and (before is None or (is_ordinal and not sentence.ordinal(first))):
        start, end, number = index, after.end, after.meaning
    elif before is not None:
        start, end, number = first, index + 1, before
    else:
        return None
    year = read_year(sentence, end, is_free)
    leading = sentence.number(start - 1) if start and is_free[start - 1] else None
    if not year and leading and leading.meaning in YEARS and sentence.gap(start) in ("", "-", "/"):
        is_near = sentence.gap(start) or 0 <= leading.meaning - sentence.today.year < REACH
        if is_near and not sentence.follows(start - 1, "sign", "before an amount", "at"):
            start, year = start - 1, Found(end, leading.meaning)
    day = Day(year and year.meaning, month.meaning, number)
    return Piece(start, year.end if year else end, days=(day,), is_numbered=True)


def with_which(sentence: Sentence, piece: Piece) -> Piece:
    """'Last Christmas', and 'next 5 May', which may be this year's or not."""
    which = sentence.at(piece.start - 1, "which") if sentence.follows(piece.start, "which") else None
    if which is None or not piece.days or which.end != piece.start:
        return piece
    found = [
        day.nearest(sentence.today, backwards=sentence.past or which.meaning == "last") for day in piece.days
    ]
    days = tuple(Day.of(near) if near else day for day, near in zip(piece.days, found, strict=True))
    return replace(piece, start=piece.start - 1, days=days if which.meaning == "last" else piece.days)


def _written(sentence: Sentence, start: int) -> tuple[str, int]:
    """Up to three figures with the same mark between them, and where they end."""
    written, end = sentence.word(start), start + 1
    while end < start + 3 and sentence.is_figure(end) and sentence.gap(end + 1) != ":":
        joint = sentence.tokens[end].gap.replace(" - ", "-")
        if joint not in (*_JOINTS, " ") or set(re.findall(r"\D", written)) - {joint}:
            break
        written, end = written + joint + sentence.word(end), end + 1
    return written, end


def _orders(sentence: Sentence, parts: list[str]) -> tuple[Day, ...]:
    """The days that these figures can be. After a year, the month comes first if it can."""
    numbers = list(map(int, parts))
    is_year_first = len(parts[0]) == 4 or (len(parts) == 3 and numbers[0] > 31)
    year = numbers.pop(0 if is_year_first else 2) if len(numbers) == 3 else None
    year = year if year is None else _in_full(sentence, year)
    days = (Day(year, month, day) for month, day in (numbers, numbers[::-1]))
    real = tuple(dict.fromkeys(day for day in days if day.nearest(sentence.today)))
    return real[:1] if is_year_first else real


def _in_full(sentence: Sentence, year: int) -> int:
    latest = sentence.today.year + (0 if sentence.past else 50)
    return year if year > 99 else latest - (latest - year) % 100


def _day_before(sentence: Sentence, month: int, is_free: Sequence[bool]) -> tuple[int, int | None]:
    is_dotted = sentence.gap(month) == "." and read_year(sentence, month + 1, is_free)  # '5. May 2028'
    for start in range(max(0, month - REACH), month if sentence.goes_on(month) or is_dotted else 0):
        found = sentence.ordinal(start) or sentence.number(start)
        if found and found.meaning < 100 and all(is_free[start:month]):
            is_beside = sentence.words[found.end : month] in ([], ["of"], ["day", "of"])
            if is_beside and not sentence.follows(start, "sign", "before an amount"):
                return start, found.meaning
    return month, None


def read_year(sentence: Sentence, end: int, is_free: Sequence[bool]) -> Found | None:
    """The year after a date: in figures, in words, or counted from this one."""
    first = end + (sentence.word(end) in ("of", "in"))
    if sentence.gap(first) not in ("", ",", "'", "’", *_JOINTS):
        return None
    if counted := sentence.at(first, "which year"):
        return Found(counted.end, sentence.today.year + counted.meaning)
    found = sentence.number(first)
    if found is None or not is_free[first] or sentence.gap(found.end) == ":":
        return None
    if sentence.is_digits(first):
        joint = sentence.tokens[first].gap
        is_cut = joint.strip() in ("'", "’") or (joint in _JOINTS and joint == sentence.tokens[first - 1].gap)
        is_year = found.meaning in YEARS or (is_cut and len(sentence.word(first)) == 2)
        is_year = is_year and not sentence.is_amount(first, found.end, by_plural=False)
        return Found(found.end, _in_full(sentence, found.meaning)) if is_year else None
    if sentence.words[first : first + 2] == ["two", "thousand"]:
        rest = sentence.number(first + 2 + (sentence.word(first + 2) == "and")) or Found(first + 2, 0)
        return Found(rest.end, 2000 + rest.meaning) if rest.meaning < 100 else None
    is_oh = sentence.word(first + 1) in ("oh", "o")
    last = sentence.number(first + 1 + is_oh) if found.meaning in (19, 20) else None
    return Found(last.end, 100 * found.meaning + last.meaning) if last and last.meaning < 100 else None
