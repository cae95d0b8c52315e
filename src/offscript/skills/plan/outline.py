"""The shape that a plan has taken in one conversation: its slots, with an entry for each repeat."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from pydantic import JsonValue

from offscript.skills.plan.expressions import Expression
from offscript.skills.plan.tree import Node, Plan, Slot
from offscript.spec.plan import USUAL_REPEATS

Decisions = Mapping[str, JsonValue]
"""By path: a step's value, or None if it is skipped; whether a sub-plan is wanted; False for a full list."""


class Outline:
    def __init__(self, plan: Plan, answers: Decisions) -> None:
        self.plan = plan
        self.answers = answers
        self.root = plan[""]

    def entries(self, repeated: Slot) -> list[Slot]:
        """The entries of a list. While it has none and needs no leave to begin, that is the first."""
        if numbers := self._numbers.get(repeated.path):
            return [repeated.child(str(number)) for number in numbers]
        spec = repeated.node.spec
        is_unwanted = spec.optional and (spec.ask or self.answers.get(repeated.path) is False)
        return [] if is_unwanted else [repeated.child("0")]

    def next_entry(self, repeated: Slot) -> Slot | None:
        numbers, repeat = self._numbers.get(repeated.path, []), repeated.node.spec.repeat
        is_full = len(numbers) >= (USUAL_REPEATS if repeat is True else repeat)
        return None if is_full else repeated.child(str(max(numbers, default=-1) + 1))

    def may_grow(self, repeated: Slot) -> bool:
        return self.answers.get(repeated.path) is not False and self.next_entry(repeated) is not None

    @cached_property
    def _numbers(self) -> dict[str, list[int]]:
        numbers: dict[str, list[int]] = {}
        for path in self.answers:
            repeated, _, last = path.rpartition(".")
            if last.isdecimal():
                numbers.setdefault(repeated, []).append(int(last))
        return {repeated: sorted(found) for repeated, found in numbers.items()}

    def children(self, slot: Slot) -> list[Slot]:
        return self.entries(slot) if slot.is_list else list(map(slot.child, slot.node.children))

    def walk(self, slot: Slot) -> Iterator[Slot]:
        yield slot
        for child in self.children(slot):
            yield from self.walk(child)

    @cached_property
    def slots(self) -> list[Slot]:
        """Every slot but the root, depth first, whether or not it applies."""
        return list(self.walk(self.root))[1:]

    def places(self, node: Node, scope: Slot) -> tuple[list[Slot], list[Slot]]:
        """A node's slots as seen from `scope`, and the lists over whose entries they are spread."""
        lineage = node.lineage()
        common = next(slot for slot in scope.lineage() if slot.node in lineage and not slot.is_list)
        slots, lists = [common], list[Slot]()
        for step in reversed(lineage[: lineage.index(common.node)]):
            slots = [slot.child(step.key) for slot in slots]
            if step.spec.repeat:
                lists += slots
                slots = [entry for slot in slots for entry in self.entries(slot)]
        return slots, lists

    def named_in(self, expression: Expression, scope: Slot) -> list[Slot]:
        nodes = (found[0] for name in expression.names if (found := scope.node.resolve(name)))
        return list(dict.fromkeys(slot for node in nodes for slot in self.places(node, scope)[0]))

    def switch_of(self, slot: Slot) -> Slot | None:
        """The yes-or-no step whose yes alone brings a slot, or its sub-plan, into the plan."""
        conditions = ((one, one.node.formulas.get("when")) for one in slot.lineage())
        named = (step for one, when in conditions if when and when.name for step in self.named_in(when, one))
        return next((step for step in named if step.node.type == "yes_no" and step.node.is_given), None)

    def public_path(self, slot: Slot) -> str:
        """Its path with the entries counted from 0, whatever was removed between them."""
        if slot.parent is None:
            return ""
        entries = self.entries(slot.parent) if slot.is_entry else []
        key = slot.node.key if not slot.is_entry else entries.index(slot) if slot in entries else len(entries)
        return f"{self.public_path(slot.parent)}.{key}".lstrip(".")
