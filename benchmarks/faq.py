"""Score the FAQ responder on FAQs made from CLINC150 and BANKING77, beside a plain cosine threshold.

    python benchmarks/faq.py --data DIR [--split validation|test] [--questions N]

Each FAQ covers some of a set's intents, with a few training sentences as an entry's questions. Both methods'
thresholds are chosen on the validation splits. docs/benchmarks.md explains the scores.
"""

import argparse
import csv
import gzip
import json
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import mean, median

import numpy as np
from devva import read_dialogues

from offscript import scaffold
from offscript.language.encoder import open_encoder
from offscript.language.grammar import Grammar
from offscript.language.heads import Heads
from offscript.language.models import Models
from offscript.language.reader import Reader
from offscript.language.reading import Reading
from offscript.language.tokens import words_of
from offscript.responders.faq import ANSWER_FROM, SURE_FROM, Faq
from offscript.spec.bot import DEFAULT_ENCODER
from offscript.spec.documents import Document

ENTRIES, DRAWS = 25, 5
OUT_OF_SCOPE = "oos"
SHARES = ("right", "wrong", "abstained", "uncovered", "out of scope")
THRESHOLDS = [step / 100 for step in range(40, 96)]
# What a wrong or false answer costs, where a right one earns 1 and silence nothing.
ERROR_COST = 1.5
NOW = datetime(2027, 3, 10, tzinfo=UTC)

Labelled = list[tuple[str, str]]


@dataclass(frozen=True)
class Guess:
    kind: str
    """'covered', 'uncovered' or 'out of scope'."""
    is_right: bool
    score: float
    may_be_sure: bool = True


def clinc150(data: Path) -> dict[str, Labelled]:
    with gzip.open(data / "clinc150" / "data_full.json.gz") as file:
        rows = json.load(file)
    validation, test = rows["val"] + rows["oos_val"], rows["test"] + rows["oos_test"]
    return {"train": rows["train"], "validation": validation, "test": test}


def banking77(data: Path) -> dict[str, Labelled]:
    def table(name: str) -> Labelled:
        with (data / "banking77" / name).open(encoding="utf-8", newline="") as file:
            return [(text, intent) for text, intent in list(csv.reader(file))[1:]]

    def lines(name: str) -> list[str]:
        return (data / "banking77" / "fewshot" / "valid" / name).read_text("utf-8").splitlines()

    # The validation split was drawn from the training file.
    validation = list(zip(lines("seq.in"), lines("label"), strict=True))
    held_out = {words_of(text) for text, _ in validation}
    train = [row for row in table("train.csv") if words_of(row[0]) not in held_out]
    return {"train": train, "validation": validation, "test": table("test.csv")}


def draw(train: Labelled, entries: int, questions: int, seed: int) -> dict[str, list[str]]:
    texts = defaultdict(list)
    for text, intent in {words_of(row[0]): row for row in train}.values():
        texts[intent].append(text)
    rng = Random(seed)
    return {intent: rng.sample(texts[intent], questions) for intent in rng.sample(sorted(texts), entries)}


class Bench:
    def __init__(self, scratch: Path) -> None:
        self.scratch, self.models, self.grammar = scratch, Models(scratch / "models"), Grammar()
        self.encoder = open_encoder(DEFAULT_ENCODER, Path())
        self.reader = Reader(self.encoder, Heads.of_acts(self.encoder, {}, self.models), self.grammar)

    def read(self, rows: Iterable[tuple[str, str]]) -> list[tuple[Reading, str]]:
        return [(self.reader.read(text, NOW), intent) for text, intent in rows]

    def load(self, path: Path) -> Faq:
        return Faq.load(Document.read(path), self.encoder, self.grammar, self.models)

    def faq(self, asked: dict[str, list[str]]) -> Faq:
        entries = [{"ask": texts, "answer": intent} for intent, texts in asked.items()]
        (self.scratch / "faq.yaml").write_text(json.dumps({"questions": entries}), "utf-8")
        return self.load(self.scratch / "faq.yaml")

    def guesses(
        self, asked: dict[str, list[str]], messages: list[tuple[Reading, str]]
    ) -> Iterator[tuple[str, Guess]]:
        faq, intents = self.faq(asked), list(asked)
        owners = [intent for intent, texts in asked.items() for _ in texts]
        sentences = [words_of(text) for texts in asked.values() for text in texts]
        vectors = self.encoder.encode_all(sentences, specials=True)
        for reading, intent in messages:
            kind = "covered" if intent in asked else "out of scope" if intent == OUT_OF_SCOPE else "uncovered"
            cosines = vectors @ reading.vector
            yield "cosine", Guess(kind, owners[np.argmax(cosines)] == intent, float(cosines.max()))
            match = faq.match(reading)
            yield "Faq", Guess(kind, intents[match.entry] == intent, match.fit, match.may_be_sure)


def rates(guesses: list[Guess], threshold: float, *, sure: bool = False) -> dict[str, float]:
    answered = defaultdict(list)
    for guess in guesses:
        is_given = guess.score >= threshold and (guess.may_be_sure or not sure)
        if guess.kind == "covered":
            answered["right"].append(is_given and guess.is_right)
            answered["wrong"].append(is_given and not guess.is_right)
            answered["abstained"].append(not is_given)
        else:
            answered[guess.kind].append(is_given)
    return {name: sum(flags) / len(flags) for name, flags in answered.items()}


def worth(shares: dict[str, float]) -> float:
    """As if half of all messages were covered."""
    return shares["right"] - ERROR_COST * (shares["wrong"] + shares["uncovered"])


def tuned(sets: list[list[Guess]]) -> float:
    """One threshold for all the sets, since an owner has no data to tune one on."""
    return max(THRESHOLDS, key=lambda at: mean(worth(rates(one, at)) for one in sets))


def report_devva(bench: Bench, data: Path) -> None:
    """No turn of these dialogues is meant for an FAQ, so each answer is counted as false."""
    dialogues = read_dialogues(data / "devva" / "dialogues.csv")
    texts = {turn.text for index, turns in enumerate(dialogues) if index % 5 != 4 for turn in turns}
    scaffold.from_template(bench.scratch / "shop", "shop")
    faq = bench.load(bench.scratch / "shop" / "faq.yaml")
    given = {
        text: response for text in sorted(texts) if (response := faq.answer(bench.reader.read(text, NOW)))
    }
    sure = sum(response.sure for response in given.values())
    print(f"The shop's FAQ on {len(texts):,} distinct DevVA turns: {len(given)} answered, {sure} sure")
    for text in given:
        print(f"  {text}")


def report_speed(bench: Bench, rows: dict[str, Labelled]) -> None:
    readings = [reading for reading, _ in bench.read(rows["validation"][::10])]
    for questions in (5, 50):
        faq, seconds = bench.faq(draw(rows["train"], 100, questions, 0)), []
        for reading in readings:
            started = time.perf_counter()
            faq.answer(reading)
            seconds.append(time.perf_counter() - started)
        print(f"100 entries of {questions} questions: {1000 * median(seconds):.3f} ms a message (median)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--data", type=Path, required=True, help="holds clinc150/, banking77/ and devva/")
    parser.add_argument("--split", choices=("validation", "test"), default="validation")
    parser.add_argument("--questions", type=int, default=3, help="how many questions an entry has")
    arguments = parser.parse_args()
    sets = {"CLINC150": clinc150(arguments.data), "BANKING77": banking77(arguments.data)}

    with tempfile.TemporaryDirectory() as scratch:
        bench, guesses = Bench(Path(scratch)), defaultdict(list)
        for name, rows in sets.items():
            for split in {"validation", arguments.split}:
                messages = bench.read(rows[split])
                for seed in range(DRAWS):
                    asked = draw(rows["train"], ENTRIES, arguments.questions, seed)
                    for method, guess in bench.guesses(asked, messages):
                        guesses[name, split, method].append(guess)

        best = {
            method: tuned([guesses[name, "validation", method] for name in sets])
            for method in ("cosine", "Faq")
        }
        runs = [(method, "tuned", at) for method, at in best.items()]
        print(f"The {arguments.split} split, with {arguments.questions} questions an entry")
        for name in sets:
            for method, level, at in [*runs, ("Faq", "shipped", ANSWER_FROM), ("Faq", "sure", SURE_FROM)]:
                shares = rates(guesses[name, arguments.split, method], at, sure=level == "sure")
                scores = "  ".join(f"{key} {shares[key]:.3f}" for key in SHARES if key in shares)
                print(f"  {name:9} {method:6} {level:7} {at:.2f}  {scores}  worth {worth(shares):.3f}")
        report_devva(bench, arguments.data)
        report_speed(bench, sets["CLINC150"])


if __name__ == "__main__":
    main()
