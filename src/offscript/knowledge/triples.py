"""Tables of subject, relation and object turned into RDF."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import chain, dropwhile, islice
from pathlib import Path
from urllib.parse import quote

from pyoxigraph import Literal, NamedNode, Quad, Store

from offscript.errors import BotError, Place
from offscript.knowledge.terms import plain, role_of, schema, sort_of
from offscript.tables.cells.text import clean_text
from offscript.tables.files.decoding import open_text

SEPARATORS = "\t;,|"
HEAD_ROWS = 50
# An object of more words than this is a text, and not the name of something.
LONGEST_NAME = 8

_LABEL = NamedNode("http://www.w3.org/2000/01/rdf-schema#label")
_ALIAS = NamedNode("http://www.w3.org/2004/02/skos/core#altLabel")
_ID = re.compile(r"\S*\d\S*|[a-z]+")
_IRI = re.compile(r"<?((?:https?://|urn:)[^\s<>]+)>?")
_EMPHASIS = re.compile(r"(?<!\S)(\*\*?|`)(\w[^*`]*)\1(?![\w*])")

Row = tuple[int, list[str]]


class Triples:
    """Gives a name one IRI, in any letter case and in every table: that of RDF's thing, if there is one."""

    def __init__(self, store: Store) -> None:
        self._nodes: dict[str, NamedNode] = {
            _key(quad.object.value): quad.subject
            for quad in store
            if isinstance(quad.object, Literal)
            and isinstance(quad.subject, NamedNode)
            and (role_of(quad.predicate.value) or ("",))[0] == "name"
        }

    def read(self, path: Path) -> Iterator[Quad]:
        rows = list(_triples(path))
        # '1984' is a number, unless something is said of it.
        subjects = {_key(cells[0]) for _, cells in rows}
        for line, (subject, relation, value) in rows:
            place, labels = Place(path, line), list[Quad]()
            predicate = _iri(relation, place) or NamedNode(
                f"urn:offscript:relation:{quote(plain(relation.rstrip('.:')))}"
            )
            role = (role_of(predicate.value) or ("",))[0]
            is_text = role in ("name", "alias", "description") or (
                _key(value) not in subjects and not _is_name(value)
            )
            thing = Literal(value) if is_text else self._node(value, place, labels)
            yield Quad(self._node(subject, place, labels), predicate, thing)
            yield from labels

    def _node(self, name: str, place: Place, labels: list[Quad]) -> NamedNode:
        if iri := _iri(name, place):
            return iri
        key = _key(name)
        if key not in self._nodes:
            self._nodes[key] = NamedNode(f"urn:offscript:thing:{quote(key)}")
            # What looks like an id gives way to a `name` row, if there is one.
            role = _ALIAS if _ID.fullmatch(name) else _LABEL
            labels.append(Quad(self._nodes[key], role, Literal(name.replace("_", " "))))
        return self._nodes[key]


def _key(name: str) -> str:
    return name.replace("_", " ").removesuffix(".").casefold()


def _is_name(value: str) -> bool:
    return len(value.split()) <= LONGEST_NAME and "@" not in value and sort_of(Literal(value)) == "text"


def _iri(cell: str, place: Place) -> NamedNode | None:
    try:
        return NamedNode(match[1]) if (match := _IRI.fullmatch(cell)) else None
    except ValueError as error:
        raise BotError(place, f"{cell[:80]!r} is not a valid IRI: {error}") from error


def _triples(path: Path) -> Iterator[Row]:
    with open_text(path, None) as file:
        text = file.read()
    separator = max(SEPARATORS, key=lambda separator: _fitness(text, separator))
    # What stands above the first full row is a title.
    rows = dropwhile(lambda row: sum(map(bool, row[1])) < 2, _rows(path, text, separator))
    if (first := next(rows, None)) is None:
        raise BotError(Place(path, 1), "expected rows of three cells: subject, relation and object")
    columns = _headed(first[1])
    if not columns and plain(first[1][0]) in ("name", "id", "title"):
        cause = "has a column for each property; give each fact a row of subject, relation and object"
        raise BotError(Place(path, first[0]), cause)
    for line, cells in rows if columns else chain([first], rows):
        width = len(first[1]) if columns else 3
        if any(cells[width:]):
            hint = f"put a value with {separator!r} in quotes, or head the columns subject, relation, object"
            raise BotError(Place(path, line), f"has more than {width} cells; {hint}")
        triple = [cells[column] if column < len(cells) else "" for column in columns or range(3)]
        if not all(triple):
            raise BotError(Place(path, line), f"has no {schema('headers')[triple.index('')][0]}")
        yield line, triple


def _fitness(text: str, separator: str) -> int:
    """How many of the first lines it cuts into three cells or more."""
    lines = islice(filter(str.strip, io.StringIO(text)), HEAD_ROWS)
    return sum(re.sub(r'"[^"]*"', "", line).count(separator) >= 2 for line in lines)


def _rows(path: Path, text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            cells = [_EMPHASIS.sub(r"\2", clean_text(cell)) for cell in cells]
            if any(cells) and not cells[0].startswith(("# ", "```")):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise BotError(Place(path, line), f"not a valid row: {error}; check its quotes") from error


def _headed(cells: list[str]) -> list[int] | None:
    """Where the subject, the relation and the object stand, if this row is a header."""
    names = [plain(cell) for cell in cells]
    found = [next((names.index(name) for name in own if name in names), -1) for own in schema("headers")]
    return None if -1 in found else found
