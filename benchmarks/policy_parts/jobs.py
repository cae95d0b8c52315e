"""Training runs and tests, each for one seed, as a worker process does them."""

import json
import sys
from dataclasses import asdict, dataclass, replace
from functools import cache
from pathlib import Path

import yaml
from policy_parts.ablations import WithClassifiedSentiment, WithoutGoalModule
from policy_parts.shops import open_shop

from offscript.learn.policies.run import Run, Trial
from offscript.learn.policies.settings import Learner, Settings
from offscript.learn.policies.training import train
from offscript.simulation.baselines import RuleAgent
from offscript.simulation.channels import Channel
from offscript.simulation.simulator import Simulator
from offscript.simulation.tally import Tally
from offscript.skills.catalog.policy.choosing import policy_file
from offscript.skills.catalog.policy.learned import Learned

NOISE, MOST_DIALOGUES, SHOPPERS = 0.1, 20_000, 1000
HELD_OUT_PHRASES = yaml.safe_load(Path(__file__).with_name("phrases.yaml").read_bytes())
TITLES = {"dqn": "DQN", "double-dqn": "Double DQN", "actor-critic": "Actor-critic"}
VARIANTS = {
    "classified": "classified sentiment",
    "no-gdm": "goal-driven module off",
    "transferable": "transferable",
}


@dataclass(frozen=True)
class Agent:
    learner: Learner
    rewards_sentiment: bool = True
    variant: str = ""
    is_guarded: bool = False
    """In training. With the guard, it is what `offscript learn` makes."""

    def __str__(self) -> str:
        reward, guard = "TR + SR" if self.rewards_sentiment else "TR", "guarded" if self.is_guarded else None
        return ", ".join(filter(None, [TITLES[self.learner], reward, VARIANTS.get(self.variant), guard]))

    def settings(self, seed: int) -> Settings:
        return replace(
            Settings.of(self.learner),
            seed=seed,
            noise=NOISE,
            rewards_sentiment=self.rewards_sentiment,
            is_transferable=self.variant == "transferable",
            is_guarded=self.is_guarded,
        )

    def name(self, seed: int) -> str:
        return f"{self.learner}-{self.rewards_sentiment}-{self.variant}-{self.is_guarded}-{seed}"


@dataclass(frozen=True)
class Test:
    agent: Agent | str
    """A trained one, or `written`, `random` or `rule`."""
    noise: float = NOISE
    is_served: bool = False
    in_text: bool = False
    shop: str = "phones"
    series: str = "test"


@dataclass(frozen=True)
class Workbench:
    data: Path
    scratch: Path

    def train(self, agent: Agent, seed: int) -> list[Trial]:
        record = self.scratch / f"{agent.name(seed)}.json"
        if not record.exists():
            simulator = _simulator(self, "phones")
            run = Run(simulator, agent.settings(seed), _channel(simulator, agent, NOISE, None))
            train(run, agent.name(seed), MOST_DIALOGUES)
            record.write_text(json.dumps([asdict(trial) for trial in run.trials]))
            last = run.trials[-1]
            print(
                f"{agent}, seed {seed}: {last.dialogues:,} dialogues, {last.seconds:.0f} s", file=sys.stderr
            )
        return [Trial(**trial) for trial in json.loads(record.read_text())]

    def test(self, test: Test, seed: int) -> Tally:
        simulator, agent = _simulator(self, test.shop), test.agent
        if isinstance(agent, Agent):
            stored = Learned.read(
                policy_file(self.scratch / "phones", agent.name(seed)), simulator.skill.shelf
            )
            policy = Learned(stored.weights, stored.space, is_guarded=test.is_served)
        else:
            policy = RuleAgent() if agent == "rule" else simulator.policy(agent)
        if test.in_text:
            channel = simulator.by_text(HELD_OUT_PHRASES)
        else:
            channel = _channel(
                simulator, agent, test.noise, HELD_OUT_PHRASES if test.series == "test" else None
            )
        return Tally.of(simulator.visits(policy, channel, SHOPPERS, f"{test.series} {seed}"))


@cache
def _simulator(bench: Workbench, shop: str) -> Simulator:
    return Simulator(open_shop(shop, bench.data, bench.scratch))


def _channel(simulator: Simulator, agent: Agent | str, noise: float, phrases: dict | None) -> Channel:
    moves = simulator.by_moves(noise)
    match agent:
        case Agent(variant="no-gdm"):
            return WithoutGoalModule(moves)
        case Agent(variant="classified"):
            return WithClassifiedSentiment(moves, simulator.by_text(phrases))
    return moves
