"""Containers for one string per row, where lists and dicts would take several times the memory."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import TypeVar, overload

import numpy as np

T = TypeVar("T")


class Computed(Sequence[T]):
    """A sequence whose entries are worked out when they are asked for."""

    def __init__(self, texts: Sequence[str], read: Callable[[str], T]) -> None:
        self._texts, self._read = texts, read

    def __len__(self) -> int:
        return len(self._texts)

    def __iter__(self) -> Iterator[T]:
        return map(self._read, self._texts)

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> list[T]: ...
    def __getitem__(self, index: int | slice) -> T | list[T]:
        if isinstance(index, slice):
            return [self._read(text) for text in self._texts[index]]
        return self._read(self._texts[index])


class Texts(Sequence[str]):
    """Strings laid end to end in one buffer."""

    def __init__(self, texts: Iterable[str] = ()) -> None:
        self._bytes, self._ends = bytearray(), array("I", [0])
        self.extend(texts)

    def extend(self, texts: Iterable[str]) -> None:
        for text in texts:
            self._bytes += text.encode("utf-8", "replace")
            self._ends.append(len(self._bytes))

    def __len__(self) -> int:
        return len(self._ends) - 1

    def __iter__(self) -> Iterator[str]:
        return (self._bytes[start:end].decode() for start, end in pairwise(self._ends))

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        if index < 0:
            index = range(len(self))[index]
        return self._bytes[self._ends[index] : self._ends[index + 1]].decode()


class Positions(Mapping[str, int]):
    """Where each string first stands in a sequence, found through sorted hashes."""

    def __init__(self, texts: Sequence[str]) -> None:
        hashes = np.fromiter(map(hash, texts), np.int64, len(texts))
        self._texts = texts
        self._order = hashes.argsort(kind="stable").astype(np.int32)
        self._hashes = hashes[self._order]

    def __len__(self) -> int:
        return len(self._texts)

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __getitem__(self, text: str) -> int:
        first, last = self._hashes.searchsorted(hash(text)), self._hashes.searchsorted(hash(text), "right")
        for position in self._order[first:last]:
            if self._texts[position] == text:
                return int(position)
        raise KeyError(text)

    def repeated(self) -> Iterator[list[int]]:
        """The positions of each string that occurs more than once."""
        same = np.concatenate([[False], self._hashes[1:] == self._hashes[:-1], [False]])
        for first, last in np.flatnonzero(same[1:] != same[:-1]).reshape(-1, 2):
            yield self._order[first : last + 1].tolist()
