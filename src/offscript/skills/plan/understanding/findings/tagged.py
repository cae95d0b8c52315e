"""The author's own entities, for the steps that name them."""

from collections.abc import Iterator
from dataclasses import replace

from offscript.language.parse import Entity
from offscript.language.phrases import Span, covering
from offscript.language.reading import Reading
from offscript.skills.plan.tree import Slot
from offscript.skills.plan.understanding.findings.finding import Finding
from offscript.skills.plan.understanding.scene import Scene


def with_entities(found: list[Finding], reading: Reading, scene: Scene) -> list[Finding]:
    """A figure or date is still read as one, and the entity only says which steps it is for."""
    for span, tagged in _tagged(reading, scene):
        rivals = [one for one in found if one.overlaps(span)]
        is_text = any(scene.sheet.plan[path].node.type == "text" for path in tagged)
        if rivals and (not is_text or (rivals[0].start, rivals[0].end) == (span.start, span.end)):
            found[found.index(rivals[0])] = replace(rivals[0], tagged=rivals[0].tagged | tagged)
        elif all(span.covers(one) for one in rivals):
            found = [
                *(one for one in found if one not in rivals),
                Finding(span.start, span.end, tagged=tagged),
            ]
    return found


def _tagged(reading: Reading, scene: Scene) -> Iterator[tuple[Span, dict[str, Entity]]]:
    for entity in reading.parse.entities:
        if span := covering(reading.tokens, entity.start, entity.end):
            is_bare = len(span) == len(reading.tokens)
            if steps := [slot for slot in scene.steps if _is_for(entity, slot, scene, is_bare=is_bare)]:
                yield span, {slot.path: entity for slot in steps}


def _is_for(entity: Entity, slot: Slot, scene: Scene, *, is_bare: bool) -> bool:
    """A tagger knows little of a word that stands alone, so the question decides what that is."""
    spec = slot.node.spec
    if is_bare and scene.awaited and slot != scene.awaited and not entity.is_known:
        return False
    return entity.entity in (kind.partition(" as ")[0] for kind in spec.entity)
