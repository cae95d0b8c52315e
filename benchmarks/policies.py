"""Table 7 of Tiwari et al. in our simulator, and how policies do with noise, text and new catalogs.

    python benchmarks/policies.py --data DIR [--plot FILE] [--keep DIR] [--workers N]

It needs the benchmarks extra. docs/benchmarks.md explains the scores.
"""

import argparse
import tempfile
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from os import environ
from pathlib import Path
from statistics import mean

from policy_parts.figures import DIGITS, draw_curves, interval, print_table, values, welch
from policy_parts.jobs import NOISE, VARIANTS, Agent, Test, Workbench
from policy_parts.shops import TABLES, open_shop

from offscript.learn.policies.run import Trial

SEEDS = range(5)
LEARNERS = [Agent(name, both) for name in ("actor-critic", "dqn", "double-dqn") for both in (False, True)]
GUARDED = Agent("double-dqn", is_guarded=True)
GUARDED_TRANSFERABLE = replace(GUARDED, variant="transferable")
BASELINES = {"random": "Random", "rule": "Rule agent", "written": "Written"}
PAPERS_BEST = 0.89


class Study:
    def __init__(self, bench: Workbench, pool: Executor) -> None:
        self._bench, self._pool = bench, pool
        self.runs: dict[Agent, list[list[Trial]]] = self._by_seed(bench.train, LEARNERS)
        tried = self._by_seed(bench.test, [Test(agent, series="choosing") for agent in LEARNERS])
        self.best = max(tried, key=lambda test: values(tried[test], "mean_reward").mean()).agent
        """Chosen on shoppers of its own, not on the test shoppers."""
        self.variants = {name: replace(self.best, variant=name) for name in VARIANTS}
        self.runs |= self._by_seed(bench.train, self.variants.values())
        self._guarded_runs = self._by_seed(bench.train, [GUARDED, GUARDED_TRANSFERABLE])

    def table_7(self) -> None:
        found = self._by_seed(self._bench.test, map(Test, ["random", "rule", *self.runs, "written"]))
        best = found[Test(self.best)]
        rows = [
            [
                BASELINES.get(test.agent, test.agent),
                *(interval(tallies, measure) for measure in DIGITS),
                *(welch(tallies, best, measure) for measure in ("success_rate", "mean_reward")),
                f"{mean(run[-1].dialogues for run in runs):,.0f}"
                if (runs := self.runs.get(test.agent))
                else "",
            ]
            for test, tallies in found.items()
        ]
        headers = ["Agent", "Success", "Reward", "Turns", "p, success", "p, reward", "Dialogues"]
        print_table(
            f"Table 7, at {NOISE:.0%} noise and with no guard. p is against {self.best}.", headers, rows
        )
        pairs = [
            (found[Test(replace(one, rewards_sentiment=False))], found[Test(one)]) for one in LEARNERS[1::2]
        ]
        for agent, pair in zip(LEARNERS[1::2], pairs, strict=True):
            print(f"{agent} against TR alone: p for reward {welch(*pair, 'mean_reward')}")

    def against_the_written(self) -> None:
        conditions = {f"{noise:.0%} noise": {"noise": noise} for noise in (0, 0.1, 0.2)}
        conditions["Text"] = {"in_text": True}
        agents = {
            "Written": "written",
            "Best of Table 7, guard added": self.best,
            "Learned under guard": GUARDED,
        }
        self._compare(
            "Against the written policy. p is of the reward.",
            {
                (name, title): Test(agent, is_served=True, **how)
                for name, how in conditions.items()
                for title, agent in agents.items()
            },
        )

    def on_new_catalogs(self) -> None:
        agent = self.variants["transferable"]
        tests = {
            "Written": Test("written"),
            "Transferable, no guard": Test(agent),
            "Transferable, learned under guard": Test(GUARDED_TRANSFERABLE, is_served=True),
        }
        self._compare(
            f"Trained on phones, tested elsewhere at {NOISE:.0%} noise. p is of the reward.",
            {
                (shop, title): replace(test, shop=shop)
                for shop in ("beers", "books")
                for title, test in tests.items()
            },
        )

    def speed(self) -> None:
        print("Processor time of double DQN, TR + SR, on one core:")
        for seed, run in zip(SEEDS, self.runs[Agent("double-dqn")], strict=True):
            reached = next(
                (f"{one.seconds:.0f} s" for one in run if one.success_rate >= PAPERS_BEST), "never"
            )
            print(f"  seed {seed}: {PAPERS_BEST} in a trial after {reached}, ended {run[-1].seconds:.0f} s")
        ends = ", ".join(f"{run[-1].seconds:.0f}" for run in self._guarded_runs[GUARDED])
        print(f"  under guard, the runs ended after {ends} s")

    def _compare(self, title: str, tests: dict[tuple[str, str], Test]) -> None:
        found = self._by_seed(self._bench.test, tests.values())
        rows = [
            [
                *label,
                *(interval(found[test], measure) for measure in DIGITS),
                welch(found[test], found[tests[label[0], "Written"]], "mean_reward"),
            ]
            for label, test in tests.items()
        ]
        print_table(f"\n{title}", ["", "Policy", "Success", "Reward", "Turns", "p"], rows)

    def _by_seed(self, job: Callable, cases: Iterable) -> dict:
        futures = {case: [self._pool.submit(job, case, seed) for seed in SEEDS] for case in cases}
        return {case: [future.result() for future in own] for case, own in futures.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--data", type=Path, required=True, help="holds devva/, craft_beers/ and goodbooks/")
    parser.add_argument("--plot", type=Path, help="where to draw the learning curves")
    parser.add_argument("--keep", type=Path, help="a folder for the trained policies, which a rerun reuses")
    parser.add_argument("--workers", type=int, default=2)
    arguments = parser.parse_args()

    started = time.monotonic()
    environ["OMP_NUM_THREADS"] = environ["OPENBLAS_NUM_THREADS"] = "1"
    workers = ProcessPoolExecutor(arguments.workers, get_context("spawn"))
    with tempfile.TemporaryDirectory() as scratch, workers as pool:
        bench = Workbench(arguments.data, arguments.keep or Path(scratch))
        bench.scratch.mkdir(parents=True, exist_ok=True)
        for shop in TABLES:
            open_shop(shop, bench.data, bench.scratch)
        study = Study(bench, pool)
        if arguments.plot:
            draw_curves(study.runs, study.best, arguments.plot)
        study.table_7()
        study.speed()
        study.on_new_catalogs()
        study.against_the_written()
    print(f"{(time.monotonic() - started) / 60:.0f} minutes in all")


if __name__ == "__main__":
    main()
