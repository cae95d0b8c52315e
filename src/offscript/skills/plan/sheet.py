"""A plan with a set of answers: which steps apply, what each is worth, and which constraints are broken."""

import hashlib
import json
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, reduce
from typing import Any

from pydantic import JsonValue

from offscript.skills.plan import values
from offscript.skills.plan.expressions import ABSENT, UNKNOWN, Expression, Name, Several, Unknown, is_known
from offscript.skills.plan.expressions.functions import attribute
from offscript.skills.plan.expressions.partial import compare, truth
from offscript.skills.plan.outline import Decisions, Outline
from offscript.skills.plan.tree import Node, Plan, Rule, Slot, is_within

AS_PROPOSED: JsonValue = {"as": "proposed"}
"""The answer of a user who took the proposal. The value goes on following what it was worked out from."""


@dataclass(frozen=True)
class Violation:
    rule: Rule
    scope: Slot


class Sheet(Outline):
    def __init__(self, plan: Plan, answers: Decisions, results: Decisions, now: datetime) -> None:
        super().__init__(plan, answers)
        self.results = results
        """What actions gave, by `call_key`."""
        self.now = now
        self.faults: list[str] = []
        """Formulas that could not be worked out, such as a division by zero."""
        self._values: dict[str, Any] = {}
        self._applies: dict[str, bool | None] = {}

    def edited(self, edits: Decisions) -> "Sheet":
        answers = dict(self.answers)
        for path, value in edits.items():
            slot = self.plan[path]
            # Taken out first, so that the answers stay in order of recency.
            answers.pop(path, None)
            if value is False and slot.is_part and not slot.is_list:
                answers = {other: kept for other, kept in answers.items() if not is_within(other, path)}
            if not (value is False and slot.is_entry):
                answers |= {part.path: True for part in slot.lineage()[1:-1] if not part.is_list}
                answers[path] = value
        return Sheet(self.plan, answers, self.results, self.now)

    # --- What applies ---

    def condition(self, slot: Slot) -> bool | None:
        """Whether its own `when` holds; None while that depends on an open step."""
        when = None if slot.is_entry else slot.node.formulas.get("when")
        return truth(self.evaluate(when, slot)) if when else True

    def applies(self, slot: Slot) -> bool | None:
        """Whether it is in the plan; None while a condition, or the user, has yet to decide."""
        if slot.parent is None:
            return True
        if slot.path not in self._applies:
            verdicts = [self.applies(slot.parent)]
            if verdicts[0] is not False:
                verdicts += [self.condition(slot), self._is_wanted(slot)]
            self._applies[slot.path] = False if False in verdicts else None if None in verdicts else True
        return self._applies[slot.path]

    def is_ruled_out(self, slot: Slot) -> bool:
        """Whether a condition keeps it out of the plan, whatever the user wants."""
        return any(self.condition(one) is False for one in slot.lineage())

    def is_reachable(self, slot: Slot) -> bool:
        """Whether it can be asked about now: its conditions hold, and it is in no part that was refused."""
        lineage = slot.lineage()
        is_listed = all(one.parent and one in self.entries(one.parent) for one in lineage if one.is_entry)
        return is_listed and self.applies(slot) is not False and all(map(self.condition, lineage))

    def _is_wanted(self, slot: Slot) -> bool | None:
        if slot.is_list or not (slot.is_part and slot.node.spec.optional):
            return True
        if slot.path in self.answers:
            return bool(self.answers[slot.path])
        # With no question of its own, it is left out if it has none to ask either.
        self._applies[slot.path] = None
        asked = (
            one
            for one in self.children(slot)
            if one.is_part or (one.node.is_given and not one.node.spec.hidden)
        )
        return (
            False if not slot.node.spec.ask and all(self.condition(one) is False for one in asked) else None
        )

    # --- Values ---

    def value(self, slot: Slot) -> Any:
        """A step's value, `Unknown` or `ABSENT`. That of a sub-plan is True if it is in the plan."""
        if slot.path not in self._values:
            applies = self.applies(slot)
            found = self._own_value(slot) if applies else ABSENT if applies is False else UNKNOWN
            self._values[slot.path] = unknown_of(slot.node) if found == UNKNOWN else found
        return self._values[slot.path]

    def is_open(self, slot: Slot) -> bool:
        """Whether the user has yet to answer this step."""
        if not slot.node.is_given or not isinstance(self.value(slot), Unknown):
            return False
        if self.answers.get(slot.path) == AS_PROPOSED:
            return not isinstance(self.proposal(slot), Unknown)
        return self.applies(slot) is True or slot.path not in self.answers

    def _own_value(self, slot: Slot) -> Any:
        node = slot.node
        if node.type is None:
            return True
        if node.spec.compute is not None:
            return self._worked_out(slot, "compute")
        if node.spec.action:
            if (key := self.call_key(slot)) is None or key not in self.results:
                return UNKNOWN
            return ABSENT if self.results[key] is None else values.loaded(node, self.results[key])
        choices = self.choices(slot) if node.type == "choice" else None
        if choices is not None and len(choices) < 2 and "choices" in node.formulas:
            return choices[0] if choices else ABSENT
        if slot.path not in self.answers:
            return ABSENT if node.spec.hidden else UNKNOWN
        if self.answers[slot.path] is None:
            return ABSENT
        if self.answers[slot.path] == AS_PROPOSED:
            proposal = self.proposal(slot)
            return UNKNOWN if proposal is ABSENT else proposal
        given = values.loaded(node, self.answers[slot.path])
        # A date that has passed, or a choice that has gone, is asked for again.
        return given if self._suits(slot, given) else UNKNOWN

    def proposal(self, slot: Slot) -> Any:
        """What the assistant would suggest: `Unknown` if it cannot tell yet, `ABSENT` if nothing fits."""
        value = self._worked_out(slot, "propose") if "propose" in slot.node.formulas else ABSENT
        if not is_known(value):
            return value and UNKNOWN
        return value if self._suits(slot, value) else ABSENT

    def _suits(self, slot: Slot, value: Any) -> bool:
        choices = self.choices(slot) if slot.node.type == "choice" else None
        is_listed = choices is None or all(
            one in choices for one in (value if isinstance(value, tuple) else [value])
        )
        return is_listed and values.has_the_form(slot.node, value) and not self.exceeded(slot, value)

    def choices(self, slot: Slot) -> tuple[Any, ...] | None:
        """None while they depend on an open step."""
        if "choices" not in slot.node.formulas:
            return tuple(slot.node.choices)
        found = self.evaluate(slot.node.formulas["choices"], slot)
        if isinstance(found, Unknown):
            return None
        return found if isinstance(found, tuple) else () if found is ABSENT else (found,)

    def exceeded(self, slot: Slot, value: Any) -> tuple[str, Any] | None:
        """The fixed `min` or `max` that a value breaks, if any."""
        for key, op in (("min", "<"), ("max", ">")):
            if compare(op, value, bound := self.bound(slot, key)) is True:
                return key, bound
        return None

    def bound(self, slot: Slot, key: str) -> Any:
        return self.evaluate(slot.node.formulas[key], slot) if key in slot.node.formulas else ABSENT

    def _worked_out(self, slot: Slot, key: str) -> Any:
        value = self.evaluate(slot.node.formulas[key], slot)
        try:
            return values.conformed(slot.node, value) if is_known(value) else value
        except (TypeError, ValueError) as error:
            self.faults.append(f"{key} of {slot.path} gave no {slot.node.type}: {error}")
            return UNKNOWN

    # --- Expressions ---

    def evaluate(self, expression: Expression, scope: Slot) -> Any:
        try:
            return expression.evaluate(lambda name: self.lookup(name, scope))
        except (ArithmeticError, TypeError, ValueError) as error:
            self.faults.append(f"an expression of {scope.path or 'the plan'} failed: {error}")
            return UNKNOWN

    def lookup(self, name: Name, scope: Slot) -> Any:
        if (found := scope.node.resolve(name)) is None:
            return reduce(attribute, name[1:], self.now if name[0] == "now" else self.now.date())
        node, attributes = found
        slots, lists = self.places(node, scope)
        if not lists:
            return reduce(attribute, attributes, self.value(slots[0]))
        may_grow = any(self.may_grow(one) and self.applies(one) is not False for one in lists)
        several = Several(tuple(map(self.value, slots)), unknown_of(node) if may_grow else None)
        return reduce(attribute, attributes, several)

    def sources(self, slots: list[Slot]) -> list[Slot]:
        """The user's own answers that these values come from."""
        found, seen, waiting = [], set(), slots[::-1]
        while waiting:
            if (slot := waiting.pop()) in seen:
                continue
            seen.add(slot)
            if slot.node.spec.action:
                waiting += self._inputs(slot)[::-1]
            elif slot.node.spec.compute is not None or self.answers.get(slot.path) == AS_PROPOSED:
                formula = slot.node.formulas.get("compute") or slot.node.formulas["propose"]
                waiting += self.named_in(formula, slot)[::-1]
            elif slot.path in self.answers:
                found.append(slot)
        return found

    @cached_property
    def violations(self) -> list[Violation]:
        return [
            Violation(rule, slot)
            for slot in (self.root, *self.slots)
            if slot.node.rules and not slot.is_list and self.applies(slot)
            for rule in slot.node.rules
            if (verdict := self.evaluate(rule.expression, slot)) is not ABSENT and truth(verdict) is False
        ]

    # --- Actions ---

    def _inputs(self, slot: Slot) -> list[Slot]:
        return [place for node in slot.node.needs for place in self.places(node, slot)[0]]

    def arguments(self, slot: Slot) -> dict[str, JsonValue] | None:
        """What a step's action is called with; None until all of it is known."""
        lists = (one for node in slot.node.needs for one in self.places(node, slot)[1])
        inputs = self._inputs(slot)
        if any(isinstance(self.value(one), Unknown) for one in inputs) or any(
            self.applies(one) is not False and self.may_grow(one) for one in lists
        ):
            return None
        return self.filled(inputs)

    def call_key(self, slot: Slot) -> str | None:
        """Changes with the arguments, so that a result is never kept for other ones."""
        if (arguments := self.arguments(slot)) is None:
            return None
        return _digest([slot.path, slot.node.spec.action, slot.node.type, arguments])

    def filled(self, slots: list[Slot]) -> dict[str, JsonValue]:
        """The known values among these, by public path. An item is given by its key."""
        return {
            self.public_path(slot): value.key if slot.node.type == "item" else values.stored(value)
            for slot in slots
            if slot.node.type and is_known(value := self.value(slot))
        }

    @cached_property
    def digest(self) -> str:
        """Changes with any value, and with the price of an item."""
        prices = [getattr(self.value(slot), "price", None) for slot in self.slots if slot.node.type == "item"]
        return _digest([self.filled(self.slots), prices])


def unknown_of(node: Node) -> Unknown:
    """An open amount is at least nothing, unless it is worked out or its `min` allows less."""
    if node.type == "duration" and node.is_given:
        return Unknown(0)
    if node.type not in ("number", "money") or "min" not in node.formulas:
        return UNKNOWN
    least = node.formulas["min"].evaluate(lambda name: UNKNOWN)
    return Unknown(0) if compare(">=", least, 0) is True else UNKNOWN


def _digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:16]
