"""A broken constraint, explained with its figures and with what would mend it (sentence 21 of the paper)."""

import math
from datetime import date, time
from typing import Any

from offscript.dialogue.acts import Act, say
from offscript.dialogue.distinct import distinct
from offscript.skills.plan import wording
from offscript.skills.plan.expressions import Unknown, is_known
from offscript.skills.plan.expressions.partial import calculate, is_number
from offscript.skills.plan.outline import Decisions
from offscript.skills.plan.scopes import rendered
from offscript.skills.plan.sheet import Sheet, Violation
from offscript.skills.plan.tree import Slot
from offscript.skills.plan.values import shown

MOST_REMEDIES = 6
_NUDGE = 0.01
_PLENTY = 10**9
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}


def explanation(sheet: Sheet, wishes: Decisions) -> list[Act]:
    wished = sheet.edited(wishes)
    if not wished.violations:
        return []
    violation = wished.violations[0]
    rule, scope = violation.rule, violation.scope
    named = wished.named_in(rule.expression, scope)
    wish = next((slot for slot in reversed(wished.sources(named)) if slot.path in wishes), None)
    is_valued = wish is not None and wish.node.type is not None and is_known(wished.value(wish))
    relation, limit = _limit(wished, violation, wish) if wish and is_valued else (None, None)
    changes = (_change(wished, slot, value) for slot, value in remedies(sheet, wishes).items())
    return [
        say(
            "plan.conflict",
            reason=rendered(rule.say, wished, scope) if rule.say else None,
            figures=wording.facts(wished, [slot for slot in named if slot != wish]),
            name=wording.name(wished, wish) if wish and is_valued else None,
            value=shown(wished.value(wish), wish.node) if wish and is_valued else None,
            relation=relation,
            limit=shown(limit, wish.node) if wish and relation else None,
            dated=isinstance(limit, date | time),
            changes=tuple(distinct(changes)[:MOST_REMEDIES]),
        )
    ]


def remedies(sheet: Sheet, wishes: Decisions) -> dict[Slot, Any]:
    """The other answers that the conflict comes from, each with the nearest value that settles it, if any."""
    wished = sheet.edited(wishes)
    if not wished.violations:
        return {}
    violation = wished.violations[0]
    named = wished.named_in(violation.rule.expression, violation.scope)
    sources = wished.sources([slot for slot in named if is_known(wished.value(slot))])
    others = [slot for slot in sources if slot.path not in wishes and is_known(wished.value(slot))]
    return {
        slot: _solve(wished, violation, slot) if place < MOST_REMEDIES else None
        for place, slot in enumerate(others)
        if not slot.node.spec.hidden
    }


def room(sheet: Sheet, slot: Slot) -> float | None:
    """The most that the constraints leave for an amount."""
    if slot.node.type != "money" or not slot.node.is_given:
        return None
    greedy = sheet.edited({slot.path: _PLENTY})
    limits = [_solve(greedy, violation, slot) for violation in greedy.violations]
    return min((limit for limit in limits if limit is not None), default=None)


def _change(wished: Sheet, slot: Slot, value: Any) -> Act:
    if value is None:
        is_one_of_several = (
            slot.subject.is_part and not slot.subject.is_entry and slot.subject.node.spec.optional
        )
        return say("plan.change", name=wording.name(wished, slot.subject if is_one_of_several else slot))
    if value == 0 and slot.opens_an_optional_part:
        return say("plan.change.drop", name=wording.name(wished, slot.subject))
    direction = "lower" if value < wished.value(slot) else "raise"
    return say(f"plan.change.{direction}", name=wording.name(wished, slot), value=shown(value, slot.node))


def _limit(wished: Sheet, violation: Violation, wish: Slot) -> tuple[str | None, Any]:
    """What the rest of the plan leaves for the wish: a comparison, and the value to compare with."""
    if (sides := violation.rule.expression.sides) is None or sides[1] not in _MIRRORED:
        return None, None
    left, op, right = sides
    for own, relation, other in ((left, op, right), (right, _MIRRORED[op], left)):
        found = own.name and violation.scope.node.resolve(own.name)
        if found == (wish.node, ()) and is_known(limit := wished.evaluate(other, violation.scope)):
            return relation, limit
    if (limit := _solve(wished, violation, wish)) is None:
        return None, None
    return "==" if op == "==" else "<=" if limit < wished.value(wish) else ">=", limit


def _solve(wished: Sheet, violation: Violation, slot: Slot) -> float | None:
    """The value of one step at which the constraint just holds, if it is linear in that step."""
    if slot.node.type not in ("number", "money"):
        return None
    start = wished.value(slot)
    here, beside = (_gap(wished.edited({slot.path: start + step}), violation) for step in (0, _NUDGE))
    if here is None or beside is None or abs(here - beside) < _NUDGE / 1000:
        return None
    root: float = round(start - here / round((beside - here) / _NUDGE, 4), 2)
    whole = [math.floor(root), math.ceil(root), math.floor(root) - 1, math.ceil(root) + 1]
    for value in whole if slot.node.whole else [root, *whole]:
        if not wished.exceeded(slot, value) and violation not in wished.edited({slot.path: value}).violations:
            return value
    return None


def _gap(sheet: Sheet, violation: Violation) -> float | None:
    """How far the two sides of a comparison are apart, at the least."""
    if (sides := violation.rule.expression.sides) is None:
        return None
    left, right = (sheet.evaluate(side, violation.scope) for side in (sides[0], sides[2]))
    if not all(is_number(side) or isinstance(side, Unknown) for side in (left, right)):
        return None
    gap = calculate("-", left, right)
    gap = min(gap.low, gap.high, key=abs) if isinstance(gap, Unknown) else gap
    return float(gap) if math.isfinite(gap) else None
