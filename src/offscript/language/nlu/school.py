"""Training, of each model from its own inputs, so that marking an entity does not retrain the intents."""

import re
from collections.abc import Callable
from dataclasses import astuple
from random import Random

from threadpoolctl import threadpool_limits

from offscript.language.models import Model, Models
from offscript.language.nlu import classifier, crf, features, tagger
from offscript.language.nlu.corpus import Corpus
from offscript.language.nlu.lexicon import Lexicon
from offscript.language.nlu.variation import variations
from offscript.language.sentences import Sentences
from offscript.language.tokens import words_of

# The tagger needs to see sentences with no entity, but not thousands of them.
LEAST_UNMARKED = 400


class School:
    def __init__(self, corpus: Corpus, lexicon: Lexicon, sentences: Sentences, models: Models | None) -> None:
        self._corpus, self._lexicon, self._sentences, self._models = corpus, lexicon, sentences, models

    def intents(self) -> Model:
        """An intent's name, such as `card_not_working`, is one more example of it."""
        pairs = [(example.text, example.intent) for example in self._corpus.examples]
        names = {name_as_words(intent): intent for _, intent in pairs}
        said = {words_of(text) for text, _ in pairs}
        pairs += [pair for pair in names.items() if _is_wording(pair[0]) and words_of(pair[0]) not in said]
        texts, labels = zip(*pairs, strict=True)
        return self._model(
            "intents", [pairs, classifier.SETTINGS], lambda: classifier.train(self._sentences(texts), labels)
        )

    def entities(self) -> Model | None:
        corpus = self._corpus
        worded = [one for one in dict.fromkeys(corpus.examples) if words_of(one.text)]
        marked, unmarked = [one for one in worded if one.marks], [one for one in worded if not one.marks]
        if not marked:
            return None
        examples = marked + Random(0).sample(unmarked, min(len(unmarked), max(len(marked), LEAST_UNMARKED)))

        def train() -> Model:
            every = examples + variations(marked, corpus.values)
            return tagger.train(self._sentences([one.text for one in every]), every, self._lexicon)

        marks = [(one.text, one.intent, list(map(astuple, one.marks))) for one in examples]
        inputs = [marks, corpus.values, corpus.patterns, corpus.synonyms, crf.SETTINGS, features.VERSION]
        return self._model("entities", inputs, train)

    def _model(self, name: str, inputs: list[object], train: Callable[[], Model]) -> Model:
        models, inputs = self._models, [self._sentences.encoder.hash, *inputs]
        if models and (model := models.load(name, inputs)):
            return model
        if models:
            models.report(f"Learning {name}")
        # On matrices this small, more threads only wait for each other.
        with threadpool_limits(1):
            model = train()
        if models:
            models.save(name, inputs, model)
        return model


def name_as_words(intent: str) -> str:
    return re.sub(r"[\W_]+|(?<=[a-z])(?=[A-Z])", " ", intent.rpartition("/")[2]).strip().lower()


def _is_wording(name: str) -> bool:
    """Not a code, such as `q17`."""
    words = words_of(name)
    return bool(words) and all(word.isalpha() and len(word) > 1 for word in words)
