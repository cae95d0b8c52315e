"""Set simulated shoppers beside those of DevVA's training dialogues.

    python benchmarks/shoppers.py --data DIR [--fit]

With --fit, it first fits the habits anew, and prints them as they stand in simulation/habits.yaml.
"""

import argparse
import tempfile
from collections import Counter
from dataclasses import astuple, dataclass, replace
from itertools import takewhile
from pathlib import Path
from statistics import mean

import devva
from policy_parts.shops import open_shop

from offscript.runtime.assembly import Assembly
from offscript.simulation.habits import Habits
from offscript.simulation.shopper import Utterance
from offscript.simulation.simulator import Simulator
from offscript.skills.catalog.moves import Constrain
from offscript.skills.catalog.policy.decisions import Decision
from offscript.skills.catalog.policy.situation import Situation

SHOPPERS, FITTING_ROUNDS = 4000, 6
VAGUE = " ".join(devva.DIRECTIONS.values()).split()


@dataclass(frozen=True)
class Counts:
    """Of one dialogue."""

    needs: int
    vague: int
    prices: int
    questions: int
    changes: int
    second_thoughts: int
    turns: int
    """Less the closing thanks, and the turns that answer an agent's attempt to persuade."""
    opens_with_needs: bool
    is_delighted: bool


class Clerk:
    """Serves as DevVA's agents do: asks for the needs, offers, answers."""

    def choose(self, situation: Situation) -> Decision:
        return situation.owed or Decision("result" if situation.memory.goal.constraints else "specification")


def of_corpus(dialogue: list[devva.Utterance]) -> Counts:
    def kind(utterance: devva.Utterance) -> str | None:
        return devva.group_of(utterance.intent, devva.LABELS)

    def columns(utterances: list[devva.Utterance]) -> dict[str, bool]:
        """Each with whether it is put vaguely."""
        slots = (slot for utterance in utterances for slot in utterance.slots.split(","))
        return {
            header: any(word in slot.lower() for word in VAGUE)
            for slot in slots
            for header, _ in devva.labelled(slot)
        }

    turns = [one for one in dialogue if kind(one) != "thank" and one.intent != "feedback"]
    first = list(takewhile(lambda one: kind(one) in ("open", "wish") and one.sentiment != "Neg", turns))
    needs, changes = columns(first), [one for one in turns[len(first) :] if kind(one) == "wish"]
    return Counts(
        needs=len(needs),
        vague=sum(needs.values()),
        prices="Price" in needs,
        questions=sum(kind(one) == "ask" for one in turns),
        changes=len(changes),
        second_thoughts=sum(not needs.keys().isdisjoint(columns([one])) for one in changes),
        turns=len(turns),
        opens_with_needs=bool(columns(turns[:1])),
        is_delighted=any(kind(one) == "accept" and one.sentiment == "Pos" for one in turns),
    )


def of_simulation(said: list[Utterance]) -> Counts:
    def wishes(*gists: str) -> list:
        moves = (move for one in said if one.gist in gists for move in one.moves)
        return [move.constraint for move in moves if isinstance(move, Constrain)]

    needs, changes = wishes("open", "need"), wishes("rethink")
    return Counts(
        needs=len(needs),
        vague=sum(wish.is_soft for wish in needs),
        prices=any(wish.column == "Price" for wish in needs),
        questions=sum(one.gist == "ask" for one in said),
        changes=len(changes),
        second_thoughts=sum(any(wish.column == need.column for need in needs) for wish in changes),
        turns=len(said),
        opens_with_needs=bool(wishes("open")),
        is_delighted=said[-1].sentiment.top == "positive",
    )


def simulate(shop: Assembly, habits: Habits, series: str) -> list[Counts]:
    simulator = Simulator(shop, habits=habits)
    visits = simulator.visits(Clerk(), simulator.by_moves(), SHOPPERS, series)
    return [of_simulation(visit.shopper.utterances) for visit in visits]


def means(counts: list[Counts]) -> Counts:
    return Counts(*map(mean, zip(*map(astuple, counts), strict=True)))


def chances(counts: list[Counts], name: str, most: int = 6) -> list[float]:
    times = Counter(min(getattr(one, name), most) for one in counts)
    return [round(times[count] / len(counts), 3) for count in range(max(times) + 1)]


def fit(shop: Assembly, corpus: list[Counts]) -> dict:
    """Counts are copied. A rate whose effect depends on the table is scaled until the means agree."""
    real = means(corpus)
    fitted = {
        "opens_with_needs": round(real.opens_with_needs, 3),
        "needs": chances(corpus, "needs"),
        "changes": chances(corpus, "changes"),
        "questions": chances(corpus, "questions"),
        "delight": round(real.is_delighted, 3),
    }
    effects = {"vague": "vague", "about_price": "prices", "second_thoughts": "second_thoughts"}
    fitted |= dict.fromkeys(effects, 0.5)
    for _ in range(FITTING_ROUNDS):
        simulated = means(simulate(shop, replace(Habits.fitted(), **fitted), "fit"))
        for rate, effect in effects.items():
            ratio = getattr(real, effect) / getattr(simulated, effect)
            fitted[rate] = round(min(fitted[rate] * ratio, 1), 3)
    return fitted


def describe(counts: list[Counts]) -> dict[str, str]:
    def spread(name: str) -> str:
        shares = ", ".join(f"{share:.0%}" for share in chances(counts, name, 3))
        return f"{getattr(average, name):.2f} ({shares})"

    average = means(counts)
    return {
        "Needs stated at first (0, 1, 2, more)": spread("needs"),
        "Questions about offers (0, 1, 2, more)": spread("questions"),
        "Changes of goal (0, 1, 2, more)": spread("changes"),
        "Needs that are vague": f"{average.vague / average.needs:.0%}",
        "Changes that tighten a stated need": f"{average.second_thoughts / average.changes:.0%}",
        "Shoppers who name a price": f"{average.prices:.0%}",
        "Shoppers who accept gladly": f"{average.is_delighted:.0%}",
        "Turns (not fitted)": f"{average.turns:.2f}",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds devva/")
    parser.add_argument("--fit", action="store_true")
    arguments = parser.parse_args()
    dialogues = devva.read_dialogues(arguments.data / "devva" / "dialogues.csv")
    corpus = [of_corpus(dialogue) for dialogue in devva.training(dialogues)]
    with tempfile.TemporaryDirectory() as scratch:
        shop, habits = open_shop("phones", arguments.data, Path(scratch)), Habits.fitted()
        if arguments.fit:
            fitted = fit(shop, corpus)
            print(*(f"{name}: {value}" for name, value in fitted.items()), "", sep="\n")
            habits = replace(habits, **fitted)
        real, simulated = describe(corpus), describe(simulate(shop, habits, "shown"))
    print(f"| Per dialogue | DevVA, {len(corpus)} dialogues | Simulated, {SHOPPERS:,} |\n|---|---|---|")
    for name in real:
        print(f"| {name} | {real[name]} | {simulated[name]} |")


if __name__ == "__main__":
    main()
