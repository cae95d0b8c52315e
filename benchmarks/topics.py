"""Score the topic classifier on self_dialogue's own labels, and on a small bot's few examples.

    python benchmarks/topics.py --data DIR [--split validation|test] [--cache DIR] [--only PART]

Every fifth dialogue is the test split, and the one before it the validation split. Training takes the
dialogues before the split in each five. Each turn is classified with the four turns before it.
"""

import argparse
import gzip
import json
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mean

import numpy as np
import yaml
from faq import NOW, Bench, banking77, clinc150
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from offscript.language.encoder import Encoder
from offscript.language.sentences import Sentence, Sentences
from offscript.language.tokens import tokenize, words_of
from offscript.language.topics import ON_TOPIC, TURNS, TopicClassifier, topicless, train

EXAMPLES = Path(__file__).parent / "topics_parts" / "examples.yaml"
FOLDS, SPLITS = 5, {"validation": 3, "test": 4}
# Each tree of the forest draws so many of the training turns. The paper had 5,000 in all.
TREE_TURNS = 75_000
FAMILIES = {
    "movies": "movies action comedy disney fast_furious harry_potter horror star_wars superhero thriller",
    "music": "music beatles lady_gaga pop rap_hiphop rock",
    "sports": "baseball basketball icehockey nfl_football",
    "both": "music_and_movies transition_music_movies",
    "fashion": "fashion",
}
FAMILY = {label: family for family, labels in FAMILIES.items() for label in labels.split()}
# CLINC150's other domains ask for songs and chat about pets.
UNRELATED_DOMAINS = ("banking", "credit_cards", "auto_and_commute", "travel", "utility", "work", "meta")


@dataclass(frozen=True)
class Dialogue:
    topic: str
    turns: list[str]


def self_dialogue(data: Path) -> list[list[Dialogue]]:
    """The dialogues, dealt into folds in the file's order."""
    with gzip.open(data / "self_dialogue" / "dialogues.jsonl.gz") as file:
        dialogues = [Dialogue(**json.loads(line)) for line in file]
    return [dialogues[fold::FOLDS] for fold in range(FOLDS)]


def read(fold: Sequence[Dialogue], encoder: Encoder, cache: Path) -> Iterator[tuple[str, list[Sentence]]]:
    if not cache.exists():
        texts = [words_of(turn) for dialogue in fold for turn in dialogue.turns]
        np.save(cache, encoder.encode_all(texts, specials=True).astype(np.float16))
    vectors, unused = iter(np.load(cache).astype(np.float32)), np.empty(0)
    for one in fold:
        yield one.topic, [Sentence(turn, tuple(tokenize(turn)), next(vectors), unused) for turn in one.turns]


def report_classifier(bench: Bench, folds: list[list[Dialogue]], cache: Path) -> None:
    *training, held_out = (read(fold, bench.encoder, cache / f"fold{n}.npy") for n, fold in enumerate(folds))
    examples = defaultdict(list)
    for topic, turns in (dialogue for fold in training for dialogue in fold):
        examples[topic] += turns
    started = time.perf_counter()
    classifier = TopicClassifier(train(examples, Sentences(bench.encoder, by_word=False)(topicless())))
    print(f"Trained on {sum(map(len, examples.values())):,} turns in {time.perf_counter() - started:.0f} s")

    labels, alone, smoothed = [], [], []
    for topic, turns in held_out:
        evidence = [classifier.evidence(turn) for turn in turns]
        labels += [topic] * len(turns)
        alone += [classifier.smoothed([one]).top for one in evidence]
        smoothed += [classifier.smoothed(evidence[: index + 1]).top for index in range(len(turns))]
    report("Majority class", labels, [max(examples, key=lambda topic: len(examples[topic]))] * len(labels))
    report("Offscript, one turn", labels, alone)
    report("Offscript, five turns", labels, smoothed)
    errors = Counter(pair for pair in zip(labels, smoothed, strict=True) if pair[0] != pair[1])
    for (label, guess), count in errors.most_common(12):
        print(f"  {label} taken for {guess}: {count / errors.total():.1%} of the errors")


def report_forest(bench: Bench, folds: list[list[Dialogue]]) -> None:
    """RubyStar's method: twenty trees on the mean of the keywords' vectors, averaged over five turns."""
    training, held_out = [one for fold in folds[:-1] for one in fold], folds[-1]
    vocabulary = {word for one in (*training, *held_out) for turn in one.turns for word in words_of(turn)}
    keywords = sorted(vocabulary - bench.grammar.glue)
    vectors = bench.encoder.encode_all([[word] for word in keywords], specials=False)
    rows = {word: row for row, word in enumerate(keywords)}

    def features(dialogues: Sequence[Dialogue]) -> np.ndarray:
        turns = ([rows[w] for w in words_of(turn) if w in rows] for one in dialogues for turn in one.turns)
        return np.array([vectors[turn].sum(axis=0) / max(len(turn), 1) for turn in turns])

    forest = RandomForestClassifier(20, min_samples_leaf=3, max_samples=TREE_TURNS, random_state=0)
    forest.fit(features(training), [one.topic for one in training for _ in one.turns])
    chances = forest.predict_proba(features(held_out))
    places = [place for one in held_out for place in range(len(one.turns))]
    sums = [chances[row - min(place, TURNS - 1) : row + 1].sum(axis=0) for row, place in enumerate(places)]
    labels = [one.topic for one in held_out for _ in one.turns]
    report("Forest, one turn", labels, forest.classes_[chances.argmax(axis=1)])
    report("Forest, five turns", labels, forest.classes_[np.argmax(sums, axis=1)])


def report_ceiling(folds: list[list[Dialogue]]) -> None:
    """A linear SVM on words and their pairs, which sees five turns at once, or a whole dialogue."""
    training, held_out = [one for fold in folds[:-1] for one in fold], folds[-1]

    def windows(dialogues: Sequence[Dialogue], step: int) -> tuple[list[str], list[str]]:
        ends = [(one, end) for one in dialogues for end in range(len(one.turns), 0, -step)]
        texts = [" ".join(one.turns[max(end - TURNS, 0) : end]) for one, end in ends]
        return texts, [one.topic for one, _ in ends]

    def wholes(dialogues: Sequence[Dialogue]) -> tuple[list[str], list[str]]:
        return [" ".join(one.turns) for one in dialogues], [one.topic for one in dialogues]

    for method, lessons, (texts, labels) in (
        ("SVM, five turns", windows(training, 3), windows(held_out, 1)),
        ("SVM, whole dialogues", wholes(training), wholes(held_out)),
    ):
        svm = make_pipeline(
            TfidfVectorizer(ngram_range=(1, 2), min_df=3, sublinear_tf=True), LinearSVC(C=0.5)
        )
        report(method, labels, svm.fit(*lessons).predict(texts))


def report(method: str, labels: Sequence[str], guesses: Sequence[str]) -> None:
    pairs = list(zip(labels, guesses, strict=True))
    right = mean(label == guess for label, guess in pairs)
    merged = mean(FAMILY[label] == FAMILY[guess] for label, guess in pairs)
    print(f"{method:22} {right:.3f} of {len(pairs):,}  (merged into five families: {merged:.3f})")


def report_few_examples(bench: Bench, held_out: Sequence[Dialogue], data: Path, split: str) -> None:
    """How far one message is to be trusted: dialogues' opening turns, and requests on none of the topics."""
    examples = yaml.safe_load(EXAMPLES.read_bytes())
    openings = [(one.turns[0], FAMILY[one.topic]) for one in held_out if FAMILY[one.topic] in examples]
    domains = json.loads((data / "clinc150" / "domains.json").read_bytes())
    intents = {intent for domain in UNRELATED_DOMAINS for intent in domains[domain]}
    requests = [text for text, intent in clinc150(data)[split] if intent in intents]
    requests += [text for text, _ in banking77(data)[split]]
    on_topic, unrelated = bench.read(openings), [bench.reader.read(text, NOW) for text in requests]
    print(f"{len(on_topic):,} opening turns and {len(unrelated):,} unrelated requests")
    for count in (1, 3, 10):
        few = {topic: texts[:count] for topic, texts in examples.items()}
        classifier = TopicClassifier.load(few, bench.encoder, bench.models)
        heard = [(classifier.smoothed([classifier.evidence(one)]), topic) for one, topic in on_topic]
        stray = [max(classifier.evidence(one).values(), default=0) for one in unrelated]
        for least in (ON_TOPIC, 0.5):
            trusted = [scores.top == topic for scores, topic in heard if scores(scores.top) >= least]
            right, wrong = (trusted.count(flag) / len(heard) for flag in (True, False))
            false = mean(score >= least for score in stray)
            print(
                f"  {count:2} examples, from {least}: right {right:.3f}  wrong {wrong:.3f}  false {false:.3f}"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "--data", type=Path, required=True, help="holds self_dialogue/, clinc150/, banking77/"
    )
    parser.add_argument("--split", choices=SPLITS, default="validation")
    parser.add_argument("--cache", type=Path, help="a folder that keeps the turns' vectors between runs")
    parser.add_argument("--only", choices=("classifier", "forest", "ceiling", "few"))
    arguments = parser.parse_args()
    folds = self_dialogue(arguments.data)[: SPLITS[arguments.split] + 1]

    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch))
        if arguments.only in (None, "classifier"):
            report_classifier(bench, folds, arguments.cache or Path(scratch))
        if arguments.only in (None, "forest"):
            report_forest(bench, folds)
        if arguments.only in (None, "ceiling"):
            report_ceiling(folds)
        if arguments.only in (None, "few"):
            report_few_examples(bench, folds[-1], arguments.data, arguments.split)


if __name__ == "__main__":
    main()
