"""What the reranker sees of a reply and of the conversation that it would go on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import log1p, sqrt

import numpy as np

from offscript.language.reading import Vectors
from offscript.language.tokens import words_of
from offscript.responders.retrieval.gist import listed, subjects_of

FEATURES = 22
WINDOW = 7
"""How many turns are looked at: the message, and three of each speaker's before it."""

Rarity = Mapping[str, float]
"""From near 0 for a term that every turn has to 1, which an unlisted term has."""


@dataclass(frozen=True)
class Wording:
    words: tuple[str, ...]
    subjects: frozenset[str]
    pairs: frozenset[tuple[str, str]]
    asks: bool
    ends_asking: bool


@lru_cache(maxsize=2_000)
def wording_of(text: str) -> Wording:
    words = words_of(text)
    pairs = frozenset(pairwise(("", *words)))
    return Wording(words, subjects_of(words), pairs, "?" in text, text.rstrip().endswith("?"))


@dataclass(frozen=True, eq=False)
class Scene:
    """The conversation so far."""

    turns: Sequence[Wording]
    """The latest first, so that the message leads and the bot's own are at the odd places."""
    vector: Vectors
    """The message's."""


def repetition(scene: Scene, reply: Wording) -> float:
    """The largest share of its pairs of words that any one turn has had."""
    return max(len(reply.pairs & turn.pairs) for turn in scene.turns) / max(len(reply.pairs), 1)


def features(scene: Scene, replies: Sequence[Wording], vectors: Vectors, rarity: Rarity) -> Vectors:
    """A row for each reply."""

    def weight(terms: frozenset[str]) -> float:
        return sum(rarity.get(term, 1.0) ** 2 for term in terms)

    message, turns = scene.turns[0], scene.turns[:WINDOW]
    groups = [
        frozenset().union(*(turn.subjects for turn in turns[a:b])) for a, b in pairwise((0, 1, 2, 3, WINDOW))
    ]
    sizes, heard = [weight(group) for group in groups], frozenset().union(*groups)
    own_last, rows = turns[:2][-1], []
    for reply, cosine in zip(replies, (vectors @ scene.vector).tolist(), strict=True):
        size, length = weight(reply.subjects), log1p(len(reply.words))
        shared = [weight(reply.subjects & group) for group in groups]
        answers = not listed("lead-ins").isdisjoint(reply.words[:1])
        likeness = [cosine, cosine**2, sqrt(len(reply.pairs & message.pairs))]
        overlap = [part / (sqrt(size * whole) + 0.1) for part, whole in zip(shared, sizes, strict=True)]
        novelty = [
            weight(reply.subjects - heard) / (size + 0.1),
            len(set(reply.words)) / (len(reply.words) + 1),
        ]
        lengths = [length, length**2, *(abs(length - log1p(len(one.words))) for one in (message, own_last))]
        manner = [reply.asks, reply.ends_asking, reply.asks and message.asks]
        manner += [answers, answers and message.ends_asking]
        rows.append([*likeness, *overlap, *map(sqrt, shared), *novelty, *lengths, *manner])
    return np.array(rows, dtype=np.float32)
