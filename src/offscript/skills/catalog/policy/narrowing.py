"""Which question to the shopper is worth most."""

from collections.abc import Iterable

import numpy as np

from offscript.skills.catalog.shelf import Rows, Shelf

SAMPLE = 4000
BANDS = 6
WORTH_ASKING = 0.3
# Everyone can name a budget and most can pick from a list, which cannot be said of a weight.
EASE = {"price": 0.1, "number": -0.15}


def best_question(shelf: Shelf, headers: Iterable[str], candidates: Rows) -> str | None:
    worth = {
        header: narrowing(shelf, header, candidates) + EASE.get(shelf.columns[header].spec.kind or "", 0)
        for header in headers
    }
    best = max(worth, key=worth.__getitem__, default=None)
    return best if best and worth[best] >= WORTH_ASKING else None


def narrowing(shelf: Shelf, header: str, candidates: Rows) -> float:
    """The share of candidates that an answer about this column is expected to rule out."""
    column = shelf.columns[header]
    rows = candidates[:: max(1, len(candidates) // SAMPLE)]
    codes, counts = np.unique(column.codes[rows], return_counts=True)
    known = np.array([column.cells[code] is not None for code in codes.tolist()], dtype=np.bool_)
    if not known.any():
        return 0.0
    counts = counts[known]
    if shelf.has_scale(header):
        # People answer with a rough band, not an exact figure.
        percentiles = shelf.percentiles(header, rows)
        counts = np.bincount((percentiles[~np.isnan(percentiles)] * BANDS).astype(int))
    # Nor do they choose among hundreds of values: a long list is worth no more than the bands.
    impurity = min(1 - float(((counts / counts.sum()) ** 2).sum()), 1 - 1 / BANDS)
    return impurity * float(counts.sum()) / len(rows)
