"""A file's cells as text, column by column, before anything is known of what they mean."""

import re
from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from offscript.errors import BotError, Place
from offscript.tables.cells.text import clean_text, read_text
from offscript.tables.compact import Texts
from offscript.tables.files import limits
from offscript.tables.table import Problem

SAMPLE_ROWS = 600
BATCH_CELLS = 20_000
REMEMBERED_CELLS = 12_000
"""Past this many distinct cells, a column's index would cost more memory than sharing cells saves."""


class Numeral(str):
    """A fraction that the file stored as a number, so that its point is surely a decimal point."""


class Several(str):
    """A list that the file stored as one, with `|` between its entries."""


class Row(NamedTuple):
    line: int
    cells: Sequence[str]
    fault: str | None = None
    """What is wrong with the row, if anything."""
    usable: bool = True


@dataclass(frozen=True, eq=False)
class RawColumn:
    header: str
    codes: NDArray[np.int32]
    written: Sequence[str]
    has_numerals: bool = False
    has_lists: bool = False
    is_option: bool = False
    """Whether a shop system lists it as what a product's variants differ in."""

    @cached_property
    def counts(self) -> NDArray[np.intp]:
        """How many rows hold each of `written`."""
        return np.bincount(self.codes, minlength=len(self.written))

    @cached_property
    def sample(self) -> Counter[str]:
        """Known cells from all over the column, cleaned and counted: what inference goes by."""
        codes = self.codes[self.codes != 0]
        if len(codes) > SAMPLE_ROWS:
            # Steps of the golden ratio fall evenly, and never in time with a pattern in the rows.
            codes = codes[(np.arange(SAMPLE_ROWS) * 0.6180339887 % 1 * len(codes)).astype(np.intp)]
        sample: Counter[str] = Counter()
        for code, rows in Counter(codes.tolist()).items():
            if text := read_text(self.written[code]):
                sample[text] += rows
        return sample

    @property
    def is_unnamed(self) -> bool:
        return re.fullmatch(r"column \d+", self.header) is not None

    @property
    def variety(self) -> float:
        """From near 0 for a constant column to 1 when no two cells are alike."""
        return len(self.sample) / max(self.sample.total(), 1)


@dataclass(frozen=True, eq=False)
class Grid:
    path: Path
    columns: Sequence[RawColumn]
    lines: Sequence[int]
    usable: NDArray[np.bool_]
    problems: Sequence[Problem]
    sheet: str | None = None
    separator: str | None = None

    def place(self, row: int) -> Place:
        return Place(self.path, self.lines[row])


class Encoder(dict[str, int]):
    """Gives each cell of one column its code. A blank cell's is 0."""

    def __init__(self, blank_rows: int = 0) -> None:
        super().__init__({"": 0})
        self.written = Texts([""])
        self.codes = array("i", bytes(4 * blank_rows))
        self.types: set[type] = set()

    def __missing__(self, cell: str) -> int:
        text = cell.strip()
        if text not in self:
            self.types.add(type(cell))
            self[text] = len(self.written)
            self.written.extend([text])
        self[cell] = self[text]
        return self[text]

    def extend(self, cells: Sequence[str]) -> None:
        if len(self) < REMEMBERED_CELLS:
            self.codes.extend(map(self.__getitem__, cells))
            return
        texts = [cell.strip() for cell in cells]
        fresh = count(len(self.written))
        self.codes.extend([self[text] if text in self else next(fresh) for text in texts])
        self.written.extend([text for text in texts if text not in self])

    def column(self, header: str) -> RawColumn:
        codes = np.frombuffer(self.codes, np.int32)
        return RawColumn(header, codes, self.written, Numeral in self.types, Several in self.types)


def build_grid(path: Path, headers: Sequence[str], rows: Iterable[Row], problems: list[Problem]) -> Grid:
    """Streams rows into columns. `headers` and `problems` may grow while `rows` is being read."""
    encoders: list[Encoder] = []
    lines, usable = array("i"), bytearray()
    batch: list[Row] = []

    def flush() -> None:
        _check_limits(path, len(lines) + len(batch), len(headers), batch)
        encoders.extend(Encoder(len(lines)) for _ in headers[len(encoders) :])
        width = len(encoders)
        padded = (c if len(c) == width else [*c, *[""] * (width - len(c))] for _, c, _, _ in batch)
        for encoder, cells in zip(encoders, zip(*padded, strict=True), strict=False):
            encoder.extend(cells)
        lines.extend(row.line for row in batch)
        usable.extend(row.usable for row in batch)
        batch.clear()

    for row in rows:
        batch.append(row)
        if row.fault:
            problems.append(Problem(Place(path, row.line), row.fault))
        if len(batch) * len(headers) >= BATCH_CELLS:
            flush()
    flush()
    if not lines:
        raise BotError(Place(path), "has a header but no rows under it")
    columns = [
        encoder.column(name)
        for name, header, encoder in zip(distinct_headers(headers), headers, encoders, strict=True)
        if header.strip() or len(encoder.written) > 1
    ]
    if not any(column.sample for column in columns):
        first = f"; line {problems[0].place.line}: {problems[0].cause}" if problems else ""
        raise BotError(Place(path), f"has no row with a value that can be read{first}")
    return Grid(path, columns, lines, np.frombuffer(usable, np.bool_), problems)


def _check_limits(path: Path, height: int, width: int, batch: Sequence[Row]) -> None:
    for size, limit, what in (
        (height, limits.MAX_ROWS, "rows"),
        (width, limits.MAX_COLUMNS, "columns"),
        (height * width, limits.MAX_CELLS, "cells"),
    ):
        if size > limit:
            raise limits.too_large(Place(path), limit, what)
    if max(map(len, chain.from_iterable(row.cells for row in batch)), default=0) > limits.MAX_CELL_LENGTH:
        longest = max(batch, key=lambda row: max(map(len, row.cells), default=0))
        raise limits.too_large(Place(path, longest.line), limits.MAX_CELL_LENGTH, "characters in a cell")


def distinct_headers(headers: Iterable[str]) -> list[str]:
    """Headers that a bot file can name: none blank, and no two alike but for case."""
    names: dict[str, str] = {}
    for position, header in enumerate(headers, 1):
        # Braces would end a field of the name template.
        name = base = clean_text(header.replace("{", "(").replace("}", ")")) or f"column {position}"
        copy = 1
        while name.casefold() in names:
            copy += 1
            name = f"{base} ({copy})"
        names[name.casefold()] = name
    return list(names.values())
