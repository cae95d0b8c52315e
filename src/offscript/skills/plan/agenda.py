"""A plan's subtree of the agenda, expanded depth first until it reaches something to ask (section 5)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from offscript.skills.plan import values
from offscript.skills.plan.expressions import is_known
from offscript.skills.plan.memory import Intention, Memory
from offscript.skills.plan.sheet import AS_PROPOSED, Sheet
from offscript.skills.plan.tree import Slot, is_within


@dataclass(frozen=True)
class Question:
    kind: Literal[
        "value", "proposal", "volunteered", "revisit", "whether", "more", "item", "change", "repair", "which",
        "review",
    ]  # fmt: skip
    slot: Slot
    value: Any = None
    """What is proposed, volunteered or up for change."""

    def __str__(self) -> str:
        return f"{self.kind} {self.slot.path}"

    @property
    def takes_yes(self) -> bool:
        is_yes_or_no = self.slot.node.type == "yes_no"
        return is_yes_or_no or self.kind in ("proposal", "volunteered", "whether", "more", "review")

    @property
    def is_on_the_path(self) -> bool:
        """Whether it is one of the plan's own, which there is a way back to after a detour."""
        return self.kind in ("value", "proposal", "volunteered", "whether", "more", "item")


def next_question(sheet: Sheet, memory: Memory) -> Question:
    """What the revisions have put first, or else the first open step, or else the whole for review."""
    if memory.doubts:
        return Question("which", sheet.plan[memory.doubts[0][0].path])
    for intention in memory.intentions:
        if question := pursue(intention, sheet, memory):
            return question
    if memory.wishes or sheet.violations:
        return Question("repair", sheet.plan[next(reversed(memory.wishes), "")])
    postponed = [one.path for one in memory.intended("later")]
    waiting = None
    for question in expand(sheet.root, sheet, memory):
        if not any(is_within(question.slot.path, path) for path in postponed):
            return question
        waiting = waiting or question
    return waiting or Question("review", sheet.root)


def last_question(sheet: Sheet, memory: Memory) -> Question | None:
    """What the user was asked. It differs from the next question only after an edit to the bot."""
    if memory.asked == str(question := next_question(sheet, memory)):
        return question
    still_open = (one for one in expand(sheet.root, sheet, memory) if str(one) == memory.asked)
    return next(still_open, None)


def pursue(intention: Intention, sheet: Sheet, memory: Memory) -> Question | None:
    """The question that an intention calls for; none once it is fulfilled."""
    slot = sheet.plan[intention.path]
    if intention.kind == "repair":
        return Question("repair", slot) if intention.path in memory.wishes else None
    if not sheet.is_reachable(slot):
        return None
    if intention.kind == "visit":
        return next(expand(slot, sheet, memory), None)
    if intention.kind != "ask":
        return None
    if slot.is_part or slot.node.type == "item":
        return Question("change" if slot.is_part else "item", slot)
    if intention.value is not None:
        return Question("proposal", slot, values.loaded(slot.node, intention.value))
    value = sheet.value(slot)
    return Question("revisit", slot, value) if is_known(value) else Question("value", slot)


def expand(slot: Slot, sheet: Sheet, memory: Memory) -> Iterator[Question]:
    """The questions that are open in a part of the plan, in the plan's order."""
    spec, decision = slot.node.spec, sheet.answers.get(slot.path)
    if not sheet.condition(slot):
        return
    if not slot.is_part:
        yield from _about_the_step(slot, sheet, memory)
    elif slot.is_list:
        entries = sheet.entries(slot)
        for entry in entries:
            yield from expand(entry, sheet, memory)
        if sheet.may_grow(slot):
            yield Question("more" if entries else "whether", slot)
    elif decision is None and spec.optional and spec.ask and not slot.is_entry:
        yield Question("whether", slot)
    elif decision is not False:
        for child in sheet.children(slot):
            yield from expand(child, sheet, memory)


def _about_the_step(slot: Slot, sheet: Sheet, memory: Memory) -> Iterator[Question]:
    if slot.node.spec.hidden:
        return
    if slot.path in memory.volunteered and is_known(value := sheet.value(slot)):
        # 'The rest' was said, but not yet what it comes to.
        yield Question("proposal" if sheet.answers[slot.path] == AS_PROPOSED else "volunteered", slot, value)
    elif sheet.is_open(slot):
        if is_known(proposal := sheet.proposal(slot)):
            yield Question("proposal", slot, proposal)
        else:
            yield Question("item" if slot.node.type == "item" else "value", slot)
