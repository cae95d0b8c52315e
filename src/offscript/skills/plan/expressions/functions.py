"""The functions that an expression can call, and the attributes that it can take of a value."""

import math
from collections.abc import Callable
from datetime import date, datetime, time
from functools import reduce
from typing import Any

from offscript.language.times import Duration
from offscript.orders import Item
from offscript.skills.plan.expressions.partial import ABSENT, UNKNOWN, Several, Unknown, calculate, is_known

ITEM_FIELDS = ("name", "key", "price", "stock")
"""What an item has besides its columns."""

_SECONDS = {"minutes": 60, "hours": 3600, "days": 86_400, "weeks": 604_800, "months": 2_629_800}
_SECONDS["years"] = 12 * _SECONDS["months"]
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def attribute(value: Any, name: str) -> Any:
    match value:
        case Several(values, further):
            return Several(tuple(attribute(one, name) for one in values), further and Unknown(0))
        case Unknown():
            return (
                Unknown(0) if (name in _SECONDS and value.low >= 0) or name in ("price", "stock") else UNKNOWN
            )
        case Item(price=None) if name == "price":
            return Unknown(0)  # It is not free, so no total can be given.
        case Item():
            found = getattr(value, name) if name in ITEM_FIELDS else value.values.get(name)
            return ABSENT if found is None else tuple(found) if isinstance(found, list) else found
        case Duration() if name in _SECONDS:
            return value.total_seconds / _SECONDS[name]
        case date() if name == "weekday":
            return _WEEKDAYS[value.weekday()]
        case datetime() if name in ("date", "time"):
            return getattr(value, name)()
        case date() | time() if name in ("year", "month", "day", "hour", "minute") and hasattr(value, name):
            return getattr(value, name)
        case _ if value is ABSENT:
            return ABSENT
    raise TypeError(f"that value has no {name!r}")


def _members(values: tuple[Any, ...]) -> list[Any]:
    """The arguments, or the members of a single one. A repeat that may still come is one of them."""
    if len(values) == 1 and isinstance(values[0], Several):
        values = (*values[0].values, values[0].further or ABSENT)
    elif len(values) == 1 and isinstance(values[0], tuple):
        values = values[0]
    return [value for value in values if value is not ABSENT]


def _sum(*values: Any) -> Any:
    return reduce(lambda total, value: calculate("+", total, value), _members(values), 0)


def _count(*values: Any) -> Any:
    members = _members(values)
    known = sum(map(is_known, members))
    return known if known == len(members) else Unknown(known)


def _abs(value: Any) -> Any:
    return abs(value) if is_known(value) else value and Unknown(0)


def _extreme(pick: Callable[..., Any]) -> Callable[..., Any]:
    def extreme(*values: Any) -> Any:
        members = _members(values)
        if not all(map(is_known, members)):
            return UNKNOWN
        return pick(members, key=lambda one: getattr(one, "total_seconds", one), default=ABSENT)

    return extreme


def _rounding(to_whole: Callable[[float], int]) -> Callable[..., Any]:
    def rounded(value: Any, step: Any = 1) -> Any:
        if not (is_known(value) and is_known(step)):
            is_positive = isinstance(value, Unknown) and value.low >= 0
            return ABSENT if ABSENT in (value, step) else Unknown(0) if is_positive else UNKNOWN
        return calculate("*", to_whole(calculate("/", value, step)), step)

    return rounded


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "sum": _sum,
    "count": _count,
    "min": _extreme(min),
    "max": _extreme(max),
    "abs": _abs,
    "round": _rounding(lambda number: math.floor(number + 0.5)),
    "round_up": _rounding(math.ceil),
    "round_down": _rounding(math.floor),
}
