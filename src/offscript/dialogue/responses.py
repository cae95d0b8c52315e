"""What the core asks of a responder."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from offscript.dialogue.acts import Act, Fact
from offscript.dialogue.proposals import Proposal
from offscript.dialogue.skill import Context
from offscript.language.reading import Reading, Vectors


@dataclass(frozen=True)
class Response:
    """A candidate for the reply."""

    acts: tuple[Act, ...]
    leads_back: bool = True
    """Whether the task in hand is brought up again afterwards. It is not after thanks."""
    ends: bool = False
    """Whether the user is leaving, so that not even a waiting question is put again."""
    sure: bool = False
    """Whether it fits so closely that it is given even if a skill hears something in the same words."""
    interrupts: bool = False
    """Whether, if it is sure, it is given even in place of the answer that a task is waiting for."""
    score: float = 1
    """How well it fits the message, by its responder's own measure, from 0 to 1."""
    about: tuple[str, ...] = ()
    """The IRIs of the entities that it names, which a later pronoun may mean."""
    question: tuple[Act, ...] = ()
    """An open question to end with, unless a task is pending."""
    resumes: bool = False
    """Whether the user asks for the task that a digression has held up."""
    is_grave: bool = False
    """Whether it answers bad news, so that a chat does not go on as it was."""
    forgets: bool = False
    """Whether all that the user has told of themselves is dropped."""
    proposal: Proposal | None = None
    """What it takes the message to mean, which is heard in place of its acts being said."""
    is_unhelpful: bool = False
    vector: Vectors | None = field(default=None, compare=False)
    """The meaning of its text, if its responder has that at hand."""

    @property
    def text(self) -> str:
        """The words that it brings to the reply's templates."""
        return " ".join(_texts(self.acts))


class Responder(Protocol):
    """What answers a message that makes no move. It cannot change the agenda."""

    @property
    def source(self) -> str: ...

    def respond(self, reading: Reading, context: Context) -> Sequence[Response]:
        """Its candidates; none if it has nothing to say that is to the point."""


class Generator(Responder, Protocol):
    """A responder whose words are not the author's."""

    @property
    def proposes(self) -> bool:
        """Whether it can say what a message means, and so is asked when a skill has only a guess."""


def _texts(fact: Fact) -> Iterator[str]:
    if isinstance(fact, str):
        yield fact
    elif isinstance(fact, Act | tuple):
        for inner in fact.facts.values() if isinstance(fact, Act) else fact:
            yield from _texts(inner)
