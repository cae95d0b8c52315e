"""Each thing once, for things that can be compared but not hashed."""

from collections.abc import Iterable
from typing import TypeVar

_Thing = TypeVar("_Thing")


def distinct(things: Iterable[_Thing]) -> list[_Thing]:
    """The first of each, in order."""
    kept: list[_Thing] = []
    for thing in things:
        if thing not in kept:
            kept.append(thing)
    return kept
