"""Likeness by spelling, which hears the words that an encoder blurs or has never seen."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
from scipy import sparse

from offscript.language.reading import Vectors

Words = tuple[str, ...]


class Grams:
    """TF-IDF over words, pairs of words and runs of letters."""

    def __init__(self, texts: Sequence[Words]) -> None:
        found = list(map(_grams, texts))
        counts = Counter(gram for grams in found for gram in grams)
        self._columns = {gram: column for column, gram in enumerate(counts)}
        self._unseen = np.log(1 + len(texts)) + 1
        self._weights = self._unseen - np.log1p(np.fromiter(counts.values(), np.float32))
        self.rows = self._matrix(found)
        self._by_gram = self.rows.T.tocsr()

    def cosines(self, words: Words) -> Vectors:
        """With each of the texts."""
        cosines: Vectors = (self._matrix([_grams(words)]) @ self._by_gram).toarray()[0]
        return cosines

    def _matrix(self, found: Sequence[Sequence[str]]) -> sparse.csr_array:
        columns = [[self._columns[gram] for gram in grams if gram in self._columns] for grams in found]
        sizes = np.array(list(map(len, columns)))
        indices = np.array([column for row in columns for column in row], np.int32)
        weights, rows = self._weights[indices], np.repeat(np.arange(len(found)), sizes)
        # A gram that no text has still counts toward the length, or one known word would match perfectly.
        unseen = np.array(list(map(len, found))) - sizes
        lengths = np.sqrt(np.bincount(rows, weights**2, len(found)) + unseen * self._unseen**2)
        cells = ((weights / lengths[rows]).astype(np.float32), indices, np.append(0, sizes.cumsum()))
        return sparse.csr_array(cells, shape=(len(found), len(self._columns)))


def _grams(words: Words) -> list[str]:
    pairs = map("|".join, pairwise(("^", *words, "$")))
    return list(dict.fromkeys([*(gram for word in words for gram in _of_word(word)), *pairs]))


@lru_cache(maxsize=20_000)
def _of_word(word: str) -> tuple[str, ...]:
    spaced = f" {word} "
    return f"={word}", *(spaced[at : at + size] for size in (3, 4, 5) for at in range(len(spaced) - size + 1))
