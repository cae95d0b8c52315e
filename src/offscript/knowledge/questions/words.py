"""The words of questions and labels, reduced to what they have in common."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from rapidfuzz.distance import Prefix

from offscript.language.phrases import Span
from offscript.language.tokens import stem, words_of
from offscript.spec.documents import shipped

Roots = tuple[str, ...]

LONGEST_PHRASE = 5


def english(*keys: str) -> Any:
    entry = shipped("knowledge/data/questions.yaml")
    for key in keys:
        entry = entry[key]
    return entry


@cache
def spelt(*keys: str) -> frozenset[str]:
    """One of the lists in questions.yaml, as it is spelt."""
    text: str = english(*keys)
    return frozenset(entry.strip() for entry in text.split(","))


@cache
def phrases(*keys: str) -> frozenset[Roots]:
    return frozenset(map(roots_of, spelt(*keys)))


@lru_cache(maxsize=20_000)
def root(word: str) -> str:
    """A stem that 'director' shares with 'directed'."""
    irregular: Mapping[str, str] = english("irregular")
    word = irregular.get(word, word)
    for form in (word, word.removesuffix("s"), word.removesuffix("ing")):
        if form in spelt("unrelated"):
            return form.upper()
    base = stem(word)
    for ending in ("er", "or", "ship"):
        if base.endswith(ending) and len(base) - len(ending) >= 4:
            base = stem(base.removesuffix(ending))
    return base.removesuffix("e") if len(base) > 4 else base


def roots_of(phrase: str) -> Roots:
    words = words_of(phrase)
    # The article of 'is a' is all that tells it from 'is'.
    return tuple(root(word) for word in words if word not in spelt("articles") or words == ("is", "a"))


def alikeness(one: str, other: str) -> float:
    """Of two forms with one root, 'locate' is more like 'located' than 'location' is."""
    return Prefix.normalized_similarity(one, other)


def runs(words: Sequence[str]) -> Iterator[tuple[Span, Roots]]:
    """Every short run of the words, as it would be listed. It reaches over articles and blanks."""
    kept = [index for index, word in enumerate(words) if word and word not in spelt("articles")]
    for first, start in enumerate(kept):
        run: Roots = ()
        for index in kept[first : first + LONGEST_PHRASE]:
            run += (root(words[index]),)
            yield Span(start, index + 1), run


def found(words: Sequence[str], listed: Collection[Roots]) -> list[Span]:
    return [span for span, run in runs(words) if run in listed]


@dataclass(frozen=True)
class Term:
    """A way to ask for a relation."""

    text: str
    is_converse: bool

    @property
    def roots(self) -> Roots:
        return roots_of(self.text)


@dataclass(frozen=True)
class Family:
    """An entry of the thesaurus."""

    labels: tuple[Term, ...]
    also: tuple[Term, ...]
    near: tuple[Term, ...]
    gives: str | None
    is_mutual: bool


@cache
def thesaurus() -> list[Family]:
    def terms(entry: Mapping[str, str], key: str) -> tuple[Term, ...]:
        texts = filter(None, map(str.strip, entry.get(key, "").split(",")))
        return tuple(Term(text.removeprefix("~"), text.startswith("~")) for text in texts)

    return [
        Family(
            terms(entry, "labels"),
            terms(entry, "also"),
            terms(entry, "near"),
            entry.get("gives"),
            "mutual" in entry,
        )
        for entry in shipped("knowledge/data/thesaurus.yaml")
    ]
