"""Means over seeds with their intervals, Welch's t-test, and the learning curves."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from policy_parts.jobs import Agent
from scipy import stats

from offscript.learn.policies.run import Trial
from offscript.simulation.tally import Tally

DIGITS = {"success_rate": 3, "mean_reward": 1, "mean_turns": 2}
COLOURS = {"dqn": "#0072b2", "double-dqn": "#d55e00", "actor-critic": "#009e73"}
VARIANT_COLOURS = {"classified": "#cc79a7", "no-gdm": "#777777", "transferable": "#000000"}


def values(tallies: Sequence[Tally], measure: str) -> np.ndarray:
    return np.array([getattr(tally, measure) for tally in tallies])


def interval(tallies: Sequence[Tally], measure: str) -> str:
    """The mean, and the half-width of its 95% interval by Student's t."""
    found, digits = values(tallies, measure), DIGITS[measure]
    margin = stats.t.ppf(0.975, len(found) - 1) * stats.sem(found)
    return f"{found.mean():.{digits}f} ± {margin:.{digits}f}"


def welch(some: Sequence[Tally], others: Sequence[Tally], measure: str) -> str:
    """The two-sided p-value, unless there is nothing to test."""
    samples = values(some, measure), values(others, measure)
    if some is others or not any(sample.std() for sample in samples):
        return ""
    summaries = ((sample.mean(), sample.std(ddof=1), len(sample)) for sample in samples)
    p = stats.ttest_ind_from_stats(*next(summaries), *next(summaries), equal_var=False).pvalue
    return "<0.001" if p < 0.001 else f"{p:.3f}"


def print_table(title: str, headers: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    lines = [headers, ["---"] * len(headers), *rows]
    print(title, "", *(f"| {' | '.join(map(str, line))} |" for line in lines), "", sep="\n", flush=True)


def draw_curves(runs: Mapping[Agent, Sequence[Sequence[Trial]]], best: Agent, path: Path) -> None:
    """Each line is the mean of the seeds, and its band their range. A run that has stopped stays level."""
    figure = Figure(figsize=(11, 4), layout="constrained")
    learners, variants = figure.subplots(1, 2, sharey=True)
    for agent, seeds in runs.items():
        longest = max(seeds, key=len)
        rates = np.array(
            [[run[min(place, len(run) - 1)].success_rate for place in range(len(longest))] for run in seeds]
        )
        dialogues = [trial.dialogues for trial in longest]
        colour, style = VARIANT_COLOURS.get(agent.variant, COLOURS[agent.learner]), agent.rewards_sentiment
        for axes in [variants] if agent.variant else [learners, variants] if agent == best else [learners]:
            axes.plot(dialogues, rates.mean(axis=0), "-" if style else "--", color=colour, label=str(agent))
            axes.fill_between(dialogues, rates.min(axis=0), rates.max(axis=0), color=colour, alpha=0.08, lw=0)
    for axes, title in ((learners, "Learners"), (variants, "The best learner, varied")):
        axes.set(title=title, xlabel="Training dialogues", ylim=(0, 1))
        axes.legend(loc="lower right", fontsize="small")
        axes.grid(alpha=0.3)
    learners.set_ylabel("Success rate, development shoppers")
    figure.savefig(path, dpi=110)
