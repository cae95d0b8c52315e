"""What users made of their conversations, from 1 to 5."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from math import sqrt
from typing import Any

import sqlalchemy as sa

from offscript.store.database import Transaction
from offscript.store.schema import conversations, turns


@dataclass(frozen=True)
class Rated:
    rating: int
    turns: list[tuple[str, str, str]]
    """Each as its message, its reply's text, and the source of that."""


@dataclass(frozen=True)
class Ratings:
    conversations: int
    rated: int
    mean: float | None
    standard_error: float | None


def rated(db: Transaction) -> Iterator[Rated]:
    rows = db.execute(
        sa.select(conversations.c.id, conversations.c.rating, turns.c.message, turns.c.reply, turns.c.source)
        .join(turns)
        .where(conversations.c.rating.is_not(None))
        .order_by(conversations.c.id, turns.c.number)
    )
    for (_, rating), own in groupby(rows, lambda row: (row.id, row.rating)):
        yield Rated(rating, [(row.message, json.loads(row.reply)["text"], row.source) for row in own])


def overall(db: Transaction) -> Ratings:
    return _ratings(*db.execute(sa.select(*_totals())).one())


def by_variant(db: Transaction) -> dict[str, Ratings]:
    variant = conversations.c.variant
    query = sa.select(variant, *_totals()).where(variant.is_not(None)).group_by(variant).order_by(variant)
    return {name: _ratings(*totals) for name, *totals in db.execute(query)}


def _totals() -> list[sa.ColumnElement[Any]]:
    rating = conversations.c.rating
    return [
        sa.func.count(conversations.c.id),
        sa.func.count(rating),
        sa.func.sum(rating),
        sa.func.sum(rating * rating),
    ]


def _ratings(count: int, rated: int, total: int, squares: int) -> Ratings:
    if rated < 2:
        return Ratings(count, rated, float(total) if rated else None, None)
    variance = (rated * squares - total**2) / (rated * (rated - 1))
    return Ratings(count, rated, total / rated, sqrt(variance / rated))
