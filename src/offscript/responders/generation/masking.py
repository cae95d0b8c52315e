"""Steps 3 and 5 of the paper's preprocessing: entities become placeholders, and spelling is evened out."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache

import regex

from offscript.language.disguises import DRAWN_OUT
from offscript.language.times import Timing, find_times
from offscript.language.tokens import tokenize

UNKNOWN, NAME = "_unk_", "_name_"
JOIN = "_join_"
"""Stands where a reply has no space, as in 'e-mail'. None is needed before a full stop or the like."""
OF_TIME = ("_time_", "_date_", "_repeat_", "_duration_")
PUNCTUATION = frozenset(".,?!")

_PATTERNS = {
    "_email_": re.compile(r"(?<!\S)[^\s@]{1,80}@[\w.-]*\w"),
    "_url_": re.compile(r"\b(?:https?://|www\.)\S*[\w/]"),
    "_phone_": re.compile(r"(?<![\w:])\+?(?:\d[ ().-]{0,2}){6,}\d"),
    # The bot quotes what a reminder is about.
    UNKNOWN: re.compile(r"“[^“”]*”"),
}
# Unlike `re`, it keeps the vowel signs of Devanagari with their letters.
_WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+(?:['’][\p{L}\p{M}]+)*|[^\s_]")
_BEFORE_A_TIME = ("at", "on", "in", "for", "by")
# Whether words name a time does not depend on the day on which they are read.
_ANY_DAY = datetime(2027, 1, 4, tzinfo=UTC)


@dataclass(frozen=True, slots=True)
class Piece:
    token: str
    """A word as it was written, a sign, or a placeholder."""
    written: str
    start: int

    @property
    def is_entity(self) -> bool:
        return is_mark(self.token)


def is_mark(token: str) -> bool:
    """Placeholders, tags and the marks between turns. No word that a user types has an underscore left."""
    return token.startswith("_")


def is_sign(token: str) -> bool:
    return len(token) == 1 and not token.isalnum()


def masked(text: str, private: Collection[str] = ()) -> list[Piece]:
    """`private` is what is known to be personal in this conversation, such as an address."""
    spans = [(*found.span(), UNKNOWN) for one in private for found in _literally(one).finditer(text)]
    pieces, done = list[Piece](), 0
    for start, end, token in sorted([*_entities(text), *spans], key=lambda span: (span[0], -span[1])):
        if start >= done:
            pieces += [*_words(text, done, start), Piece(token, text[start:end], start)]
        done = max(done, end)
    return pieces + _words(text, done, len(text))


def normal(token: str) -> str:
    return token if is_mark(token) else DRAWN_OUT.sub(r"\1", token.casefold().replace("’", "'"))


def _words(text: str, start: int, end: int) -> list[Piece]:
    return [
        Piece("_number_" if any(map(str.isnumeric, found[0])) else found[0], found[0], found.start())
        for found in _WORD.finditer(text, start, end)
    ]


@lru_cache(maxsize=4096)
def _entities(text: str) -> tuple[tuple[int, int, str], ...]:
    found = [(*one.span(), token) for token, pattern in _PATTERNS.items() for one in pattern.finditer(text)]
    return (*found, *_times(text))


def _times(text: str) -> Iterator[tuple[int, int, str]]:
    tokens = tokenize(text)
    for timing in find_times(text, tokens, _ANY_DAY):
        own = tokens[timing.start : timing.end]
        first = next((token for token in own if token.word not in _BEFORE_A_TIME), own[0])
        if own[-1].word != "now" or timing.duration:
            yield first.start, own[-1].end, _placeholder(timing)


def _placeholder(timing: Timing) -> str:
    if timing.rule:
        return "_repeat_"
    return "_duration_" if timing.duration else "_time_" if timing.clocks else "_date_"


def _literally(phrase: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){re.escape(phrase)}(?!\w)", re.IGNORECASE)
