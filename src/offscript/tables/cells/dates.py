"""Dates in figures or with the month's name. A time of day after them is ignored."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Literal

from offscript.tables.cells.text import UnreadableError
from offscript.tables.vocabulary import months

DateOrder = Literal["day first", "month first"]

SERIAL = r"[2-6]\d{4}(\.\d+)?"
"""A spreadsheet's count of days, which shows when a date cell loses its format."""
_SERIAL_ZERO = date(1899, 12, 30)
_TIME = re.compile(r"(?:T|,? )\d{1,2}:\d\d.{0,30}$")
_YEAR_FIRST = re.compile(r"(\d{4})(?:[-/.](\d\d?)[-/.](\d\d?)|-(\d\d)|(\d\d)(\d\d))?")
_YEAR_LAST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)")
_MONTH_AND_YEAR = re.compile(r"(\d\d?)/(\d{4})")
_NOT_A_DATE = "is not a date; write it as 2024-12-31"


def date_order(texts: Iterable[str]) -> DateOrder | None:
    """The order that these dates show, if they show just one."""
    shown: set[DateOrder] = set()
    for text in texts:
        if match := _YEAR_LAST.fullmatch(_TIME.sub("", text)):
            if int(match[3]) > 12:
                shown.add("month first")
            elif int(match[1]) > 12 or match[2] == ".":
                shown.add("day first")
    return shown.pop() if len(shown) == 1 else None


def read_date(text: str, order: DateOrder | None) -> str:
    """The date in ISO form, as exact as the cell is: 2024-12-31, 2024-12 or 2024."""
    year, month, day = _parts(_TIME.sub("", text), order)
    try:
        iso = date(year, 1 if month is None else month, 1 if day is None else day).isoformat()
    except ValueError:
        raise UnreadableError(_NOT_A_DATE) from None
    return iso[: 4 if month is None else 7 if day is None else 10]


def read_year(text: str) -> float:
    try:
        return float(read_date(text, "day first")[:4])
    except UnreadableError:
        raise UnreadableError("is not a year; write one or leave the cell blank") from None


def fractional_year(iso: str) -> float:
    day = date.fromisoformat((iso + "-01-01")[:10])
    return day.year + (day.timetuple().tm_yday - 1) / 366


def _parts(text: str, order: DateOrder | None) -> tuple[int, int | None, int | None]:
    if match := _YEAR_FIRST.fullmatch(text):
        year, *rest = (int(part) for part in match.groups() if part)
        return year, rest[0] if rest else None, rest[1] if len(rest) > 1 else None
    if re.fullmatch(SERIAL, text):
        day = _SERIAL_ZERO + timedelta(int(text[:5]))
        return day.year, day.month, day.day
    if match := _MONTH_AND_YEAR.fullmatch(text):
        return int(match[2]), int(match[1]), None
    if match := _YEAR_LAST.fullmatch(text):
        first, second = int(match[1]), int(match[3])
        if order is None and first != second and max(first, second) <= 12:
            raise UnreadableError(
                "may have the day or the month first; set `dates: day first` or `month first`"
            )
        if second > 12 or (first <= 12 and order == "month first"):
            first, second = second, first
        return _full_year(match[4]), second, first
    words = re.findall(r"[^\W\d]+", text.lower())
    named = [months()[word] for word in words if word in months()]
    figures = re.findall(r"\d+", text)
    if len(named) != 1 or len(words) > 3 or len(figures) not in (1, 2) or len(text) > 40:
        raise UnreadableError(_NOT_A_DATE)
    *days, last = sorted(figures, key=lambda figure: len(figure) == 4)
    if len(last) != 4 and not (days and len(last) == 2):
        raise UnreadableError(_NOT_A_DATE)
    return _full_year(last), named[0], int(days[0][:3]) if days else None


def _full_year(figure: str) -> int:
    """Two digits are read as spreadsheets read them."""
    year = int(figure)
    return year if len(figure) == 4 else year + (2000 if year < 50 else 1900)
