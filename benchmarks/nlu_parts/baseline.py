"""Logistic regression on the same sentence vectors. It finds no entities."""

import time

from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from offscript.evaluation.trials import Trial
from offscript.language.parse import Parse
from offscript.language.tokens import words_of

REGULARISATION, THRESHOLD = 30, 0.4


def trial(split, encoder):
    def vectors(examples):
        texts = list(dict.fromkeys(words_of(example.text) for example in examples))
        found = dict(zip(texts, encoder.encode_all(texts, specials=True), strict=True))
        return [found[words_of(example.text)] for example in examples]

    started = time.perf_counter()
    with threadpool_limits(1):
        model = LogisticRegression(C=REGULARISATION, max_iter=1000)
        model.fit(vectors(split.train), [example.intent for example in split.train])
    seconds = time.perf_counter() - started
    best = [
        (str(model.classes_[row.argmax()]), row.max()) for row in model.predict_proba(vectors(split.held_out))
    ]
    parses = [Parse(intent if chance >= THRESHOLD else None, ((intent, chance),)) for intent, chance in best]
    return Trial(list(zip(split.held_out, parses, strict=True)), seconds)
