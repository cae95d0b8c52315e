"""`offscript learn`: a dialogue policy, trained on simulated shoppers."""

import re
from dataclasses import replace
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer
from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Column, Table

from offscript.cli.simulate import MAX_DIALOGUES, Noise, Seed, Skill
from offscript.cli.terminal import Folder, out, printable, warn
from offscript.errors import OffscriptError

if TYPE_CHECKING:
    from offscript.simulation.simulator import Simulator

COMPARED_ON = 1000
WORTH_SWITCHING = 1.0
"""In mean reward. A turn saved with every shopper is worth about 7.5."""


class Learner(StrEnum):
    DQN = "dqn"
    DOUBLE_DQN = "double-dqn"
    ACTOR_CRITIC = "actor-critic"


def learn(
    folder: Folder,
    name: Annotated[str, typer.Argument(metavar="NAME", help="What to call the policy.", show_default=False)],
    learner: Annotated[Learner, typer.Option()] = Learner.DOUBLE_DQN,
    dialogues: Annotated[
        int, typer.Option(metavar="N", min=100, max=MAX_DIALOGUES, help="At most; it stops at convergence.")
    ] = 50_000,
    seed: Seed = 0,
    noise: Noise = 0.1,
    sentiment: Annotated[bool, typer.Option(help="Whether the shopper's mood counts in the reward.")] = True,
    transferable: Annotated[
        bool, typer.Option("--transferable", help="Learn by kind of column, so that it fits any catalog.")
    ] = False,
    skill: Skill = None,
) -> None:
    """Train a dialogue policy. If it is stopped, the same command resumes it. Needs the learn extra."""
    from offscript.runtime.assembly import Assembly
    from offscript.simulation.simulator import RANDOM, Simulator
    from offscript.skills.catalog.policy.choosing import WRITTEN

    if name.lower() in (WRITTEN, RANDOM):
        raise OffscriptError(f"{name!r} is a built-in policy; choose another name")
    if not re.fullmatch(r"[A-Za-z][\w-]{0,63}", name):
        raise OffscriptError(f"{name!r} cannot name a policy; use a letter, then letters, digits, - and _")
    from offscript.learn.policies.run import Run
    from offscript.learn.policies.settings import Settings
    from offscript.learn.policies.training import train

    simulator = Simulator(Assembly(folder, warn, with_policies=False), skill)
    settings = replace(Settings.of(learner.value), seed=seed, noise=noise)
    run = Run(simulator, replace(settings, rewards_sentiment=sentiment, is_transferable=transferable))
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Learning", total=dialogues)
        path = train(run, name, dialogues, warn, lambda done: bar.update(task, completed=done))
    if not run.has_converged:
        kept = simulator.assembly.folder.checkpoints
        warn(f"warning: it has not converged; with more --dialogues it goes on from its checkpoint in {kept}")
    _compare(simulator, name, noise, seed)
    skill_files = {file.stem: file for file in simulator.assembly.folder.skill_files}
    where = skill_files[simulator.skill.name]
    out.print(printable(f"The policy is in {path}. To use it, put `policy: {name}` in {where}."))


def _compare(simulator: "Simulator", name: str, noise: float, seed: int) -> None:
    from offscript.simulation.tally import Tally
    from offscript.skills.catalog.policy.choosing import WRITTEN

    figures = (Column(title, justify="right") for title in ("Success rate", "Mean turns", "Mean reward"))
    table, channel, rewards = Table("Policy", *figures, box=box.SIMPLE_HEAD), simulator.by_moves(noise), []
    for one in (name, WRITTEN):
        tally = Tally.of(simulator.visits(simulator.policy(one), channel, COMPARED_ON, f"test {seed}"))
        table.add_row(one, f"{tally.success_rate:.3f}", f"{tally.mean_turns:.2f}", f"{tally.mean_reward:.1f}")
        rewards.append(tally.mean_reward)
    out.print(f"With {COMPARED_ON:,} new shoppers, {noise:.0%} of their moves misheard:", table)
    if rewards[0] < rewards[1] + WORTH_SWITCHING:
        out.print("It does no better than the written policy, so there is no reason to switch.")
    else:
        out.print(
            f"It earns more here. Before you switch, read `offscript simulate DIR --policy {name} --text`."
        )
