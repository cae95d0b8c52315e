"""The stories made deterministic, by the subset construction: a node is all threads that agree so far."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from offscript.errors import BotError, Place
from offscript.rasa.project import Project
from offscript.rasa.stories import LOOP
from offscript.rasa.threads import DEACTIVATE, Thread, Weave, by_intent

MAX_NODES = 20_000
MAX_ACTIONS = 40


@dataclass(eq=False)
class Node:
    """What the bot does in one go, and then one of: a form, branches, or waiting for a message."""

    intent: str | None
    do: list[str] = field(default_factory=list)
    form: str | None = None
    branches: "list[tuple[str | None, Node | None]]" = field(default_factory=list)
    """Each with its condition. One with no node is for a message that no story answers."""
    edges: "dict[str, Node]" = field(default_factory=dict)
    interrupts: bool = False
    """Whether it waits for its message in the middle of a form."""


class Automaton:
    def __init__(
        self, project: Project, weave: Weave, forms: Collection[str], deeds: Callable[[str, Place], list[str]]
    ) -> None:
        """`deeds` gives what an action comes to."""
        self._project, self._weave, self._forms, self._deeds = project, weave, forms, deeds
        self._nodes: dict[tuple[str | None, frozenset[Thread], bool], Node] = {}
        self._waiting: list[tuple[Node, list[Thread], bool]] = []
        rules = [thread for thread in weave.beginnings if thread.story.is_rule]
        self._rules, self._sequels = by_intent(rules), [thread for thread in rules if thread.action]
        for thread in weave.beginnings:
            if thread.action and thread.turn and not thread.story.is_rule:
                project.omit(thread.turn.place, "no message begins this story")
        within = weave.settled(thread for own in weave.within.values() for thread in own)
        self.starts = {
            intent: self._node(intent, own) for intent, own in by_intent([*weave.beginnings, *within]).items()
        }
        self.after = {form: self._node(None, own, has_acted=True) for form, own in weave.after.items()}
        while self._waiting:
            self._grow(*self._waiting.pop(0))

    @property
    def nodes(self) -> list[Node]:
        return list(self._nodes.values())

    def _node(self, intent: str | None, threads: Iterable[Thread], *, has_acted: bool = False) -> Node:
        settled = self._weave.settled(threads)
        if (key := (intent, frozenset(settled), has_acted)) not in self._nodes:
            if len(self._nodes) >= MAX_NODES:
                raise BotError(Place(self._project.root), f"the stories part in more than {MAX_NODES:,} ways")
            self._nodes[key] = Node(intent)
            self._waiting.append((self._nodes[key], settled, has_acted))
        return self._nodes[key]

    def _grow(self, node: Node, threads: list[Thread], has_acted: bool) -> None:
        for _ in range(MAX_ACTIONS):
            options = self._options(threads)
            if len(options) > 1:
                for condition, action in options:
                    own = [replace(one, is_strict=False) for one in threads if self._next(one) == action]
                    is_answered = own or has_acted
                    node.branches.append(
                        (condition, self._node(None, own, has_acted=has_acted) if is_answered else None)
                    )
                return
            action = options[0][1]
            threads = [thread for thread in threads if self._next(thread) == action]
            if action is None:
                self._listen(node, threads)
                return
            if action in self._forms:
                node.form = action
                return
            node.do += self._deeds(action, next(one.turn.place for one in threads if one.turn))
            done = [
                *(replace(one, is_strict=False) for one in threads),
                *(one for one in self._sequels if one.action == action),
            ]
            threads = self._weave.settled(
                one.onward(forget=[LOOP] if action == DEACTIVATE else ()) for one in done
            )
            has_acted = True
        place = next((one.turn.place for one in threads if one.turn), Place(self._project.root))
        self._project.omit(place, f"only {MAX_ACTIONS} actions in a row are taken")

    def _listen(self, node: Node, threads: Sequence[Thread]) -> None:
        waiting = [thread for thread in threads if thread.turn and not thread.action]
        node.interrupts = bool(waiting) and all(any(map(one.is_in, self._forms)) for one in waiting)
        for intent, own in by_intent(waiting).items():
            node.edges[intent] = self._node(
                intent, [*own, *([] if node.interrupts else self._rules.get(intent, ()))]
            )

    def _next(self, thread: Thread) -> str | None:
        """None to wait. The way back into a form is taken without being told."""
        action = thread.action
        return None if action is None or thread.is_in(action) else action

    def _options(self, threads: Sequence[Thread]) -> list[tuple[str | None, str | None]]:
        """Each action with its condition, rules first and then the most specific. The last has no condition.

        Where nothing has to happen if every condition fails, the last action is ''.
        """
        common = frozenset.intersection(*(one.conditions for one in threads)) if threads else frozenset()

        def conditions(thread: Thread) -> frozenset[str]:
            return thread.conditions if thread.is_strict else thread.conditions - common

        def is_silent(thread: Thread) -> bool:
            return thread.turn is None and not thread.story.waits

        def rank(thread: Thread) -> tuple[bool, int, bool]:
            return not thread.story.is_rule or is_silent(thread), -len(conditions(thread)), is_silent(thread)

        kept: list[Thread] = []
        for thread in sorted(threads, key=rank):
            if (rival := next((one for one in kept if conditions(one) <= conditions(thread)), None)) is None:
                kept.append(thread)
            elif self._next(rival) != self._next(thread) and thread.turn:
                where = (rival.turn or rival.story.turns[-1]).place
                self._project.omit(
                    thread.turn.place, f"this is never done, as {where} goes on otherwise from the same point"
                )
        if kept and not any(conditions(one) == frozenset() for one in kept):
            # Stories are examples, so a case that none of them has goes the way of the plainest.
            loose = [one for one in kept if not one.is_strict]
            usual = self._next(min(loose, key=lambda one: len(conditions(one)))) if loose else ""
        else:
            usual = self._next(kept.pop()) if kept else None
        while kept and self._next(kept[-1]) == usual:
            kept.pop()
        chosen: list[tuple[str | None, str | None]] = [
            (" or ".join(" and ".join(sorted(conditions(one))) for one in alike), action)
            for action, alike in groupby(kept, self._next)
        ]
        return [*chosen, (None, usual)]


def merged(nodes: Sequence[Node]) -> dict[Node, Node]:
    """For each node, the first that behaves just as it does (Moore's algorithm)."""
    first = dict.fromkeys(nodes, nodes[0]) if nodes else {}
    while True:
        seen: dict[object, Node] = {}
        refined = {
            node: seen.setdefault(
                (
                    node.intent, tuple(node.do), node.form, node.interrupts and bool(node.edges),
                    tuple((condition, to and first[to]) for condition, to in node.branches),
                    frozenset((intent, first[to]) for intent, to in node.edges.items()),
                ),
                node,
            )
            for node in nodes
        }  # fmt: skip
        if refined == first:
            return first
        first = refined
