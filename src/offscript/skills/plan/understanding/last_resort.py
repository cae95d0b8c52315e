"""What a plan makes of a message in which it has heard no move."""

from dataclasses import replace

from offscript.dialogue.expectations import COMMON_MOVES
from offscript.dialogue.moves import Move
from offscript.language.reading import LIKELY, POSSIBLE, SURE, Reading
from offscript.skills.plan import wording
from offscript.skills.plan.moves import (
    Explain,
    Give,
)
from offscript.skills.plan.understanding.fitting import misfit
from offscript.skills.plan.understanding.message import Message

_SOCIAL = ("greet", "thank", "goodbye", "help", "person", "service", *COMMON_MOVES)


def at_a_loss(message: Message) -> list[Move]:
    """A question about the step in hand gets its explanation, and a would-be answer the reason against it."""
    reading, asked = message.reading, message.scene.asked
    is_about_it = (
        any(map(reading.asks, reading.clauses)) and reading.has("it") and not is_social(reading, LIKELY)
    )
    if asked and is_about_it and "explain" in asked.node.templates:
        return [Explain(asked.path, guessed=True)]
    if asked and reading.has("question") and any(mention.weight(asked) for mention in message.mentions):
        return [Explain(asked.path, guessed=True)]
    return _wrong_type(message)


def is_social(reading: Reading, least: float) -> bool:
    return reading.has("farewell") or (reading.act.top in _SOCIAL and reading.act(reading.act.top) > least)


def _wrong_type(message: Message) -> list[Move]:
    """A message that seems meant as the answer, and has no value of the kind that is asked for."""
    reading, slot, question = message.reading, message.scene.awaited, message.scene.question
    if slot is None or question is None or question.kind in ("proposal", "volunteered", "item"):
        return []
    is_small_talk = len(reading.tokens) > 5 and message.stance(message.whole)("other") > SURE
    if is_social(reading, POSSIBLE) or is_small_talk or any(map(reading.asks, reading.clauses)):
        return []
    if slot.node.type == "text" and message.scene.memory.misfit == slot.path and not slot.node.spec.pattern:
        return [Give(slot.path, reading.text.strip(), guessed=True)]  # The user knows their own name best.
    if slot.node.type in ("text", "choice"):
        move = misfit(slot, "choice" if slot.node.type == "choice" else "pattern", name=slot.node.label)
    else:
        move = misfit(slot, "type", expected=wording.expected(message.scene.sheet, slot))
    is_foreign = bool(message.strays(message.whole)) or message.says("below", "above", "than", "request")
    return [replace(move, guessed=is_foreign and len(reading.tokens) > 1)]
