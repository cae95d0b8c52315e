"""Typos mended toward the words that a bot knows."""

from collections.abc import Iterable, Iterator, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from offscript.language.tokens import stem

SHORTEST = 4


class Wordlist:
    def __init__(self, words: Iterable[str]) -> None:
        self._words = {word for word in words if word.isalpha()}
        # People seldom get the first letter wrong, and trusting it keeps a large list quick.
        self._by_initial: dict[str, list[str]] = {}
        for word in sorted(self._words):
            self._by_initial.setdefault(word[0], []).append(word)

    def __contains__(self, word: str) -> bool:
        return word in self._words

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def near(self, word: str, edits: int) -> list[tuple[str, float]]:
        choices = self._by_initial.get(word[0], [])
        found = process.extract(word, choices, scorer=OSA.distance, score_cutoff=edits, limit=5)
        return [(choice, distance) for choice, distance, _ in found]


def respell(word: str, wordlists: Sequence[Wordlist]) -> str:
    """The nearest known word, or the word itself. Of equals, the earlier list's wins."""
    if len(word) < SHORTEST or not word.isalpha() or any(word in known for known in wordlists):
        return word
    near = [found for known in wordlists for found in known.near(word, edits=1 if len(word) < 9 else 2)]
    if len(word) == SHORTEST:  # One other letter makes another word of it, as 'wife' is of 'wifi'.
        near = [found for found in near if len(found[0]) != len(word) or sorted(found[0]) == sorted(word)]
    if not near or any(stem(choice) == stem(word) for choice, _ in near):
        return word
    # Letters are swapped, doubled and left out more often than they are replaced.
    return min(near, key=lambda found: (found[1], len(set(word) - set(found[0]))))[0]
