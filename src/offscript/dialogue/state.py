"""All that a conversation remembers. It is bounded in size, so a late turn costs what an early one did."""

from dataclasses import dataclass, field

from offscript.dialogue.acts import Act
from offscript.dialogue.agenda import Agenda

UNDO_DEPTH = 3


@dataclass(frozen=True)
class State:
    agenda: Agenda = field(default_factory=Agenda)
    earlier: tuple[Agenda, ...] = ()
    """The agendas that Undo goes back to, latest first. An effect clears them: it cannot be unsaid."""
    said: tuple[Act, ...] = ()
    """What Repeat repeats."""
