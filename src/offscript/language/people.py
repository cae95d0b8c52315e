"""Which words look like people's names, whatever their letter case."""

from dataclasses import replace

from offscript.language.encoder import Encoder
from offscript.language.heads import SHIPPED, weights_of
from offscript.language.models import Model, Models
from offscript.language.sentences import Sentence
from offscript.language.tokens import Token
from offscript.spec.documents import shipped

REGULARISATION = 10.0


class People:
    """Logistic regression on a word's vector."""

    def __init__(self, encoder: Encoder, models: Models) -> None:
        lists = shipped("language/data/people.yaml")
        names, words = lists["name"].split(), lists["word"].split()
        inputs = [encoder.hash, names, words, REGULARISATION]
        if (model := SHIPPED.load("people", inputs) or models.load("people", inputs)) is None:
            model = _train(encoder, names, words)
            models.save("people", inputs, model)
        self._weights = model.arrays["weights"]

    def marked(self, sentence: Sentence) -> tuple[Token, ...]:
        odds = sentence.word_vectors @ self._weights[:-1] + self._weights[-1]
        return tuple(
            replace(token, namelike=True) if own > 0 else token
            for token, own in zip(sentence.tokens, odds.tolist(), strict=True)
        )


def _train(encoder: Encoder, names: list[str], words: list[str]) -> Model:
    from sklearn.linear_model import LogisticRegression

    vectors = encoder.encode_all([[word] for word in (*names, *words)], specials=False)
    fitted = LogisticRegression(C=REGULARISATION).fit(vectors, [True] * len(names) + [False] * len(words))
    return Model({"weights": weights_of(fitted)[:, 1].copy()}, {})
