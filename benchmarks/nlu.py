"""Intents and entities on public sets, by the default path and fine-tuned. docs/benchmarks.md has the method.

python benchmarks/nlu.py --data DIR [--split dev] [--only NAME ...] [--no-fine-tuning]
"""

import argparse
from functools import partial
from pathlib import Path

from nlu_parts import baseline, hardships, sets

from offscript.evaluation.examples import read_examples
from offscript.evaluation.scores import scores_of
from offscript.evaluation.trials import Trial, held_out
from offscript.language.encoder import open_encoder
from offscript.language.nlu.corpus import Corpus
from offscript.language.tokens import words_of
from offscript.spec.bot import DEFAULT_ENCODER

MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

SETS = {
    "banking77": ("BANKING77, 10-shot", sets.banking77, ["accuracy"]),
    "clinc-few": ("CLINC150, 10-shot", partial(sets.clinc150, few=True), ["accuracy"]),
    "clinc": (
        "CLINC150: in scope / out of scope",
        partial(sets.clinc150, few=False),
        ["in_scope_accuracy", "out_of_scope_recall"],
    ),
    "snips": ("SNIPS: slot F1 / intent", sets.snips, ["entity_f1", "accuracy"]),
    "devva-intent": (
        "DevVA intent: all / unseen text",
        partial(sets.devva, column="intent"),
        ["accuracy", "unseen"],
    ),
    "devva-sentiment": (
        "DevVA sentiment: all / unseen text",
        partial(sets.devva, column="sentiment"),
        ["accuracy", "unseen"],
    ),
}
HARDSHIPS = {
    "typos": ("BANKING77, 10-shot, with typos", hardships.mistyped, ["accuracy"]),
    "unbalanced": ("CLINC150, 3 to 100 examples an intent", hardships.unbalanced, ["accuracy"]),
}


def frozen(corpus):
    return open_encoder(DEFAULT_ENCODER, Path())


def made(name, corpus):
    from offscript.learn import encoders

    return encoders.for_now(name, corpus, lambda done, steps: None)


def cell(trial, train, keys):
    seen = {words_of(example.text) for example in train}
    unseen = [pair for pair in trial.parsed if words_of(pair[0].text) not in seen]
    scores = vars(scores_of(trial)) | {"unseen": scores_of(Trial(unseen, 0)).accuracy}
    figures = " / ".join("none" if scores[key] is None else f"{100 * scores[key]:.1f}" for key in keys)
    return f"{figures} ({trial.train_seconds:.1f} s, gap {100 * scores['calibration_error']:.1f})"


def row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def german():
    train, test = (
        read_examples(Path(__file__).parent / f"nlu_parts/german_{part}.yaml") for part in ("train", "test")
    )
    keys = ["accuracy", "in_scope_accuracy", "out_of_scope_recall", "entity_f1"]
    for name, encoder in ((DEFAULT_ENCODER, frozen(None)), (MULTILINGUAL, made(MULTILINGUAL, None))):
        trial = held_out(train, test.examples, lambda corpus, encoder=encoder: encoder)
        row(f"German, {name}: {' / '.join(keys)}", "", cell(trial, train.examples, keys), "")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument(
        "--only", nargs="+", choices=[*SETS, *HARDSHIPS, "german"], default=[*SETS, *HARDSHIPS]
    )
    parser.add_argument("--no-fine-tuning", action="store_true", help="It takes most of the time.")
    options = parser.parse_args()

    row("Set", "Logistic regression", "Default path", "Fine-tuned")
    row(*["---"] * 4)
    for name in options.only:
        if name == "german":
            german()
            continue
        title, load, keys = (SETS | HARDSHIPS)[name]
        split, is_tuned = load(options.data, options.split), name in SETS and not options.no_fine_tuning
        ways = [frozen, *([partial(made, DEFAULT_ENCODER)] if is_tuned else [])]
        trials = [baseline.trial(split, frozen(None))]
        trials += [held_out(Corpus(split.train), split.held_out, encoders) for encoders in ways]
        row(title, *(cell(trial, split.train, keys) for trial in trials), *[""] * (3 - len(trials)))


if __name__ == "__main__":
    main()
