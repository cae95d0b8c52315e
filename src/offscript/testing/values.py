"""When a value written in a test is the one that a reply holds."""

import math
import re
from datetime import datetime, time
from unicodedata import normalize

_TIMESTAMP = re.compile(r"\d{4}-\d\d-\d\d[Tt ]\d")
_TIME_OF_DAY = re.compile(r"\d\d:\d\d")


def same(expected: object, actual: object) -> bool:
    match expected, actual:
        case (bool(), _) | (_, bool()):
            return expected is actual
        case (int() as wanted, int() as got):
            return wanted == got
        case (int() | float() as wanted, int() | float() as got):
            # Sums and converted units are off in their last bits.
            return wanted == got or math.isclose(wanted, got, rel_tol=1e-14)
        case (str() as wanted, str() as got):
            return normalize("NFC", wanted) == normalize("NFC", got) or _same_time(wanted, got)
        case (list() as wanted, list() as got):
            return len(wanted) == len(got) and all(map(same, wanted, got))
        case (dict() as wanted, dict() as got):
            return wanted.keys() == got.keys() and all(same(wanted[key], got[key]) for key in wanted)
    return expected == actual


def occurs(phrase: str, text: str) -> bool:
    return _folded(phrase) in _folded(text)


def _folded(text: str) -> str:
    return " ".join(normalize("NFC", text).casefold().split())


def _same_time(expected: str, actual: str) -> bool:
    """ISO 8601 has many spellings of one time. One written with no offset is a local time."""
    wanted, got = _time(expected), _time(actual)
    if wanted is None or got is None:
        return False
    return wanted == (got if wanted.tzinfo else got.replace(tzinfo=None))


def _time(text: str) -> datetime | time | None:
    try:
        if _TIMESTAMP.match(text):
            return datetime.fromisoformat(text)
        return time.fromisoformat(text) if _TIME_OF_DAY.match(text) else None
    except ValueError:
        return None
