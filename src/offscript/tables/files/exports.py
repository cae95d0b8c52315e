"""Undoes the ways in which shop systems spread one fact over several rows or columns."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from offscript.tables.cells.text import read_text
from offscript.tables.files.grid import Encoder, Grid, RawColumn, distinct_headers
from offscript.tables.glossary.attributes import attributes_named, matches
from offscript.tables.vocabulary import listed, squash
from offscript.units import spellings

MOST_OPTIONS = 60
_OPTION_NAME = re.compile(r"((?:option|attribute) ?\d+) name", re.IGNORECASE)


def reshape(grid: Grid) -> Grid:
    """One row for each thing that can be bought, and one column for each of its attributes."""
    return _attach_units(_spread_options(_forget_untracked_stock(_inherit(grid))))


def _inherit(grid: Grid) -> Grid:
    """Gives each variant what the file states only on its product's row, and blanks the other rows."""
    by_name = {squash(column.header): column for column in grid.columns}
    own = np.arange(len(grid.lines))
    if {"handle", "title", "variantprice"} <= by_name.keys():
        # Shopify: a product's first row has its title. Later rows are further variants, or just pictures.
        titled = by_name["title"].codes != 0
        parents = np.maximum.accumulate(np.where(titled, own, 0))
        sold = titled | (by_name["variantprice"].codes != 0)
        particular = re.compile(r"variant|image|option\d+value|cost")
    elif {"id", "type", "sku", "parent"} <= by_name.keys():
        # WooCommerce: a variation names its product by SKU or id. The product itself has no price.
        ids, skus, references = (_texts(by_name[name]) for name in ("id", "sku", "parent"))
        rows = {f"id:{id_}": row for row, id_ in enumerate(ids)} | {s: r for r, s in enumerate(skus) if s}
        parents = np.array([rows.get(reference, row) for row, reference in enumerate(references)])
        sold = ~np.isin(own, parents[parents != own])
        particular = re.compile(r"id$|sku|stock|.*price")
    else:
        return grid

    def completed(column: RawColumn) -> RawColumn:
        inherits = (column.codes == 0) & (not particular.match(squash(column.header)))
        return replace(column, codes=np.where(inherits, column.codes[parents], column.codes) * sold)

    columns = [completed(column) for column in grid.columns]
    if "parent" in by_name:
        columns = [column for column in columns if column.header != by_name["type"].header]
    return replace(grid, columns=columns, usable=grid.usable & sold)


def _forget_untracked_stock(grid: Grid) -> Grid:
    """Shopify writes a quantity of 0 for variants whose stock it does not count."""
    by_name = {squash(column.header): column for column in grid.columns}
    tracker, quantity = by_name.get("variantinventorytracker"), by_name.get("variantinventoryqty")
    if tracker is None or quantity is None:
        return grid
    tracked = replace(quantity, codes=quantity.codes * (tracker.codes != 0))
    return replace(grid, columns=[tracked if column is quantity else column for column in grid.columns])


def _spread_options(grid: Grid) -> Grid:
    """'Option1 Name: Size' and 'Option1 Value: M' become a column 'Size' that holds 'M'."""
    pairs = list(_option_pairs(grid.columns))
    options: dict[str, tuple[str, list[str]]] = {}
    for _, names, values in pairs:
        for row, (name, value) in enumerate(zip(_texts(names), _texts(values), strict=True)):
            if name and value.lower() not in listed("no option"):
                if name.casefold() not in options:
                    options[name.casefold()] = name, [""] * len(grid.lines)
                options[name.casefold()][1][row] = value
            if len(options) > MOST_OPTIONS:
                return grid
    prefixes = tuple(f"{prefix} " for prefix, _, _ in pairs)
    kept = [column for column in grid.columns if not column.header.startswith(prefixes)]
    headers = distinct_headers([*(column.header for column in kept), *(name for name, _ in options.values())])
    spread = zip(headers[len(kept) :], options.values(), strict=True)
    added = [replace(_encoded(header, cells), is_option=True) for header, (_, cells) in spread]
    return replace(grid, columns=[*kept, *added])


def _option_pairs(columns: Sequence[RawColumn]) -> Iterator[tuple[str, RawColumn, RawColumn]]:
    for names in columns:
        if match := _OPTION_NAME.fullmatch(names.header):
            wanted = f"{match[1]} value".lower()
            for values in columns:
                if values.header.lower().startswith(wanted):
                    yield match[1], names, values


def _attach_units(grid: Grid) -> Grid:
    """A column such as 'Currency' or 'Weight Unit' says for each row what its neighbour's number is in."""
    columns = list(grid.columns)
    for units in grid.columns:
        if units.sample and all(text.lower() in spellings() for text in units.sample):
            served = _served_by(units.header)
            columns = [_with_units(c, units) if c is not units and served(c.header) else c for c in columns]
    return replace(grid, columns=columns)


def _served_by(units_header: str) -> Callable[[str], bool]:
    if "currency" in attributes_named(units_header):
        return lambda header: any(match.attribute.kind == "price" for match in matches(header))
    stem = re.sub(r"(units?|uom|currency)$", "", squash(units_header))
    return lambda header: squash(header) in (stem, f"{stem}value", f"{stem}amount")


def _with_units(numbers: RawColumn, units: RawColumn) -> RawColumn:
    pairs: NDArray[np.int64] = numbers.codes.astype(np.int64) * len(units.written) + units.codes
    distinct, rows = np.unique(pairs, return_inverse=True)
    cells = []
    for pair in distinct.tolist():
        number, unit = divmod(pair, len(units.written))
        text = numbers.written[number]
        bare = re.fullmatch(r"[-\d.,' ]*\d", text)
        cells.append(f"{text} {read_text(units.written[unit]) or ''}" if bare else text)
    joined = _encoded(numbers.header, cells)
    return replace(numbers, codes=joined.codes[rows], written=joined.written)


def _texts(column: RawColumn) -> list[str]:
    return [column.written[code] for code in column.codes.data]


def _encoded(header: str, cells: Sequence[str]) -> RawColumn:
    encoder = Encoder()
    encoder.extend(cells)
    return encoder.column(header)
