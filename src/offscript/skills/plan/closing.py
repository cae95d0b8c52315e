"""What a turn says of its own accord: conflicts, values worked out, returns to a subject, and the end."""

from pydantic import JsonValue

from offscript.dialogue.moves import Begin, GoTo
from offscript.dialogue.skill import Handover
from offscript.skills.deeds.performance import Failed
from offscript.skills.plan import actions, conflicts, shopping, validating, values, wording
from offscript.skills.plan.agenda import expand, pursue
from offscript.skills.plan.exchange import Exchange
from offscript.skills.plan.expressions import is_known
from offscript.skills.plan.sheet import AS_PROPOSED
from offscript.skills.plan.tree import Slot


def announce(turn: Exchange) -> None:
    _confirm_what_was_just_said(turn)
    _tell_what_follows(turn)
    question = turn.question
    if question.kind == "repair" and (turn.edits or turn.pending != question):
        turn.acts += conflicts.explanation(turn.sheet, turn.memory.wishes)
    _bring_up_again(turn)


def _confirm_what_was_just_said(turn: Exchange) -> None:
    """A volunteered value whose step comes in the same turn has been said back, which is enough."""
    while (question := turn.question).kind == "volunteered" and question.slot.path in turn.edits:
        turn.remember(
            volunteered=tuple(path for path in turn.memory.volunteered if path != question.slot.path)
        )


def _tell_what_follows(turn: Exchange) -> None:
    """A step's `say` once it is reached, and every worked-out value that has changed since it was told."""
    sheet, before, told, changed = turn.sheet, turn.memory.told, dict[str, JsonValue](), []
    for slot in sheet.slots:
        is_derived = not slot.node.is_given or sheet.answers.get(slot.path) == AS_PROPOSED
        if slot.is_list or not (is_derived or "say" in slot.node.templates):
            continue
        if not is_known(value := sheet.value(slot)):
            # It may come back with another value, as a total does when a list is added to.
            told |= {slot.path: before[slot.path]} if value and slot.path in before else {}
        elif slot.path in before or _is_reached(turn, slot):
            told[slot.path] = values.stored(value)
            if told[slot.path] != before.get(slot.path):
                text = wording.authored(sheet, slot, "say")
                turn.quote(text)
                changed += [slot] if slot.path in before and not text and slot.path not in turn.edits else []
    if facts := wording.facts(sheet, changed, anew=True):
        turn.say("recomputed", facts=facts)
    turn.remember(told=told)


def _is_reached(turn: Exchange, slot: Slot) -> bool:
    """Whether all that comes before it is settled: in its sub-plan if that is under way, else in the plan."""
    assert slot.parent
    sheet = turn.sheet
    if "say" not in slot.node.templates:
        return True
    is_under_way = any(slot.parent.holds(path) for path in sheet.answers)
    first_open = next(expand(slot.parent if is_under_way else sheet.root, sheet, turn.memory), None)
    if first_open is None:
        return True
    is_past_its_list = first_open.kind == "more" and first_open.slot.holds(slot.path)
    return is_past_its_list or sheet.slots.index(slot) < sheet.slots.index(first_open.slot)


def _bring_up_again(turn: Exchange) -> None:
    """The explicit re-introduction of a part that was left or promised. Fulfilled intentions are dropped."""
    sheet, memory, question = turn.sheet, turn.memory, turn.question
    owed = memory.intended("return", "promise", "later")
    due = [one for one in owed if question.is_on_the_path and turn.plan[one.path].holds(question.slot.path)]
    if due and question != turn.pending:
        kind = "promised" if due[0].kind == "promise" else "returning"
        turn.say(kind, name=wording.name(sheet, turn.plan[due[0].path]))
    settled = [one for one in owed if not next(expand(turn.plan[one.path], sheet, memory), None)]
    settled = [one for one in settled if sheet.applies(turn.plan[one.path]) is not None]
    spent = [one for one in memory.intended("visit", "ask", "repair") if not pursue(one, sheet, memory)]
    turn.memory = memory.dropping([*due, *settled, *spent])


def finish(turn: Exchange) -> None:
    """Place the orders, call the last action, and present the solved plan."""
    if not shopping.is_in_stock(turn):
        return
    try:
        shopping.place_orders(turn)
        note = actions.on_finish(turn)
    except Failed:
        if not turn.effects:
            raise
        # An order that has gone out has to be stored, whatever came after it.
        turn.handovers.clear()
        turn.say("failed.partly")
        return
    spec, text = turn.plan.spec, wording.authored(turn.sheet, turn.sheet.root, "done")
    turn.quote(text)
    turn.quote(note)
    _do_the_deeds(turn)
    skill, _, state = (spec.then or "").partition(".")
    has_effects = bool(turn.effects or turn.deeds.effects or state)
    if not (text or note or turn.handovers or spec.do or state):
        turn.say("done", can_change=not has_effects)
    if skill and not (turn.memory.has_ended or turn.deeds.has_ended):
        turn.handovers.append(Handover(skill, (GoTo(state) if state else Begin(),)))
    stage = "committed" if has_effects else "done"
    turn.remember(stage=stage, intentions=(), has_ended=True, placed=(), order_key=None)


def _do_the_deeds(turn: Exchange) -> None:
    """Once anything has been done, a failure cannot take the plan back."""
    deeds = turn.deeds
    validating.show(turn, turn.sheet)
    deeds.context = turn.context  # It is no longer running.
    deeds.set(deeds.shown)
    try:
        deeds.do(turn.plan.spec.do, turn.acts)
    except Failed:
        if not (turn.effects or deeds.effects):
            raise
        deeds.has_ended = True
        turn.say("failed.partly")
