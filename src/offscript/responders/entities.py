"""Entity templates: the author's remarks, by an entity's type and relations (RubyStar, section 3.3)."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, product

from offscript.dialogue.acts import say
from offscript.dialogue.history import LONGEST, Past
from offscript.dialogue.responses import Response
from offscript.dialogue.skill import Context
from offscript.errors import BotError
from offscript.knowledge.articles import Library
from offscript.knowledge.english import categories, head_of
from offscript.knowledge.graph import Entity, Graph, Value
from offscript.knowledge.terms import plain
from offscript.language.reading import CONFIDENT, Reading
from offscript.responders.remarks import remarked_on
from offscript.spec.documents import Document
from offscript.spec.entities import EntitiesSpec, TemplateSpec
from offscript.spec.templates import fault_in, filled

MOST_CANDIDATES = 3
# A value is drawn from among this many of the best known.
MOST_VALUES = 5
# A reply that has lost its beginning is known by this many of the characters that it now opens with.
OVERLAP = 20

_ATTRIBUTE = re.compile(r"{{\s*(entity|value)\.\w+\b(?!\()")


class Entities:
    source = "entity"

    def __init__(
        self, templates: Sequence[TemplateSpec], graph: Graph, library: Callable[[], Library]
    ) -> None:
        self._templates = templates
        self._graph = graph
        self._library = library

    @classmethod
    def load(cls, documents: Sequence[Document], graph: Graph, library: Callable[[], Library]) -> "Entities":
        return cls([one for document in documents for one in _checked(document)], graph, library)

    def respond(self, reading: Reading, context: Context) -> list[Response]:
        mentions = remarked_on(reading, context) if self._templates else []
        may_joke = bool(mentions) and any(one.joke for one in self._templates) and self._may_joke(reading)
        allowed = [one for one in self._templates if may_joke or not one.joke]
        # Beside the others, a text for any entity would often win for being short.
        particular = [one for one in allowed if one.type or one.relation]
        general = [one for one in allowed if not (one.type or one.relation)]
        for mention, templates in product(mentions, (particular, general)):
            drawn = self._drawn(templates, self._graph.entities[mention.entity], context)
            if responses := [
                Response((say("entity.text", text=text),), score=mention.confidence, about=about)
                for text, about in islice(drawn, MOST_CANDIDATES)
            ]:
                return responses
        return []

    def _drawn(
        self, templates: Sequence[TemplateSpec], entity: Entity, context: Context
    ) -> Iterator[tuple[str, tuple[str, ...]]]:
        """Texts in random order, each with the IRIs that it names."""
        wordings = [(one, text) for one in templates if _is_for(one, entity) for text in one.say]
        offered = {""}
        for template, wording in context.rng.sample(wordings, len(wordings)):
            texts = {
                value: filled(wording, {"entity": entity.name, "value": str(value)}).strip()
                for value in _values(template, entity)
            }
            # The same remark with another value is still the same remark.
            if any(_was_said(text, turn) for text in texts.values() for turn in context.recent):
                continue
            for value, text in context.rng.sample([*texts.items()], len(texts)):
                if text not in offered and not (template.joke and self._is_grave(value)):
                    offered.add(text)
                    yield text, (entity.iri, *_named_in(text, value))
                    break

    def _may_joke(self, reading: Reading) -> bool:
        """Not if anything that the user speaks of is grave, nor if any part of the message is sad."""
        library = self._library()
        mentions = [mention for mention in reading.mentions if mention.confidence >= CONFIDENT]
        return not (any(library.is_grave(one.entity) for one in mentions) or library.tones.is_sombre(reading))

    def _is_grave(self, value: Value) -> bool:
        return bool(value) and self._library().is_grave(value.iri if isinstance(value, Entity) else value)


def _is_for(template: TemplateSpec, entity: Entity) -> bool:
    """`film` is for an animated film too, and `person` for a human."""
    kinds = {*map(plain, entity.kinds), *map(head_of, entity.kinds), *categories(entity.kinds)}
    return not template.type or not kinds.isdisjoint(map(plain, template.type))


def _values(template: TemplateSpec, entity: Entity) -> Sequence[Value]:
    if not template.relation:
        return [""]
    found = (entity.values(name, backward=template.backward) for name in template.relation)
    return [value for value in next(filter(None, found), ()) if value != entity][:MOST_VALUES]


def _named_in(text: str, value: Value) -> tuple[str, ...]:
    return (value.iri,) if isinstance(value, Entity) and value.name.casefold() in text.casefold() else ()


def _was_said(text: str, turn: Past) -> bool:
    is_cut = len(turn.reply) >= LONGEST
    return bool(text) and (text in turn.reply or (is_cut and turn.reply[:OVERLAP] in text))


def _checked(document: Document) -> Sequence[TemplateSpec]:
    templates = document.parse(EntitiesSpec).templates
    for index, template in enumerate(templates):
        for position, text in enumerate(template.say):
            fault = fault_in(text, ("entity", "value")) if text.strip() else "the text is blank"
            if not fault and not template.relation and fault_in(text, ("entity",)):
                fault = "{{ value }} needs a `relation` to take it from"
            if not fault and _ATTRIBUTE.search(text):
                fault = "here `entity` and `value` are only names; to follow a relation, give `relation`"
            if fault:
                raise BotError(document.place("templates", index, "say", position), fault)
    return templates
