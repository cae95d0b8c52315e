"""Passages that can be looked up, by the entities that they mention or by their words."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from offscript.knowledge.articles.passages import Passage
from offscript.knowledge.articles.prose import listed
from offscript.language.tokens import stem, words_of

if TYPE_CHECKING:
    from pyoxigraph import NamedNode, Store

MENTIONS = "https://schema.org/mentions"

# The only query there is. The entity is bound by substitution, so no text ever becomes SPARQL.
_MENTIONING = f"SELECT ?passage ?entity {{ ?passage <{MENTIONS}> ?entity }}"
_PASSAGE = "urn:offscript:passage:"


class Shelf:
    """Each index is built when it is first asked."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        self.passages = passages
        self._places = {passage.key: place for place, passage in enumerate(passages)}

    def mentioning(self, iri: str) -> list[Passage]:
        from pyoxigraph import Variable

        rows: Any = self._links.query(_MENTIONING, substitutions={Variable("entity"): _node(iri)})
        places = (self._places[row["passage"].value.removeprefix(_PASSAGE)] for row in rows)
        return [self.passages[place] for place in sorted(places)]

    def containing(self, name: str) -> list[Passage]:
        """Those that have its words in a row, in their text or title, whatever their endings."""
        stems = _stems(name)
        while stems and stems[0] in listed("articles"):
            stems = stems[1:]
        rarest = min((self._index.get(one, ()) for one in stems), key=len, default=())
        found = (self.passages[place] for place in rarest)
        return [one for one in found if len(stems) == 1 or _has(one.text, stems) or _has(one.title, stems)]

    @cached_property
    def _links(self) -> "Store":
        from pyoxigraph import NamedNode, Quad, Store

        store, mentions = Store(), NamedNode(MENTIONS)
        store.extend(
            Quad(NamedNode(_PASSAGE + passage.key), mentions, _node(iri))
            for passage in self.passages
            for iri in passage.entities
        )
        return store

    @cached_property
    def _index(self) -> Mapping[str, Sequence[int]]:
        index = defaultdict(list)
        for place, passage in enumerate(self.passages):
            for one in set(_stems(f"{passage.title} {passage.text}")):
                index[one].append(place)
        return dict(index)


def _node(iri: str) -> "NamedNode":
    """The graph's own blank nodes mean nothing in another store, so here they get names."""
    from pyoxigraph import NamedNode

    return NamedNode(f"urn:offscript:blank:{iri[2:]}" if iri.startswith("_:") else iri)


def _stems(text: str) -> list[str]:
    return [stem(word) for word in words_of(text)]


def _has(text: str, stems: Sequence[str]) -> bool:
    return f" {' '.join(stems)} " in f" {' '.join(_stems(text))} "
