"""Which value each of a message's step names goes with."""

from collections.abc import Mapping

from offscript.dialogue.moves import Move
from offscript.language.phrases import Span
from offscript.skills.plan.tree import Slot
from offscript.skills.plan.understanding.findings import Finding
from offscript.skills.plan.understanding.mentions import Mention
from offscript.skills.plan.understanding.message import Message

Fits = Mapping[Finding, Mapping[Slot, Move]]
"""For each value, the steps that can take it."""

# A name in another segment counts for this much: 'as for the emergency fund, 5000'.
FROM_AFAR = 0.8


def attach(message: Message, fits: Fits) -> dict[Finding, dict[Slot, float]]:
    """For each value, how strongly the words that go with it name each step."""
    attached: dict[Finding, list[tuple[Mention, float]]] = {finding: [] for finding in fits}
    for segment in message.segments:
        findings = [finding for finding in fits if segment.covers(finding)]
        mentions = message.mentions_in(segment)
        for mention in mentions:
            suited = [one for one in findings if any(map(mention.weight_around, fits[one]))]
            for finding in suited:
                rivals = [one for one in suited if fits[one].keys() & fits[finding].keys()]
                if _partner(mention, rivals, mentions, fits) == finding:
                    attached[finding].append((mention, 1))
    for finding, own in attached.items():
        own += [(mention, FROM_AFAR) for mention in _from_afar(message, finding, fits, [m for m, _ in own])]
    return {
        finding: {slot: _strength(own, slot) for slot in fits[finding]} for finding, own in attached.items()
    }


def _strength(mentions: list[tuple[Mention, float]], slot: Slot) -> float:
    """The step's own name and those of its sub-plans add up; two names for the same one do not."""
    return sum(
        max((share * mention.weight(part) for mention, share in mentions), default=0)
        for part in slot.lineage()[:-1]
    )


def _partner(mention: Mention, rivals: list[Finding], mentions: list[Mention], fits: Fits) -> Finding:
    """Names come either all before their values or all after: '5000 emergency 2000 fixed term'."""
    if inside := [one for one in rivals if one.overlaps(mention)]:
        return inside[0]
    naming = [one for one in mentions if one.is_strong and any(map(one.weight_around, fits[rivals[0]]))]
    names_first = bool(naming) and naming[0].start < rivals[0].start and naming[-1].start < rivals[-1].start
    before = [one for one in rivals if one.start < mention.start][-1:]
    after = [one for one in rivals if one.start > mention.start][:1]
    return (after + before if names_first else before + after)[0]


def _from_afar(message: Message, finding: Finding, fits: Fits, own: list[Mention]) -> list[Mention]:
    """The names of the nearest segment that has any, for a value whose own segment names no sub-plan."""
    parts = {part for slot in fits[finding] for part in slot.lineage()[1:-1]}
    is_top_level = any(
        mention.weight(slot) >= 1 and slot.subject == slot for mention in own for slot in fits[finding]
    )
    if is_top_level or any(mention.is_strong and mention.weight(part) for mention in own for part in parts):
        return []
    place = message.segments.index(message.segment_of(finding))
    for segment in (*reversed(message.segments[:place]), *message.segments[place + 1 : place + 2]):
        if strong := [mention for mention in message.mentions_in(segment) if mention.is_strong]:
            return strong if _lends_its_names(message, segment, finding, fits) else []
    return []


def _lends_its_names(message: Message, segment: Span, finding: Finding, fits: Fits) -> bool:
    """Not if it puts that part aside, or has a value of the same kind for it."""
    is_put_aside = message.has("refuse", "postpone", "settled", within=segment)
    has_its_own = any(segment.covers(one) and fits[one].keys() & fits[finding].keys() for one in fits)
    is_later = segment.start > finding.start and (message.strays(segment) or message.is_question(segment))
    return not (is_put_aside or message.says("no", "not", within=segment) or has_its_own or is_later)
