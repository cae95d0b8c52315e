"""What the topics skill remembers of one conversation, and its moves."""

from dataclasses import dataclass, field

from offscript.dialogue.moves import Move
from offscript.skills.graph.memory import Memory as GraphMemory

MOST_DONE = 300


@dataclass(frozen=True)
class Subject:
    """What the talk is about: a topic, an entity, or both."""

    topic: str | None = None
    entity: str | None = None
    """Its IRI."""
    name: str | None = None
    """The user's words for something that only the articles know."""


@dataclass(frozen=True)
class Running:
    """A sub-dialogue, with what it was begun on."""

    dialogue: str
    topic: str
    """The node that it was drawn from."""
    trivia: str | None = None
    suggestion: str | None = None
    marks: tuple[str, ...] = ()
    """What it adds to `Memory.done`."""
    graph: GraphMemory = field(default_factory=GraphMemory)


@dataclass(frozen=True)
class Memory:
    subject: Subject = Subject()
    running: Running | None = None
    """While it waits for an answer."""
    next_subject: Subject | None = None
    """An entity that an answer has named, to be taken up when the sub-dialogue is over."""
    done: tuple[str, ...] = ()
    """A mark for each sub-dialogue with its entity, each piece of trivia and each suggestion."""
    trivia: int = 0
    """How many have come in a row."""
    last_trivia: str | None = None
    """The sub-dialogue that 'another one' asks for."""
    turns: int = 0
    """Since a topic was last suggested."""
    is_open: bool = False
    """Whether an open question about something in particular has just been put."""


@dataclass(frozen=True)
class Chatter(Move):
    guessed: bool = field(default=False, kw_only=True)
    is_casual: bool = field(default=False, kw_only=True)
    """Whether the same words may well be meant for another skill."""

    @property
    def is_firm(self) -> bool:
        return not self.guessed

    @property
    def yields(self) -> bool:
        return self.guessed or self.is_casual

    @property
    def is_remark(self) -> bool:
        return self.guessed


@dataclass(frozen=True)
class Reply(Chatter):
    """Answer the sub-dialogue's question. With no moves, in a way that it has no state for."""

    moves: tuple[Move, ...]
    asks_back: bool = False

    @property
    def is_remark(self) -> bool:
        return True


@dataclass(frozen=True)
class AskBack(Chatter):
    """Put the assistant's question to itself, and leave it unanswered."""


@dataclass(frozen=True)
class TurnTo(Chatter):
    subject: Subject


@dataclass(frozen=True)
class AskFor(Chatter):
    """Ask for one sub-dialogue in particular, such as a fun fact."""

    dialogue: str
    subject: Subject | None = None


@dataclass(frozen=True)
class GoOn(Chatter):
    """Say something that leaves the lead to the assistant."""

    is_an_answer: bool = False


@dataclass(frozen=True)
class MoveOn(Chatter):
    """Ask for a new topic, and name none."""

    is_weary: bool = False
    disliked: str | None = None
    """A topic that is not to be suggested."""


@dataclass(frozen=True)
class Greet(Chatter):
    pass
