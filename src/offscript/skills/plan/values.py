"""Typed values: as they are stored, as expressions see them, and as the assistant says them."""

from collections.abc import Callable
from dataclasses import asdict
from datetime import date, datetime, time
from typing import Any

from pydantic import JsonValue, TypeAdapter

from offscript.language.patterns import fits
from offscript.language.times import Duration
from offscript.orders import Item
from offscript.skills.plan.tree import Node
from offscript.units import money, unit_named

_ITEM = TypeAdapter(Item)


def _only(*types: type) -> Callable[[Any], Any]:
    def check(value: Any) -> Any:
        if not isinstance(value, types) or (isinstance(value, bool) and bool not in types):
            raise TypeError(f"{value!r} is of another type")
        return value

    return check


_READERS: dict[str | None, Callable[[Any], Any]] = {
    "number": _only(int, float),
    "money": _only(int, float),
    "yes_no": _only(bool),
    "duration": lambda iso: Duration.parse(_only(str)(iso)),
    "date": date.fromisoformat,
    "time": time.fromisoformat,
    "datetime": datetime.fromisoformat,
    "item": _ITEM.validate_python,
    "choice": lambda value: tuple(value) if isinstance(value, list) else _only(str, int, float)(value),
}


def loaded(node: Node, stored: JsonValue) -> Any:
    """Raises TypeError or ValueError if it is no value of this step."""
    return _READERS.get(node.type, _only(str))(stored)


def stored(value: Any) -> JsonValue:
    match value:
        case float() if value.is_integer():
            return int(value)
        case Duration():
            return value.iso
        case datetime() | time():
            return value.isoformat(timespec="seconds")
        case date():
            return value.isoformat()
        case Item():
            return asdict(value)
        case tuple() | list():
            return list(map(stored, value))
    plain: JsonValue = value
    return plain


def conformed(node: Node, value: Any) -> Any:
    """What a formula or an action gave, as a value of this step. Raises as `loaded` does."""
    value = loaded(node, stored(value))
    if node.type in ("money", "number") and not abs(value) < 1e18:
        raise ValueError(f"{value} is too large")
    return round(value, 2) if node.type == "money" else value


def has_the_form(node: Node, value: Any) -> bool:
    """Whether a value of the step's type is also what the rest of the step asks for."""
    match node.type:
        case "number":
            return not node.whole or float(value).is_integer()
        case "choice":
            return node.spec.many or not isinstance(value, tuple)
        case "email" | "phone":
            return "@" in value if node.type == "email" else any(map(str.isdecimal, value))
    return not node.spec.pattern or fits(node.spec.pattern, value)


def shown(value: Any, node: Node | None = None) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case int() | float() if node and node.type == "money":
            return money(value, node.unit)
        case int() | float():
            digits = f"{value:{',' if abs(value) >= 10_000 else ''}.4f}".rstrip("0").rstrip(".")
            return unit_named(node.unit).pattern.format(digits) if node and node.unit else digits
        case datetime():
            return f"{shown(value.date())} at {shown(value.time())}"
        case date():
            return f"{value:%A} {value.day} {value:%B} {value.year}"
        case time():
            return f"{value:%H:%M}"
        case Item():
            return value.name
        case tuple():
            *first, last = [shown(one, node) for one in value] or [""]
            return f"{', '.join(first)} and {last}" if first else last
    return str(value)
