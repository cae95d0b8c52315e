"""A plan's ties to the rest of the conversation: its variables, and the function that validates it."""

import logging

from pydantic import JsonValue

from offscript.dialogue.variables import Values
from offscript.skills.deeds.calls import Result
from offscript.skills.plan import values
from offscript.skills.plan.agenda import expand
from offscript.skills.plan.exchange import Exchange
from offscript.skills.plan.memory import Intention
from offscript.skills.plan.sheet import Sheet
from offscript.skills.plan.tree import Node
from offscript.spec.variables import identifier

log = logging.getLogger("offscript")


def prefill(turn: Exchange, *, is_again: bool) -> None:
    """A step takes the variable of its name, unless that would only repeat the last run with no question."""
    known = {identifier(name): value for name, value in turn.context.variables.items() if value is not None}
    steps = [node for node in turn.plan.root.children.values() if node.is_given and node.type != "item"]
    found = {node.key: as_an_answer(node, known[node.key]) for node in steps if node.key in known}
    if not (is_again and all(node.key in found or node.spec.hidden for node in steps)):
        turn.edits |= {path: value for path, value in found.items() if value is not None}


def show(turn: Exchange, sheet: Sheet) -> None:
    """Let deeds see the answers. A variable whose step is open has no value yet."""
    deeds, slots = turn.deeds, sheet.filled(sheet.slots)
    exact = {path: value for path, value in turn.memory.validated.items() if path in slots}
    own = dict.fromkeys(key for key, node in turn.plan.root.children.items() if node.type)
    deeds.slots, deeds.shown = slots, deeds.repertoire.variables.of_steps(own | slots | exact)


def validate(turn: Exchange, *, is_new: bool) -> str | None:
    """Let the author's function put this turn's edits right. Gives the step that it wants asked next."""
    changed = tuple(
        path for path, value in turn.edits.items() if turn.plan[path].node.type and value is not None
    )
    turn.remember(
        validated={path: one for path, one in turn.memory.validated.items() if path not in turn.edits}
    )
    for path in changed:
        # A text step holds an intent's `true` as 'yes'.
        node, answer = turn.plan[path].node, turn.edits[path]
        if exact := [one for one in node.spec.intents.values() if one != answer == as_an_answer(node, one)]:
            turn.remember(validated=turn.memory.validated | {path: exact[0]})
    if not (function := turn.plan.spec.validate_with) or not (changed or is_new):
        return None
    show(turn, turn.sheet.edited(turn.edits))
    result, others = turn.deeds.call(function, commits=False, changed=changed), Values()
    for name, value in result.variables.items():
        slot = turn.plan.slot(name) or turn.plan.slot(identifier(name))
        if slot and slot.node.is_given:
            _amend(turn, slot.path, value)
        else:
            others[name] = value
    turn.deeds.take(Result(result.say, others), turn.acts)
    turn.deeds.do(result.then, turn.acts)
    return result.next


def steer(turn: Exchange, path: str) -> None:
    """To the step that validation asks for, or with '' to the end."""
    slot = turn.plan.slot(path) or turn.plan.slot(identifier(path))
    if slot is None:
        log.error("%s asked for %r, which is no step of its plan", turn.plan.spec.validate_with, path)
        return
    answers = {key: value for key, value in turn.memory.answers.items() if (key, value) != (slot.path, None)}
    turn.remember(answers=answers)
    for question in list(expand(turn.sheet.root, turn.sheet, turn.memory)):
        if question.slot == slot or slot.node.spec.hidden:
            break
        if question.kind == "value":
            turn.remember(answers=turn.memory.answers | {question.slot.path: None})
    if slot.node.spec.hidden:
        turn.memory = turn.memory.intending(Intention("ask", slot.path))


def as_an_answer(node: Node, value: JsonValue) -> JsonValue:
    """None if the step cannot hold it."""
    if node.type == "choice":
        listed = {str(choice).casefold(): choice for choice in node.choices}
        chosen = [listed.get(str(one).casefold()) for one in (value if isinstance(value, list) else [value])]
        return None if None in chosen or not chosen else chosen if node.spec.many else chosen[0]
    try:
        if node.type in ("number", "money") and isinstance(value, str):
            value = float(value)
        elif node.type == "yes_no" and isinstance(value, str):
            value = {"true": True, "yes": True, "false": False, "no": False}.get(value.casefold())
        elif node.type == "text" and isinstance(value, int | float):
            value = values.shown(value) if isinstance(value, bool) else str(value)
        conformed = values.conformed(node, value)
        return values.stored(conformed) if values.has_the_form(node, conformed) else None
    except (TypeError, ValueError):
        return None


def _amend(turn: Exchange, path: str, value: JsonValue) -> None:
    """A correction that is turned down leaves the old answer. A value of another type is kept beside it."""
    if value is None:
        if turn.edits.pop(path, None) is None:
            turn.remember(answers={key: kept for key, kept in turn.memory.answers.items() if key != path})
        return
    turn.remember(validated=turn.memory.validated | {path: value})
    answer = as_an_answer(turn.plan[path].node, value)
    if answer is not None and (path in turn.edits or answer != turn.memory.answers.get(path)):
        turn.edits[path] = answer
