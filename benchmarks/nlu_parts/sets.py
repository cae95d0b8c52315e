"""The public sets as examples: those to train on, and those of the development or the test split."""

import csv
import gzip
import json
import re
from dataclasses import dataclass

from offscript.language.nlu.corpus import OUT_OF_SCOPE, Example
from offscript.language.nlu.markup import Mark

# DevVA's misspelt labels. A turn with two intents has its first, and one with no usable label is left out.
SPELLINGS = {"query_slt": "query_slot", "0": None, "": None}
SENTIMENTS = {"neg": "negative", "neu": "neutral", "pos": "positive"}


@dataclass(frozen=True)
class Split:
    train: list[Example]
    held_out: list[Example]


def banking77(data, split):
    folder = data / "banking77"
    if split == "test":
        with (folder / "test.csv").open(encoding="utf-8", newline="") as file:
            held_out = [Example(text, intent) for text, intent in list(csv.reader(file))[1:]]
    else:
        held_out = _sentences(folder / "fewshot" / "valid")
    return Split(_sentences(folder / "fewshot" / "train_10"), held_out)


def clinc150(data, split, *, few):
    """With no out-of-scope example to train on. Those that the set has for that serve in development."""
    with gzip.open(data / "clinc150" / "data_full.json.gz") as file:
        rows = json.load(file)
    parts = {
        name: [Example(text, OUT_OF_SCOPE if intent == "oos" else intent) for text, intent in part]
        for name, part in rows.items()
    }
    names = ("test", "oos_test") if split == "test" else ("val", "oos_val", "oos_train")
    train = _sentences(data / "clinc150" / "fewshot" / "train_10") if few else parts["train"]
    return Split(train, [example for name in names for example in parts[name]])


def snips(data, split):
    return Split(
        *(_sentences(data / "snips" / name) for name in ("train", "test" if split == "test" else "dev"))
    )


def devva(data, split, column):
    """By `intent` or `sentiment`. Every fifth dialogue is the test; every fifth of the rest, development."""
    dialogues = []
    with (data / "devva" / "dialogues.csv").open(encoding="utf-8", newline="") as file:
        for text, agent, intent, _, sentiment in list(csv.reader(file))[1:]:
            if text.isdigit() and text == agent:
                dialogues.append([])
                continue
            intent = intent.partition(",")[0].strip().lower()
            labels = {"intent": SPELLINGS.get(intent, intent), "sentiment": SENTIMENTS.get(sentiment.lower())}
            dialogues[-1] += [Example(text, labels[column])] if all(labels.values()) and text.strip() else []
    for _ in range(1 if split == "test" else 2):
        held_out, dialogues = dialogues[4::5], [one for place, one in enumerate(dialogues) if place % 5 != 4]
    return Split(*([turn for dialogue in part for turn in dialogue] for part in (dialogues, held_out)))


def _sentences(folder):
    """From a file of sentences, one of labels and perhaps one of tags, line by line."""
    texts, intents = ((folder / name).read_text("utf-8").splitlines() for name in ("seq.in", "label"))
    has_tags = (folder / "seq.out").is_file()
    tags = (folder / "seq.out").read_text("utf-8").splitlines() if has_tags else [""] * len(texts)
    return [
        Example(text.rstrip(), intent.strip(), _marks(text, line.split()) if line else ())
        for text, intent, line in zip(texts, intents, tags, strict=True)
    ]


def _marks(text, tags):
    marks = []
    for word, tag in zip(re.finditer(r"\S+", text), tags, strict=True):
        if tag != "O":
            start = marks.pop().start if tag.startswith("I-") else word.start()
            marks.append(Mark(start, word.end(), tag[2:]))
    return tuple(marks)
