"""A plan's calls on `actions.py`."""

import json
import logging
from typing import Any

from pydantic import JsonValue

from offscript.dialogue.acts import ActionDone, Call
from offscript.orders import reference_for
from offscript.skills.deeds.calls import Answers
from offscript.skills.deeds.performance import Failed
from offscript.skills.plan import values
from offscript.skills.plan.exchange import Exchange
from offscript.skills.plan.sheet import Sheet
from offscript.skills.plan.tree import Slot

log = logging.getLogger("offscript")


def performed(turn: Exchange, sheet: Sheet) -> Sheet:
    """The sheet with the result of every step's action that is due. None is called on a broken plan."""
    while not sheet.violations and (due := _due(sheet)):
        results = {key: _result(turn, sheet, slot) for slot, key in due}
        sheet = Sheet(sheet.plan, sheet.answers, {**sheet.results, **results}, sheet.now)
    for slot in sheet.slots:
        sheet.value(slot)
    if sheet.faults:
        log.error("in the plan %r, %s", sheet.plan.name, sheet.faults[0])
        raise Failed
    return sheet


def _due(sheet: Sheet) -> list[tuple[Slot, str]]:
    calling = (slot for slot in sheet.slots if slot.node.spec.action and sheet.applies(slot))
    return [(slot, key) for slot in calling if (key := sheet.call_key(slot)) and key not in sheet.results]


def _result(turn: Exchange, sheet: Sheet, slot: Slot) -> JsonValue:
    _, returned = _call(turn, str(slot.node.spec.action), slot.path, sheet.arguments(slot) or {})
    try:
        return None if returned is None else values.stored(values.conformed(slot.node, returned))
    except (TypeError, ValueError) as error:
        log.error("%s in actions.py gave no %s: %s", slot.node.spec.action, slot.node.type, error)
        raise Failed from error


def results_in_use(*sheets: Sheet) -> dict[str, JsonValue]:
    return {
        key: sheet.results[key]
        for sheet in sheets
        for slot in sheet.slots
        if slot.node.spec.action and (key := sheet.call_key(slot)) and key in sheet.results
    }


def on_finish(turn: Exchange) -> str | None:
    """Call the plan's last action, if it has one. Gives what that wants said."""
    if (function := turn.plan.spec.on_finish) is None:
        return None
    reference, returned = _call(turn, function, "", turn.sheet.filled(turn.sheet.slots))
    turn.effects.append(ActionDone(reference, function))
    return returned if isinstance(returned, str) else None


def _call(turn: Exchange, function: str, path: str, slots: dict[str, JsonValue]) -> tuple[str, Any]:
    context = turn.context
    reference = reference_for(
        turn.memory.order_key or context.effect_key, turn.plan.name, path, json.dumps(slots)
    )
    answers = Answers.of(turn.plan.name, slots, reference, context)
    returned = context.result_of(Call(function, reference, answers))
    if returned.failed:
        raise Failed
    return reference, returned.value
