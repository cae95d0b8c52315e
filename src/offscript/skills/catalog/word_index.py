"""Which rows have a given word in one column."""

from array import array
from collections import defaultdict
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from offscript.language.tokens import words_of
from offscript.tables.table import Column

Mask = NDArray[np.bool_]


class WordIndex:
    def __init__(self, texts: Iterable[str]) -> None:
        self._holders: dict[str, array[int]] = defaultdict(lambda: array("i"))
        self.size = 0
        for text in texts:
            for word in dict.fromkeys(words_of(text)):
                self._holders[word].append(self.size)
            self.size += 1

    @classmethod
    def of_cells(cls, column: Column) -> "WordIndex":
        return cls(
            text if cell is not None else "" for cell, text in zip(column.cells, column.written, strict=True)
        )

    def __contains__(self, word: str) -> bool:
        return word in self._holders

    @property
    def words(self) -> Iterable[str]:
        return self._holders.keys()

    def holders(self, word: str) -> NDArray[np.int32]:
        """The positions of the texts that have the word, ascending."""
        return np.asarray(self._holders.get(word, ()), dtype=np.int32)

    def mask(self, word: str) -> Mask:
        found = np.zeros(self.size, dtype=np.bool_)
        found[self.holders(word)] = True
        return found
