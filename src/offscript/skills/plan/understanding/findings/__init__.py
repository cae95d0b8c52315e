"""The values in a message, before it is known which step each is for."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from offscript.language.phrases import Span
from offscript.language.reading import Cue, Reading
from offscript.skills.plan.tree import Node
from offscript.skills.plan.understanding.findings.amounts import amounts_in, headcount, implied_by, shares_in
from offscript.skills.plan.understanding.findings.choices import choices_in
from offscript.skills.plan.understanding.findings.contacts import contacts_in
from offscript.skills.plan.understanding.findings.finding import Finding
from offscript.skills.plan.understanding.findings.tagged import with_entities
from offscript.skills.plan.understanding.findings.timings import timings_in
from offscript.skills.plan.understanding.mentions import Mention
from offscript.skills.plan.understanding.scene import Scene
from offscript.skills.plan.understanding.vocabulary import Vocabulary

__all__ = ["Finding", "find", "outside"]

MOST_VALUES = 20


def find(
    reading: Reading, cues: Sequence[Cue], mentions: Sequence[Mention], scene: Scene, vocabulary: Vocabulary
) -> list[Finding]:
    """In order, and not overlapping. The surer kinds of value take their words first."""
    named = choices_in(reading, cues, scene, vocabulary)
    chosen = [Finding(span.start, span.end, choices=choices) for span, choices in named]
    found: list[Finding] = []
    for kind in (
        contacts_in(reading, mentions, scene),
        timings_in(reading, cues, scene),
        chosen,
        (
            one
            for one in shares_in(cues, scene)
            if not any(name.is_strong and one.overlaps(name) for name in mentions)
        ),
        headcount(reading, cues, scene),
        amounts_in(reading, mentions, chosen),
    ):
        for finding in islice(kind, MOST_VALUES):
            _add(found, finding)
    found = with_entities(found, reading, cues, mentions, scene)
    # 'Give me a minute' is no length of time, unless it is all that answers a question for one.
    wants_a_length = scene.awaited is not None and scene.awaited.node.type == "duration"
    waits = [
        cue for cue in cues if cue.kind == "wait" and not (wants_a_length and len(cue) == len(reading.tokens))
    ]
    found = sorted((one for one in found if not any(map(one.overlaps, waits))), key=lambda one: one.start)
    return found[:MOST_VALUES] or implied_by(reading, cues, mentions, scene)


def outside(findings: Sequence[Finding], mentions: Sequence[Mention]) -> list[Mention]:
    """A value's own words name no step, but for a choice and for what a number counts: '3 nights'."""

    def may_lie_in(mention: Mention, finding: Finding) -> bool:
        counts = any(isinstance(key, Node) and key.type == "number" for key in mention.weights)
        return bool(finding.choices or (finding.quantity and counts and mention.start > finding.start))

    return [
        one for one in mentions if all(may_lie_in(one, found) for found in findings if found.overlaps(one))
    ]


def _add(found: list[Finding], new: Finding) -> None:
    """Words that are already taken gain a reading: '3 nights' is a duration, and also the number 3."""
    index = next((index for index, other in enumerate(found) if other.overlaps(new)), None)
    if index is None:
        found.append(new)
    elif new.quantity and _may_be_a_number(found[index], new):
        found[index] = replace(found[index], quantity=new.quantity)
    elif new.choices and found[index].timing and not (found[index].is_a_day and found[index].end > new.end):
        found[index] = replace(found[index], choices=new.choices)


def _may_be_a_number(finding: Finding, figure: Span) -> bool:
    if finding.quantity:
        return False
    if timing := finding.timing:
        return finding.covers(figure) and bool(
            timing.duration or timing.invalid or len(finding) == len(figure)
        )
    return bool(finding.choices) or (finding.phone or "").isdecimal()
