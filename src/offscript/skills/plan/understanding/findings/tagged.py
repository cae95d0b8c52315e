"""The author's own entities, for the steps that name them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from offscript.language.parse import Entity
from offscript.language.phrases import Span
from offscript.language.reading import SURE, Cue, Reading
from offscript.language.times import find_times
from offscript.skills.plan.tree import Slot
from offscript.skills.plan.understanding.findings.finding import Finding
from offscript.skills.plan.understanding.findings.names import takes, whole_names
from offscript.skills.plan.understanding.mentions import Mention
from offscript.skills.plan.understanding.scene import Scene

Tags = dict[str, Entity]
"""By path of each step that some words are an entity for."""


def with_entities(
    found: list[Finding], reading: Reading, cues: Sequence[Cue], mentions: Sequence[Mention], scene: Scene
) -> list[Finding]:
    """A figure or date is still read as one, and the entity only says which steps it is for."""
    names = [one for one in mentions if one.is_strong]
    entities = [
        (span, tagged)
        for span, tagged in _tagged(reading, scene, [*found, *cues])
        # The 'size' of 'change the size' stands where a size would.
        if any(one.is_known for one in tagged.values()) or not any(one.covers(span) for one in names)
    ]
    # 'Two nights from Monday' reads as one date, and is two values where the author has marked two.
    found = [one for one in found if not (one.timing and sum(one.overlaps(span) for span, _ in entities) > 1)]
    for span, tagged in entities:
        rivals = [one for one in found if one.overlaps(span)]
        is_text = any(scene.sheet.plan[path].node.type == "text" for path in tagged)
        is_same = bool(rivals) and (rivals[0].start, rivals[0].end) == (span.start, span.end)
        is_known = any(one.is_known for one in tagged.values())
        if (
            is_text
            and not is_known
            and any(one.covers(span) for one in rivals if one.choices or one.is_a_day)
        ):
            continue  # A choice by its very name, or a day, is surer than a name that was guessed at.
        is_a_word = all(scene.sheet.plan[path].node.type in ("text", "choice") for path in tagged)
        if is_a_word and any(one.is_a_day and one.end > span.end for one in rivals):
            continue  # 'The first of March' is no class of travel.
        alone = _read_alone(span, tagged, reading, scene)
        if rivals and (not is_text or is_same) and not _is_clearer(alone, rivals[0]):
            found[found.index(rivals[0])] = replace(rivals[0], tagged=rivals[0].tagged | tagged)
        # A known name is surer than the date that it makes with the word before it, as in 'in March'.
        elif not is_text or all(map(Span(span.start - is_known, span.end).covers, rivals)):
            found = [*(one for one in found if one not in rivals), alone]
    return found


def _read_alone(span: Span, tagged: Tags, reading: Reading, scene: Scene) -> Finding:
    """The entity's own words as a figure or a time, which the words around them may have hidden."""
    types = {scene.sheet.plan[path].node.type for path in tagged}
    finding = Finding(span.start, span.end, tagged=tagged)
    if types & {"number", "money"}:
        figures = (one for one in reading.quantities if span.start <= one.start < span.end)
        return replace(finding, quantity=next(figures, None))
    if types & {"date", "time"}:
        tokens = reading.tokens[span.start : span.end]
        for one in find_times(
            reading.text, tokens, reading.at, expected="date" if "date" in types else "time"
        ):
            timing = replace(one, start=span.start + one.start, end=span.start + one.end)
            return replace(finding, timing=timing)
    return finding


def _is_clearer(alone: Finding, rival: Finding) -> bool:
    """The 'for' of 'a table for 8 in the evening' makes a count of the hour."""
    is_exact = alone.timing is not None and not alone.timing.vague
    return is_exact and not rival.covers(alone) and (rival.timing is None or bool(rival.timing.vague))


def _tagged(reading: Reading, scene: Scene, others: Sequence[Span]) -> Iterator[tuple[Span, Tags]]:
    for span, entity in whole_names(reading, scene, others):
        is_bare = len(span) == len(reading.tokens)
        steps = [slot for slot in scene.steps if _is_for(entity, slot, scene, is_bare=is_bare)]
        if scene.awaited and _is_mistaken(entity, steps, scene.awaited, reading):
            steps = [scene.awaited]
        if steps:
            yield span, {slot.path: entity for slot in steps}


def _is_for(entity: Entity, slot: Slot, scene: Scene, *, is_bare: bool) -> bool:
    """A tagger knows little of a word that stands alone, so the question decides what that is."""
    if is_bare and scene.awaited and slot != scene.awaited and not entity.is_known:
        return False
    return takes(slot, entity)


def _is_mistaken(entity: Entity, steps: list[Slot], awaited: Slot, reading: Reading) -> bool:
    """A new name of a doubtful kind is the one that was asked for, if the message has no other."""
    is_of_texts = bool(steps) and all(one.node.type == "text" for one in (awaited, *steps))
    is_unanswered = awaited.node.spec.entity and not any(
        takes(awaited, one) for one in reading.parse.entities
    )
    return bool(is_of_texts and is_unanswered and not entity.is_known and entity.confidence < SURE)
