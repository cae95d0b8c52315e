"""Score the judgement of what is too grave for a joke, beside a word list and the shop's sentiment head.

    python benchmarks/gravity.py --data DIR [--split development|test] [--misses]

docs/benchmarks.md explains the scores.
"""

import argparse
import gzip
import json
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import mean

import yaml

from offscript.knowledge.articles.tones import GRAVE_WORDS, Tones, cues_in
from offscript.language.encoder import open_encoder
from offscript.language.heads import Heads
from offscript.language.models import Models
from offscript.language.tokens import tokenize, words_of
from offscript.spec.bot import DEFAULT_ENCODER

MOST_TURNS = 1000


def written(split: str) -> dict[str, list[str]]:
    lists = yaml.safe_load((Path(__file__).parent / "gravity_parts" / "sentences.yaml").read_bytes())
    return {
        label: [text for texts in by_form.values() for text in texts[split == "test" :: 2]]
        for label, by_form in lists.items()
    }


def chatted(data: Path, split: str) -> dict[str, list[str]]:
    """Turns by the feeling that their own writers gave them."""
    with gzip.open(data / "topical_chat" / f"{'test' if split == 'test' else 'valid'}_freq.json.gz") as file:
        turns = [turn for chat in json.load(file).values() for turn in chat["content"]]
    return {
        f"{feeling} turns": [turn["message"] for turn in turns if turn["sentiment"] == feeling][:MOST_TURNS]
        for feeling in ("Sad", "Happy")
    }


def methods(models: Models) -> dict[str, Callable[[str], bool]]:
    encoder = open_encoder(DEFAULT_ENCODER, Path())
    heads, tones = Heads.of_acts(encoder, {}, models), Tones(encoder, models)

    def is_negative(text: str) -> bool:
        words = words_of(text)
        return heads.classify(encoder.encode(words).vector, words)[1].top == "negative"

    return {
        "Shop sentiment": is_negative,
        "Word list": lambda text: not GRAVE_WORDS.isdisjoint(cues_in(tokenize(text))),
        "Offscript": lambda text: tones.of(text).is_grave,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--split", choices=("development", "test"), default="test")
    parser.add_argument("--misses", action="store_true", help="list the written sentences that it gets wrong")
    options = parser.parse_args()
    sets = written(options.split) | chatted(options.data, options.split)

    print("| Held to be grave |", " | ".join(f"{name} ({len(texts)})" for name, texts in sets.items()), "|")
    print("|---" * (len(sets) + 1) + "|")
    with tempfile.TemporaryDirectory() as folder:
        judges = methods(Models(Path(folder)))
        for name, is_grave in judges.items():
            print(f"| {name} |", " | ".join(f"{mean(map(is_grave, one)):.1%}" for one in sets.values()), "|")
        for label in ("grave", "light") if options.misses else ():
            for text in (text for text in sets[label] if judges["Offscript"](text) != (label == "grave")):
                print(f"{label}: {text}")


if __name__ == "__main__":
    main()
