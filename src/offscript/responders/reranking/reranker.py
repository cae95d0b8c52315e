"""Scores for the candidates of a turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from offscript.dialogue.history import Past
from offscript.dialogue.responses import Response
from offscript.language.encoder import Encoder
from offscript.language.reading import Reading, Vectors
from offscript.responders.reranking.features import Scene, Wording, features, repetition, wording_of
from offscript.responders.reranking.weights import Weights
from offscript.responders.retrieval.vectors import encoded

# A reply may take up this share of a turn's wording. Past it, it loses up to so much of its score.
ECHO_FROM, REPEAT_COST = 0.5, 0.9
# Untrained, what it counts that a reply is on a subject of the turns before the message.
THREAD_WEIGHT = 0.2


@dataclass(frozen=True, eq=False)
class Reranker:
    encoder: Encoder
    weights: Weights | None = None
    """Without them it ranks by relevance and novelty."""

    @classmethod
    def load(cls, path: Path, encoder: Encoder) -> "Reranker":
        return cls(encoder, Weights.load(path, encoder) if path.exists() else None)

    def scores(self, reading: Reading, recent: Sequence[Past], responses: Sequence[Response]) -> list[float]:
        """For each response, from 0 to 1."""
        if not responses:
            return []
        earlier = [text for past in reversed(recent) for text in (past.reply, past.message)]
        scene = Scene([wording_of(text) for text in (reading.text, *earlier)], reading.vector)
        lacking = [response.text for response in responses if response.vector is None]
        fresh = iter(encoded(lacking, self.encoder) if lacking else ())
        vectors = np.array([next(fresh) if one.vector is None else one.vector for one in responses])
        return list(self.rank(scene, [wording_of(one.text) for one in responses], vectors).tolist())

    def rank(self, scene: Scene, replies: Sequence[Wording], vectors: Vectors) -> Vectors:
        if self.weights is None:
            merits = _relevance(scene, replies, vectors)
        else:
            rows = features(scene, replies, vectors, self.weights.rarity)
            merits = self.weights.scores(scene.vector, vectors, rows)
        # People do not say a turn over again, so no corpus could teach what that costs.
        repeated = np.array([repetition(scene, reply) for reply in replies], np.float32)
        scores: Vectors = merits * (1 - REPEAT_COST * np.maximum(repeated - ECHO_FROM, 0) / (1 - ECHO_FROM))
        return scores.clip(0, 1)


def _relevance(scene: Scene, replies: Sequence[Wording], vectors: Vectors) -> Vectors:
    thread = frozenset().union(*(turn.subjects for turn in scene.turns[1:4]))
    shares = np.array([len(reply.subjects & thread) / (len(reply.subjects) + 1) for reply in replies])
    cosines = vectors @ scene.vector + THREAD_WEIGHT * shares
    return np.asarray((1 + cosines) / (2 + THREAD_WEIGHT), np.float32)
