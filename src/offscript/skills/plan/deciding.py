"""A turn's edits written into the answers. Those that would break a constraint are kept aside as wishes."""

from pydantic import JsonValue

from offscript.skills.plan import wording
from offscript.skills.plan.actions import performed, results_in_use
from offscript.skills.plan.exchange import Exchange
from offscript.skills.plan.expressions import is_known
from offscript.skills.plan.memory import Intention
from offscript.skills.plan.outline import Decisions
from offscript.skills.plan.sheet import Sheet
from offscript.skills.plan.tree import is_within


def decide(turn: Exchange) -> None:
    before, edits, memory = turn.sheet, turn.edits, turn.memory
    sheet, lapsed = _without_conflicts(turn, before)
    removed = [path for path, value in edits.items() if value is False and _is_a_part(sheet, path)]
    wanted = {
        path: value
        for path, value in (lapsed | memory.wishes).items()
        if path not in edits and not any(is_within(path, part) for part in removed)
    }
    sheet, wishes = _with_all_that_fit(turn, sheet, wanted | edits)
    results = (
        results_in_use(sheet, performed(turn, sheet.edited(wishes))) if wishes else results_in_use(sheet)
    )
    turn.remember(answers=sheet.answers, wishes=wishes, results=results)

    _note_who_led(turn, before)
    fulfilled = [
        one
        for one in memory.intended("ask", "repair")
        if edits and (one.kind == "repair" or any(is_within(path, one.path) for path in edits))
    ]
    turn.memory = turn.memory.dropping(fulfilled)
    if wishes and (edits or lapsed):
        turn.memory = turn.memory.intending(Intention("repair", list(wishes)[-1]))
    _acknowledge(turn, before, [path for path in {**edits, **memory.wishes} if path not in wishes])


def _is_a_part(sheet: Sheet, path: str) -> bool:
    return sheet.plan[path].is_part and not sheet.plan[path].is_list


def _without_conflicts(turn: Exchange, sheet: Sheet) -> tuple[Sheet, dict[str, JsonValue]]:
    """Answers can come to conflict by themselves: a price or a constraint changes, or a day passes."""
    lapsed = {}
    while sheet.violations:
        violation = sheet.violations[0]
        sources = {
            slot.path for slot in sheet.sources(sheet.named_in(violation.rule.expression, violation.scope))
        }
        latest = (
            path for path in reversed(list(sheet.answers)) if path in sources and sheet.plan[path].node.type
        )
        if (path := next(latest, None)) is None:
            break
        lapsed[path] = sheet.answers[path]
        answers = {other: value for other, value in sheet.answers.items() if other != path}
        sheet = Sheet(sheet.plan, answers, sheet.results, sheet.now)
    return sheet, lapsed


def _with_all_that_fit(turn: Exchange, sheet: Sheet, wanted: Decisions) -> tuple[Sheet, Decisions]:
    """All together if they fit, since a repair may take two changes at once. Else one by one."""
    if not (together := performed(turn, sheet.edited(wanted))).violations:
        return together, {}
    sheet, left = performed(turn, sheet), dict(wanted)
    # Twice, as a later edit may make room for an earlier one.
    for path in [*wanted, *wanted]:
        if path in left:
            tried = performed(turn, sheet.edited({path: left[path]}))
            if set(tried.violations) <= set(sheet.violations):
                sheet = tried
                del left[path]
    return sheet, left


def _note_who_led(turn: Exchange, before: Sheet) -> None:
    """A first value for a step that was not asked for is volunteered, and will be confirmed in its turn."""
    memory, asked = turn.memory, turn.pending and turn.pending.slot.path
    given = [path for path in turn.edits if turn.plan[path].node.type and turn.edits[path] is not None]
    ahead = [
        path
        for path in given
        if path != asked and path not in before.answers and turn.plan[path].node.type != "item"
        if turn.plan.spec.recheck
    ]
    kept = (path for path in memory.volunteered if path not in turn.edits)
    turn.remember(
        volunteered=tuple(path for path in (*kept, *ahead) if memory.answers.get(path) is not None),
        halves={path: half for path, half in memory.halves.items() if path not in turn.edits},
        recent=tuple(path for path in given if not turn.plan[path].node.spec.hidden) or memory.recent,
    )


def _acknowledge(turn: Exchange, before: Sheet, paths: list[str]) -> None:
    """Say what was understood, unless it is a plain answer to the question. A date is always said back."""
    sheet, pending = turn.sheet, turn.pending
    noted, changed, dropped = [], [], []
    for slot in map(turn.plan.__getitem__, paths):
        old, new = before.value(slot), sheet.value(slot)
        is_answer = pending is not None and pending.slot == slot and pending.is_on_the_path
        if slot.is_part:
            was_begun = any(slot.holds(path) and path != slot.path for path in before.answers)
            is_unheard = was_begun or not (is_answer or slot.is_entry)
            if not slot.is_list and not sheet.answers.get(slot.path) and is_unheard:
                dropped.append(wording.name(before, slot))
        elif slot.node.spec.hidden:
            continue
        elif not is_known(new):
            if not new and (is_known(old) or not is_answer):
                dropped.append(wording.name(before, slot))
        elif slot.node.type == "item":
            turn.say("picked", name=new.name, price=wording.price(new), instead=is_known(old) and old.name)
        elif is_known(old) and old != new:
            changed.append(slot)
        elif not is_answer or (old != new and _bears_repeating(turn, slot.path)):
            noted.append(slot)
    if noted or changed or dropped:
        facts = wording.facts(sheet, noted) + wording.facts(sheet, changed, anew=True)
        turn.say("noted", facts=facts, dropped=tuple(dropped))


def _bears_repeating(turn: Exchange, path: str) -> bool:
    """The assistant worked the value out, or chose it, so the user has yet to hear it."""
    node = turn.plan[path].node
    is_default = node.default is not None and turn.edits.get(path) == node.default
    is_unheard = turn.pending is not None and turn.pending.kind == "value"
    is_worked_out = node.type in ("date", "time", "datetime") or isinstance(turn.edits.get(path), dict)
    return is_unheard and (is_worked_out or is_default or path in turn.guesses)
