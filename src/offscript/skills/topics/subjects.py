"""The subject of a chat as the knowledge has it, and as an author's texts see it."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from offscript.language.reading import CONFIDENT, Mention, Reading
from offscript.skills.deeds.templates import holds
from offscript.skills.topics.atlas import Atlas
from offscript.skills.topics.memory import Subject

if TYPE_CHECKING:
    from offscript.knowledge.articles import Passage
    from offscript.knowledge.base import Knowledge
    from offscript.knowledge.graph import Entity

MOST_NAMED, MOST_FOLLOWED = 3, 20


class Things:
    """None, one or several entities or plain values. `entity.director.place_of_birth` follows relations."""

    def __init__(
        self,
        things: "Sequence[Entity | str]",
        knowledge: "Knowledge | None",
        named: list[str],
        *,
        backward: bool = False,
    ) -> None:
        """The IRI of each entity that is put into words is added to `named`."""
        self._things, self._knowledge, self._named, self._backward = things, knowledge, named, backward

    def __len__(self) -> int:
        return len(self._things)

    def __iter__(self) -> "Iterator[Things]":
        return (self._like([thing]) for thing in self._things)

    def __getitem__(self, place: int) -> "Things":
        return self._like([self._things[place]])

    def __eq__(self, other: object) -> bool:
        return self._things == other._things if isinstance(other, Things) else self._words() == other

    def __hash__(self) -> int:
        return hash(self._words())

    def __contains__(self, name: object) -> bool:
        return any(str(thing).casefold() == str(name).casefold() for thing in self._things)

    def __str__(self) -> str:
        self._named += [thing.iri for thing in self._things[:MOST_NAMED] if not isinstance(thing, str)]
        return self._words()

    def __getattr__(self, relation: str) -> "Things":
        if relation.startswith(("_", "jinja_")):
            raise AttributeError(relation)
        values = (
            value for one in self._entities() for value in one.values(relation, backward=self._backward)
        )
        return self._like(list(dict.fromkeys(values)))

    @property
    def reverse(self) -> "Things":
        """The next relation is followed backward: `entity.reverse.director` is what it directed."""
        return Things(self._things, self._knowledge, self._named, backward=True)

    @property
    def iri(self) -> str:
        return next((one.iri for one in self._entities()), "")

    @property
    def description(self) -> str:
        return next((one.description or "" for one in self._entities()), "")

    @property
    def types(self) -> tuple[str, ...]:
        return next((one.kinds for one in self._entities()), ())

    @property
    def sentiment(self) -> float:
        return self._knowledge.library.sentiment(self._key()) if self._knowledge and self._things else 0

    @property
    def is_grave(self) -> bool:
        return bool(self._knowledge and self._things and self._knowledge.library.is_grave(self._key()))

    def _key(self) -> str:
        return self.iri or str(self._things[0])

    def _words(self) -> str:
        *first, last = [str(thing) for thing in self._things[:MOST_NAMED]] or [""]
        return f"{', '.join(first)} and {last}" if first else last

    def _entities(self) -> "list[Entity]":
        return [thing for thing in self._things[:MOST_FOLLOWED] if not isinstance(thing, str)]

    def _like(self, things: "Sequence[Entity | str]") -> "Things":
        return Things(things, self._knowledge, self._named)


class Subjects:
    def __init__(self, atlas: Atlas, knowledge: "Knowledge | None") -> None:
        self._atlas = atlas
        self._knowledge = knowledge

    def exists(self, subject: Subject) -> bool:
        """A stored subject may have been edited out of the bot since."""
        has_its_entity = not subject.entity or bool(self.things(Subject(entity=subject.entity), []))
        return has_its_entity and subject.topic in (None, *self._atlas.topics)

    def of_entity(self, iri: str, topic: str | None = None) -> Subject:
        """With the node for its type. If there is none, it stays under the `topic` that came up with it."""
        things = self.things(Subject(entity=iri), [])
        node = self._atlas.node_for(things.types, lambda when: holds(when, {"entity": things}), topic)
        return Subject(node or topic, iri)

    def named_in(self, reading: Reading, topic: str | None) -> str | None:
        """The entity that it names. In talk of films, a bare 'jaws' is the film."""

        def is_expected(mention: Mention) -> bool:
            node = self.of_entity(mention.entity).topic
            is_bare = any(
                clause.covers(mention) and len(clause) <= len(mention) + 1 for clause in reading.clauses
            )
            return is_bare and topic is not None and node is not None and self._atlas.are_related(node, topic)

        names = (one for one in reading.mentions if not one.is_pronoun and one.confidence >= CONFIDENT / 2)
        return next((one.entity for one in names if one.confidence >= CONFIDENT or is_expected(one)), None)

    def is_searched_for(self, reading: Reading, entity: str) -> bool:
        """'Mozart birthplace' wants its answer or none, and no chat about Mozart."""
        from offscript.knowledge.questions.searches import is_a_search

        names = [one for one in reading.mentions if one.entity == entity]
        named = {place for name in names for place in range(name.start, name.end)}
        words = ["" if place in named else token.word for place, token in enumerate(reading.tokens)]
        return reading.sentiment.top == "neutral" and is_a_search(words)

    def things(self, subject: Subject, named: list[str]) -> Things:
        entity = self._knowledge.graph.entity(subject.entity) if self._knowledge and subject.entity else None
        thing = entity or subject.name
        return Things([thing] if thing else [], self._knowledge, named)

    def touches_on_grief(self, article: "Passage") -> bool:
        return article.is_grave or any(
            self.things(Subject(entity=iri), []).is_grave for iri in article.entities
        )

    def articles(self, subject: Subject, collection: str | None = None) -> "list[Passage]":
        """With no subject at all, any will do."""
        if self._knowledge is None:
            return []
        library = self._knowledge.library
        if own := subject.entity or subject.name:
            return list(library.about(own, collection))
        if subject.topic is None:
            return [one for one in library.passages if collection in (None, one.collection)]
        return [one for name in self._atlas.names(subject.topic) for one in library.about(name, collection)]
