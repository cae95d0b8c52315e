"""A trained policy, and its file."""

import json
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import safetensors
import safetensors.numpy

from offscript.errors import Place, PolicyError
from offscript.skills.catalog.policy import network
from offscript.skills.catalog.policy.decisions import Decision
from offscript.skills.catalog.policy.situation import Situation
from offscript.skills.catalog.policy.space import Choices, Space, topics
from offscript.skills.catalog.shelf import Floats, Shelf

FORMAT = 1

Weights = Mapping[str, Floats]


class Learned:
    """Takes the decision that its network scores highest.

    With `is_guarded`, as it always is in a bot, it does what is owed and picks only among sensible decisions.
    """

    def __init__(self, weights: Weights, space: Space, *, is_guarded: bool = True) -> None:
        self.weights = weights
        self.space = space
        self._is_guarded = is_guarded

    def choose(self, situation: Situation) -> Decision:
        if self._is_guarded and (owed := situation.owed):
            return owed
        state = self.space.state(situation)
        choices = (self.space.sensible if self._is_guarded else self.space.possible)(situation, state)
        return self.space.decisions[int(self.scores(state, choices).argmax())]

    def scores(self, state: Floats, choices: Choices) -> Floats:
        scores = network.scores(self.weights, state[None], self.space.traits)[0]
        return np.where(choices, scores, np.float32(-np.inf))

    def to_bytes(self) -> bytes:
        columns = None if network.is_shared(self.weights) else self.space.headers
        about = json.dumps({"format": FORMAT, "columns": columns})
        return safetensors.numpy.save(dict(self.weights), {"policy": about})

    @classmethod
    def read(cls, path: Path, shelf: Shelf) -> "Learned":
        try:
            with safetensors.safe_open(path, framework="numpy") as file:
                about = json.loads((file.metadata() or {})["policy"])
                if about["format"] > FORMAT:
                    raise PolicyError(Place(path), "a later Offscript trained this policy; upgrade Offscript")
                weights = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
            columns, hidden, known = about["columns"], len(weights["in.bias"]), topics(shelf)
            lost = [header for header in columns or () if header not in known]
        except (OSError, safetensors.SafetensorError, KeyError, TypeError, ValueError) as error:
            raise PolicyError(Place(path), "not a policy that `offscript learn` wrote, or damaged") from error
        if lost:
            cause = f"this policy was trained on a catalog with the column {lost[0]!r}"
            raise PolicyError(
                Place(path), f"{cause}; train it again, with --transferable to suit any catalog"
            )
        space = Space(shelf, columns)
        shapes = network.shapes_for(space, hidden, is_transferable=columns is None)
        is_finite = all(np.isfinite(array).all() for array in weights.values())
        if not is_finite or shapes != {name: array.shape for name, array in weights.items()}:
            raise PolicyError(Place(path), "the policy's weights are damaged; train it again")
        return cls(weights, space)
