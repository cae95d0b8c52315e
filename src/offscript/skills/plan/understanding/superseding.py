"""Values that a message names only to replace them: 'not 5000 but 4000', 'from 3 to 4', '5, no, 6'."""

from offscript.dialogue.moves import Move
from offscript.language.phrases import Span
from offscript.skills.plan import values
from offscript.skills.plan.moves import Give
from offscript.skills.plan.tree import Slot
from offscript.skills.plan.understanding.attaching import Fits
from offscript.skills.plan.understanding.findings import Finding
from offscript.skills.plan.understanding.message import Message


def sift(message: Message, fits: Fits) -> tuple[dict[Finding, dict[Slot, Move]], set[Slot]]:
    """The values that stand, and the steps that now hold one of the others."""
    standing, replaced = {}, set[Slot]()
    findings = list(fits)
    for finding, following in zip(findings, [*findings[1:], None], strict=False):
        holders = {slot for slot, move in fits[finding].items() if _holds(message, slot, move)}
        rival = following if following and fits[following].keys() & fits[finding].keys() else None
        is_exempt = any(slot.node.spec.many for slot in fits[finding])
        is_denied = message.follows(finding, "superseded", skipping=1) or (
            message.is_negated(finding)
            and not message.says("than", "at most")
            and message.reading.word(0) != "no"
        )
        is_exempt = is_exempt or bool(finding.phone and not message.follows(finding, "superseded"))
        if (is_denied and not is_exempt) or (rival and _gives_way(message, finding, rival, bool(holders))):
            replaced |= holders
        else:
            standing[finding] = dict(fits[finding])
    return standing, replaced


def _holds(message: Message, slot: Slot, move: Move) -> bool:
    current = message.scene.sheet.value(slot)
    return isinstance(move, Give) and message.scene.has_value(slot) and move.value == values.stored(current)


def _gives_way(message: Message, old: Finding, new: Finding, is_held: bool) -> bool:
    between = Span(old.end, new.start)
    words = [token.word for token in message.reading.tokens[old.end : new.start]]
    if is_held and words[-1:] == ["to"] and (len(words) == 1 or message.has("change", "up", "down")):
        return True
    is_retracted = message.has("restates", "wavers", within=between) or "no" in words
    names_another = any(mention.is_strong for mention in message.mentions_in(between))
    is_a_complaint = is_held and message.says("too", "not", within=between)
    return (is_retracted or is_a_complaint) and not names_another and not message.follows(new, "superseded")
