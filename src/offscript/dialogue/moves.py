"""What a user can do to a conversation. These mean the same in every skill; a skill adds its own."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Move:
    """One thing that a message does. Understanding produces moves and nothing else."""


@dataclass(frozen=True)
class Switch(Move):
    """Turn to a skill, starting it if need be. The moves that follow are that skill's."""

    skill: str


@dataclass(frozen=True)
class Restart(Move):
    """Begin the skill in focus again."""


@dataclass(frozen=True)
class Cancel(Move):
    """Give up the skill in focus."""


@dataclass(frozen=True)
class Undo(Move):
    """Take back the last turn that changed anything."""


@dataclass(frozen=True)
class Repeat(Move):
    pass


@dataclass(frozen=True)
class Summarise(Move):
    pass


@dataclass(frozen=True)
class AskWhy(Move):
    pass


@dataclass(frozen=True)
class Complain(Move):
    """Displeasure with the assistant, and not with what it offers."""
