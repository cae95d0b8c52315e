"""Every name by which the graph's entities may be called, and where one stands in a text."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, TypeAlias

from offscript.knowledge.english import categories, word_list
from offscript.knowledge.graph import Entity, Graph
from offscript.language.encoder import Encoder
from offscript.language.phrases import Span
from offscript.language.spelling import SHORTEST, Wordlist
from offscript.language.tokens import Token, words_of

MAX_WORDS = 16

Words: TypeAlias = tuple[str, ...]
Form: TypeAlias = Literal["label", "alias", "part", "surname", "first name"]

_ARTICLES = ("the", "a", "an")
_PAUSE = re.compile(r"[,;!?().:]|\s[-–—]")


@dataclass(frozen=True)
class Name:
    entity: Entity
    written: str
    words: Words
    form: Form


@dataclass(frozen=True)
class Found(Span):
    name: Name
    typos: int


class Names:
    def __init__(self, graph: Graph, encoder: Encoder) -> None:
        self._encoder = encoder
        self._names: dict[Words, list[Name]] = defaultdict(list)
        names = [name for entity in graph.entities.values() for name in names_of(entity)]
        bearers = Counter(name.words for name in names)
        for name in names:
            if name.form not in ("surname", "first name") or bearers[name.words] == 1:
                self._names[name.words].append(name)
        self._openings = {words[:end] for words in self._names for end in range(1, len(words) + 1)}
        self._wordlist = Wordlist(word for words in self._names for word in words)
        self._respellings = lru_cache(maxsize=20_000)(self._respell)

    def find(self, tokens: Sequence[Token]) -> Iterator[Found]:
        """Every occurrence, including those that overlap."""
        for start in range(len(tokens)):
            paths: list[tuple[Words, int]] = [((), 0)]
            is_broken = False
            for end, token in enumerate(tokens[start : start + MAX_WORDS], start + 1):
                is_broken |= token.pause and end > start + 1 and len(tokens[end - 2].word) > 2
                paths = [
                    ((*words, word), typos + cost)
                    for words, typos in paths
                    for word, cost in self._respellings(token.word)
                    if (*words, word) in self._openings and typos + cost <= 2
                ]
                if not paths:
                    break
                for words, typos in paths:
                    for name in self._names.get(words, ()):
                        if not is_broken or _PAUSE.search(name.written):
                            is_plural = name.written.islower() and token.word == f"{words[-1]}s"
                            yield Found(start, end, name, typos - is_plural)

    def _respell(self, word: str) -> list[tuple[str, int]]:
        """What the word may stand for, each with its count of typos."""
        choices = {"and" if word == "&" else word: 0}
        if len(word) >= SHORTEST and word.isalpha() and not self._encoder.knows(word):
            choices |= {
                near: int(edits) for near, edits in self._wordlist.near(word, 1 if len(word) < 9 else 2)
            }
        if len(word) >= SHORTEST and word.endswith("s"):  # A plural, or a possessive with no apostrophe.
            choices.setdefault(word[:-1], 1)
        return list(choices.items())


def names_of(entity: Entity) -> list[Name]:
    forms: list[tuple[str, Form]] = [(entity.name, "label")]
    # Codes such as 'ga' for Gabon are nobody's name for anything.
    forms += [(alias, "alias") for alias in entity.aliases if len(alias) > 3 or not alias.islower()]
    bare = re.sub(r"\s*\(.*\)$", "", entity.name)
    forms += [(part, "part") for part in (bare, *bare.split(": "))]
    for written, form in list(forms):
        article, _, rest = written.partition(" ")
        if article.lower() in _ARTICLES and form != "alias":
            forms.append((rest, "part"))
    if "person" in categories(entity.kinds) and len(parts := bare.split()) > 1:
        ends: list[tuple[str, Form]] = [(parts[-1], "surname"), (parts[0], "first name")]
        forms += [
            (part, form) for part, form in ends if len(part) > 2 and part[0].isupper() and "." not in part
        ]
        particles = (
            index for index, part in enumerate(parts) if index and part.lower() in word_list("particles")
        )
        forms += [(" ".join(parts[index:]), "surname") for index in particles]
    names: dict[Words, Name] = {}
    for written, form in forms:
        words = tuple("and" if word == "&" else word for word in words_of(written))
        if 0 < len(words) <= MAX_WORDS:
            names.setdefault(words, Name(entity, written, words, form))
    return list(names.values())
