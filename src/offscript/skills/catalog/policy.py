"""When to ask and when to offer.

A policy chooses only between these. What is offered, what is said of it and when an order is placed are
outside its reach, so no policy can state a false fact or order without acceptance.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, Protocol

import numpy as np

from offscript.skills.catalog.discrepancy import Discrepancy
from offscript.skills.catalog.memory import Memory
from offscript.skills.catalog.shelf import Rows, Shelf

SAMPLE = 4000
BANDS = 6


@dataclass(frozen=True, eq=False)
class Situation:
    shelf: Shelf
    memory: Memory
    candidates: Rows
    """On sale, not rejected, and meeting every hard constraint."""

    def narrowing(self, header: str) -> float:
        """The share of candidates that an answer about this column is expected to rule out."""
        column = self.shelf.columns[header]
        rows = self.candidates[:: max(1, len(self.candidates) // SAMPLE)]
        codes, counts = np.unique(column.codes[rows], return_counts=True)
        known = np.array([column.cells[code] is not None for code in codes.tolist()], dtype=np.bool_)
        if not known.any():
            return 0.0
        counts = counts[known]
        if self.shelf.has_scale(header):
            # People answer with a rough band, not an exact figure.
            percentiles = self.shelf.percentiles(header, rows)
            counts = np.bincount((percentiles[~np.isnan(percentiles)] * BANDS).astype(int))
        # Nor do they choose among hundreds of values: a long list is worth no more than the bands.
        impurity = min(1 - float(((counts / counts.sum()) ** 2).sum()), 1 - 1 / BANDS)
        return impurity * float(counts.sum()) / len(rows)


@dataclass(frozen=True)
class Ask:
    column: str


@dataclass(frozen=True)
class Offer:
    then_ask: str | None = None


class Policy(Protocol):
    def choose(self, situation: Situation) -> Ask | Offer: ...


class Written:
    """Offer as soon as there is anything to go on, and ask only what is worth the shopper's time."""

    MAX_QUESTIONS = 2
    FEW_ENOUGH = 8
    WORTH_ASKING = 0.3
    # Everyone can name a budget and most can pick from a list, which cannot be said of a weight.
    EASE: ClassVar[dict[str, float]] = {"price": 0.1, "number": -0.15}

    def choose(self, situation: Situation) -> Ask | Offer:
        memory = situation.memory
        if memory.closed or len(memory.settled) >= self.MAX_QUESTIONS or len(situation.candidates) < 2:
            return Offer()
        if not memory.goal.constraints and not memory.seen:
            column = self._best_question(situation)
            return Ask(column) if column else Offer()
        is_picky = memory.discrepancy != Discrepancy.NONE or any(wish.extreme for wish in memory.goal.soft)
        if is_picky or len(situation.candidates) <= self.FEW_ENOUGH or len(memory.seen) > 1:
            return Offer()
        return Offer(self._best_question(situation))

    def _best_question(self, situation: Situation) -> str | None:
        memory = situation.memory
        worth = {
            column.header: situation.narrowing(column.header) + self.EASE.get(column.spec.kind or "", 0)
            for column in situation.shelf.featured
            if column.header not in memory.settled and not memory.goal.on(column.header)
        }
        best = max(worth, key=worth.__getitem__, default=None)
        return best if best and worth[best] >= self.WORTH_ASKING else None


POLICIES: dict[str, Callable[[], Policy]] = {"written": Written}
