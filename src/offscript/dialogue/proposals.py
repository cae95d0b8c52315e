"""What a generator takes a message to mean, and the moves that come of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol, runtime_checkable

from offscript.dialogue.acts import Call
from offscript.dialogue.agenda import Agenda
from offscript.dialogue.expectations import Skills, interpret, is_chat, is_firm
from offscript.dialogue.moves import Move, Switch
from offscript.dialogue.skill import Context
from offscript.language.reading import SURE, Reading

READ = "read"
"""The call that gives the reading of a text other than the message."""


@dataclass(frozen=True)
class Proposal:
    text: str
    """The words to hear: the message with what has been collected for it, or a restatement."""
    tag: str | None = None
    """The state that they are for. With none, the expectation stack decides."""


@runtime_checkable
class Steerable(Protocol):
    """A skill with states that an action tag can name."""

    @property
    def labels(self) -> dict[str, str]:
        """Each such state, with what a user would say to get there."""

    def steer(self, memory: Any, state: str, reading: Reading, *, is_confirmed: bool) -> Sequence[Move]:
        """The moves of a message that leads there; none if the state is out of reach."""


def tag_of(skill: str, state: str) -> str:
    return f"{skill}.{state}"


def tags_in(skills: Skills) -> dict[str, tuple[str, str]]:
    """Every action tag, with its skill and state."""
    steerable = ((name, skill) for name, skill in skills.items() if isinstance(skill, Steerable))
    return {tag_of(name, state): (name, state) for name, skill in steerable for state in skill.labels}


def label_of(proposal: Proposal, skills: Skills) -> str:
    name, state = tags_in(skills).get(proposal.tag or "", ("", ""))
    return skill.labels[state] if isinstance(skill := skills.get(name), Steerable) else proposal.text


def is_plain(moves: Sequence[Move], reading: Reading) -> bool:
    """'I will take it' has no word of a catalog's own, and so is a guess, but it is in no doubt."""
    act = reading.act.top
    return is_firm(moves) or (bool(moves) and act != "other" and reading.act(act) >= SURE)


def moves_of(
    proposal: Proposal, skills: Skills, agenda: Agenda, context: Context, *, is_confirmed: bool = False
) -> tuple[Reading, tuple[Move, ...]]:
    """Only such moves as the user could have made here, since the skills themselves hear the words."""
    reading = context.reading
    if reading is None or reading.text != proposal.text:
        request = Call(READ, f"{READ} {proposal.text}", (proposal.text, context.now), only_reads=True)
        reading = context.result_of(request).value
    if proposal.tag is None:
        moves = interpret(skills, agenda, reading)
        return reading, moves if is_plain(moves, reading) and not is_chat(moves) else ()
    name, state = tags_in(skills).get(proposal.tag, ("", ""))
    if not isinstance(skill := skills.get(name), Steerable):
        return reading, ()
    memory = task.memory if (task := agenda.task_of(name)) else skills[name].start()
    own = skill.steer(memory, state, reading, is_confirmed=is_confirmed)
    return reading, (Switch(name), *own) if own else ()
