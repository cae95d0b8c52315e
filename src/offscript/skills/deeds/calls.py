"""What the author's functions are called with, and what they can give back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from pydantic import JsonValue

from offscript.dialogue.history import Past
from offscript.dialogue.skill import Context
from offscript.dialogue.visitor import Visitor
from offscript.language.parse import Parse


@dataclass(frozen=True)
class Answers:
    """What a plan or graph calls a function of `actions.py` with. `answers["total"]` gives one slot."""

    plan: str
    slots: dict[str, JsonValue]
    """By dotted path, as in a reply. A step that was skipped is absent."""
    reference: str
    """The same if the call is tried again with the same answers, so it serves as an idempotency key."""
    conversation: str
    user: str | None
    at: datetime
    variables: dict[str, JsonValue] = field(default_factory=dict)
    text: str = ""
    """The user's message."""
    parse: Parse = field(default_factory=Parse)
    """Its intent and entities."""
    metadata: Mapping[str, JsonValue] = field(default_factory=dict)
    """What the channel sent with it. It comes from the client, so it proves nothing."""
    running: str | None = None
    """The plan that is under way, if any."""
    asking: str | None = None
    """The step of it that was last asked."""
    changed: tuple[str, ...] = ()
    """For a plan's `validate`: the steps that this message gave values for."""
    recent: tuple[Past, ...] = ()
    """The last 20 turns, oldest first."""
    visitor: Visitor = field(default_factory=Visitor)
    entity: Any = None
    """For a sub-dialogue: what it is about, as its texts see that."""

    def __getitem__(self, path: str) -> Any:
        return self.slots[path]

    @classmethod
    def of(
        cls, plan: str, slots: dict[str, JsonValue], reference: str, context: Context, **more: Any
    ) -> "Answers":
        given: dict[str, Any] = {
            "variables": dict(context.variables),
            "running": next(iter(context.running), None),
            "asking": context.asking,
            "recent": context.recent,
            "visitor": context.visitor,
            "entity": context.names.get("entity"),
        }
        if reading := context.reading:
            given |= {"text": reading.text, "parse": reading.parse, "metadata": reading.metadata}
        return cls(plan, slots, reference, context.conversation, context.user, context.now, **given | more)


@dataclass(frozen=True)
class Result:
    """What a function named in `do`, `prompt` or `validate` can return, besides None or a text to say."""

    say: str | Sequence[str | Mapping[str, Any]] = ()
    """A mapping has the keys of a response's variant, or else `response` and more names to fill it."""
    variables: Mapping[str, JsonValue] = field(default_factory=dict)
    """Those to set. For `validate`, also steps, of which None turns a value down."""
    then: Sequence[str] = ()
    """Deeds to do next."""
    next: str | None = None
    """For a state's `action`: the branch of its `then` to take.

    For `validate`: the step to ask now, skipping the open ones before it; '' to ask no more.
    """
