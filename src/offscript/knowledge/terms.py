"""RDF terms as words."""

import re
from calendar import month_abbr, month_name
from datetime import date
from functools import cache
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

from offscript.spec.documents import shipped

if TYPE_CHECKING:
    from pyoxigraph import Literal

W3C = "http://www.w3.org/"

_JOINT = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[_\s]+")
_DAY = re.compile(r"(\d{4}-\d\d-\d\d)(?:T(\d\d:\d\d)[\d:.]*)?(?:Z|[+-]\d\d:\d\d)?")
_MONTH = "|".join([*month_name[1:], *month_abbr[1:]])
# Such a date is said as it is written, so which number is the month need not be known.
_WRITTEN_DATE = re.compile(
    r"\d\d?([./-])\d\d?\1\d{4}|\d{4}([./])\d\d?\2\d\d?"
    rf"|(?:\d\d?\w*[ -])?(?:{_MONTH})[ -](?:\d\d?\w*,? )?\d{{4}}"
)


def schema(key: str) -> Any:
    return shipped("knowledge/data/schema.yaml")[key]


def local_name(iri: str) -> str:
    return unquote(re.split("[/#:]", iri.rstrip("/#"))[-1])


def readable(name: str) -> str:
    """'directedBy' is 'directed By', and 'New_York' 'New York'. A name with spaces is readable as it is."""
    return (
        name if " " in name else _JOINT.sub(" ", name.replace("-", " ") if name.islower() else name).strip()
    )


def plain(label: str) -> str:
    """What a relation or a type is called, be it written 'Directed by', 'directed_by' or 'directedBy'."""
    return " ".join(readable(label).replace("_", " ").lower().split())


@cache
def role_of(predicate: str) -> tuple[str, int] | None:
    """What a predicate is for, if not for facts, and its rank among those for the same."""
    name = plain(local_name(predicate))
    if predicate.startswith(W3C) and name in schema("w3c_machinery"):
        return "machinery", 0
    return next(((role, names.index(name)) for role, names in schema("roles").items() if name in names), None)


def is_english(literal: "Literal") -> bool:
    return (literal.language or "en").partition("-")[0] == "en"


def spoken(literal: "Literal") -> str:
    """A value as a person would write it."""
    if literal.datatype.value.endswith("#boolean"):
        return "yes" if literal.value == "true" else "no"
    if day := _DAY.fullmatch(literal.value):
        try:
            parsed = date.fromisoformat(day[1])
        except ValueError:
            return literal.value
        clock = f" at {day[2]}" if day[2] not in (None, "00:00") else ""
        return f"{parsed.day} {parsed:%B} {parsed.year}{clock}"
    return " ".join(literal.value.split())


def sort_of(literal: "Literal") -> str:
    """'date', 'year', 'number', 'flag' or 'text'. Many a file has no datatypes, so the text counts too."""
    datatype = local_name(literal.datatype.value)
    is_a_day = _DAY.fullmatch(literal.value) or _WRITTEN_DATE.fullmatch(literal.value)
    if is_a_day or datatype.startswith(("date", "gYear", "time")):
        return "date"
    if datatype == "boolean" or literal.value.lower() in ("yes", "no", "true", "false"):
        return "flag"
    if re.fullmatch(r"1\d{3}|20\d\d", literal.value):
        return "year"
    return "number" if re.match(r"[-€$£]?\d[\d.,]*(?:\s?\S+)?$", literal.value) else "text"
