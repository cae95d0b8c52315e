"""Message templates with gaps, such as 'cancel|delete ... reminder', for requests that carry free text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from offscript.language.grammar import word_class
from offscript.language.phrases import Span
from offscript.language.tokens import Token, words_of

Run = tuple[frozenset[str], ...]


@dataclass(frozen=True)
class Pattern:
    runs: tuple[Run, ...]
    """Words that follow each other, each with its alternatives. Between two runs there may be any words."""
    leads: bool = False
    """Whether it has to open a sentence or a part of one, which is written as a ^ before it."""
    closes: bool = False
    """Whether it has to end one, which is written as a $ after it."""

    @classmethod
    def parse(cls, text: str) -> "Pattern":
        if sign := re.search(r"[()\[\]*+\\]|\$(?!$)", text):
            raise ValueError(
                f"{sign[0]} has no meaning here; a pattern has only words, |, ..., ^ and a last $"
            )
        parts = re.split(r"\.\.\.|…", text.removeprefix("^").removesuffix("$"))
        runs = (tuple(place for word in part.split() for place in _places(word)) for part in parts)
        if not (pattern := cls(tuple(filter(None, runs)), text.startswith("^"), text.endswith("$"))).runs:
            raise ValueError("it has no words")
        return pattern

    @property
    def words(self) -> set[str]:
        return {word for run in self.runs for place in run for word in place}

    def __len__(self) -> int:
        return sum(map(len, self.runs))

    def find(self, tokens: Sequence[Token]) -> Iterator[Span]:
        first, *rest = self.runs
        for start, token in enumerate(tokens):
            if (
                token.word in first[0]
                and _is_at(first, tokens, start)
                and (not self.leads or _leads(tokens, start))
            ):
                end: int | None = start + len(first)
                for run in rest:
                    end = end and _end_of(run, tokens, end)
                if end and (not self.closes or _closes(tokens, end)):
                    yield Span(start, end)


def _leads(tokens: Sequence[Token], start: int) -> bool:
    """Whether nothing but 'please, can you' comes before it."""
    while start and not tokens[start].pause and tokens[start].word not in word_class("join thoughts"):
        if tokens[start - 1].word not in word_class("open a request"):
            return False
        start -= 1
    return True


def _closes(tokens: Sequence[Token], end: int) -> bool:
    """Whether nothing but 'please' or a helping verb comes after it."""
    while end < len(tokens) and not tokens[end].pause:
        if tokens[end].word not in word_class("close a request"):
            return False
        end += 1
    return True


def _places(written: str) -> list[frozenset[str]]:
    alternatives = [words_of(one) for one in written.split("|")]
    if len(alternatives) == 1:
        return [frozenset([word]) for word in alternatives[0]]
    if any(len(words) != 1 for words in alternatives):
        raise ValueError(f"each alternative in {written!r} has to be one word")
    return [frozenset(words[0] for words in alternatives)]


def _is_at(run: Run, tokens: Sequence[Token], start: int) -> bool:
    return start + len(run) <= len(tokens) and all(
        tokens[start + at].word in place for at, place in enumerate(run)
    )


def _end_of(run: Run, tokens: Sequence[Token], start: int) -> int | None:
    """A gap stays within one thought: 'I must move the car, set a reminder' moves no reminder."""
    for index in range(start, len(tokens)):
        before, token = tokens[index - 1], tokens[index]
        is_within_a_time = before.is_number or len(before.word) <= 2
        if (token.pause and not is_within_a_time) or token.word in word_class("join thoughts"):
            return None
        if _is_at(run, tokens, index):
            return index + len(run)
    return None
