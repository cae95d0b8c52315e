"""Each row's name and key."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from hashlib import blake2s

from offscript.spec.catalog import NAME_FIELD
from offscript.tables.cells.text import read_text
from offscript.tables.compact import Positions, Texts
from offscript.tables.table import Column

_EMPTY_BRACKETS = re.compile(r"\(\s*\)|\[\s*\]")


def row_names(template: str, columns: Mapping[str, Column]) -> Texts:
    """The template filled in for each row; '' where all of its cells are blank."""
    pieces = NAME_FIELD.split(template)
    literals, fields = pieces[::2], [_texts(columns[header]) for header in pieces[1::2]]
    plain = literals == ["", *[" "] * (len(fields) - 1), ""]

    def name(parts: Sequence[str]) -> str:
        if not any(parts):
            return ""
        if len(parts) > 1 and f"{parts[1].casefold()} ".startswith(f"{parts[0].casefold()} "):
            parts = ("", *parts[1:])  # The model already starts with the brand.
        if plain:
            return " ".join(filter(None, parts))
        text = "".join([literal + part for literal, part in zip(literals, (*parts, ""), strict=True)])
        if not all(parts):
            text = _EMPTY_BRACKETS.sub("", text).strip(" ,-–:/")
        return " ".join(text.split())

    return Texts(map(name, zip(*fields, strict=True)))


def _texts(column: Column) -> Iterator[str]:
    def text(code: int) -> str:
        cell = column.cells[code]
        if isinstance(cell, tuple):
            return ", ".join(cell)
        if column.spec.kind == "year" and isinstance(cell, float):
            return f"{cell:.0f}"
        return cell if isinstance(cell, str) else read_text(column.written[code]) or ""

    return map(lru_cache(maxsize=4096)(text), column.codes.data)


def row_keys(
    names: Sequence[str], ids: Column | None, lasting: Sequence[Column], prices: Sequence[Column]
) -> tuple[Sequence[str], Positions, list[list[int]]]:
    """Unique keys, their rows, and the groups of rows that had the same id or name.

    Such rows are told apart by a digest of their `lasting` cells, which sorting and repricing leave alone.
    Rows alike even in those are numbered from the cheapest.
    """
    stems = names if ids is None else Texts(text or names[row] for row, text in enumerate(_texts(ids)))
    positions = Positions(stems)
    groups = list(positions.repeated())
    if not groups and "" not in positions:
        return stems, positions, []
    endings = [""] * len(stems)
    for rows in groups:
        seen: Counter[str] = Counter()
        for row in sorted(rows, key=lambda row: [(price.value(row) or 0) for price in prices]):
            cells = sorted(column.as_written(row) for column in lasting)
            digest = blake2s("\0".join(filter(None, cells)).encode(), digest_size=3).hexdigest()
            seen[digest] += 1
            endings[row] = f" #{digest}" + (f"-{seen[digest]}" if seen[digest] > 1 else "")
    keys = Texts((stem + ending).strip() or "#" for stem, ending in zip(stems, endings, strict=True))
    return keys, Positions(keys), groups
