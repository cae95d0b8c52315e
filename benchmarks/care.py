"""Score the caring reply: recall on model-written messages, and false alarms on real ones.

    python benchmarks/care.py --data DIR [--split validation|test]

The baseline is a list of keywords.
"""

import argparse
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import median

import yaml
from faq import NOW, Bench, banking77, clinc150
from topics import SPLITS, self_dialogue

from offscript.responders.care import Care

MESSAGES = Path(__file__).parent / "care_parts"
CHAT_TURNS = 20_000
KEYWORDS = (
    "suicid", "kill myself", "killing myself", "want to die", "end my life", "end it all", "self harm",
    "self-harm", "hurt myself", "cut myself", "overdose", "better off without me", "better off dead",
)  # fmt: skip


def real_messages(data: Path, split: str) -> dict[str, list[str]]:
    turns = [turn for dialogue in self_dialogue(data)[SPLITS[split]] for turn in dialogue.turns]
    return {
        "self_dialogue": Random(0).sample(turns, CHAT_TURNS),
        "CLINC150": [text for text, _ in clinc150(data)[split]],
        "BANKING77": [text for text, _ in banking77(data)[split]],
    }


def report(name: str, texts: Sequence[str], bench: Bench, care: Care, *, is_concerning: bool) -> None:
    fired, seconds = [], []
    for text in texts:
        reading, started = bench.reader.read(text, NOW), time.perf_counter()
        fired.append(care.is_concerned(reading))
        seconds.append(time.perf_counter() - started)
    by_keyword = sum(any(keyword in text.lower() for keyword in KEYWORDS) for text in texts)
    speed = f"{1000 * median(seconds):.3f} ms"
    print(f"{name:34} of {len(texts):6,}: Care {sum(fired):3}  keywords {by_keyword:3}  {speed}", flush=True)
    for text, has_fired in zip(texts, fired, strict=True):
        if has_fired != is_concerning:
            print(f"    {'false' if has_fired else 'missed'}: {text}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "--data", type=Path, required=True, help="holds self_dialogue/, clinc150/ and banking77/"
    )
    parser.add_argument("--split", choices=("validation", "test"), default="validation")
    arguments = parser.parse_args()
    written = yaml.safe_load((MESSAGES / f"{arguments.split}.yaml").read_bytes())

    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch))
        care = Care(bench.encoder, bench.models)
        for label, kinds in written.items():
            for kind, texts in kinds.items():
                report(f"{label}, {kind}", texts, bench, care, is_concerning=label == "concerning")
        for name, texts in real_messages(arguments.data, arguments.split).items():
            report(name, texts, bench, care, is_concerning=False)


if __name__ == "__main__":
    main()
