"""What a turn puts out: things to say, things to commit, and calls on the world outside the core."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from pydantic import JsonValue

Fact: TypeAlias = "Act | str | bool | int | tuple[Act | str, ...] | None"


@dataclass(frozen=True)
class Act:
    """Something to say: the name of a reply template, and the facts that fill it, which may be acts."""

    name: str
    facts: "dict[str, Act | str | bool | int | tuple[Act | str, ...] | None]" = field(default_factory=dict)


def say(name: str, /, **facts: Fact) -> Act:
    return Act(name, facts)


@dataclass(frozen=True)
class Effect:
    """A change to the world, committed with its turn or not at all. Each kind is a subclass."""

    id: str

    def summary(self) -> dict[str, JsonValue]:
        """The effect as a reply reports it, with its `kind` and `id`."""
        raise NotImplementedError


@dataclass(frozen=True)
class ActionDone(Effect):
    """A function of `actions.py` has changed the world. The turn's record is all that is stored of it."""

    name: str

    def summary(self) -> dict[str, JsonValue]:
        return {"kind": "action", "id": self.id, "name": self.name}


@dataclass(frozen=True)
class Call:
    """Work that the core cannot do itself: an author's function, or a look-up in the store."""

    function: str
    key: str
    """The same for every attempt at the same turn, so that the work can be made idempotent."""
    argument: Any = None
    only_reads: bool = False
    """Whether it changes nothing, so that it can be made again. Of an author's code that is not known."""


@dataclass(frozen=True)
class Returned:
    value: Any = None
    failed: bool = False


Results: TypeAlias = Mapping[str, Returned]
"""What the calls of this turn gave, by key."""
