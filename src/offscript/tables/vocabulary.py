"""The words that files use for yes, no, unknown, sold out and the like."""

import re
import unicodedata
from functools import cache

from offscript.spec.documents import shipped

_CAMEL_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[a-z]{2})(?=\d)")


def phrases(line: str | None) -> tuple[str, ...]:
    """The entries of a comma-separated line."""
    return tuple(phrase.strip() for phrase in line.split(",")) if line else ()


@cache
def listed(name: str) -> frozenset[str]:
    """One of the lists in vocabulary.yaml."""
    return frozenset(phrases(shipped("tables/vocabulary.yaml")[name]))


@cache
def months() -> dict[str, int]:
    lines = shipped("tables/vocabulary.yaml")["months"]
    return {name: number for number, line in enumerate(lines, 1) for name in phrases(line)}


def split_words(text: str) -> list[str]:
    """The words of a header or file name, be it in snake case, camel case or prose."""
    return re.findall(r"[^\W_]+|[#%]", _CAMEL_HUMP.sub(" ", text))


def squash(text: str) -> str:
    """A form in which 'Price Range', 'price_range' and 'pricerange' are equal. Accents are dropped."""
    return re.sub(r"[^\w#%+]|_", "", unicodedata.normalize("NFKD", text.casefold()))
