"""The topic graph: how far its nodes are from each other, and which of them an entity belongs to."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from offscript.spec.topics import Role, TopicSpec


class Atlas:
    def __init__(self, topics: Mapping[str, TopicSpec]) -> None:
        self.topics = topics
        self.roles: dict[Role, str] = {topic.role: name for name, topic in topics.items() if topic.role}
        self.plain = [name for name, topic in topics.items() if not (topic.role or topic.types)]
        """Those that can be talked about with no entity."""
        self.lineage = cache(self._lineage)

    def title(self, name: str) -> str:
        return self.topics[name].title or name.replace("_", " ")

    def names(self, name: str) -> list[str]:
        """What people call it."""
        return [self.title(name), *self.topics[name].words]

    def distances(self, name: str | None) -> dict[str, int]:
        """To each node that the talk can drift to. The generic one lies beyond them all."""
        near = self.lineage(name) if name else {}
        if (generic := self.roles.get("generic")) is None or generic in near:
            return near
        return near | {generic: max(near.values(), default=-1) + 1}

    def are_related(self, one: str, other: str) -> bool:
        return any(not self.topics[name].role for name in self.lineage(one).keys() & self.lineage(other))

    def node_for(self, kinds: Sequence[str], holds: Callable[[str], bool], topic: str | None) -> str | None:
        """The most specific node for an entity of these types. One under `topic` comes first."""
        fitting = [
            name
            for name, node in self.topics.items()
            if any(kind.casefold() in kinds for kind in node.types)
            and (node.when is None or holds(node.when))
        ]
        return max(
            fitting, key=lambda name: (topic in self.lineage(name), len(self.lineage(name))), default=None
        )

    def _lineage(self, name: str) -> dict[str, int]:
        """Itself and its ancestors, each with the number of steps to it."""
        steps, waiting = {name: 0}, [name]
        for child in waiting:
            for parent in self.topics[child].parents:
                if parent not in steps:
                    steps[parent] = steps[child] + 1
                    waiting.append(parent)
        return steps
