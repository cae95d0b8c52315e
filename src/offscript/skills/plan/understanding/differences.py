"""Values given as a change to what a step holds: 'lower it by 500', 'one more', 'move 200 from A to B'."""

from collections.abc import Iterator
from typing import Any

from pydantic import JsonValue

from offscript.dialogue.moves import Move
from offscript.language.phrases import Span
from offscript.skills.plan.expressions import is_known
from offscript.skills.plan.moves import Give
from offscript.skills.plan.tree import Slot
from offscript.skills.plan.understanding.findings import Finding
from offscript.skills.plan.understanding.fitting import amount, fit
from offscript.skills.plan.understanding.message import Message
from offscript.skills.plan.understanding.shifting import direction

_AWAY = ("from", "off", "out")
_DIRECTIONS = dict.fromkeys(_AWAY, -1) | dict.fromkeys(("to", "into", "in"), 1)


def is_relative(message: Message, span: Span) -> bool:
    return bool(getattr(span, "factor", None) or _sign(message, span) or direction(span, message))


def _sign(message: Message, span: Span) -> int:
    """1 or -1 if the amount is a difference, else 0."""
    if not (isinstance(span, Finding) and span.quantity):
        return 0
    reading, segment = message.reading, message.segment_of(span)
    before, after = reading.word(span.start - 1), reading.word(span.end)
    if after in ("more", "extra", "less", "fewer") and reading.word(span.end + 1) != "or":
        return 1 if after in ("more", "extra") else -1
    is_taken_away = any(token.word in _AWAY for token in reading.tokens[span.end : segment.end])
    if before == "by" or (message.follows(span, "shifts") and (before != "take" or is_taken_away)):
        cues = message.cues_of("up", "down", within=Span(segment.start, span.start))
        return -1 if is_taken_away else 0 if not cues else 1 if cues[-1].kind == "up" else -1
    return 0


def adjusted(message: Message, span: Span, slot: Slot, move: Move) -> Move:
    """The move with the step's present value added in, if its amount is a difference."""
    sign, current = _sign(message, span), message.scene.sheet.value(slot)
    if sign and isinstance(move, Give) and slot.node.type in ("money", "number") and is_known(current):
        return (
            amount(slot, current + sign * move.value, message)
            if isinstance(move.value, int | float)
            else move
        )
    return move


def transfer(message: Message, finding: Finding) -> Iterator[tuple[Span, Slot, Move]]:
    """An amount that leaves one step for another. A step that is waiting for room keeps its wish."""
    scene, ends = message.scene, dict[int, Slot]()
    if not (message.follows(finding, "shifts") and finding.quantity):
        return
    for mention in message.mentions:
        words = (message.reading.word(mention.start - back) for back in (1, 2, 3))
        sign = next((_DIRECTIONS[word] for word in words if word in _DIRECTIONS), 0)
        steps = [one for one in scene.steps if one.node.type == "money" and mention.weight_around(one)]
        if sign and steps and mention.is_strong and mention.start > finding.start:
            ends.setdefault(sign, steps[0])
    moves = [fit(finding, slot, message) for slot in ends.values()]
    if len(ends) < 2 or not is_known(scene.sheet.value(ends[-1])):
        return
    for (sign, slot), move in zip(ends.items(), moves, strict=True):
        if (
            isinstance(move, Give)
            and isinstance(move.value, int | float)
            and slot.path not in scene.memory.wishes
        ):
            held = (
                value for value in (scene.sheet.value(slot), scene.sheet.proposal(slot)) if is_known(value)
            )
            yield finding, slot, amount(slot, next(held, 0) + sign * move.value, message)


def with_choices(message: Message, slot: Slot, given: list[Any]) -> JsonValue:
    """A step that takes many: 'add olives' and 'no onions' change the list, and anything else replaces it."""
    current = message.scene.sheet.value(slot)
    named = [
        (choice, finding) for finding in message.findings for choice in finding.choices.get(slot.path, ())
    ]
    if message.has("all") or message.reading.word(message.findings[0].start) in ("all", "everything"):
        excepted = [choice for choice, finding in named if message.has("all", within=Span(0, finding.start))]
        return [choice for choice in message.scene.sheet.choices(slot) or () if choice not in excepted]
    unwanted = [
        choice
        for choice, finding in named
        if message.is_negated(finding) or message.follows(finding, "refuse", "superseded", skipping=1)
    ]
    is_a_change = is_known(current) and (unwanted or message.has("up") or message.says("also"))
    wanted = [*(current if is_a_change else ()), *(choice for choices in given for choice in choices)]
    return [choice for choice in dict.fromkeys(wanted) if choice not in unwanted]
