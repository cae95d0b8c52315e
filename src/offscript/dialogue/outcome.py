"""What a turn comes to."""

from dataclasses import dataclass, field

from offscript.dialogue.acts import Act, Effect
from offscript.dialogue.handoff import Reason
from offscript.dialogue.moves import Move
from offscript.dialogue.state import State
from offscript.dialogue.variables import Values


@dataclass(frozen=True)
class Outcome:
    state: State
    source: str
    moves: tuple[Move, ...]
    acts: tuple[Act, ...]
    effects: tuple[Effect, ...] = ()
    finished: tuple[str, ...] = ()
    """The skills whose tasks this turn brought to an end."""
    achieved: bool = False
    handoff: Reason | None = None
    """Why the conversation now goes to a person."""
    variables: Values = field(default_factory=dict)
    """Those that skills have set in this turn."""
    about: tuple[str, ...] = ()
    """The entities that the reply names."""
    tag: str | None = None
    """The state of a graph that the message has led to."""
    rating: int | None = None
    is_grave: bool = False
    """Whether it answers bad news, so that the next turn is no time for a joke."""
