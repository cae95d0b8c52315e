"""Score the reranker on Topical-Chat, beside BM25 and the plain encoder.

    python benchmarks/reranker.py --data DIR [--split validation|test]

For `validation`, it is trained on valid_rare and two thirds of valid_freq, and scored on the rest, where
each baseline's window is chosen too. For `test`, it is trained on both files and scored on test_freq.
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cache, partial
from math import log, sqrt
from pathlib import Path
from random import Random
from statistics import fmean, median
from tempfile import TemporaryDirectory

import numpy as np
from sklearn.metrics import roc_auc_score

from offscript.dialogue.acts import say
from offscript.dialogue.history import LONGEST, Past
from offscript.dialogue.responses import Response
from offscript.language.encoder import Encoder, open_encoder, unit_length
from offscript.language.grammar import Grammar
from offscript.language.heads import Heads
from offscript.language.models import Models
from offscript.language.reader import Reader
from offscript.language.tokens import stem, words_of
from offscript.responders.reranking import Reranker
from offscript.responders.reranking.lessons import CHOICES, lessons_of
from offscript.responders.reranking.training import train
from offscript.responders.retrieval.corpus import Conversation, read_corpus
from offscript.responders.retrieval.vectors import encoded
from offscript.spec.bot import DEFAULT_ENCODER

# So many turns of context, each counting so much of the one after it.
WINDOWS = [
    (turns, decay) for turns in (1, 2, 3, 5, 7) for decay in (1, 0.7, 0.5, 0.3)[: 1 if turns == 1 else 4]
]
NOW = datetime(2027, 3, 10, tzinfo=UTC)


@dataclass(frozen=True)
class Case:
    context: Sequence[str]
    """The latest turn first."""
    candidates: Sequence[str]
    """The true reply first."""
    rating: float | None


Method = Callable[[Case], Sequence[float]]


def cases_of(conversations: Sequence[Conversation]) -> list[Case]:
    """Every turn but a conversation's first, among nine replies from other conversations."""
    rng, cases = Random(0), []
    replies = [(number, turn.text) for number, turns in enumerate(conversations) for turn in turns[1:]]
    for number, turns in enumerate(conversations):
        for place, turn in enumerate(turns[1:], 1):
            drawn = (
                text for own, text in rng.sample(replies, 3 * CHOICES) if own != number and text != turn.text
            )
            context = [one.text for one in reversed(turns[:place])]
            cases.append(Case(context, [turn.text, *drawn][:CHOICES], turn.rating))
    return cases


class Bm25:
    """On stems without function words, with the statistics of the training turns."""

    K1, B = 1.2, 0.75

    def __init__(self, texts: Sequence[str]) -> None:
        glue = Grammar().glue
        self.terms = cache(lambda text: Counter(stem(word) for word in words_of(text) if word not in glue))
        self.count, self.length = len(texts), fmean(self.terms(text).total() for text in texts)
        self.having = Counter(term for text in texts for term in self.terms(text))

    def __call__(self, case: Case, turns: int, decay: float) -> list[float]:
        query = Counter()
        for age, text in enumerate(case.context[:turns]):
            query.update({term: decay**age * self.idf(term) for term in self.terms(text)})
        return [self.score(query, self.terms(text)) for text in case.candidates]

    def idf(self, term: str) -> float:
        return log(1 + (self.count - self.having[term] + 0.5) / (self.having[term] + 0.5))

    def score(self, query: Counter, terms: Counter) -> float:
        norm = self.K1 * (1 - self.B + self.B * terms.total() / self.length)
        return sum(query[term] * n * (self.K1 + 1) / (n + norm) for term, n in terms.items() if term in query)


class Bench:
    def __init__(self, encoder: Encoder, scratch: Path, conversations: Sequence[Conversation]) -> None:
        texts = sorted({turn.text for turns in conversations for turn in turns})
        self.vectors = dict(zip(texts, encoded(texts, encoder), strict=True))
        reader = Reader(encoder, Heads.of_acts(encoder, {}, Models(scratch)), Grammar())
        self.read = cache(lambda text: replace(reader.read(text, NOW), word_vectors=None))
        self.seconds: list[float] = []

    def cosine(self, case: Case, turns: int, decay: float) -> list[float]:
        context = sum(decay**age * self.vectors[text] for age, text in enumerate(case.context[:turns]))
        return [self.vectors[text] @ unit_length(context) for text in case.candidates]

    def reranked(self, reranker: Reranker, case: Case) -> list[float]:
        """As a bot calls it: the other speaker is the user, and earlier turns are cut short."""
        earlier = [*case.context[1:41], ""]
        pairs = list(zip(earlier[1::2], earlier[::2], strict=False))
        recent = [
            Past(message[:LONGEST], reply[-LONGEST:], "retrieval") for message, reply in reversed(pairs)
        ]
        responses = [Response((say("text", text=t),), vector=self.vectors[t]) for t in case.candidates]
        reading, started = self.read(case.context[0]), time.perf_counter()
        scores = reranker.scores(reading, recent, responses)
        self.seconds.append(time.perf_counter() - started)
        return scores


def measured(method: Method, cases: Sequence[Case]) -> tuple[float, float, float]:
    """How often the true reply is first, its mean reciprocal rank, and the AUC for 'Excellent'."""
    scores = np.array([method(case) for case in cases])
    # Ties are broken by lot.
    order = np.lexsort((np.random.default_rng(0).random(scores.shape), -scores))
    ranks = 1 + (order == 0).argmax(axis=1)
    rated = [place for place, case in enumerate(cases) if case.rating]
    auc = roc_auc_score([cases[place].rating == 5 for place in rated], scores[rated, 0])
    return float((ranks == 1).mean()), float((1 / ranks).mean()), auc


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--data", type=Path, required=True, help="holds topical_chat/")
    parser.add_argument("--split", choices=("validation", "test"), default="validation")
    arguments = parser.parse_args()

    def read(name: str) -> list[Conversation]:
        return read_corpus(arguments.data / "topical_chat" / f"{name}.json.gz")

    frequent, rare = read("valid_freq"), read("valid_rare")
    development = frequent[::3]
    if arguments.split == "test":
        training, scored = rare + frequent, read("test_freq")
    else:
        training, scored = rare + frequent[1::3] + frequent[2::3], development

    encoder = open_encoder(DEFAULT_ENCODER, Path())
    with TemporaryDirectory() as scratch:
        bench, file = Bench(encoder, Path(scratch), [*development, *scored]), Path(scratch) / "reranker"
        methods: dict[str, Method] = {"Reply length": lambda case: [len(text) for text in case.candidates]}
        tuning, bm25 = cases_of(development), Bm25([turn.text for turns in training for turn in turns])
        for name, baseline in (("BM25", bm25), ("Encoder", bench.cosine)):
            tried = {(t, d): partial(baseline, turns=t, decay=d) for t, d in WINDOWS}
            turns, decay = max(tried, key=lambda window: measured(tried[window], tuning)[0])
            methods[f"{name}, message alone"] = tried[1, 1]
            methods[f"{name}, {turns} turns, decay {decay}"] = tried[turns, decay]
        methods["Reranker, untrained"] = partial(bench.reranked, Reranker.load(file, encoder))
        train(lessons_of(training, encoder)).save(file, encoder)
        trained = Reranker.load(file, encoder)
        for name, other in (("fit", "appeal"), ("appeal", "fit")):
            alone = replace(trained.weights, **{other: 0 * getattr(trained.weights, other)})
            methods[f"Reranker, its {name} alone"] = partial(bench.reranked, Reranker(encoder, alone))
        methods["Reranker, trained"] = partial(bench.reranked, trained)

    cases = cases_of(scored)
    print(
        f"{len(cases):,} replies of the {arguments.split} split; standard error {0.5 / sqrt(len(cases)):.3f}"
    )
    for name, method in methods.items():
        print("  {:32} first of 10 {:.3f}  MRR {:.3f}  AUC {:.3f}".format(name, *measured(method, cases)))
    print(f"Trained, ten candidates take {1000 * median(bench.seconds[-len(cases) :]):.2f} ms (median)")


if __name__ == "__main__":
    main()
