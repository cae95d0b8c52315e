"""The act and sentiment classifiers: logistic regression on the sentence vector and its word n-grams."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from importlib.resources import files
from itertools import pairwise
from pathlib import Path

import numpy as np

from offscript.language.encoder import Encoder, open_encoder
from offscript.language.models import Model, Models
from offscript.language.reading import Scores, Vectors
from offscript.language.tokens import tokenize
from offscript.spec.bot import DEFAULT_ENCODER, Examples
from offscript.spec.documents import shipped

# The vector carries the topic, which must not decide the act; n-grams carry 'not', 'too' and word order.
GRAM_WEIGHT = 0.2
REGULARISATION = 30.0

SHIPPED = Models(Path(__file__).parent / "data")
"""The heads for the default encoder and the shipped examples, so that a new bot starts at once."""


@dataclass(frozen=True)
class Example:
    text: str
    act: str
    sentiment: str


def shipped_examples() -> Examples:
    examples: Examples = shipped("language/data/examples.yaml")
    return examples


def flatten(*collections: Examples) -> list[Example]:
    return [
        Example(text, act, sentiment)
        for examples in collections
        for act, by_sentiment in examples.items()
        for sentiment, texts in by_sentiment.items()
        for text in texts
    ]


class Heads:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._grams = {gram: index for index, gram in enumerate(model.lists["grams"])}

    @classmethod
    def load(cls, encoder: Encoder, extra: Examples, models: Models) -> "Heads":
        """The heads for the shipped examples and a bot's own, trained first if they are stale."""
        inputs = [encoder.hash, _shipped_digest(), extra, GRAM_WEIGHT, REGULARISATION]
        model = SHIPPED.load("acts", inputs) or models.load("acts", inputs)
        if model is None:
            models.report("Learning acts and sentiment")
            model = train(encoder, flatten(shipped_examples(), extra))
            models.save("acts", inputs, model)
        return cls(model)

    def classify(self, vector: Vectors, words: Sequence[str]) -> tuple[Scores, Scores]:
        """The act and the sentiment."""
        grams = [len(vector) + self._grams[gram] for gram in _grams(words) if gram in self._grams]
        return self._scores("act", vector, grams), self._scores("sentiment", vector, grams)

    def _scores(self, head: str, vector: Vectors, grams: list[int]) -> Scores:
        weights = self._model.arrays[head]
        logits = vector @ weights[: len(vector)] + GRAM_WEIGHT * weights[grams].sum(axis=0) + weights[-1]
        odds = np.exp(logits - logits.max())
        return Scores(dict(zip(self._model.lists[head], (odds / odds.sum()).tolist(), strict=True)))


def train(encoder: Encoder, examples: Sequence[Example]) -> Model:
    from scipy import sparse
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.linear_model import LogisticRegression
    from threadpoolctl import threadpool_limits

    sentences = [[token.word for token in tokenize(example.text)] for example in examples]
    counts = Counter(gram for words in sentences for gram in _grams(words))
    grams = sorted(gram for gram, count in counts.items() if count > 1)
    present = CountVectorizer(analyzer=_grams, vocabulary=grams, dtype=np.float32).transform(sentences)
    vectors = sparse.csr_array(encoder.encode_all(sentences, specials=True))
    features = sparse.hstack([vectors, GRAM_WEIGHT * present], format="csr", dtype=np.float32)
    arrays, lists = {}, {"grams": grams}
    for head in ("act", "sentiment"):
        labels = [getattr(example, head) for example in examples]
        # On matrices this small, more threads only wait for each other.
        with threadpool_limits(1):
            fitted = LogisticRegression(C=REGULARISATION, tol=3e-4, max_iter=500).fit(features, labels)
        arrays[head] = np.ascontiguousarray(np.vstack([fitted.coef_.T, fitted.intercept_]), dtype=np.float32)
        lists[head] = fitted.classes_.tolist()
    return Model(arrays, lists)


def _grams(words: Sequence[str]) -> list[str]:
    shapes = ["0" if word[-1].isdecimal() else word for word in words]
    return sorted({*shapes, *map(" ".join, pairwise(["^", *shapes, "$"]))})


def _shipped_digest() -> str:
    """Stands for the shipped examples, which take longer to parse than the whole model takes to load."""
    return sha256(files("offscript").joinpath("language/data/examples.yaml").read_bytes()).hexdigest()


if __name__ == "__main__":
    # Retrains the shipped heads, which is needed after any change to the examples or to this file.
    Heads.load(open_encoder(DEFAULT_ENCODER, Path()), {}, SHIPPED)
