"""Experience replay."""

from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from offscript.skills.catalog.policy.space import Space


class Transition(NamedTuple):
    """One step, or a batch of them."""

    state: Any
    choices: Any
    action: Any
    chance: Any
    """With which the action was taken."""
    reward: Any
    next_state: Any
    next_choices: Any
    """None of them, if the dialogue has ended."""


class Replay:
    def __init__(self, space: Space, capacity: int) -> None:
        def states() -> NDArray[np.float16]:
            return np.zeros((capacity, space.size), dtype=np.float16)

        def choices() -> NDArray[np.bool_]:
            return np.zeros((capacity, len(space.decisions)), dtype=np.bool_)

        actions, numbers = np.zeros(capacity, dtype=np.int64), np.zeros(capacity, dtype=np.float32)
        self.arrays = Transition(states(), choices(), actions, numbers, numbers.copy(), states(), choices())
        self.added = 0
        self._capacity = capacity

    def add(self, transition: Transition) -> None:
        for array, value in zip(self.arrays, transition, strict=True):
            array[self.added % self._capacity] = value
        self.added += 1

    def sample(self, size: int, rng: np.random.Generator) -> Transition:
        rows = rng.integers(min(self.added, self._capacity), size=size)
        tensors = (torch.from_numpy(array[rows]) for array in self.arrays)
        return Transition(*(one.float() if one.dtype == torch.float16 else one for one in tensors))
