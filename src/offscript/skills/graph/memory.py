"""What the graph skill remembers of one conversation, and its moves."""

from dataclasses import dataclass, field
from datetime import UTC, datetime

from offscript.dialogue.acts import Act
from offscript.dialogue.moves import Begin, Move
from offscript.skills.plan.memory import Memory as PlanMemory
from offscript.skills.reminders.requests import Notes


@dataclass(frozen=True)
class Trail:
    """What a graph's network recalls of the way to the current state."""

    network: int | None = None
    """The checksum of the only network that can read it."""
    values: tuple[float, ...] = ()


@dataclass(frozen=True)
class Memory:
    state: str | None = None
    plans: dict[str, PlanMemory] = field(default_factory=dict)
    """By state, for those on the path to this one: the paper's 'entities collected so far' (section 5.1)."""
    notes: Notes = field(default_factory=Notes)
    """Of the built-in reminder actions."""
    aside: str | None = None
    """The generic state that has just answered, whose buttons can be pressed."""
    former: str | None = None
    """The state that led to this one, whose question can be answered anew."""
    rivals: tuple[tuple[str, str], ...] = ()
    """The states that the user has been asked to choose between, each with the example that was shown."""
    question: tuple[Act, ...] = field(default=(), compare=False)
    """What the state asked, as it was worded then."""
    is_cut_off: bool = False
    """Whether an edit to the bot has removed the state that the conversation was in."""
    at: datetime = field(default=datetime(2000, 1, 1, tzinfo=UTC), compare=False)
    """The time of the last turn."""
    trail: Trail = field(default=Trail(), compare=False)

    @property
    def running(self) -> PlanMemory | None:
        """The plan of the current state, while it has slots to fill."""
        plan = self.plans.get(self.state or "")
        return plan if plan and plan.stage == "running" else None


@dataclass(frozen=True)
class Waver(Begin):
    """Say something that is as like one state as another."""

    rivals: tuple[tuple[str, str], ...]
    guessed: bool = False

    @property
    def is_firm(self) -> bool:
        return not self.guessed


@dataclass(frozen=True)
class Enter(Begin):
    """Go to a state, with what the message already says to its slots or its action."""

    state: str
    moves: tuple[Move, ...] = ()
    is_generic: bool = field(default=False, kw_only=True)
    guessed: bool = field(default=False, kw_only=True)
    is_exact: bool = field(default=True, kw_only=True)

    @property
    def is_firm(self) -> bool:
        return not self.guessed

    @property
    def target(self) -> str | None:
        return None if self.guessed else self.state

    @property
    def is_question(self) -> bool:
        return self.is_generic or (bool(self.moves) and all(move.is_question for move in self.moves))

    @property
    def quotes(self) -> bool:
        return not self.guessed and any(move.quotes for move in self.moves)
