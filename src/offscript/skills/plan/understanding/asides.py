"""Steps that a message settles by naming them in passing: 'a room in Oslo with breakfast', 'on any day'."""

from collections.abc import Iterator

from offscript.language.phrases import Span
from offscript.skills.plan.moves import Give, Refuse
from offscript.skills.plan.tree import Slot
from offscript.skills.plan.understanding.binding import Binding
from offscript.skills.plan.understanding.mentions import Mention
from offscript.skills.plan.understanding.message import Message
from offscript.skills.plan.understanding.vocabulary import NAMED, PARTLY


def wishes_beside(message: Message, bindings: list[Binding]) -> Iterator[Give | Refuse]:
    """A segment with no value in it is left to the deviations."""
    bound = {one.slot for one in bindings}
    for mention in message.mentions:
        segment = message.segment_of(mention)
        if message.asks_for_a_fact(mention) or any(one.span.overlaps(mention) for one in bindings):
            continue
        slots = [one for one in message.scene.steps if mention.weight(one) >= PARTLY and one not in bound]
        if len(slots) != 1:
            continue
        slot, has_a_value = slots[0], any(segment.overlaps(one.span) for one in bindings)
        if _is_left_open(message, mention, slot):
            yield Refuse(slot.path)
        elif slot.node.type == "yes_no" and has_a_value and _is_named_in_full(message, segment, slot):
            is_against = message.is_negated(mention) or message.follows(mention, "refuse", skipping=1)
            yield Give(slot.path, not is_against)


def _is_named_in_full(message: Message, segment: Span, slot: Slot) -> bool:
    """By its name, or by two words of that in whatever order."""
    return sum(one.weight(slot) for one in message.mentions_in(segment) if one.is_strong) >= NAMED


def _is_left_open(message: Message, mention: Mention, slot: Slot) -> bool:
    """'Any colour' and 'the colour does not matter', of a step that can do without an answer."""
    spec, segment = slot.node.spec, message.segment_of(mention)
    if slot.node.type == "yes_no" or not (spec.optional or spec.default is not None):
        return False
    is_any = message.reading.word(mention.start - 1) == "any" and not message.is_negated(mention)
    return is_any or message.has("unsure", within=segment)
