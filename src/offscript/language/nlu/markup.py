"""Sentences with their entities marked, as in `from [Oslo](city as origin)`, or in Rasa's four ways."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

NAME = r"\w[\w./-]*"

_MARKED = re.compile(r"\[([^\[\]]*)\](?=[({]|\[\s*\{)")
_SHORT = re.compile(rf"\(\s*({NAME})(?: +as +({NAME}))?\s*(?::([^)]+))?\)")
# What is left of a mark that lacks a bracket, has a space in it, or is the wrong way round.
_REMAINS = re.compile(
    rf'\)\[{NAME}\]|\][({{]|\] +(?:\({NAME}(?::[^)]*)?\)|\{{\s*")|\[[^\[\]]*(?:\({NAME}\)|\{{\s*")'
)
_KEYS = ("entity", "role", "group", "value")


class MarkupError(ValueError):
    pass


@dataclass(frozen=True)
class Mark:
    """An entity in a sentence, by its characters. Several marks may have the very same ones."""

    start: int
    end: int
    entity: str
    role: str | None = None
    group: str | None = None
    value: str | None = None
    """What the words stand for, if not for themselves."""


def unmarked(source: str) -> tuple[str, tuple[Mark, ...]]:
    """The plain sentence, and its marks."""
    text, marks, place = "", list[Mark](), 0
    while found := _MARKED.search(source, place):
        text += _plain(source[place : found.start()], source[found.end() :])
        labels, place = _labels(source, found.end())
        if not (words := found[1].strip()):
            raise MarkupError("a mark has no words between its square brackets")
        start = len(text) + found[1].index(words)
        marks += [Mark(start, start + len(words), **label) for label in labels]
        text += found[1]
    return text + _plain(source[place:], ""), tuple(marks)


def marked(text: str, marks: Sequence[Mark]) -> str:
    """The reverse, in the short form where that can say all."""
    source, place = "", 0
    for (start, end), together in groupby(marks, lambda mark: (mark.start, mark.end)):
        source += f"{text[place:start]}[{text[start:end]}]{_written(list(together))}"
        place = end
    return source + text[place:]


def _plain(stretch: str, rest: str) -> str:
    if stretch.count("[") > stretch.count("]") and rest.count("]") > rest.count("["):
        raise MarkupError("two marks overlap; a word can be in only one")
    if remains := _REMAINS.search(stretch):
        raise MarkupError(f"the mark at {remains[0]!r} is broken; write it as [words](entity)")
    return stretch


def _labels(source: str, start: int) -> tuple[list[dict[str, str]], int]:
    """What follows the square brackets, and where that ends."""
    if source[start] == "(":
        if not (short := _SHORT.match(source, start)):
            raise MarkupError(f"the mark at {source[start:][:30]!r} is broken; write it as [words](entity)")
        given = zip(("entity", "role", "value"), short.groups(), strict=True)
        return [{key: part.strip() for key, part in given if part}], short.end()
    try:
        found, end = json.JSONDecoder().raw_decode(source, start)
    except (ValueError, RecursionError) as error:
        raise MarkupError(f"the mark at {source[start:][:30]!r} is not valid JSON") from error
    return [_label(one) for one in (found if isinstance(found, list) else [found])], end


def _label(given: object) -> dict[str, str]:
    if not isinstance(given, dict) or not given.get("entity"):
        raise MarkupError('a mark in JSON needs an "entity"')
    for key, part in given.items():
        if key not in _KEYS:
            raise MarkupError(f"a mark has no key {key!r}; choose from {', '.join(_KEYS)}")
        if isinstance(part, dict | list) or not (key == "value" or re.fullmatch(NAME, str(part))):
            raise MarkupError(f"{json.dumps(part)[:30]} cannot be a mark's {key}")
    return {key: str(part) for key, part in given.items() if part is not None}


def _written(marks: list[Mark]) -> str:
    first, value = marks[0], marks[0].value
    if (
        len(marks) == 1
        and first.group is None
        and (value is None or re.fullmatch(r"[^\s)]([^)]*[^\s)])?", value))
    ):
        return f"({first.entity}{f' as {first.role}' if first.role else ''}{f':{value}' if value else ''})"
    labels = [{key: part for key in _KEYS if (part := getattr(mark, key)) is not None} for mark in marks]
    return json.dumps(labels if len(labels) > 1 else labels[0], ensure_ascii=False)
