"""A stored memory brought up to date with a plan that may have been edited since."""

from dataclasses import replace

from pydantic import JsonValue

from offscript.skills.plan import values
from offscript.skills.plan.memory import Memory, Option
from offscript.skills.plan.outline import Decisions
from offscript.skills.plan.sheet import AS_PROPOSED
from offscript.skills.plan.tree import Plan


def up_to_date(memory: Memory, plan: Plan) -> Memory:
    """The memory, less the steps that are gone and the values that their steps no longer take."""

    def fitting(decisions: Decisions) -> dict[str, JsonValue]:
        return {path: value for path, value in decisions.items() if _fits(plan, path, value)}

    def is_possible(option: Option) -> bool:
        given = {option.path: option.value} if option.kind == "give" else {}
        return plan.slot(option.path) is not None and fitting(given | option.along) == given | option.along

    answers = fitting(memory.answers)
    return replace(
        memory,
        answers=answers,
        wishes=fitting(memory.wishes),
        volunteered=tuple(path for path in memory.volunteered if path in answers),
        halves={path: half for path, half in memory.halves.items() if plan.slot(path)},
        recent=tuple(path for path in memory.recent if plan.slot(path)),
        intentions=tuple(
            one
            for one in memory.intentions
            if plan.slot(one.path) and (one.value is None or _fits(plan, one.path, one.value))
        ),
        doubts=tuple(options for options in memory.doubts if all(map(is_possible, options))),
    )


def _fits(plan: Plan, path: str, value: JsonValue) -> bool:
    if (slot := plan.slot(path)) is None:
        return False
    node = slot.node
    if slot.is_part:
        return value is True or (value is False and (slot.is_list or slot.is_entry or node.spec.optional))
    if not node.is_given:
        return False
    if value is None:
        return node.spec.optional or node.spec.hidden or plan.spec.validate_with is not None
    if value == AS_PROPOSED:
        return "propose" in node.formulas
    try:
        found = values.loaded(node, value)
    except (TypeError, ValueError):
        return False
    return node.type != "item" or found.skill == node.spec.catalog
