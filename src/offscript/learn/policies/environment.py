"""The dialogue core and a simulated shopper as a Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np

from offscript.errors import OffscriptError
from offscript.simulation.channels import Channel
from offscript.simulation.rewards import sentiment_reward
from offscript.simulation.simulator import Simulator
from offscript.simulation.visit import Visit
from offscript.skills.catalog.policy.decisions import Decision
from offscript.skills.catalog.policy.situation import Situation
from offscript.skills.catalog.shelf import Floats

# A shopper who is never understood leaves before there is anything to decide.
MAX_DRAWS = 100

Info = dict[str, Any]


class _Undecided(Exception):  # noqa: N818 - not an error: it unwinds a turn that has to wait for an action
    def __init__(self, situation: Situation) -> None:
        self.situation = situation


class _Puppet:
    """The core is pure, so a turn can be broken off at its decision and taken again with it."""

    decision: Decision | None = None

    def choose(self, situation: Situation) -> Decision:
        if self.decision is None:
            raise _Undecided(situation)
        return self.decision


class ShopEnv(gymnasium.Env[Floats, int]):
    """An episode is one shopper's visit, and an action an index into `simulator.space.decisions`.

    A turn that needs no decision, as when nothing was understood, counts toward the step before it. The
    turn limit is part of the task and of the state, so reaching it terminates and does not truncate.

    `info` has `action_mask` while the visit goes on, and `is_success` at its end. The mask has the
    decisions that are possible, or with `is_guarded` those that a bot would allow.
    """

    def __init__(
        self,
        simulator: Simulator,
        channel: Channel,
        *,
        rewards_sentiment: bool = True,
        is_guarded: bool = False,
    ) -> None:
        self._simulator, self._channel, self._rewards_sentiment = simulator, channel, rewards_sentiment
        self._puppet, self._space = _Puppet(), simulator.space
        self._choices = self._space.sensible if is_guarded else self._space.possible
        self.observation_space = gymnasium.spaces.Box(-1, 1, (self._space.size,), np.float32)
        self.action_space = gymnasium.spaces.Discrete(len(self._space.decisions))  # type: ignore[assignment]
        self.visit: Visit | None = None
        self.situation: Situation | None = None
        """What awaits the next action."""

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        super().reset(seed=seed)
        for _ in range(MAX_DRAWS):
            shopper = f"train {self.np_random.integers(2**63)}"
            self.visit = self._simulator.visit(self._puppet, self._channel, shopper)
            state, info, _ = self._play(self.visit, None)
            if self.visit.next:
                return state, info
        raise OffscriptError("no shopper gets a word through to the assistant; try less noise")

    def step(self, action: int) -> tuple[Floats, float, bool, bool, Info]:
        if self.visit is None or self.visit.next is None:
            raise gymnasium.error.ResetNeeded("call reset() to bring in a shopper")
        state, info, reward = self._play(self.visit, self._space.decisions[action])
        return state, reward, self.visit.next is None, False, info

    def _play(self, visit: Visit, decision: Decision | None) -> tuple[Floats, Info, float]:
        """Take turns until one needs a decision that has not been given."""
        reward = 0.0
        while visit.next:
            self._puppet.decision, decision = decision, None
            try:
                turn = visit.take_turn()
            except _Undecided as undecided:
                self.situation = undecided.situation
                state = self._space.state(self.situation)
                return (
                    state,
                    {"action_mask": self._choices(self.situation, state).view(np.int8)},
                    reward,
                )
            reward += turn.task_reward
            if self._rewards_sentiment:
                # As the assistant perceives it, which in text is by a classifier.
                reward += sentiment_reward(visit.next.sentiment) if visit.next else turn.sentiment_reward
        return np.zeros(self._space.size, dtype=np.float32), {"is_success": not visit.failure}, reward
