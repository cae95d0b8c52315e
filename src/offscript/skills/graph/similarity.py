"""How like each example a message is. Neither measure is trained, so an edit counts at once."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Protocol

import numpy as np

from offscript.language.encoder import Encoder
from offscript.language.models import Model, Models
from offscript.language.reading import Reading, Vectors
from offscript.language.tokens import stem

Words = tuple[str, ...]


class Similarity(Protocol):
    @property
    def threshold(self) -> float:
        """The default, as tuned by benchmarks/graph.py."""

    def __call__(self, reading: Reading) -> Vectors:
        """A cosine for each example."""


class ByMeaning:
    threshold = 0.44

    def __init__(self, examples: Sequence[Words], encoder: Encoder, models: Models, name: str) -> None:
        inputs = [encoder.hash, examples]
        if (model := models.load(name, inputs)) is None:
            model = Model(
                {"vectors": encoder.encode_all(examples, specials=True)},
                {"examples": [*map(" ".join, examples)]},
            )
            models.save(name, inputs, model)
        self._vectors = model.arrays["vectors"]

    def __call__(self, reading: Reading) -> Vectors:
        return self._vectors @ reading.vector


class ByWords:
    """The paper's measure: TF-IDF, here over stems and pairs of them."""

    threshold = 0.37

    def __init__(self, examples: Sequence[Words]) -> None:
        from sklearn.feature_extraction.text import TfidfVectorizer

        self._tfidf = TfidfVectorizer(analyzer=_terms, sublinear_tf=True, dtype=np.float32)
        self._vectors = self._tfidf.fit_transform(examples)

    def __call__(self, reading: Reading) -> Vectors:
        words = tuple(token.word for token in reading.tokens)
        cosines: Vectors = (self._vectors @ self._tfidf.transform([words]).T).toarray()[:, 0]
        # Words that no example has are dropped, so that one known word could otherwise make a perfect match.
        known = sum(stem(word) in self._tfidf.vocabulary_ for word in words)
        return cosines * np.float32((known / len(words)) ** 0.5)


def _terms(words: Words) -> list[str]:
    stems = list(map(stem, words))
    return [*stems, *map(" ".join, pairwise(stems))]
