"""Score the Hybrid Code Network on bAbI dialog tasks 5 and 6, and on graphs beside similarity.

    python benchmarks/babi.py --data DIR [--split development|test] [--only 5|6|graphs]

It needs the learn extra. Epochs are chosen on the development split. docs/benchmarks.md explains the scores.
"""

import argparse
import tempfile
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from babi_parts import graphs
from babi_parts.tasks import Policy, Task
from faq import NOW, Bench

from offscript.language.reading import Reading
from offscript.learn.hcn import Settings

SETTINGS = Settings(bag_of_words=True, hidden=128, dropout=0.1, rate=0.003, decay=0.01)
MOST_EPOCHS = {5: 8, 6: 20}
TEST_SPLITS = {5: ("tst", "tst-OOV"), 6: ("tst",)}


def score_task(data: Path, number: int, split: str, read: Callable[[str], Reading]) -> None:
    task, splits = Task(data, number, read), ("dev", *(TEST_SPLITS[number] if split == "test" else ()))
    train = partial(task.trained, most=MOST_EPOCHS[number])

    def report(title: str, policy: Policy, epochs: int | str = "") -> None:
        shares = (f"{share:.4f}" for one in splits for share in task.score(policy, one))
        print("", title, epochs, *shares, "", sep=" | ", flush=True)

    print("", f"Task {number}", "Epochs", *(f"{one}: turns | dialogues" for one in splits), "", sep=" | ")
    print("", "Ceiling", "", *(f"{task.ceiling(one):.4f} | " for one in splits), "", sep=" | ")
    report("Nearest neighbour", task.nearest())
    report("Network, no memory", *train(SETTINGS, remembers=False))
    report("Network, pooled", *train(SETTINGS))
    report("Network, CNN", *train(replace(SETTINGS, cnn=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--data", type=Path, required=True, help="with babi_dialog/ and clinc150/")
    parser.add_argument("--split", choices=("development", "test"), default="test")
    parser.add_argument("--only", choices=("5", "6", "graphs"))
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        read = partial(Bench(Path(scratch)).reader.read, at=NOW)
        for number in MOST_EPOCHS:
            if arguments.only in (None, str(number)):
                score_task(arguments.data, number, arguments.split, read)
        if arguments.only in (None, "graphs"):
            graphs.compare(arguments.data, arguments.split, Path(scratch) / "bot", read)


if __name__ == "__main__":
    main()
