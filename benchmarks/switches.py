"""The topic-switch detector on sub-dialogues that it was not trained on, beside an intent-only baseline.

    python benchmarks/switches.py [BOT] [--development]

The sub-dialogues are dealt into five folds, and so are each topic's examples. A fold's conversations are
generated from its own sub-dialogues and examples, and the detector and the baseline's classifier see neither.
`--development` uses only every other sub-dialogue. Without it, those are trained on and the rest scored.
"""

import argparse
import tempfile
from collections import defaultdict
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from random import Random

import numpy as np

from offscript import scaffold
from offscript.language.encoder import open_encoder
from offscript.language.grammar import Grammar
from offscript.language.heads import Heads
from offscript.language.models import Models
from offscript.language.reader import Reader
from offscript.language.topics import TopicClassifier
from offscript.skills.topics.atlas import Atlas
from offscript.skills.topics.loading import remarks_of
from offscript.skills.topics.naming import topic_in
from offscript.skills.topics.switching import SwitchDetector, generated, questions_of, train
from offscript.spec.bot import DEFAULT_ENCODER
from offscript.spec.documents import Document
from offscript.spec.folder import BotFolder, yaml_files
from offscript.spec.graph import GraphSpec
from offscript.spec.topics import TopicsSpec

FOLDS = 5
NOW = datetime(2027, 1, 1, tzinfo=UTC)


def graphs_of(folder):
    documents = map(Document.read, BotFolder.open(folder).skill_files)
    document = next(one for one in documents if one.data.get("kind") == "topics")
    files = yaml_files(document.path.with_suffix(""), "*")
    return Atlas(document.parse(TopicsSpec).topics), {
        one.stem: Document.read(one).parse(GraphSpec) for one in files
    }


def verdicts(folder, scratch, is_development):
    """For each held-out exchange, the truth and what each method says."""
    atlas, dialogues = graphs_of(folder)
    encoder, models = open_encoder(DEFAULT_ENCODER, Path()), Models(scratch)
    reader = Reader(encoder, Heads.of_acts(encoder, {}, models), Grammar())
    read = cache(lambda text: reader.read(text, NOW))

    def encode(texts):
        return np.array([read(text).vector for text in texts])

    questions, remarks = list(questions_of(atlas, dialogues)), remarks_of(atlas)
    names = sorted({one.dialogue for one in questions})
    Random(0).shuffle(names)
    scored = names[0::2] if is_development else names[1::2]
    found = defaultdict(list)
    for fold in range(FOLDS):
        left_out = scored[fold::FOLDS]
        taught = [
            one
            for one in questions
            if one.dialogue not in left_out and (one.dialogue in scored or not is_development)
        ]
        seen = {
            topic: [text for place, text in enumerate(own) if place % FOLDS != fold]
            for topic, own in remarks.items()
        }
        unseen = {topic: own[fold::FOLDS] for topic, own in remarks.items()}
        detector = SwitchDetector(train(taught, seen, encode))
        classifier = TopicClassifier.load(seen, encoder, models)
        for one in generated(
            [one for one in questions if one.dialogue in left_out], unseen, (), Random(fold)
        ):
            topic = topic_in(replace(read(one.message), topics=classifier.evidence(read(one.message))))
            switches = detector.odds(encode([one.question.text]), encode([one.message]))[0] > 0
            found["truth"].append(one.switches)
            found["Intent only: any topic is a switch"].append(topic is not None)
            found["Intent, unless it is the current topic"].append(topic not in (None, *one.question.topics))
            found["Detector"].append(switches)
    return len(scored), {name: np.array(values) for name, values in found.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("bot", nargs="?", type=Path, help="default: the social template")
    parser.add_argument("--development", action="store_true")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if (folder := arguments.bot) is None:
            scaffold.from_template(folder := Path(scratch) / "social", "social")
        count, found = verdicts(folder, Path(scratch) / "models", arguments.development)
    truth = found.pop("truth")
    print(f"{count} sub-dialogues, {len(truth):,} messages, of which {truth.mean():.0%} are switches\n")
    print("| | Precision | Recall | F1 |\n|---|---|---|---|")
    for name, said in (found | {"Always a switch": np.ones_like(truth)}).items():
        hits = (said & truth).sum()
        scores = hits / max(said.sum(), 1), hits / truth.sum(), 2 * hits / (said.sum() + truth.sum())
        print(f"| {name} | {' | '.join(f'{score:.3f}' for score in scores)} |")


if __name__ == "__main__":
    main()
