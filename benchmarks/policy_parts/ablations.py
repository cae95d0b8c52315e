"""Channels that take something away from the assistant."""

from collections import defaultdict
from dataclasses import dataclass, replace
from random import Random

from offscript.language.reading import Scores
from offscript.simulation.channels import ByMoves, ByText, Received
from offscript.simulation.shopper import Utterance
from offscript.skills.catalog.memory import Memory
from offscript.skills.catalog.moves import Constrain, Object, Reject

WORDINGS = 40


@dataclass(frozen=True)
class WithoutGoalModule:
    """Plain slot filling. No discrepancy is detected, and feedback on an offer only turns that offer down.

    Answers to the assistant's own questions still fill slots, and sentiment is still seen.
    """

    moves: ByMoves

    def carry(self, utterance: Utterance, memory: Memory, rng: Random) -> Received:
        received = self.moves.carry(utterance, memory, rng)
        if Object() not in received.message:
            return received
        asked = memory.question and memory.question.column
        kept = [
            move
            for move in received.message
            if move != Object() and not (isinstance(move, Constrain) and move.constraint.column != asked)
        ]
        return replace(received, message=kept or [Reject()])


class WithClassifiedSentiment:
    """The moves arrive as moves, but the sentiment is what the bot's classifier makes of their wording.

    To save time, each kind of message is worded and classified 40 times, and later ones draw on those.
    """

    def __init__(self, moves: ByMoves, text: ByText) -> None:
        self._moves, self._text = moves, text
        self._classified = defaultdict[tuple, list[Scores]](list)

    def carry(self, utterance: Utterance, memory: Memory, rng: Random) -> Received:
        known = self._classified[utterance.gist, utterance.annoyance, utterance.sentiment.top]
        if len(known) < WORDINGS:
            known.append(self._text.carry(utterance, memory, Random(len(known))).sentiment)
        return self._moves.carry(replace(utterance, sentiment=rng.choice(known)), memory, rng)
