"""The rates at which simulated shoppers do what they do."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from offscript.spec.documents import shipped


@dataclass(frozen=True)
class Habits:
    """A sequence is the chance of each count from 0 up. A float is a chance."""

    opens_with_needs: float
    needs: Sequence[float]
    """Those that the shopper has ready to state."""
    vague: float
    """That a need for a figure is put as 'a good battery'."""
    about_price: float
    """That a need or an idle question is about the price."""
    second_thoughts: float
    """That a figure is put more loosely than it is meant."""
    changes: Sequence[float]
    """Preferences that come up only when an offer fails them, or the assistant asks."""
    questions: Sequence[float]
    delight: float
    volunteering: float
    """That the needs are stated in answer to a question about something else."""
    obliging: float
    """That a question which follows an offer, and does not concern the shopper, is answered."""
    noticing: float
    """That a slip in the assistant's echo of the wishes is seen."""
    checking: float
    """That the shopper makes sure of a stated need which an offer does not mention."""
    giving_no_reason: float
    patience: Sequence[float]
    """The annoyance at which the shopper leaves."""
    bearable_questions: int

    @classmethod
    def fitted(cls) -> "Habits":
        return cls(**shipped("simulation/habits.yaml"))


def count_from(chances: Sequence[float], rng: Random) -> int:
    return rng.choices(range(len(chances)), chances)[0]
