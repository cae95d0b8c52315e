"""The two networks. One function serves NumPy and trains in PyTorch, so the two cannot drift apart."""

from collections.abc import Mapping
from types import ModuleType
from typing import Any

import numpy as np

from offscript.skills.catalog.policy.space import (
    BY_COLUMN,
    COLUMN_FEATURES,
    GENERAL,
    GENERAL_FEATURES,
    TRAITS,
    Space,
)

Shapes = dict[str, tuple[int, ...]]


def flat_shapes(inputs: int, hidden: int, outputs: int) -> Shapes:
    """The paper's: one hidden layer over the whole state. It knows each column by its place."""
    return {"in": (inputs, hidden), "in.bias": (hidden,), "out": (hidden, outputs), "out.bias": (outputs,)}


def shared_shapes(hidden: int) -> Shapes:
    """Every column is scored by the same weights, so that it fits any catalog."""
    return flat_shapes(GENERAL_FEATURES, hidden, len(GENERAL)) | {
        "totals": (COLUMN_FEATURES, hidden),
        "column": (COLUMN_FEATURES, hidden),
        "traits": (TRAITS, hidden),
        "column.out": (hidden, len(BY_COLUMN)),
        "column.out.bias": (len(BY_COLUMN),),
    }


def shapes_for(space: Space, hidden: int, *, is_transferable: bool) -> Shapes:
    return shared_shapes(hidden) if is_transferable else flat_shapes(space.size, hidden, len(space.decisions))


def is_shared(weights: Mapping[str, Any]) -> bool:
    return "column" in weights


def scores(weights: Mapping[str, Any], states: Any, traits: Any, arrays: ModuleType = np) -> Any:
    """For a batch of states, a score for each decision. `arrays` is the library that they belong to."""
    if not is_shared(weights):
        hidden = (states @ weights["in"] + weights["in.bias"]).clip(min=0)
        return hidden @ weights["out"] + weights["out.bias"]
    count = len(states)
    columns = states[:, GENERAL_FEATURES:].reshape(count, len(traits), COLUMN_FEATURES)
    whole = states[:, :GENERAL_FEATURES] @ weights["in"] + columns.sum(1) @ weights["totals"]
    whole = whole + weights["in.bias"]
    each = whole[:, None] + columns @ weights["column"] + traits @ weights["traits"]
    general = whole.clip(min=0) @ weights["out"] + weights["out.bias"]
    by_column = each.clip(min=0) @ weights["column.out"] + weights["column.out.bias"]
    return arrays.concatenate([general, by_column.reshape(count, len(traits) * len(BY_COLUMN))], axis=1)
