"""Message templates with gaps, such as 'cancel|delete ... reminder', for requests that carry free text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from offscript.language.grammar import word_class
from offscript.language.tokens import Token, words_of

Run = tuple[frozenset[str], ...]


@dataclass(frozen=True)
class Pattern:
    runs: tuple[Run, ...]
    """Words that follow each other, each with its alternatives. Between two runs there may be any words."""

    @classmethod
    def parse(cls, text: str) -> "Pattern":
        runs = (
            tuple(place for word in run.split() for place in _places(word))
            for run in re.split(r"\.\.\.|…", text)
        )
        if not (pattern := cls(tuple(filter(None, runs)))).runs:
            raise ValueError("it has no words")
        return pattern

    @property
    def words(self) -> set[str]:
        return {word for run in self.runs for place in run for word in place}

    def __len__(self) -> int:
        return sum(map(len, self.runs))

    def start_in(self, tokens: Sequence[Token]) -> int | None:
        """Where it first occurs."""
        first, *rest = self.runs
        for start in range(len(tokens)):
            end = start + len(first) if _is_at(first, tokens, start) else None
            for run in rest if end else ():
                end = end and _end_of(run, tokens, end)
            if end:
                return start
        return None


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
