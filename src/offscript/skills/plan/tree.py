"""A plan as a tree of nodes, and the places that those take in one conversation."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from jinja2 import Template
from pydantic import JsonValue

from offscript.skills.plan.expressions import Expression, Name
from offscript.spec.plan import PlanSpec, StepSpec, Type

CLOCK_NAMES = ("today", "now")

Shape = Literal["person", "place", "label", "address", "code", "free"]


@dataclass(frozen=True, eq=False)
class Rule:
    """A constraint, or a `min` or `max` that depends on another step."""

    expression: Expression
    say: Template | None
    keys: tuple[str | int, ...]
    """Where it stands in its step."""


@dataclass(eq=False)
class Node:
    """A step or sub-plan as written. The root is the plan itself."""

    key: str
    spec: StepSpec
    parent: "Node | None"
    type: Type | None = None
    """None for a sub-plan, and for a step that only says something."""
    label: str = ""
    children: "dict[str, Node]" = field(default_factory=dict)
    formulas: dict[str, Expression] = field(default_factory=dict)
    """By key of the step: `when`, `compute`, `propose`, `choices`, `min` and `max`."""
    templates: dict[str, Template] = field(default_factory=dict)
    rules: list[Rule] = field(default_factory=list)
    needs: "list[Node]" = field(default_factory=list)
    choices: dict[Any, tuple[str, ...]] = field(default_factory=dict)
    default: JsonValue = None
    unit: str | None = None
    whole: bool = False
    past: bool = False
    shape: Shape = "free"
    """What its text looks like, which tells where in a message the text ends."""
    words: tuple[str, ...] = ()
    after: tuple[str, ...] = ()

    @property
    def path(self) -> str:
        return f"{self.parent.path}.{self.key}".lstrip(".") if self.parent else ""

    @property
    def is_given(self) -> bool:
        """Whether its value comes from the user."""
        return self.type is not None and self.spec.compute is None and self.spec.action is None

    def walk(self) -> "Iterator[Node]":
        yield self
        for child in self.children.values():
            yield from child.walk()

    def lineage(self) -> "list[Node]":
        """Itself, then the sub-plans that it is in, out to the root."""
        return [self, *(self.parent.lineage() if self.parent else ())]

    def resolve(self, name: Name) -> "tuple[Node, Name] | None":
        """The node that a name means from here, nearest first, and the attributes left over."""
        node = next((scope for scope in self.lineage() if name[0] in scope.children), None)
        while node and name and name[0] in node.children:
            node, name = node.children[name[0]], name[1:]
        return (node, name) if node else None


@dataclass(frozen=True)
class Slot:
    """A node at a path. A repeated sub-plan has one slot as a list, `items`, and one an entry, `items.0`."""

    path: str
    node: Node = field(compare=False)
    parent: "Slot | None" = field(compare=False)

    @property
    def is_entry(self) -> bool:
        return self.parent is not None and self.parent.node is self.node

    @property
    def is_list(self) -> bool:
        return bool(self.node.spec.repeat) and not self.is_entry

    @property
    def is_part(self) -> bool:
        return bool(self.node.children)

    @property
    def opens_an_optional_part(self) -> bool:
        """Whether it is asked first in an optional sub-plan, so that to refuse it is to refuse that."""
        part = self.subject.node
        asked = (node for node in part.children.values() if node.is_given and not node.spec.hidden)
        return part.spec.optional and next(asked, None) is self.node

    @property
    def can_be_left_out(self) -> bool:
        return self.node.spec.optional or self.opens_an_optional_part or self.node.default is not None

    @property
    def stands_for_its_part(self) -> bool:
        """Whether asking it is also asking whether its sub-plan is wanted, so that 'nothing' is a no."""
        return self.opens_an_optional_part and not self.subject.node.spec.ask

    def child(self, key: str) -> "Slot":
        node = self.node if self.is_list else self.node.children[key]
        return Slot(f"{self.path}.{key}".lstrip("."), node, self)

    def lineage(self) -> "list[Slot]":
        return [self, *(self.parent.lineage() if self.parent else ())]

    def holds(self, path: str) -> bool:
        return is_within(path, self.path)

    @property
    def subject(self) -> "Slot":
        """What is being talked about while it is asked: its sub-plan, or itself if it is in none."""
        return self if self.is_part or not (self.parent and self.parent.parent) else self.parent


def is_within(path: str, part: str) -> bool:
    return not part or path == part or path.startswith(f"{part}.")


@dataclass(frozen=True, eq=False)
class Plan:
    name: str
    spec: PlanSpec
    root: Node

    @property
    def title(self) -> str:
        return self.root.label

    @cached_property
    def orders(self) -> bool:
        """Whether confirming it places orders."""
        return any(node.spec.order for node in self.root.walk())

    def slot(self, path: str) -> Slot | None:
        """The slot at a path, unless the plan has none such."""
        slot = Slot("", self.root, None)
        for key in path.split(".") if path else ():
            if not (key.isdecimal() if slot.is_list else key in slot.node.children):
                return None
            slot = slot.child(key)
        return slot

    def __getitem__(self, path: str) -> Slot:
        if (slot := self.slot(path)) is None:
            raise KeyError(path)
        return slot
