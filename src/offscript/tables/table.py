"""A catalog in memory. Columns are dictionary-encoded, so a filter is one array look-up per row."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from offscript.errors import Place
from offscript.spec.catalog import CatalogSpec, ColumnSpec

Value = float | bool | str | tuple[str, ...] | None
"""A parsed cell, None when unknown.

A float in the column's unit for `number`, `price` and `year`; an ISO string for `date`; a bool for `flag`;
a tuple of one or more labels for `category`; a count or a bool for `stock`; else the cleaned text.
"""


@dataclass(frozen=True, eq=False)
class Column:
    header: str
    """As in the file, trimmed."""
    spec: ColumnSpec
    """The author's settings, completed by inference: `kind` and `label` are always set."""
    codes: NDArray[np.int32]
    """For each row, its index into `cells` and `written`."""
    cells: Sequence[Value]
    written: Sequence[str]
    """Each distinct cell as the file spells it, trimmed."""
    numbers: NDArray[np.float64] | None
    """For each row, its place on the column's scale, NaN when unknown; None if the column has no scale.

    A date counts as a fractional year, and the value of an ordered category as its index in `order`.
    """

    def value(self, row: int) -> Value:
        return self.cells[int(self.codes[row])]

    def as_written(self, row: int) -> str:
        return self.written[int(self.codes[row])]


@dataclass(frozen=True)
class Problem:
    """A cell or row that could not be read. The rest of the table is usable."""

    place: Place
    cause: str
    column: str | None = None

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}"


@dataclass(frozen=True, eq=False)
class Table:
    """Rows are indexed from 0 and are the file's non-blank data rows, in order, unreadable ones included."""

    spec: CatalogSpec
    """The author's settings, completed by inference: `item`, `items`, `name` and each column are set."""
    columns: Mapping[str, Column]
    names: Sequence[str]
    keys: Sequence[str]
    """Unique, and the same after the file is re-sorted or a price or stock level changes."""
    rows: Mapping[str, int]
    """The inverse of `keys`."""
    available: NDArray[np.bool_]
    """False for a row that is out of stock, has no name or could not be read."""
    problems: Sequence[Problem]

    def __len__(self) -> int:
        return len(self.keys)
