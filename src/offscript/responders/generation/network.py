"""A trained model served from ONNX, with beam search."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime

from offscript.responders.generation.vocabulary import END, START, Vocabulary

BEAM = 4


@dataclass(frozen=True)
class Hypothesis:
    units: tuple[str, ...]
    chances: tuple[float, ...]
    """The logarithm of each step's probability, the end's included."""


class Network:
    def __init__(self, encoder: Path, decoder: Path, source: Vocabulary, target: Vocabulary) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 4
        self._encoder, self._decoder = (
            onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
            for path in (encoder, decoder)
        )
        self._source, self._target = source, target

    def search(self, context: Sequence[str], part_of_day: int, longest: int) -> list[Hypothesis]:
        """The likeliest whole replies, the likeliest first."""
        memory, hidden = self._encoder.run(None, {"context": np.array([self._source.slots(context)])})
        last, beam, ended = self._target.slots([START]), [Hypothesis((), ())], list[Hypothesis]()
        for _ in range(longest):
            inputs = {"last": np.array(last), "part": np.full(len(beam), part_of_day), "hidden": hidden}
            chances, hidden = self._decoder.run(None, inputs | {"memory": memory})
            chances = chances[:, : len(self._target.tokens)]  # No spare slot stands for anything yet.
            totals = chances + np.array([[sum(one.chances)] for one in beam])
            best = np.argsort(-totals, axis=None, kind="stable")[: BEAM - len(ended)]
            before, beam, rows, last = beam, [], [], []
            for row, slot in zip(*np.unravel_index(best, totals.shape), strict=True):
                unit, steps = self._target.tokens[slot], (*before[row].chances, float(chances[row, slot]))
                if unit == END:
                    ended.append(Hypothesis(before[row].units, steps))
                else:
                    beam.append(Hypothesis((*before[row].units, unit), steps))
                    rows.append(row)
                    last.append(int(slot))
            if not beam:
                break
            hidden = hidden[:, rows]
        return sorted(ended, key=lambda one: -sum(one.chances))
