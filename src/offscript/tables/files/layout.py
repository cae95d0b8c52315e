"""Finds the table among a sheet's rows: its header, its data, and the titles and totals around them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, zip_longest
from pathlib import Path

from offscript.errors import BotError, Place
from offscript.tables.files import limits
from offscript.tables.files.grid import Grid, Row, build_grid
from offscript.tables.glossary.attributes import is_known_header
from offscript.tables.table import Problem
from offscript.tables.vocabulary import listed
from offscript.units import spellings

HEAD_ROWS = 40
_FIGURE = re.compile(r"\W{0,3}\d[\d\W]*(?:[^\W\d]{1,3}\W?)?")


def find_table(path: Path, rows: Iterable[Row]) -> Grid:
    rows = _filled(rows)
    head = list(islice(rows, HEAD_ROWS))
    if not head:
        raise BotError(Place(path), "is empty")
    if max(len(row.cells) for row in head) > limits.MAX_COLUMNS:
        raise limits.too_large(Place(path), limits.MAX_COLUMNS, "columns")
    first = _header_position(path, head)
    headers, last = _headers(head, first)
    body = head[last + 1 :]
    widths = Counter(len(row.cells) for row in body)
    usual = max(widths, key=lambda width: (widths[width], -width), default=0)
    if widths[usual] == len(body) > 2:
        headers += [""] * (usual - len(headers))
    problems: list[Problem] = []
    data = _data_rows(path, chain(body, rows), head[first : last + 1], len(headers), problems)
    return build_grid(path, headers, _fit(data, len(headers), usual), problems)


def header_score(cells: Sequence[str]) -> float:
    """How much a row looks like a header: distinct short words, best of all familiar ones, and no figures."""
    texts = {cell.strip() for cell in cells} - {""}
    return sum(-0.5 if _is_figure(t) else 0 if len(t) > 80 else 1 + is_known_header(t) for t in texts)


def _filled(rows: Iterable[Row]) -> Iterator[Row]:
    return (row for row in rows if any(map(str.strip, row.cells)))


def _is_figure(cell: str) -> bool:
    return len(cell) < 40 and _FIGURE.fullmatch(cell.strip()) is not None


def _count(cells: Sequence[str]) -> int:
    return sum(1 for cell in cells if cell.strip())


def _header_position(path: Path, head: Sequence[Row]) -> int:
    sizes = sorted(_count(row.cells) for row in head)
    usual = sizes[len(sizes) * 3 // 4]
    scores = [
        header_score(row.cells) if _count(row.cells) >= usual / 2 and not _is_remark(row.cells) else -99
        for row in head
    ]
    best = max(scores)
    position = next(index for index, score in enumerate(scores) if score >= best - abs(best) * 0.3)
    cells = head[position].cells
    # A header is never below data, however wordy a later row is.
    for index, row in enumerate(head[:position]):
        if index and _count(row.cells) >= max(usual, 3) and any(map(_is_figure, row.cells)):
            if sum(map(is_known_header, cells)) < 2:
                position = max(range(index), key=scores.__getitem__)
            break
    cells = head[position].cells
    figures = [cell for cell in cells if _is_figure(cell) and not re.fullmatch(r"\d{4}|\d\w", cell.strip())]
    if figures and not any(map(is_known_header, cells)):
        cause = f"has no header: this row holds values such as {figures[0]!r}; add a row of column names"
        raise BotError(Place(path, head[position].line), cause)
    return position


def _is_remark(cells: Sequence[str]) -> bool:
    return cells[0].startswith("# ") or (_count(cells) == 2 and cells[0].rstrip().endswith(":"))


def _headers(head: Sequence[Row], position: int) -> tuple[list[str], int]:
    """The column names, which may take a row of groups above or of units below, and the last row used."""
    names = [cell.strip() for cell in head[position].cells]
    below = [cell.strip() for cell in head[position + 1].cells] if position + 1 < len(head) else []
    units = [cell.strip("()[] ").removeprefix("in ") for cell in below if cell not in ("", "-")]
    if units and all(unit.lower() in spellings() for unit in units) and position + 2 < len(head):
        pairs = zip_longest(names, below, fillvalue="")
        return [f"{n} ({u.strip('()[] ')})" if u.strip("-") else n for n, u in pairs], position + 1
    if _continues(names, below) and any(map(_is_figure, chain(*(r.cells for r in head[position + 2 :])))):
        return _merge(names, below, always=True), position + 1
    above = [cell.strip() for cell in head[position - 1].cells] if position else []
    if above and head[position - 1].line == head[position].line - 1 and not any(map(_is_figure, above)):
        if _continues(above, names):
            return _merge(above, names, always=True), position
        if _count(above) > 1 and not _is_remark(above):
            return _merge(above, names, always=False), position
    return names, position


def _continues(upper: Sequence[str], lower: Sequence[str]) -> bool:
    """Whether the lower row names the parts of groups in the upper, as 'net' and 'gross' under 'Price'."""
    if _count(upper) < 2 or not any(lower) or any(map(_is_figure, lower)):
        return False
    starts_alike = bool(upper[0]) and lower[0] in ("", upper[0])
    return starts_alike and any(part and not group for group, part in zip_longest(upper, lower))


def _merge(upper: Sequence[str], lower: Sequence[str], *, always: bool) -> list[str]:
    names, group = [], ""
    for top, part in zip_longest(upper, lower, fillvalue=""):
        group = top or group
        both = f"{group} {part}".strip()
        if not part or part == top:
            names.append(top if always else part)
        elif lower.count(part) > 1 or (not is_known_header(part) and (always or is_known_header(both))):
            names.append(both)
        else:
            names.append(part)
    return names


def _data_rows(
    path: Path, rows: Iterable[Row], header: Sequence[Row], width: int, problems: list[Problem]
) -> Iterator[Row]:
    """Leaves out repeated headers, totals and footnotes, and says so for all but the headers."""
    repeats = [[cell.strip().casefold() for cell in row.cells if cell.strip()] for row in header]
    openings = {cells[0] for cells in repeats} | {total.split()[0] for total in listed("totals")}
    lone: list[Row] = []
    previous = header[-1].line

    def skip(row: Row, what: str) -> None:
        text = next(filter(None, map(str.strip, row.cells)))
        problems.append(Problem(Place(path, row.line), f"skipped {text[:40]!r}: it looks like {what}"))

    for row in rows:
        filled = filter(None, map(str.strip, row.cells))
        opening = next(filled).casefold()
        if opening in openings or opening.partition(" ")[0].rstrip(":") in openings:
            texts = [cell.strip().casefold() for cell in row.cells if cell.strip()]
            if texts in repeats:
                continue
            if _is_total(texts, width):
                skip(row, "a total")
                continue
        if width > 2 and (next(filled, None) is None or opening.endswith(":")):
            lone.append(row)
            continue
        yield from (_as_heading(row) if width > 3 else row for row in lone)
        lone.clear()
        previous = row.line
        yield row
    for row in lone:
        text = "".join(row.cells).strip().casefold()
        worded = not text[0].isalnum() or re.split(r"\W", text)[0] in listed("footnotes")
        if worded or lone[0].line > previous + 1 or len(text.split()) > 5 or len(row.cells) == 1:
            skip(row, "a footnote")
        else:
            yield row


def _as_heading(row: Row) -> Row:
    """A first cell alone, between full rows, heads a section."""
    if _count(row.cells) > 1 or not row.cells[0].strip():
        return row
    return Row(row.line, (), f"{row.cells[0][:40]!r} stands alone in its row, so it cannot be used", False)


def _is_total(texts: Sequence[str], width: int) -> bool:
    """'Total' with figures alone beside it. With a model beside it, it is a brand."""
    label = re.sub(r"\s*(:.*|\(.*|\d.*|items|products|rows|value|stock)$", "", texts[0])
    return width > 1 and label in listed("totals") and all(re.match(r"\W*\d|=|-$", t) for t in texts[1:])


def _fit(rows: Iterable[Row], width: int, usual: int) -> Iterator[Row]:
    for row in rows:
        size = len(row.cells)
        if size == width:
            yield row
        elif size < width:
            # Some programs leave out the blank cells at the end of every row.
            fault = f"has {size} cells where the header has {width}; the last ones were taken to be blank"
            yield row if usual < width else row._replace(fault=row.fault or f"the row {fault}")
        elif not any(map(str.strip, row.cells[width:])):
            yield row._replace(cells=row.cells[:width])
        else:
            start = ", ".join(row.cells[:2])[:40]
            fault = f"the row {start!r} has {size} cells where the header has {width}, so it cannot be used"
            yield Row(row.line, (), row.fault or f"{fault}; quote any cell that holds the separator", False)
