"""The graph of facts: things, what they are called, and how they are related."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from offscript.knowledge.files import SUFFIXES, holds_facts, read_store
from offscript.knowledge.survey import Survey, key_of
from offscript.knowledge.terms import is_english, local_name, plain, spoken

if TYPE_CHECKING:
    from pyoxigraph import Store

__all__ = ["SUFFIXES", "Entity", "Graph", "Relation", "Value", "holds_facts"]

# The only queries there are. Their terms are bound by substitution, so no text ever becomes SPARQL.
_FACTS = "SELECT ?subject ?relation ?object { ?subject ?relation ?object }"
_MEMBERS = """PREFIX rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#>
SELECT ?subject ?object { ?subject rdf:rest*/rdf:first ?object }"""

_EMPTY_LIST = "http://www.w3.org/1999/02/22-rdf-syntax-ns#nil"

# How deep a nameless node is followed to say what it holds, as with an address or a measure.
MAX_DEPTH = 3


@dataclass(frozen=True)
class Entity:
    iri: str
    name: str = field(compare=False)
    aliases: tuple[str, ...] = field(compare=False, repr=False)
    kinds: tuple[str, ...] = field(compare=False)
    """The names of its types in lower case, the most specific first."""
    description: str | None = field(compare=False, repr=False)
    prominence: int = field(compare=False, repr=False)
    """How many facts it takes part in."""
    graph: "Graph" = field(compare=False, repr=False)

    def __str__(self) -> str:
        return self.name

    def values(self, relation: str, *, backward: bool = False) -> "Sequence[Value]":
        """What it has under a relation of that name; with `backward`, what has it."""
        found = (self.graph.values(self, one, backward=backward) for one in self.graph.called(relation))
        return list(dict.fromkeys(value for values in found for value in values))


Value: TypeAlias = Entity | str


@dataclass(frozen=True, eq=False)
class Relation:
    iri: str
    label: str
    aliases: tuple[str, ...]
    description: str | None
    subjects: frozenset[str]
    objects: frozenset[str]
    """Those that are entities."""
    sorts: Mapping[str, int]
    """How many of its values are of each sort of literal."""
    texts: Mapping[str, Any]
    """Its short literal values as they are spoken, each with its term."""
    size: int
    is_symmetric: bool


class Graph:
    def __init__(self, store: "Store") -> None:
        self._store = store
        survey = Survey(self._select(_FACTS))
        self.entities: Mapping[str, Entity] = {
            iri: Entity(
                iri, *survey.names(iri), survey.kinds(iri), survey.description(iri), survey.degrees[iri], self
            )
            for iri in survey.things()
        }
        self.relations = [self._relation(iri, survey) for iri in sorted(survey.pairs)]

    @classmethod
    def load(cls, files: Sequence[Path]) -> "Graph":
        return cls(read_store(files))

    def entity(self, iri: str) -> Entity | None:
        return self.entities.get(iri)

    def called(self, name: str) -> Sequence[Relation]:
        """The relations with this label or alias."""
        return self._by_name.get(plain(name), ())

    def values(self, entity: Entity, relation: Relation, *, backward: bool = False) -> list[Value]:
        """Things before texts, and the best known first."""
        ends = [("subject", "object"), ("object", "subject")]
        terms = [
            row[sought]
            for given, sought in (ends if relation.is_symmetric else [ends[backward]])
            for row in self._select(_FACTS, relation=relation.iri, **{given: entity.iri})
        ]
        return self._ranked(terms)

    def holders(self, relation: Relation, text: str) -> list[Value]:
        """What has a text or a number for its value."""
        if text not in relation.texts:
            return []
        rows = self._select(_FACTS, relation=relation.iri, object=relation.texts[text])
        return self._ranked([row["subject"] for row in rows])

    def _ranked(self, terms: Sequence[Any]) -> list[Value]:
        foreign = {term for term in terms if hasattr(term, "language") and not is_english(term)}
        kept = [term for term in terms if term not in foreign] or terms
        values = {value for term in kept for value in self._values(term)}
        return sorted(values, key=lambda value: (-getattr(value, "prominence", 0), str(value)))

    def _values(self, term: Any, depth: int = 0) -> list[Value]:
        """One, unless the term is a list."""
        if hasattr(term, "datatype"):
            return [spoken(term)] if term.value.strip() else []
        key = key_of(term)
        if key in self.entities:
            return [self.entities[key]]
        if not key.startswith("_:"):
            return [key.removeprefix("mailto:").removeprefix("tel:")] if key not in ("", _EMPTY_LIST) else []
        if depth == MAX_DEPTH:
            return []
        if members := [row["object"] for row in self._select(_MEMBERS, subject=key)]:
            return [value for member in members for value in self._values(member, depth + 1)]
        parts = sorted(
            f"{relation.label}: {value}"
            for row in self._select(_FACTS, subject=key)
            if (relation := self._by_iri.get(row["relation"].value))
            for value in self._values(row["object"], depth + 1)
        )
        return [f"({', '.join(parts)})"] if parts else []

    def _select(self, query: str, **given: Any) -> Iterator[Any]:
        from pyoxigraph import BlankNode, NamedNode, Variable

        def term(key: Any) -> Any:
            if not isinstance(key, str):
                return key
            return BlankNode(key[2:]) if key.startswith("_:") else NamedNode(key)

        terms = {Variable(name): term(key) for name, key in given.items()}
        rows: Any = self._store.query(query, substitutions=terms)
        yield from rows

    def _relation(self, iri: str, survey: Survey) -> Relation:
        named = survey.described_as(iri)
        label, aliases = survey.names(named)
        pairs = survey.pairs[iri]
        return Relation(
            iri,
            plain(label),
            tuple(map(plain, aliases)),
            survey.description(named),
            frozenset(subject for subject, _ in pairs if subject in self.entities),
            frozenset(value for _, value in pairs if value in self.entities),
            Counter(survey.sorts[iri]),
            survey.texts[iri],
            len(pairs),
            survey.is_symmetric(iri),
        )

    @cached_property
    def _by_iri(self) -> Mapping[str, Relation]:
        return {relation.iri: relation for relation in self.relations}

    @cached_property
    def _by_name(self) -> Mapping[str, Sequence[Relation]]:
        named = defaultdict(list)
        for relation in self.relations:
            for name in {relation.label, *relation.aliases, plain(local_name(relation.iri))}:
                named[name].append(relation)
        return dict(named)
