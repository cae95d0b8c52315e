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
from offscript.skills.plan.understanding.superseding import is_denied

_AWAY = ("from", "off", "out")
_DIRECTIONS = dict.fromkeys(_AWAY, -1) | dict.fromkeys(("to", "into", "in"), 1)


def is_relative(message: Message, finding: Finding) -> bool:
    """'Three days later' is not, where it answers a question for a date."""
    awaited = message.scene.first_of_the_part or message.scene.awaited
    is_an_answer = (
        awaited is not None and awaited.node.type == "date" and not message.scene.has_value(awaited)
    )
    return bool(
        finding.factor or _sign(message, finding) or (direction(finding, message) and not is_an_answer)
    )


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
    """The move with the step's present or proposed value added in, if its amount is a difference."""
    sign, current = _sign(message, span), _held(message, slot)
    is_an_amount = slot.node.type in ("money", "number") and current is not None
    if sign and is_an_amount and isinstance(move, Give) and isinstance(move.value, int | float):
        return amount(slot, current + sign * move.value, message)
    return move


def _held(message: Message, slot: Slot) -> Any:
    sheet = message.scene.sheet
    return next(filter(is_known, (sheet.value(slot), sheet.proposal(slot))), None)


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
            yield finding, slot, amount(slot, (_held(message, slot) or 0) + sign * move.value, message)


def with_choices(message: Message, slot: Slot, given: list[Any]) -> JsonValue:
    """A step that takes many: 'add olives' and 'no onions' change the list, and anything else replaces it."""
    current, listed = message.scene.sheet.value(slot), message.scene.sheet.choices(slot) or ()
    named = [
        (choice, finding) for finding in message.findings for choice in finding.choices.get(slot.path, ())
    ]
    if every := next(iter(message.cues_of("all")), None):
        return [
            one
            for one in listed
            if not any(one == choice and found.start >= every.end for choice, found in named)
        ]
    if message.reading.word(named[0][1].start if named else -1) in ("all", "everything"):
        return list(listed)
    unwanted = [
        choice
        for choice, one in named
        if is_denied(message, one) or message.follows(one, "refuse", skipping=1)
    ]
    is_a_change = is_known(current) and (unwanted or message.has("up") or message.says("also"))
    wanted = [*(current if is_a_change else ()), *(choice for choices in given for choice in choices)]
    return [choice for choice in dict.fromkeys(wanted) if choice not in unwanted]
