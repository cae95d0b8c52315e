"""Entities, grown to the names that they are parts of. A tagger with few examples finds one word of two."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from offscript.language.grammar import word_class
from offscript.language.parse import Entity
from offscript.language.phrases import Span, covering
from offscript.language.reading import Reading
from offscript.language.tokens import is_capitalised
from offscript.skills.plan.tree import Slot
from offscript.skills.plan.understanding.scene import Scene


def whole_names(reading: Reading, scene: Scene, others: Sequence[Span]) -> Iterator[tuple[Span, Entity]]:
    """`others` are the dates, choices, cues and so on, which no name runs into."""
    placed = [
        (span, entity)
        for entity in reading.parse.entities
        if (span := covering(reading.tokens, entity.start, entity.end))
    ]
    grown: list[Span] = []
    for span, entity in placed:
        if any(map(span.overlaps, grown)):
            continue
        taken = [*others, *(one for one, its in placed if its.is_known and one != span)]
        name, is_a_name = span, reading.text[entity.start].isupper()
        if is_a_name and any(slot.node.type == "text" and takes(slot, entity) for slot in scene.steps):
            name = _around(span, reading, taken)
            name = Span(0, name.end) if _opens_it(name, entity, reading, scene, taken) else name
        if name != span:
            grown.append(name)
            entity = replace(entity, value=reading.written(name), is_known=False)
        yield name, entity


def takes(slot: Slot, entity: Entity) -> bool:
    """In whatever role."""
    return entity.entity in (kind.partition(" as ")[0] for kind in slot.node.spec.entity)


def _around(span: Span, reading: Reading, taken: Sequence[Span]) -> Span:
    tokens = reading.tokens

    def last(edge: int, step: int) -> int:
        at = edge + step
        while 0 <= at < len(tokens) and not tokens[max(at, at - step)].pause and _is_free(at, taken):
            if is_capitalised(tokens[at]):
                edge = at
            elif tokens[at].word not in word_class("between names"):
                break
            at += step
        return edge

    return Span(last(span.start, -1), last(span.end - 1, 1) + 1)


def _opens_it(name: Span, entity: Entity, reading: Reading, scene: Scene, taken: Sequence[Span]) -> bool:
    """Whether the first word, whose capital says nothing, belongs to a name that comes next."""
    tokens = reading.tokens
    if (
        name.start != 1
        or tokens[1].pause
        or not (_is_free(0, taken) and reading.written(Span(0, 1)).istitle())
    ):
        return False
    awaited = scene.awaited if name.end == len(tokens) and not scene.is_opening else None
    is_another_name = awaited is not None and awaited.node.type == "text" and not takes(awaited, entity)
    return is_another_name or (tokens[0].rare and tokens[1].capital)


def _is_free(index: int, taken: Sequence[Span]) -> bool:
    return not any(one.start <= index < one.end for one in taken)
