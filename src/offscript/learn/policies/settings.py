"""How a policy is trained."""

from dataclasses import dataclass
from typing import Literal

Learner = Literal["dqn", "double-dqn", "actor-critic"]

ROUND = 100
"""Dialogues between two bouts of learning. The paper calls this an episode."""


@dataclass(frozen=True)
class Settings:
    learner: Learner = "double-dqn"
    seed: int = 0
    noise: float = 0.1
    rewards_sentiment: bool = True
    is_transferable: bool = False
    is_guarded: bool = True
    """Whether it chooses as it will in a bot. If not, it has to learn even to answer, as in the paper."""

    # The paper's (section 6.4).
    hidden: int = 70
    learning_rate: float = 1e-3
    critic_learning_rate: float = 5e-3
    discount: float = 0.9
    batch: int = 32
    replay: int = 50_000

    # Ours, where the paper is silent.
    warm_up: int = 200
    """Dialogues of the rule agent."""
    updates: int = 300
    """After each round."""
    exploration: tuple[float, float] = (0.3, 0.02)
    """The chance of a random decision, at first and from `exploring_rounds` on."""
    exploring_rounds: int = 80
    decay: float = 0.1
    """Of the weights."""
    widening: float = 0.5
    """How far a Q-learner widens the gap between the best decision and the others. With 0 it does not."""
    entropy: float = 0.1
    """How much an actor is rewarded for keeping its choices open."""
    check_every: int = 10
    """Rounds between two trials on the development shoppers."""
    check_on: int = 300
    patience: int = 4
    """Training has converged when so many trials in a row gain less than `least_gain` in reward."""
    least_gain: float = 0.5

    @classmethod
    def of(cls, learner: Learner) -> "Settings":
        return cls(learner, hidden=200, discount=0.97) if learner == "actor-critic" else cls(learner)
