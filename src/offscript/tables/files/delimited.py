"""CSV and its relatives."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import TextIO

from offscript.errors import Place
from offscript.tables.files import limits
from offscript.tables.files.decoding import lines_of
from offscript.tables.files.grid import Grid, Row
from offscript.tables.files.layout import find_table

SEPARATORS = "\t;,|"
HEAD_LINES = 200


def read_delimited(path: Path, text: TextIO) -> Grid:
    lines = lines_of(path, text)
    head = list(islice(lines, HEAD_LINES))
    if head and (declared := re.fullmatch(r'"?sep=([^"\n])"?[,;\t]*\s*', head[0], re.IGNORECASE)):
        separators, head[0] = declared[1], "\n"
    else:
        separators = SEPARATORS
    shapes = {separator: _shape(path, head, separator) for separator in separators}
    separator = max(shapes, key=shapes.__getitem__)
    if shapes[separator][0] < 0.3:
        # A single column, whose cells may hold a comma here and there.
        separator = separators[0]
    rows = _rows(path, chain(head, lines), separator, shapes[separator][1])
    return replace(find_table(path, rows), separator=separator)


def _shape(path: Path, head: Sequence[str], separator: str) -> tuple[float, int]:
    """How well a separator cuts the lines into rows of one width, and that width."""
    rows = [row for row in _rows(path, head, separator, 0) if row.cells not in ([], [""])]
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    if not widths:
        return 0, 1
    width = max(widths, key=lambda width: (widths[width], width))
    # Decimal commas cut every data row alike, but not the header. Short rows still speak for a separator.
    split = widths.total() + widths[width] / 4
    return round(split / len(rows) * (1 - 0.3 / width), 3), width


def _rows(path: Path, lines: Iterable[str], separator: str, width: int) -> Iterator[Row]:
    """Parses lines. A quote that is never closed spoils its own line, not the ones after it."""
    fresh = iter(lines)
    again: deque[str] = deque()
    taken: list[str] = []

    def feed() -> Iterator[str]:
        while line := again.popleft() if again else next(fresh, ""):
            taken.append(line)
            yield line

    number = 1
    while True:
        try:
            for cells in csv.reader(feed(), delimiter=separator, skipinitialspace=True, strict=True):
                if len(taken) > 1 and width and _swallowed_rows(taken, cells, separator, width):
                    break
                yield Row(number, cells)
                number += len(taken)
                taken.clear()
        except csv.Error:
            pass
        if not taken:
            return
        yield _lenient_row(Place(path, number), taken[0], separator)
        again.extendleft(reversed(taken[1:]))
        number += 1
        taken.clear()


def _swallowed_rows(lines: Sequence[str], cells: Sequence[str], separator: str, width: int) -> bool:
    """Whether a stray quote was closed by another, such as an inch sign, some rows further down."""
    counts = [line.count(separator) + 1 for line in lines]
    return min(counts) >= width if len(cells) != width else width > 2 and set(counts) == {width}


def _lenient_row(place: Place, line: str, separator: str) -> Row:
    def parse(text: str) -> list[str]:
        try:
            return next(csv.reader([text], delimiter=separator, skipinitialspace=True))
        except csv.Error as error:
            raise limits.too_large(place, limits.MAX_CELL_LENGTH, "characters in a cell") from error

    line = line.rstrip("\n")
    cells = parse(line + "\n")
    if not cells[-1].endswith("\n"):
        return Row(place.line or 0, cells)
    fault = f"the quote before {cells[-1].strip()[:30]!r} is never closed and was ignored; close or remove it"
    return Row(place.line or 0, [*cells[:-1], *cells[-1].split(separator)], fault)
