"""How a shopper's message reaches the dialogue core: as moves, perhaps misheard, or as text."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from random import Random
from typing import Protocol

from offscript.dialogue.moves import Move
from offscript.language.reading import Reading, Scores
from offscript.simulation.errands import Errands
from offscript.simulation.phrasebook import Phrasebook
from offscript.simulation.shopper import Utterance
from offscript.skills.catalog.memory import Memory
from offscript.skills.catalog.moves import AskAbout, Constrain, Object

NOW = datetime(2027, 1, 4, 12, tzinfo=UTC)


@dataclass(frozen=True)
class Received:
    message: Reading | Sequence[Move]
    sentiment: Scores
    is_garbled: bool = False


class Channel(Protocol):
    def carry(self, utterance: Utterance, memory: Memory, rng: Random) -> Received: ...


@dataclass(frozen=True)
class ByMoves:
    """Each move is misheard with the chance `noise`: it is lost, or gets another value or column."""

    errands: Errands
    noise: float = 0.0

    def carry(self, utterance: Utterance, memory: Memory, rng: Random) -> Received:
        heard = (self._mishear(move, rng) if rng.random() < self.noise else move for move in utterance.moves)
        moves = list(filter(None, heard))
        is_garbled = tuple(moves) != utterance.moves
        # As the discrepancy detector does with text.
        is_negative = utterance.sentiment.top == "negative"
        if is_negative and memory.offer and any(isinstance(move, Constrain) for move in moves):
            moves.insert(0, Object())
        return Received(moves, utterance.sentiment, is_garbled)

    def _mishear(self, move: Move, rng: Random) -> Move | None:
        match move, rng.choice(("lost", "value", "column")):
            case Constrain(wish), "value" | "column" as slip:
                header = wish.column if slip == "value" else rng.choice(self.errands.topics)
                other = self.errands.any_wish(header, rng)
                return Constrain(other) if other and other != wish else None
            case AskAbout(columns=[header]), "value" | "column":
                others = [other for other in self.errands.topics if other != header]
                return replace(move, columns=(rng.choice(others),)) if others else None
        return None


@dataclass(frozen=True)
class ByText:
    phrasebook: Phrasebook
    read: Callable[[str], Reading]

    def carry(self, utterance: Utterance, memory: Memory, rng: Random) -> Received:
        reading = self.read(self.phrasebook.write(utterance, rng))
        return Received(reading, reading.sentiment)
