"""What a simulated shopper comes for. Every need is read off one item on sale, so it can always be met."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import ROUND_CEILING, ROUND_FLOOR, Context, Decimal
from math import floor
from random import Random

import numpy as np

from offscript.simulation.habits import Habits, count_from
from offscript.skills.catalog import wording
from offscript.skills.catalog.goal import Constraint, Goal
from offscript.skills.catalog.policy.space import MAX_COLUMNS, topics
from offscript.skills.catalog.ranking import Ranking
from offscript.skills.catalog.shelf import Shelf

FEATURED_WEIGHT = 3
# What nearly every item has is not worth asking for.
COMMONPLACE = 0.8
# In a large table, what only a few items have is more often a typo than something that people seek.
RARE_COUNT, RARE_SHARE = 5, 0.01
# An offer answers some questions before they are put.
SPARE_WONDERS = 2
LOOSER_BY = 3
"""Deciles between what is said at first and what second thoughts make of it."""


@dataclass(frozen=True)
class Need:
    meant: Constraint
    """What the item has to meet."""
    said: Constraint | None
    """How it is put at first: as it is meant, more loosely, vaguely, or not at all."""

    @property
    def column(self) -> str:
        return self.meant.column


@dataclass(frozen=True)
class Errand:
    target: int
    """A row that meets every need. Others may too."""
    needs: tuple[Need, ...]
    wonders: tuple[str, ...]
    """Columns to ask about out of mere interest, in order."""
    questions: int
    """How many questions to put, unless the needs call for more."""
    patience: int


class Errands:
    def __init__(self, shelf: Shelf, habits: Habits) -> None:
        self.shelf = shelf
        self.habits = habits
        self.topics = topics(shelf)[:MAX_COLUMNS]
        self._ranking = Ranking(shelf)
        self._on_sale: list[int] = np.flatnonzero(shelf.table.available).tolist()
        self._wishes: dict[tuple[str, int], Constraint | None] = {}
        self._shares: dict[Constraint, float] = {}

    def draw(self, rng: Random) -> Errand:
        habits, target = self.habits, rng.choice(self._on_sale)
        wishes = {header: wish for header in self.topics if (wish := self.wish(header, target))}
        weights = {header: self._weight(header) * (1 - self._share(wish)) for header, wish in wishes.items()}
        stated = self._pick(weights, count_from(habits.needs, rng), rng)
        needs = {header: Need(wishes[header], self._put(wishes[header], rng)) for header in stated}
        # A preference is worth the name only if the obvious choice fails it.
        obvious = self._obvious_choice(needs.values())
        failed = [header for header, wish in wishes.items() if not self.shelf.meets(wish, obvious)]
        changes = count_from(habits.changes, rng) - len(needs.keys() & failed)
        hidden = self._pick({header: weights[header] for header in failed if header in weights}, changes, rng)
        needs |= {header: Need(wishes[header], None) for header in hidden}
        others = {header: self._weight(header) for header in self.topics if header not in needs}
        questions, patience = count_from(habits.questions, rng), count_from(habits.patience, rng)
        wonders = self._pick(others, questions + SPARE_WONDERS, rng)
        return Errand(target, tuple(needs.values()), tuple(wonders), questions, patience)

    def wish(self, header: str, row: int) -> Constraint | None:
        """What someone who wants this item would ask of the column, if anything."""
        cell = header, int(self.shelf.columns[header].codes[row])
        if cell not in self._wishes:
            wish = self._read_off(header, row)
            rare = min(RARE_COUNT / len(self._on_sale), RARE_SHARE)
            self._wishes[cell] = wish if wish and rare <= self._share(wish) <= COMMONPLACE else None
        return self._wishes[cell]

    def any_wish(self, header: str, rng: Random) -> Constraint | None:
        return self.wish(header, rng.choice(self._on_sale))

    def _obvious_choice(self, needs: Iterable[Need]) -> int:
        goal = Goal(tuple(need.said for need in needs if need.said))
        return self._ranking.best(goal, np.flatnonzero(self.shelf.matching(goal.hard)))[0]

    def _read_off(self, header: str, row: int) -> Constraint | None:
        shelf, column = self.shelf, self.shelf.columns[header]
        match column.value(row):
            case tuple(labels) if header in shelf.labels:
                # 'eng' and 'en-US' are one language to a shopper.
                name = wording.value_name(column, labels[0])
                alike = (
                    code for code in column.spec.values or () if wording.value_name(column, code) == name
                )
                return Constraint(header, "in", tuple(dict.fromkeys((labels[0], *alike))))
            case True:
                return Constraint(header, "in", (True,))
        if not shelf.has_scale(header) or (number := shelf.number(header, row)) is None:
            return None
        leaning = 1 if column.spec.kind == "date" or shelf.percentile(header, row) >= 0.5 else -1
        return self._bound(
            header, number, -1 if column is shelf.price else shelf.better(header) or leaning, 0
        )

    def _bound(self, header: str, number: float, direction: int, slack: int) -> Constraint:
        """A round figure at the last decile that the number reaches, or `slack` deciles short of that."""
        deciles = self.shelf.quantiles(header)[1:-1][::direction]
        reached = [float(decile) for decile in deciles if direction * decile <= direction * number]
        bound = reached[max(len(reached) - 1 - slack, 0)] if reached else number
        if self.shelf.columns[header].spec.kind in ("year", "date"):
            bound = float(floor(bound))
        else:
            outward = Context(prec=2, rounding=ROUND_FLOOR if direction > 0 else ROUND_CEILING)
            bound = float(outward.plus(Decimal(repr(bound))))
        return Constraint(header, ">=" if direction > 0 else "<=", bound)

    def _put(self, wish: Constraint, rng: Random) -> Constraint:
        if wish.op == "in":
            return wish
        if rng.random() < self.habits.vague:
            return Constraint(wish.column, "high" if wish.op == ">=" else "low")
        if rng.random() < self.habits.second_thoughts:
            return self._bound(wish.column, wish.number, 1 if wish.op == ">=" else -1, LOOSER_BY)
        return wish

    def _share(self, wish: Constraint) -> float:
        if wish not in self._shares:
            self._shares[wish] = np.count_nonzero(self.shelf.matching([wish])) / len(self._on_sale)
        return self._shares[wish]

    def _weight(self, header: str) -> float:
        return FEATURED_WEIGHT if self.shelf.columns[header].spec.featured else 1

    def _pick(self, weights: dict[str, float], count: int, rng: Random) -> list[str]:
        """Take up to `count` columns out of `weights`. The price goes by its own rate."""
        price, picked = self.shelf.price.header if self.shelf.price else None, list[str]()
        while weights and len(picked) < count:
            others = [header for header in weights if header != price]
            if price in weights and (not others or rng.random() < self.habits.about_price):
                picked.append(str(price))
            else:
                picked += rng.choices(others, [weights[header] for header in others])
            del weights[picked[-1]]
        return picked
