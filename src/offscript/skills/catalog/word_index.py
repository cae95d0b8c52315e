"""Which rows have a given word in one column."""

from array import array
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from offscript.language.tokens import words_of
from offscript.tables.table import Column

Mask = NDArray[np.bool_]


class WordIndex:
    """Postings from each word to the texts that have it, in two flat arrays."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._ids: dict[str, int] = {}
        words, holders = array("i"), array("i")
        self.size = 0
        for text in texts:
            for word in dict.fromkeys(words_of(text)):
                words.append(self._ids.setdefault(word, len(self._ids)))
                holders.append(self.size)
            self.size += 1
        ids = np.array(words, dtype=np.int32)
        self._holders = np.array(holders, dtype=np.int32)[np.argsort(ids, kind="stable")]
        self._starts = np.concatenate([[0], np.cumsum(np.bincount(ids, minlength=len(self._ids)))])

    @classmethod
    def of_cells(cls, column: Column) -> "WordIndex":
        return cls(
            text if cell is not None else "" for cell, text in zip(column.cells, column.written, strict=True)
        )

    def __contains__(self, word: str) -> bool:
        return word in self._ids

    @property
    def words(self) -> Iterable[str]:
        return self._ids.keys()

    def holders(self, word: str) -> NDArray[np.int32]:
        """The positions of the texts that have the word, ascending."""
        index = self._ids.get(word)
        return (
            self._holders[:0]
            if index is None
            else self._holders[self._starts[index] : self._starts[index + 1]]
        )

    def mask(self, word: str) -> Mask:
        found = np.zeros(self.size, dtype=np.bool_)
        found[self.holders(word)] = True
        return found
