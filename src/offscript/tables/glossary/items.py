"""The things that catalogs sell, and the uses that shoppers have for them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from offscript.spec.catalog import Words
from offscript.spec.documents import shipped
from offscript.tables.vocabulary import phrases, squash


@dataclass(frozen=True)
class Noun:
    name: str
    words: Words
    signs: Words
    """Attributes that give the item away."""


@dataclass(frozen=True)
class Use:
    when: Words
    want: Mapping[str, str]
    items: Words


@cache
def nouns() -> tuple[Noun, ...]:
    lines = shipped("templates/glossary/items.yaml")["items"]
    parts = ((name, *(line or "").partition("=")) for name, line in lines.items())
    return tuple(Noun(name, phrases(words.strip()), phrases(signs)) for name, words, _, signs in parts)


def noun_named(text: str) -> Noun | None:
    """The item that a word names, in the singular or the plural."""
    return _nouns_by_spelling().get(squash(text))


def plural(noun: str) -> str:
    head, joint, tail = noun.partition(" of ")
    irregular: dict[str, str] = shipped("templates/glossary/items.yaml")["plurals"]
    if noun in irregular:
        return irregular[noun]
    if re.search(r"(ss|us|x|z|ch|sh)$", head):
        return f"{head}es{joint}{tail}"
    return (head if head.endswith("s") else re.sub(r"(?<=[^aeiou])y$", "ie", head) + "s") + joint + tail


def singular(word: str) -> str:
    return re.sub(r"(?<=ss|ch|sh)es$|(?<=x)es$|(?<!s)s$", "", re.sub(r"(?<=\w\w)ies$", "y", word))


@cache
def uses() -> tuple[Use, ...]:
    found = []
    for items, entries in shipped("templates/glossary/uses.yaml").items():
        for when, wants in entries.items():
            want = {name: wish for name, _, wish in (each.partition(" = ") for each in phrases(wants))}
            found.append(Use(phrases(when), want, () if items == "any" else phrases(items)))
    return tuple(found)


@cache
def _nouns_by_spelling() -> dict[str, Noun]:
    spellings = [(noun.name, noun) for noun in nouns()] + [(w, noun) for noun in nouns() for w in noun.words]
    return {squash(form): noun for word, noun in reversed(spellings) for form in (word, plural(word))}
