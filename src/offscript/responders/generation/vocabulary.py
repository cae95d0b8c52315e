"""The tokens that a model knows, with spare slots for those that it has yet to learn (section 7)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from offscript.responders.generation.masking import JOIN, PUNCTUATION, UNKNOWN, is_mark
from offscript.spec.generation import Level

PADDING, START, END, SPACE = "_pad_", "_start_", "_end_", " "
SPARE = 256


@dataclass(frozen=True)
class Vocabulary:
    tokens: tuple[str, ...]
    size: int
    """How many the model has room for."""

    @classmethod
    def of(cls, tokens: Iterable[str]) -> "Vocabulary":
        own = tuple(dict.fromkeys([PADDING, START, END, UNKNOWN, *tokens]))
        return cls(own, len(own) + SPARE)

    def extended(self, tokens: Iterable[str]) -> "Vocabulary":
        """With as many of these as there is room for. Tags and marks come first, and old slots stay."""
        new = sorted(dict.fromkeys(tokens), key=lambda token: not is_mark(token))
        return Vocabulary(tuple(dict.fromkeys([*self.tokens, *new]))[: self.size], self.size)

    def __contains__(self, token: str) -> bool:
        return token in self._slots

    def slots(self, tokens: Iterable[str]) -> list[int]:
        return [self._slots.get(token, self._slots[UNKNOWN]) for token in tokens]

    @cached_property
    def _slots(self) -> dict[str, int]:
        return {token: slot for slot, token in enumerate(self.tokens)}


def units(tokens: Sequence[str], level: Level) -> list[str]:
    """What the model takes a step for. A placeholder or a tag is one unit at either level."""
    if level == "word":
        return list(tokens)
    return [unit for token in tokens for unit in (*([token] if is_mark(token) else token), SPACE)][:-1]


def rejoined(steps: Sequence[str], level: Level) -> list[str]:
    return list(steps) if level == "word" else "".join(steps).split()


def sentence(tokens: Sequence[str]) -> str:
    text = "".join(token if token in PUNCTUATION else f" {token}" for token in tokens)
    text = text.replace(f" {JOIN} ", "").replace(JOIN, "").strip(" ,")
    return text[:1].upper() + text[1:]
