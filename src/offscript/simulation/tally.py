"""What many visits come to."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from offscript.simulation.shopper import Failure
from offscript.simulation.visit import Visit


@dataclass(frozen=True)
class Tally:
    dialogues: int
    success_rate: float
    mean_turns: float
    mean_reward: float
    failures: list[tuple[Failure, int]]
    """The commonest first."""

    @classmethod
    def of(cls, visits: Iterable[Visit]) -> "Tally":
        outcomes, turns, reward = Counter[Failure | None](), 0, 0.0
        for visit in visits:
            outcomes[visit.failure] += 1
            turns, reward = turns + len(visit.turns), reward + visit.reward
        count = outcomes.total()
        failures = [(cause, times) for cause, times in outcomes.most_common() if cause]
        return cls(count, outcomes[None] / count, turns / count, reward / count, failures)

    @property
    def success_interval(self) -> tuple[float, float]:
        """Wilson's, at 95%."""
        from scipy.stats import binomtest

        successes = self.dialogues - sum(times for _, times in self.failures)
        low, high = binomtest(successes, self.dialogues).proportion_ci(method="wilson")
        return float(low), float(high)
