"""The attributes that products commonly have, found by the ways that headers spell them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any, Literal

from offscript.spec.catalog import Kind, Words
from offscript.spec.documents import shipped
from offscript.tables.vocabulary import listed, phrases, split_words, squash
from offscript.units import spellings

FILES = ("shop", "general", "devices", "vehicles", "leisure")


@dataclass(frozen=True, eq=False)
class Attribute:
    """An entry of the glossary. shop.yaml explains the fields."""

    name: str = ""
    label: str = ""
    names: Words = ()
    headers: Words = ()
    kind: Kind | None = None
    items: Words = ()
    measures: Words = ()
    within: tuple[float, float] | None = None
    units: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    better: Literal["higher", "lower", "neither"] | None = None
    words: Words = ()
    high: Words = ()
    low: Words = ()
    values: str | None = None
    rank: int | None = None
    traits: Words = ()


@dataclass(frozen=True)
class Match:
    attribute: Attribute
    label: str | None
    """None when the header only ends in the attribute's name, as 'frame weight' does."""


@dataclass(frozen=True)
class Header:
    words: Words
    """As spelled, without remarks in brackets."""
    bare: Words
    """The same without the unit."""
    unit: str | None


@lru_cache(maxsize=2048)
def parse_header(header: str) -> Header:
    remarks = [remark.strip().lower() for remark in re.findall(r"[(\[]([^()\[\]]*)[)\]]", header)]
    text = re.sub(r"[(\[][^()\[\]]*[)\]]", " ", header).strip() or header
    words = tuple(split_words(text))
    for remark in remarks:
        for unit in (remark.removeprefix("in "), re.split(r"[\s,/]", remark)[0]):
            if unit in spellings():
                return Header(words, words, unit)
    # Camel case would cut "mAh" in two, so the header's own pieces are tried first.
    for pieces in (re.findall(r"[€$£₹¥%]|[^\s_,.:€$£₹¥%-]+", text), list(words)):
        for size in (2, 1):
            before, unit = pieces[:-size], " ".join(pieces[-size:]).lower()
            if unit in spellings() and (before[-1].lower() != "per" if before else len(unit) > 1):
                return Header(words, tuple(split_words(" ".join(before))) or words, unit)
    return Header(words, words, None)


@lru_cache(maxsize=2048)
def matches(header: str) -> tuple[Match, ...]:
    """The attributes that a header may name, the likeliest first."""
    parsed = parse_header(header)
    bare = [word.lower() for word in parsed.bare]
    plain = [word for word in bare if word not in listed("header fillers")]
    forms = [header, "".join(parsed.words), "".join(bare), *_trimmed(bare), "".join(plain)]
    if "." in header.strip("."):
        forms.append(header.rpartition(".")[2] if plain[:1] == bare[-1:] else "".join(reversed(plain)))
    found = [match for form in dict.fromkeys(forms) for match in _lookup(form)]
    parts = ["".join(plain[start:]) for start in range(1, min(len(plain), 8))]
    partial = [match for part in parts if len(part) > 1 for match in _lookup(part)]
    partial = [match for match in partial if "exact" not in match.attribute.traits]
    starts = ["".join(plain[:end]) for end in range(min(len(plain), 8) - 1, 0, -1)]
    partial += [match for start in starts for match in _lookup(start) if "leads" in match.attribute.traits]
    return (*found, *(Match(match.attribute, None) for match in partial))


def is_known_header(text: str) -> bool:
    return len(text) < 60 and any(match.label for match in matches(text.strip()))


def _trimmed(words: list[str]) -> Iterator[str]:
    """The header with filler words taken off its start, one at a time."""
    while len(words) > 1 and words[0] in listed("header fillers"):
        words = words[1:]
        yield "".join(words)


def _lookup(form: str) -> list[Match]:
    key, index = squash(form), _index()
    return index.get(key) or (index.get(key.removesuffix("s"), []) if len(key) > 3 else [])


@cache
def attributes() -> tuple[Attribute, ...]:
    entries: dict[str, Any] = {}
    for file in FILES:
        entries |= shipped(f"templates/glossary/{file}.yaml")
    found = []
    for name, entry in entries.items():
        base = {"name": name, "label": name, **entry}
        found += [_attribute(base | case) for case in (*entry.get("cases", ()), {})]
    return tuple(found)


def _attribute(entry: dict[str, Any]) -> Attribute:
    lists = ("names", "headers", "items", "measures", "words", "high", "low", "traits")
    fields: dict[str, Any] = {key: phrases(value) if key in lists else value for key, value in entry.items()}
    fields.pop("cases", None)
    return Attribute(**fields)


@cache
def _index() -> dict[str, list[Match]]:
    index: dict[str, list[Match]] = {}
    key_of = cache(squash)
    for attribute in attributes():
        labels = dict.fromkeys((attribute.name, *attribute.headers), attribute.label)
        for spelling, label in (labels | {name: name for name in attribute.names}).items():
            index.setdefault(key_of(spelling), []).append(Match(attribute, label))
    for found in index.values():
        found.sort(key=lambda match: not match.attribute.items)
    return index
