"""A plan's expectation stack, derived from the focus path of its agenda (figure 3)."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from offscript.skills.plan import conflicts
from offscript.skills.plan.agenda import Question, next_question
from offscript.skills.plan.expressions import is_known
from offscript.skills.plan.memory import Memory
from offscript.skills.plan.sheet import Sheet
from offscript.skills.plan.tree import Slot

# The levels of the stack, from the top. Within each below the question, an open step is the likelier.
PUT_TO_THE_USER = 3.0
"""A value that the assistant has just named, for the user to accept or replace."""
ASKED = 2.0
IN_THE_PART_ASKED = 1.5
IN_THE_SAME_PART = 0.6
ELSEWHERE = 0.2
REFUSED = 0.0
OPEN = 0.3


@dataclass(frozen=True)
class Scene:
    sheet: Sheet
    memory: Memory
    question: Question | None
    """None if the plan has asked nothing, or the user cannot be answering it."""
    is_opening: bool = False
    """Whether this message starts the plan. `question` is then its first, which has yet to be put."""

    @property
    def asked(self) -> Slot | None:
        """The step or sub-plan that the question is about."""
        question = self.question
        return question.slot if question and question.slot.parent and question.kind != "which" else None

    @property
    def awaited(self) -> Slot | None:
        """The step whose value a bare answer would be."""
        return self.asked if self.asked and self.asked.node.is_given and not self.is_opening else None

    @property
    def is_on_a_detour(self) -> bool:
        """Whether the question is about a change or a conflict, which the user can call off."""
        kind = self.question and self.question.kind
        return kind in ("repair", "revisit", "change") or (kind == "proposal" and bool(self.memory.wishes))

    @cached_property
    def slots(self) -> list[Slot]:
        """All that can be spoken of, with the entry that would come next in a list that is asked about."""
        sheet, asked = self.sheet, self.asked
        entry = sheet.next_entry(asked) if asked and asked.is_list else None
        return [*sheet.slots, *(sheet.walk(entry) if entry and entry not in sheet.slots else ())]

    @cached_property
    def steps(self) -> list[Slot]:
        """Those that take a value from a message."""
        return [slot for slot in self.slots if slot.node.is_given and slot.node.type != "item"]

    @cached_property
    def first_of_the_part(self) -> Slot | None:
        """The step that a yes leads to: the first of the sub-plan asked about, or one that waits on it."""
        asked, sheet = self.asked, self.sheet
        if not (asked and self.question) or self.is_opening:
            return None
        open_steps = (one for one in self.steps if sheet.is_open(one) and not one.node.spec.hidden)
        if self.question.kind in ("whether", "more"):
            return next((one for one in open_steps if asked.holds(one.path)), None)
        return next((one for one in open_steps if sheet.switch_of(one) == asked), None)

    @cached_property
    def remedies(self) -> dict[Slot, Any]:
        """The values that the assistant has just named as ways out of a conflict."""
        is_repair = self.question is not None and self.question.kind == "repair"
        return conflicts.remedies(self.sheet, self.memory.wishes) if is_repair else {}

    def has_value(self, slot: Slot) -> bool:
        return slot.path in self.memory.wishes or (
            slot.path in self.memory.answers and is_known(self.sheet.value(slot))
        )

    def without_the_doubt(self) -> "Scene":
        """For a message that picks none of the options. A yes in it would say nothing of which."""
        paths = {option.path for option in self.memory.doubts[0]}
        question = next_question(self.sheet, replace(self.memory, doubts=()))
        if len(paths) == 1:
            question = Question("value", self.sheet.plan[paths.pop()])
        return replace(self, question=replace(question, kind="change") if question.takes_yes else question)

    def date_before(self, slot: Slot | None) -> Any:
        """The date that a later one counts from, as a return does from the way there."""
        earlier = self.steps[: self.steps.index(slot)] if slot in self.steps and slot else []
        dates = (
            self.sheet.value(one)
            for one in reversed(earlier)
            if one.node.type == "date" and not one.node.past
        )
        return next(filter(is_known, dates), None)

    def expectation(self, slot: Slot) -> float:
        """How high in the stack a slot stands."""
        asked, question, is_open = self.asked, self.question, OPEN * self.sheet.is_open(slot)
        if asked and question and slot == asked:
            return ASKED if question.kind in ("value", "whether", "more") else PUT_TO_THE_USER
        if self.sheet.applies(slot) is False:
            return REFUSED
        if slot == self.first_of_the_part:
            return IN_THE_PART_ASKED + OPEN
        if asked and question and asked.holds(slot.path) and (is_open or question.kind == "change"):
            return IN_THE_PART_ASKED
        if asked and asked.subject.holds(slot.path) and not asked.is_list:
            return IN_THE_SAME_PART + is_open
        return ELSEWHERE + is_open
