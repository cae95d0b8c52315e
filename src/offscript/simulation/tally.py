"""What many visits come to."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from offscript.simulation.shopper import Failure
from offscript.simulation.visit import Visit

SAMPLES = 3
"""How many successes are kept as samples, and how many causes of failure have one."""


@dataclass(frozen=True)
class Tally:
    dialogues: int
    success_rate: float
    mean_turns: float
    mean_reward: float
    failures: list[tuple[Failure, int]]
    """The commonest first."""
    samples: list[Visit]

    @classmethod
    def of(cls, visits: Iterable[Visit]) -> "Tally":
        outcomes, turns, reward = Counter[Failure | None](), 0, 0.0
        kept: dict[Failure | None, list[Visit]] = {}
        for visit in visits:
            outcomes[visit.failure] += 1
            turns, reward = turns + len(visit.turns), reward + visit.reward
            if outcomes[visit.failure] <= (1 if visit.failure else SAMPLES):
                kept.setdefault(visit.failure, []).append(visit)
        count = outcomes.total()
        failures = [(cause, times) for cause, times in outcomes.most_common() if cause]
        samples = [*kept.get(None, ()), *(kept[cause][0] for cause, _ in failures[:SAMPLES])]
        return cls(count, outcomes[None] / count, turns / count, reward / count, failures, samples)
