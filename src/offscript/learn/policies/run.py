"""A training run: warm-up, then rounds of dialogues and updates, until the trials stop getting better."""

import time
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from offscript.learn.policies.environment import ShopEnv
from offscript.learn.policies.learners import learner_for
from offscript.learn.policies.replay import Replay, Transition
from offscript.learn.policies.settings import ROUND, Settings
from offscript.simulation.baselines import RuleAgent
from offscript.simulation.channels import Channel
from offscript.simulation.simulator import Simulator
from offscript.simulation.tally import Tally
from offscript.skills.catalog.policy.learned import Learned
from offscript.skills.catalog.policy.space import Choices
from offscript.skills.catalog.shelf import Floats

Acting = Callable[[Floats, Choices], tuple[int, float]]
"""An action, and the chance that it had."""


@dataclass(frozen=True)
class Trial:
    """The policy on the development shoppers, without exploration."""

    dialogues: int
    """Of training so far."""
    seconds: float
    """Of processor time so far, the trials included."""
    success_rate: float
    mean_turns: float
    mean_reward: float
    """The reward that is being trained for."""


class Run:
    """Each round has a seed of its own, so a run that is resumed goes on as if it had never stopped."""

    def __init__(self, simulator: Simulator, settings: Settings, channel: Channel | None = None) -> None:
        self.simulator, self.settings = simulator, settings
        self._channel = channel or simulator.by_moves(settings.noise)
        self._env = ShopEnv(
            simulator,
            self._channel,
            rewards_sentiment=settings.rewards_sentiment,
            is_guarded=settings.is_guarded,
        )
        self.learner = learner_for(simulator.space, settings)
        self.replay = Replay(simulator.space, settings.replay)
        self.trials: list[Trial] = []
        self.best = self._weights()
        """Those of the best trial."""

    @property
    def dialogues(self) -> int:
        return self.trials[-1].dialogues if self.trials else 0

    @property
    def has_converged(self) -> bool:
        """A policy that serves fewer than half the shoppers is stuck, not finished."""
        interval, patience = ROUND * self.settings.check_every, self.settings.patience
        rewards = [trial.mean_reward for trial in self.trials if trial.dialogues % interval == 0]
        if len(rewards) <= patience or max(trial.success_rate for trial in self.trials) < 0.5:
            return False
        return max(rewards[-patience:]) < max(rewards[:-patience]) + self.settings.least_gain

    def policy(self) -> Learned:
        return Learned(self.best, self.simulator.space)

    def advance(self, most: int, progress: Callable[[int], None] = lambda dialogues: None) -> Trial:
        """Train up to the next trial, or to `most` dialogues in all."""
        started, settings, first = time.process_time(), self.settings, self.dialogues // ROUND
        last = min((first // settings.check_every + 1) * settings.check_every, -(-most // ROUND))
        for round_ in range(first, last):
            self._take_round(round_)
            progress((round_ + 1) * ROUND)
        policy = Learned(self._weights(), self.simulator.space, is_guarded=settings.is_guarded)
        visits = list(self.simulator.visits(policy, self._channel, settings.check_on, "development"))
        tally, task = Tally.of(visits), sum(turn.task_reward for visit in visits for turn in visit.turns)
        reward = tally.mean_reward if settings.rewards_sentiment else task / len(visits)
        if all(reward > trial.mean_reward for trial in self.trials):
            self.best = dict(policy.weights)
        seconds = time.process_time() - started + (self.trials[-1].seconds if self.trials else 0)
        self.trials.append(Trial(last * ROUND, seconds, tally.success_rate, tally.mean_turns, reward))
        return self.trials[-1]

    def _take_round(self, round_: int) -> None:
        rng = self._env.np_random = np.random.default_rng([self.settings.seed, round_])

        def explore(state: Floats, choices: Choices) -> tuple[int, float]:
            chances = self.learner.chances(state, choices, round_)
            totals = chances.cumsum(dtype=np.float64)
            action = int(totals.searchsorted(rng.random() * totals[-1], side="right"))
            return action, chances[action]

        for _ in range(0 if round_ else self.settings.warm_up):
            self._serve(self._by_rule)
        for _ in range(ROUND):
            self._serve(explore)
        self.learner.renew_target()
        for _ in range(self.settings.updates):
            self.learner.learn(self.replay.sample(self.settings.batch, rng))

    def _by_rule(self, state: Floats, choices: Choices) -> tuple[int, float]:
        assert self._env.situation
        action = self.simulator.space.index(RuleAgent().choose(self._env.situation))
        return action if choices[action] else int(choices.argmax()), 1

    def _serve(self, act: Acting) -> None:
        state, info = self._env.reset()
        while "action_mask" in info:
            choices = info["action_mask"].view(np.bool_)
            action, chance = act(state, choices)
            next_state, reward, _, _, info = self._env.step(action)
            self.replay.add(
                Transition(state, choices, action, chance, reward, next_state, info.get("action_mask", 0))
            )
            state = next_state

    def _weights(self) -> dict[str, Floats]:
        return {name: array.copy() for name, array in self.learner.policy.weights.items()}
