"""Which of a bot's topics the conversation is on, judged over five turns (RubyStar, section 3.2)."""

from collections.abc import Mapping, Sequence

import numpy as np

from offscript.language.encoder import Encoder
from offscript.language.models import Model, Models
from offscript.language.reading import Reading, Scores
from offscript.language.sentences import Sentence, Sentences
from offscript.spec.documents import shipped

TURNS = 5
ON_TOPIC = 0.5
"""The evidence from which one message can be trusted to be on a topic."""
FADING = 0.7
MOST_KEPT, LEAST_KEPT = 5, 0.02
REGULARISATION = 30.0


class TopicClassifier:
    def __init__(self, model: Model) -> None:
        self._topics = model.lists["topics"]
        self._weights = model.arrays["weights"]

    @classmethod
    def load(
        cls, examples: Mapping[str, Sequence[str]], encoder: Encoder, models: Models
    ) -> "TopicClassifier":
        """`examples` has sentences by the name of their topic."""
        inputs = [encoder.hash, {topic: list(texts) for topic, texts in examples.items()}, topicless()]
        if (model := models.load("topics", inputs)) is None:
            models.report("Learning topics")
            read = Sentences(encoder, by_word=False)
            model = train(
                {topic: read(texts) for topic, texts in examples.items() if texts}, read(topicless())
            )
            models.save("topics", inputs, model)
        return cls(model)

    def evidence(self, reading: Reading | Sentence) -> dict[str, float]:
        """What one message alone speaks for, the likeliest first. It is empty for a message on no topic."""
        if not reading.tokens:
            return {}
        logits = reading.vector @ self._weights[:-1] + self._weights[-1]
        odds = np.exp(logits - logits.max())
        chances = (odds / odds.sum())[:-1]
        likeliest = np.argsort(-chances)[:MOST_KEPT]
        return {self._topics[i]: round(float(chances[i]), 3) for i in likeliest if chances[i] >= LEAST_KEPT}

    def smoothed(self, evidence: Sequence[Mapping[str, float]]) -> Scores:
        """The topic of the conversation, from the evidence of its turns, the current one last."""
        sums = dict.fromkeys(self._topics, 0.0)
        for age, turn in enumerate(reversed(evidence[-TURNS:])):
            for topic in turn.keys() & sums.keys():
                sums[topic] += FADING**age * turn[topic]
        total = max(sum(sums.values()), 1)
        return Scores({topic: weight / total for topic, weight in sums.items()})


def topicless() -> list[str]:
    groups = shipped("language/data/topicless.yaml").values()
    return [text.strip() for group in groups for text in group.split("|")]


def train(examples: Mapping[str, Sequence[Sentence]], others: Sequence[Sentence]) -> Model:
    from sklearn.linear_model import LogisticRegression

    classes = [*examples.values(), others]
    vectors = np.array([one.vector for group in classes for one in group] + [0 * others[0].vector] * 50)
    labels = [label for label, group in enumerate(classes) for _ in group] + [len(examples)] * 50
    weights = np.zeros((vectors.shape[1] + 1, len(classes)), np.float32)
    if examples:
        fitted = LogisticRegression(C=REGULARISATION, class_weight="balanced").fit(vectors, labels)
        weights[:, : len(fitted.coef_)] = np.vstack([fitted.coef_.T, fitted.intercept_])
    return Model({"weights": -weights if len(classes) == 2 else weights}, {"topics": list(examples)})
