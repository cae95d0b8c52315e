"""Values that a message names only to replace them: 'not 5000 but 4000', 'from 3 to 4', '5, no, 6'."""

from offscript.dialogue.moves import Move
from offscript.language.phrases import Span
from offscript.skills.plan import values
from offscript.skills.plan.expressions import is_known
from offscript.skills.plan.moves import Give
from offscript.skills.plan.tree import Slot
from offscript.skills.plan.understanding.attaching import Fits
from offscript.skills.plan.understanding.findings import Finding
from offscript.skills.plan.understanding.message import Message


def sift(message: Message, fits: Fits) -> tuple[dict[Finding, dict[Slot, Move]], set[Slot]]:
    """The values that stand, and the steps that now hold one of the others."""
    standing, replaced = {}, set[Slot]()
    findings = list(fits)[_opens_with_a_sum(list(fits)) :]
    for finding, following in zip(findings, [*findings[1:], None], strict=False):
        holders = {slot for slot, move in fits[finding].items() if _holds(message, slot, move)}
        rival = following if following and fits[following].keys() & fits[finding].keys() else None
        # Among choices of which several can be taken, one that is denied is taken out of the list.
        is_dropped = is_denied(message, finding) and not any(slot.node.spec.many for slot in fits[finding])
        if is_dropped or (rival and _gives_way(message, finding, rival, bool(holders))):
            replaced |= holders
        else:
            standing[finding] = dict(fits[finding])
    return standing, replaced


def is_denied(message: Message, finding: Finding) -> bool:
    """'Not 5' and 'no vans', but not 'no 5' without its comma, 'no more than 5' or 'mobile no 0113…'."""
    is_bounded = message.says("than", "at most", "above", "below")
    if message.follows(finding, "superseded", skipping=1) and not is_bounded:
        return True
    is_a_plain_no = finding.phone or (message.reading.word(0) == "no" and not finding.choices)
    return message.is_negated(finding) and not (is_bounded or is_a_plain_no)


def _opens_with_a_sum(findings: list[Finding]) -> bool:
    """The first figure of 'two, one white and one green' says nothing more."""
    first, *parts = [
        one.quantity.amounts[0].value for one in findings if one.quantity and one.is_bare_number
    ] or [0]
    is_by_variant = any(one.choices for one in findings) and len(parts) > 1
    return is_by_variant and findings[0].is_bare_number and first == sum(parts)


def _holds(message: Message, slot: Slot, move: Move) -> bool:
    """Whether the value is the step's own, or the one just proposed for it."""
    scene, question = message.scene, message.scene.question
    held = (
        question.value
        if question and question.slot == slot and question.takes_yes
        else scene.sheet.value(slot)
    )
    return isinstance(move, Give) and is_known(held) and move.value == values.stored(held)


def _gives_way(message: Message, old: Finding, new: Finding, is_held: bool) -> bool:
    if len({entity.role for one in (old, new) for entity in one.tagged.values()} - {None}) > 1:
        return False  # 'From Oslo to Lyon' gives two steps, even if Oslo was the destination.
    between = Span(old.end, new.start)
    words = [token.word for token in message.reading.tokens[old.end : new.start]]
    if is_held and words[-1:] == ["to"] and (len(words) == 1 or message.has("change", "up", "down")):
        return True
    is_retracted = message.has("restates", "wavers", within=between) or "no" in words
    is_a_complaint = is_held and (
        message.says("too", "not", "want", within=between) or message.is_question(old)
    )
    names_another = any(
        mention.is_strong for mention in message.mentions_in(message.segment_of(new)) if mention.end > old.end
    )
    return (is_retracted or is_a_complaint) and not (names_another or is_denied(message, new))
