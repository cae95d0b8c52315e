"""The attributes that products commonly have, found by the ways that headers spell them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any, Literal

from offscript.spec.catalog import Kind, Words
from offscript.spec.documents import shipped
from offscript.tables.vocabulary import listed, phrases, split_words, squash
from offscript.units import spellings

FILES = ("shop", "general", "goods", "devices", "vehicles", "food", "media", "places")
_REMARK = re.compile(r"[(\[]([^()\[\]]*)[)\]]")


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
    figure: Literal["at least", "at most"] | None = None
    say: str | None = None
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
    header = re.sub(r"(?<=\w)\(s\)", "s", header)
    text = _REMARK.sub(" ", header).strip() or header
    words = tuple(split_words(text))
    for remark in _REMARK.findall(header.lower()):
        for unit in (remark.strip().removeprefix("in "), re.split(r",|/| (?:per|incl?|excl?)\b", remark)[0]):
            if unit in spellings():
                return Header(words, words, unit)
    # Camel case would cut "mAh" in two, so the header's own pieces are tried first.
    for pieces in (re.findall(r"[€$£₹¥%]|[^\s_,.:€$£₹¥%-]+", text), list(words)):
        for size in (2, 1):
            before, unit = split_words(" ".join(pieces[:-size])), " ".join(pieces[-size:]).lower()
            if _is_unit_after(before, unit):
                return Header(words, words if not _telling(before) else tuple(before), unit)
    return Header(words, words, None)


def thing_counted(header: str) -> str | None:
    """The plural in the brackets of "Trial (nights)", which is a unit though no list has it."""
    remarks = (remark.strip().lower() for remark in _REMARK.findall(header))
    return next((remark for remark in remarks if re.fullmatch(r"[a-z]{2,}[^su]s", remark)), None)


def _is_unit_after(before: list[str], word: str) -> bool:
    if word not in spellings() or word in listed("not units"):
        return False
    if not before:
        return len(word) > 1 or not word.isalpha()
    if any(unit.dimension == "money" for unit in spellings()[word]):
        return True
    # "Price/kg" and "servings per day" are rates.
    return before[-1].lower() != "per" and all(m.attribute.kind != "price" for m in _lookup("".join(before)))


@lru_cache(maxsize=2048)
def matches(header: str) -> tuple[Match, ...]:
    """The attributes that a header may name, the likeliest first."""
    parsed = parse_header(header)
    plain = _telling(parsed.bare)
    forms = [header, *_trimmed(parsed.words), *_trimmed(parsed.bare), "".join(plain)]
    if "." in header:
        forms.append("".join(reversed(plain)))  # As in "camera.front".
    found = [match for form in dict.fromkeys(forms) for match in _lookup(form)]
    if plain and plain[-1] in listed("header endings"):
        found += [match for match in _lookup("".join(plain[:-1])) if match.attribute.kind == "category"]
    cuts = range(1, min(len(plain), 8))
    # "Rent per month" is no kind of month.
    is_a_rate = "per" in map(str.lower, parsed.words[1:-1])
    ends = (m.attribute for cut in cuts for m in _lookup("".join(plain[cut:])) if not is_a_rate)
    starts = (m.attribute for cut in reversed(cuts) for m in _lookup("".join(plain[:cut])))
    partial = [a for a in ends if "exact" not in a.traits] + [a for a in starts if "leads" in a.traits]
    partial.sort(key=lambda attribute: attribute.kind != "ignore")  # A supplier price is no price.
    return (*found, *(Match(attribute, None) for attribute in partial))


def attributes_named(header: str) -> set[str]:
    """The attributes that a header may name outright."""
    return {match.attribute.name for match in matches(header) if match.label}


def is_known_header(text: str) -> bool:
    return len(text) < 60 and bool(attributes_named(text.strip()))


@cache
def words_listed(section: str, name: str) -> frozenset[str]:
    """One of the lists in headers.yaml."""
    return frozenset(phrases(shipped("templates/glossary/headers.yaml")[section][name]))


def _telling(words: Sequence[str]) -> list[str]:
    return [word.lower() for word in words if word.lower() not in listed("header fillers")]


def _trimmed(words: Words) -> Iterator[str]:
    """The words joined, then with fillers taken off their start, one at a time."""
    yield "".join(words)
    while len(words) > 1 and not _telling(words[:1]):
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
        found += [*(_attribute(base | case) for case in entry.get("cases", ())), _attribute(base)]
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
