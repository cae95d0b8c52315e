"""All that a conversation remembers. It is bounded in size, so a late turn costs what an early one did."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from pydantic import JsonValue

from offscript.dialogue.acts import Act
from offscript.dialogue.agenda import Agenda
from offscript.dialogue.history import Past
from offscript.dialogue.proposals import Proposal

UNDO_DEPTH = 3


@dataclass(frozen=True)
class State:
    agenda: Agenda = field(default_factory=Agenda)
    earlier: tuple[Agenda | Callable[[], Agenda], ...] = ()
    """The agendas that Undo goes back to, latest first. An effect clears them: it cannot be unsaid.

    Few turns need one, so a stored agenda stays unread until it is called.
    """
    said: tuple[Act, ...] = ()
    """What Repeat repeats."""
    failures: int = 0
    """How many turns in a row have not got the user anywhere."""
    generated: int = 0
    """How many replies in a row have been a generator's."""
    unhelpful: int = 0
    """How many of a generator's have let the user down."""
    proposal: Proposal | None = None
    """What the user has just been asked to confirm."""
    variables: dict[str, JsonValue] = field(default_factory=dict)
    """Those that have been set. One that is a step of a running plan is set only when that finishes."""
    recent: tuple[Past, ...] = ()
    """The last turns, oldest first."""
    told: dict[str, str] = field(default_factory=dict)
    """What the user has said of themselves."""
    is_returning: bool = False
    """Whether the user has had another conversation."""
    rating: Literal["unasked", "asked", "over"] = "unasked"
