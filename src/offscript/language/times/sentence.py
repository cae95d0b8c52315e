"""A message as the readers of time see it: its words in plain English, and what they may mean."""

from collections.abc import Sequence
from datetime import datetime
from functools import cache
from typing import Any, Literal, NamedTuple

from offscript.language.tokens import Token, words_of
from offscript.spec.documents import shipped
from offscript.units import spellings

Expected = Literal["date", "time"] | None
LONGEST_NUMBER = 8
DASHES = ("-", "–", "—")


class Found(NamedTuple):
    end: int
    meaning: Any


class Sentence:
    def __init__(
        self, text: str, tokens: Sequence[Token], now: datetime, past: bool, expected: Expected
    ) -> None:
        self.tokens, self.now, self.today, self.past, self.expected = tokens, now, now.date(), past, expected
        self.words = _in_english(text, tokens)
        self._kinds: dict[int, dict[str, Found]] = {}
        self._ends: dict[int, set[str]] = {}
        for start, word in enumerate(self.words):
            for phrase, kind, meaning in _phrases().get(word, ()):
                end = start + len(phrase)
                if self.words[start:end] == phrase and all(map(self._is_inside, range(start + 1, end))):
                    self._kinds.setdefault(start, {})[kind] = Found(end, meaning)
                    self._ends.setdefault(end, set()).add(kind)

    def __len__(self) -> int:
        return len(self.words)

    def word(self, index: int) -> str:
        return self.words[index] if 0 <= index < len(self.words) else ""

    def gap(self, index: int) -> str:
        """The punctuation before this word."""
        return self.tokens[index].gap.strip() if 0 < index < len(self.words) else ""

    def is_attached(self, index: int) -> bool:
        return 0 < index < len(self.words) and not self.tokens[index].gap

    def goes_on(self, index: int) -> bool:
        """Whether there is a word here with no pause before it."""
        return 0 <= index < len(self.words) and not self.tokens[index].pause

    def at(self, index: int, *kinds: str) -> Found | None:
        """The longest phrase that starts here, of the first of these kinds that has one."""
        found = self._kinds.get(index)
        return next((found[kind] for kind in kinds if kind in found), None) if found else None

    def then(self, index: int, *kinds: str) -> Found | None:
        """As `at`, but not after a pause."""
        return self.at(index, *kinds) if self.goes_on(index) else None

    def follows(self, index: int, *kinds: str) -> bool:
        """Whether a phrase of one of these kinds ends just before this word."""
        return self.goes_on(index) and not self._ends.get(index, set()).isdisjoint(kinds)

    def may_open(self, index: int) -> bool:
        """Whether a phrase of time can start here, which is quicker to tell than to try every reader."""
        return index in self._kinds or self.words[index] in _numbers() or self.is_figure(index)

    def is_figure(self, index: int) -> bool:
        return self.word(index)[-1:].isdecimal()

    def is_digits(self, index: int) -> bool:
        return self.word(index).isdecimal() and len(self.word(index)) <= LONGEST_NUMBER

    def number(self, index: int) -> Found | None:
        """A whole number in digits, or one below a hundred in words."""
        if self.is_digits(index):
            return Found(index + 1, int(self.word(index)))
        value = _numbers().get(self.word(index))
        if value is None:
            return None
        ones = _numbers().get(self.word(index + 1), 0) if value >= 20 and self.goes_on(index + 1) else 0
        return Found(index + 2, value + ones) if 0 < ones < 10 else Found(index + 1, value)

    def ordinal(self, index: int) -> Found | None:
        number = self.number(index)
        if number is None:
            return self.at(index, "ordinal")
        if ending := self.then(number.end, "ordinal ending"):
            return Found(ending.end, number.meaning)
        ones = self.then(number.end, "ordinal")
        if ones and self.word(index) in ("twenty", "thirty") and ones.meaning < 10:
            return Found(ones.end, number.meaning + ones.meaning)
        return None

    def is_amount(self, start: int, end: int) -> bool:
        """Whether this number is plainly money, a count, a measure or a part of a code."""
        if self.follows(start, "sign", "before an amount") or self.then(end, "after an amount", "street"):
            return True
        if self.is_attached(start) and len(self.word(start - 1)) == 1:
            return True
        word = self.word(end) if self.goes_on(end) else ""
        if word in _glue() or self.at(end, "no noun", "part of day", "weekday", "doubtful weekday"):
            return False
        return word in spellings() or (len(word) > 3 and word.endswith("s") and not self.at(end, "holiday"))

    def stands_alone(self, end: int) -> bool:
        """Whether no noun follows the number that ends here."""
        if not self.goes_on(end):
            return True
        if self.gap(end) in DASHES and (other := self.number(end)):
            return bool(self.then(other.end, "unit")) or not self.is_amount(end, other.end)
        if self.word(end) in ("one", "ones") or self.is_attached(end):
            return False
        kinds = ("no noun", "part of day", "weekday", "days either way", "range", "list")
        return self.word(end) in _glue() or bool(self.at(end, *kinds))

    def _is_inside(self, index: int) -> bool:
        return self.goes_on(index) or (self.gap(index) == "." and len(self.word(index - 1)) == 1)


@cache
def time_words() -> frozenset[str]:
    """Every word of time, for mending typos toward."""
    phrases = (phrase for entries in _phrases().values() for phrase, _, _ in entries)
    return frozenset(word for phrase in phrases for word in phrase).union(_synonyms())


def _in_english(text: str, tokens: Sequence[Token]) -> list[str]:
    # Mending knows no Hinglish, and may have made an English word of it.
    written = [text[token.start : token.end].lower() for token in tokens]
    said = [word if word in time_words() else token.word for word, token in zip(written, tokens, strict=True)]
    words = [_synonyms().get(word, word) for word in said]
    data = shipped("language/data/times.yaml")
    for index, word in enumerate(written[:-1]):
        if word in data["same as, in Hinglish"] and words[index + 1] in data["counted in Hinglish"]:
            is_english = word in _glue() and said[index + 1] == words[index + 1] != "minute"
            words[index] = words[index] if is_english else data["same as, in Hinglish"][word]
    return words


@cache
def _synonyms() -> dict[str, str]:
    same = shipped("language/data/times.yaml")["same as"]
    return {word: english for english, words in same.items() for word in words.split()}


@cache
def _phrases() -> dict[str, list[tuple[list[str], str, Any]]]:
    """Phrases with their kinds and meanings, by first word, the shortest first."""
    entries = [
        (list(words_of(phrase)), kind, meaning)
        for kind, listed in shipped("language/data/times.yaml")["kinds"].items()
        for meaning, phrases in (listed if isinstance(listed, dict) else {None: listed}).items()
        for phrase in phrases.split(",")
    ]
    index: dict[str, list[tuple[list[str], str, Any]]] = {}
    for entry in sorted(entries, key=lambda entry: len(entry[0])):
        index.setdefault(entry[0][0], []).append(entry)
    return index


@cache
def _numbers() -> dict[str, int]:
    numbers = shipped("language/data/words.yaml")["numbers"]
    return {
        word: value for word, value in numbers.items() if word not in ("half", "fiver", "tenner", "dozen")
    }


@cache
def _glue() -> frozenset[str]:
    return frozenset(shipped("language/data/words.yaml")["glue"].split())
