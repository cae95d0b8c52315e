"""The nearest of many vectors, found in a few milliseconds."""

import numpy as np

from offscript.language.reading import Vectors
from offscript.responders.retrieval.vectors import Halves

# Up to so many vectors are all compared in full.
EXACT_UP_TO = 10_000
AXES = 96
SHORTLIST = 400
SAMPLE = 10_000


class Index:
    """A search is bound by memory, so a first pass reads only each vector's principal components."""

    def __init__(self, vectors: Halves) -> None:
        self._vectors = vectors
        self._axes: Vectors | None = None
        if len(vectors) <= EXACT_UP_TO:
            self._sketches = vectors.astype(np.float32)
            return
        sample = vectors[:: len(vectors) // SAMPLE].astype(np.float32)
        self._axes = np.ascontiguousarray(np.linalg.eigh(sample.T @ sample).eigenvectors[:, -AXES:])
        pieces = np.array_split(vectors, len(vectors) // 2_000)
        self._sketches = np.concatenate([piece.astype(np.float32) @ self._axes for piece in pieces])

    def nearest(self, vector: Vectors, count: int) -> list[tuple[int, float]]:
        """Rows with their cosines, the nearest first."""
        if self._axes is None:
            rows, cosines = np.arange(len(self._sketches)), self._sketches @ vector
        else:
            rows = np.argpartition(self._sketches @ (vector @ self._axes), -SHORTLIST)[-SHORTLIST:]
            cosines = self._vectors[rows].astype(np.float32) @ vector
        best = np.argsort(-cosines, kind="stable")[:count]
        return list(zip(rows[best].tolist(), cosines[best].tolist(), strict=True))
