"""The last turns of a conversation, as many as Alquist 2.0 keeps."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

DEPTH = 20
# What is kept of a message or a reply, so that the state stays small.
LONGEST = 300

_PLACEHOLDER = re.compile(r"\{[{%].*?[%}]\}", re.DOTALL)


@dataclass(frozen=True)
class Past:
    """One turn that is over."""

    message: str
    reply: str
    """A long one has lost its beginning, since its question comes last."""
    source: str
    entities: tuple[str, ...] = ()
    """The IRIs of what it was about: those that the user named or meant, then those that the bot named."""
    topics: dict[str, float] = field(default_factory=dict)
    """What the message alone spoke for, by topic."""
    engagement: float = 0.5
    """How much interest the message showed, from 0 to 1."""
    at: datetime | None = None
    finished: tuple[str, ...] = ()
    """The skills whose tasks it brought to an end."""
    is_grave: bool = False
    """Whether it answered bad news, and asked nothing lighter."""
    tag: str | None = None
    """The state that it led to, as an action tag."""
    private: tuple[str, ...] = ()
    """The personal details that came up in it, which no outside model is to see."""


def with_turn(recent: tuple[Past, ...], turn: Past, since: datetime | None) -> tuple[Past, ...]:
    """Turns from before `since` are forgotten."""
    kept = (one for one in recent if not (since and one.at and one.at < since))
    return (*kept, turn)[-DEPTH:]


def unsaid(variants: Sequence[str], recent: Sequence[Past]) -> Sequence[str]:
    """The ways to say a thing that no recent reply has used, or all of them if none is left."""

    def is_fresh(variant: str) -> bool:
        wording = max(_PLACEHOLDER.split(variant), key=len).strip()[-60:]
        return not any(wording in turn.reply for turn in recent if wording)

    return [*filter(is_fresh, variants)] or variants
