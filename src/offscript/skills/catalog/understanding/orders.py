"""Messages about an order that is already placed: cancelling it, keeping it, or asking after it."""

import re
from collections.abc import Sequence

from offscript.dialogue.moves import Move
from offscript.language.reading import LIKELY, POSSIBLE, Cue, Reading
from offscript.orders import REFERENCE
from offscript.skills.catalog.lexicon.senses import Name, Noun
from offscript.skills.catalog.moves import AskOrders, CancelOrder, Hold, Keys
from offscript.skills.catalog.understanding.passage import Passage
from offscript.skills.catalog.understanding.scene import Scene


def about_orders(reading: Reading, passages: Sequence[Passage], scene: Scene) -> Move | None:
    memory, found = scene.memory, re.search(REFERENCE, reading.text.upper())
    reference, named = found.group() if found else None, _named(passages, scene)
    was_asked = memory.question is not None and memory.question.kind == "cancel"
    if was_asked and (reference or named) and not reading.has("not", "no", "keep"):
        return CancelOrder(reference, named, clear=not reading.has("question"))
    for passage in passages:
        for cue in passage.cues("cancel"):
            if passage.before(cue, "not", within=4):
                return AskOrders() if memory.order else None
            is_enquiry = _is_enquiry(passage, cue)
            is_identified = bool(reference or named) or reading.has("an order")
            is_about_goods = all(m.guessed or isinstance(m.sense, Noun) for m in passage.mentions)
            if is_identified or (memory.order and is_about_goods):
                return CancelOrder(reference, named, clear=not is_enquiry)
            if reading.act("cancel_order") > LIKELY and not is_enquiry:
                is_being_offered = memory.offer and memory.question and not memory.order
                return Hold() if is_being_offered else CancelOrder()
    return _without_the_word(reading, scene, reference)


def _without_the_word(reading: Reading, scene: Scene, reference: str | None) -> Move | None:
    """Nothing is cancelled unasked unless the shopper says 'cancel' or 'undo'."""
    has_order = scene.memory.order is not None
    if has_order and reading.has("keep") and not reading.has("not"):
        return AskOrders()
    if has_order and (reading.has("undo", "regret") or reading.act("cancel_order", "quit", "undo") > LIKELY):
        return CancelOrder(clear=reading.has("undo"))
    if reading.act("cancel_order") > LIKELY and reading.has("an order") and not reading.has("not", "keep"):
        return CancelOrder(reference, clear=False)
    is_asking = reading.act("order_status") > (POSSIBLE if reading.has("an order") else LIKELY)
    return AskOrders(reference) if reference or (is_asking and reading.act.top == "order_status") else None


def _named(passages: Sequence[Passage], scene: Scene) -> Keys:
    names = (name for passage in passages for name in passage.of(Name) if not name.guessed)
    return tuple(scene.shelf.table.keys[row] for name in names for row in name.sense.rows)


def _is_enquiry(passage: Passage, verb: Cue) -> bool:
    """'Can I cancel?' and 'I might cancel' cancel nothing yet."""
    is_supposed = passage.reading.has("condition", "supposing") or (
        passage.before(verb, "hedge", within=3) and not passage.has("regret")
    )
    return bool(is_supposed or passage.opens_with("question", "asks"))
