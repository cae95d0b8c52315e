"""What a user can do to a conversation. These mean the same in every skill; a skill adds its own."""

from dataclasses import dataclass

from offscript.dialogue.acts import Act


@dataclass(frozen=True)
class Move:
    """One thing that a message does. Understanding produces moves and nothing else."""

    @property
    def is_firm(self) -> bool:
        """False for a guess, which gives way to the FAQ and does not interrupt a task that is waiting."""
        return True

    @property
    def yields(self) -> bool:
        """Whether it is mere chat, which gives way to any other skill's firm move."""
        return False

    @property
    def is_remark(self) -> bool:
        """Whether it only keeps a chat going, and asks for nothing."""
        return False

    @property
    def commits(self) -> bool:
        """Whether it may do what cannot be undone, and so has to be heard in the message as a whole."""
        return False

    @property
    def target(self) -> str | None:
        """The state of a graph that it plainly leads to."""
        return None

    @property
    def is_question(self) -> bool:
        """Whether it only asks for something to be told, so that the task in hand goes on afterwards."""
        return False

    @property
    def quotes(self) -> bool:
        """Whether it takes the user's words as they are, so that they ask nothing else of the bot."""
        return False

    @property
    def is_miss(self) -> bool:
        """Whether it shows that the user is not getting through. Enough of these call a person."""
        return False


@dataclass(frozen=True)
class Enquiry(Move):
    """A move that only asks."""

    @property
    def is_question(self) -> bool:
        return True


@dataclass(frozen=True)
class Guess(Move):
    """A move that is heard from the drift of a message, and not from words of the skill's own."""

    @property
    def is_firm(self) -> bool:
        return False


@dataclass(frozen=True)
class Begin(Move):
    """Take up the skill in focus: from the start if it is idle or finished, else where it was left."""


@dataclass(frozen=True)
class BeginWithMessage(Begin):
    """The same, with whatever the message that another skill has taken says for this one."""


@dataclass(frozen=True)
class GoTo(Begin):
    """Take up a graph at one of its states, with no message that leads there."""

    state: str
    is_fallback: bool = False

    @property
    def is_question(self) -> bool:
        return self.is_fallback

    @property
    def is_miss(self) -> bool:
        return self.is_fallback


@dataclass(frozen=True)
class CarryOn(Move):
    """Keep the talk going after a responder has answered."""

    about: tuple[str, ...] = ()
    """The entities that the answer has named."""
    question: tuple[Act, ...] = ()
    """The open question that the responder would like to end with."""
    source: str = ""
    is_grave: bool = False
    """Whether the answer was to bad news."""


@dataclass(frozen=True)
class Switch(Move):
    """Turn to a skill, starting it if need be. The moves that follow are that skill's."""

    skill: str


@dataclass(frozen=True)
class Discard(Move):
    """A move that throws the user's work away."""


@dataclass(frozen=True)
class Restart(Discard):
    """Begin the skill in focus again."""


@dataclass(frozen=True)
class Cancel(Discard):
    """Give up the skill in focus."""


@dataclass(frozen=True)
class Undo(Discard):
    """Take back the last turn that changed anything."""


@dataclass(frozen=True)
class Repeat(Move):
    pass


@dataclass(frozen=True)
class Summarise(Enquiry, Guess):
    pass


@dataclass(frozen=True)
class AskWhy(Enquiry, Guess):
    pass


@dataclass(frozen=True)
class Complain(Guess):
    """Displeasure with the assistant, and not with what it offers."""

    @property
    def is_miss(self) -> bool:
        return True
