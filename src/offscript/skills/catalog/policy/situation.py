"""All that a policy sees."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Protocol

from offscript.dialogue.moves import Move
from offscript.language.reading import Scores
from offscript.skills.catalog.goal import Constraint
from offscript.skills.catalog.memory import Memory
from offscript.skills.catalog.moves import Accept, AskAbout, Object, Reject, column_in
from offscript.skills.catalog.policy.decisions import Decision
from offscript.skills.catalog.shelf import Rows, Shelf


@dataclass(frozen=True, eq=False)
class Situation:
    shelf: Shelf
    memory: Memory
    """With this turn's wishes taken in."""
    moves: Sequence[Move]
    newest: Sequence[Constraint]
    """The wishes that this turn has added."""
    sentiment: Scores | None
    rng: Random

    @cached_property
    def candidates(self) -> Rows:
        """On sale, not rejected, and meeting every hard constraint."""
        return self.shelf.candidates(self.memory.goal.hard, self.memory.rejected)

    @property
    def asked(self) -> tuple[str, ...]:
        """The offer's columns, if a question about them is all that the shopper has put."""
        match self.moves:
            case [AskAbout(columns=columns)]:
                return columns
        return ()

    @property
    def owed(self) -> Decision | None:
        """The decision that good manners leave no choice about."""
        match self.moves:
            case [AskAbout(columns=[column, *_])]:
                return Decision("inform", column)
            case [Accept()]:
                return Decision("done")
            case [Object()]:
                return Decision("specification")
        is_decided = self.memory.closed or any(isinstance(move, Reject) for move in self.moves)
        return Decision("result") if is_decided or len(self.candidates) < 2 else None


class Policy(Protocol):
    def choose(self, situation: Situation) -> Decision: ...


def gist_of(moves: Sequence[Move]) -> str:
    """The same for two messages that do the same thing about the same columns."""
    columns = (move.columns if isinstance(move, AskAbout) else column_in(move) for move in moves)
    return " ".join(
        f"{type(move).__name__}:{column}"
        for move, column in zip(moves, columns, strict=True)
        if not isinstance(move, Object)
    )
