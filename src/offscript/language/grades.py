"""Adjectives in their three degrees."""

from collections.abc import Iterator
from enum import Enum

from offscript.spec.documents import shipped


class Degree(Enum):
    PLAIN = "plain"
    COMPARATIVE = "comparative"
    SUPERLATIVE = "superlative"


def listed(name: str) -> list[str]:
    """One of the word lists of `grades.yaml`."""
    return [word.strip() for word in shipped("language/data/grades.yaml")[name].split(",")]


def asked_by(question_word: str) -> list[str]:
    """The attributes that 'where', 'when' or 'who' asks for, likeliest first."""
    attributes: str | None = shipped("language/data/grades.yaml")["questions"].get(question_word)
    return attributes.split(", ") if attributes else []


def degrees(adjective: str) -> Iterator[tuple[str, Degree]]:
    """The forms of an adjective, or of a phrase that opens with one: 'long lasting', 'longer lasting'."""
    first, space, rest = adjective.partition(" ")
    irregular = shipped("language/data/grades.yaml")["irregular"]
    given = next((forms for forms in irregular.values() if first in forms), None)
    if given:
        yield adjective, (Degree.COMPARATIVE, Degree.SUPERLATIVE)[given.index(first)]
        return
    yield adjective, Degree.SUPERLATIVE if first.endswith("est") and first != "modest" else Degree.PLAIN
    if first in irregular:
        comparative, superlative = irregular[first]
    elif 3 <= len(first) <= 7 and not first.endswith(("ed", "ing", "est", "er")):
        comparative, superlative = _root(first) + "er", _root(first) + "est"
    else:
        return
    yield comparative + space + rest, Degree.COMPARATIVE
    yield superlative + space + rest, Degree.SUPERLATIVE


def _root(word: str) -> str:
    vowels = [letter in "aeiou" for letter in word]
    if word.endswith("y"):
        return word.removesuffix("y").removesuffix("e") + "i"
    if vowels[-3:] == [False, True, False] and sum(vowels) == 1 and word[-1] not in "wx":
        return word + word[-1]
    return word.removesuffix("e")
