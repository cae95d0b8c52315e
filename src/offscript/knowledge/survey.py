"""One pass over a graph, which tells its names and types from its facts."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from offscript.knowledge.terms import (
    W3C,
    is_english,
    local_name,
    plain,
    readable,
    role_of,
    schema,
    sort_of,
    spoken,
)

# A relation runs both ways if it is declared to, or if this share of its facts, and at least so many, do.
MUTUAL_SHARE, MUTUAL_FACTS = 0.6, 4
MAX_KINDS = 50
# A literal of up to so many characters can be asked about, as in 'who is a Sales Manager?'.
LONGEST_TEXT = 40

_SYMMETRIC = f"{W3C}2002/07/owl#SymmetricProperty"


def key_of(term: Any) -> str:
    """An IRI, or '_:' and a blank node's label. A quoted triple has none."""
    return f"_:{term.value}" if type(term).__name__ == "BlankNode" else getattr(term, "value", "")


class Survey:
    def __init__(self, triples: Iterable[Any]) -> None:
        self.pairs: dict[str, set[tuple[str, str]]] = defaultdict(set)
        """By relation, its subjects and objects. A literal object is empty."""
        self.sorts: dict[str, Counter[str]] = defaultdict(Counter)
        self.texts: dict[str, dict[str, Any]] = defaultdict(dict)
        self.degrees: Counter[str] = Counter()
        self._texts: dict[tuple[str, str], list[tuple[bool, int, str]]] = defaultdict(list)
        self._types: dict[str, list[str]] = defaultdict(list)
        self._supertypes: dict[str, list[str]] = defaultdict(list)
        self._lineages: dict[str, list[str]] = {}
        self._listed: set[str] = set()
        for subject, predicate, value in triples:
            self._note(key_of(subject), predicate.value, value)
        self._members = Counter(kind for thing in self._types for kind in self._all_types(thing))
        self._subjects = {subject for pairs in self.pairs.values() for subject, _ in pairs}
        self._by_local_name = {local_name(key): key for role, key in sorted(self._texts) if role == "name"}
        for relation, pairs in self.pairs.items():
            if plain(local_name(relation)) in schema("also_names"):
                for subject, value in pairs:
                    self._texts["alias", subject] += self._texts.get(("name", value), [])

    def _note(self, subject: str, predicate: str, value: Any) -> None:
        role, rank = role_of(predicate) or ("fact", 0)
        is_literal = hasattr(value, "datatype")
        if role == "fact":
            key = "" if is_literal else key_of(value)
            self.pairs[predicate].add((subject, key))
            self.degrees.update((subject, key))
            if is_literal:
                self.sorts[predicate][sort_of(value)] += 1
                if len(value.value) <= LONGEST_TEXT and is_english(value):
                    self.texts[predicate][spoken(value)] = value
                role = "alias" if plain(local_name(predicate)) in schema("also_names") else role
        if role in ("type", "supertype"):
            (self._types if role == "type" else self._supertypes)[subject].append(key_of(value))
            if is_literal:
                self._texts["name", value.value] = [(False, 0, value.value)]
        elif role in ("name", "alias", "description") and is_literal and value.value.strip():
            self._texts[role, subject].append((not is_english(value), rank, " ".join(value.value.split())))
        elif predicate.endswith("#first") and not is_literal:
            self._listed.add(key_of(value))

    def things(self) -> list[str]:
        """All that can be spoken of. Not the vocabulary, nameless nodes or web addresses."""
        described = {key for role, key in self._texts if role != "name"}
        named = {key for role, key in self._texts if role != "description" and self._texts[role, key]}
        known = self._subjects | self._types.keys() | described
        classes = self._members.keys() - self.degrees.keys() - described
        vocabulary = {self.described_as(relation) for relation in self.pairs} | self.pairs.keys() | classes
        addresses = {
            value
            for relation, pairs in self.pairs.items()
            if not set(plain(local_name(relation)).split()).isdisjoint(schema("addresses"))
            for _, value in pairs
        }
        return sorted(
            key
            for key in (known | named | self.degrees.keys() | self._listed) - vocabulary
            if key in named
            or (key in known and not key.startswith("_:"))
            or (key.startswith(("http", "urn:")) and key not in addresses)
            if key and not key.startswith(W3C) and not self._is_property(key)
        )

    def names(self, key: str) -> tuple[str, tuple[str, ...]]:
        """Its name and its aliases."""
        names = [*self._preferred("name", key), *self._preferred("alias", key)]
        name, *aliases = dict.fromkeys(names or [readable(local_name(key))])
        return name, tuple(aliases)

    def description(self, key: str) -> str | None:
        return next(iter(self._preferred("description", key)), None)

    def kinds(self, key: str) -> tuple[str, ...]:
        # The fewer members a type has, the more it says. Of equals, the one with more above it does.
        types = sorted(
            self._all_types(key), key=lambda one: (self._members[one], -len(self._lineage(one)), one)
        )
        return tuple(dict.fromkeys(plain(self.names(one)[0]) for one in types if not _is_formal(one)))

    def described_as(self, relation: str) -> str:
        """The node that bears a relation's label: Wikidata states facts with wdt:P57, and labels wd:P57."""
        if ("name", relation) in self._texts:
            return relation
        twin = self._by_local_name.get(local_name(relation), relation)
        return relation if twin in self._members or self.degrees[twin] else twin

    def is_symmetric(self, relation: str) -> bool:
        pairs = self.pairs[relation]
        mutual = sum((value, subject) in pairs for subject, value in pairs if subject != value)
        return _SYMMETRIC in self._types.get(relation, ()) or mutual >= max(
            MUTUAL_SHARE * len(pairs), MUTUAL_FACTS
        )

    def _is_property(self, key: str) -> bool:
        return any(
            _is_formal(one) and one.endswith(("Property", "Ontology")) for one in self._types.get(key, ())
        )

    def _preferred(self, role: str, key: str) -> list[str]:
        """Those in English, or else the others."""
        texts = sorted(self._texts.get((role, key), ()))
        return [text for is_foreign, _, text in texts if is_foreign == texts[0][0]]

    def _all_types(self, key: str) -> set[str]:
        return {one for direct in self._types.get(key, ()) for one in self._lineage(direct)}

    def _lineage(self, kind: str) -> list[str]:
        """A type and those above it, the nearest first."""
        if kind not in self._lineages:
            found = [kind]
            for one in found:
                above = (other for other in self._supertypes.get(one, ()) if other not in found)
                found += list(dict.fromkeys(above))[: MAX_KINDS - len(found)]
            self._lineages[kind] = found
        return self._lineages[kind]


def _is_formal(kind: str) -> bool:
    """As owl:NamedIndividual and a nameless restriction are, which tell a user nothing."""
    return kind.startswith(("_:", f"{W3C}2002/07/owl", f"{W3C}2000/01/rdf-schema", f"{W3C}1999/02/22-rdf"))
