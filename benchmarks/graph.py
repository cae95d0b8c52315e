"""Score the graph skill's two matchers, and the reminders template on requests that people wrote.

    python benchmarks/graph.py --data DIR [--split development|test] [--errors]

Each graph has some intents of CLINC150 or BANKING77 as its states, with a few training sentences as their
examples. Thresholds are chosen on CLINC150's validation split.
docs/benchmarks.md explains the scores.
"""

import argparse
import csv
import re
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import mean

import yaml
from faq import DRAWS, ERROR_COST, NOW, Bench, banking77, clinc150, draw

from offscript import scaffold
from offscript.language.reading import Reading
from offscript.language.tokens import words_of
from offscript.runtime.assembly import Assembly
from offscript.runtime.engine import Engine
from offscript.runtime.message import Message
from offscript.skills.graph.intents import Intents
from offscript.skills.graph.matching import Matcher
from offscript.skills.graph.memory import Enter
from offscript.skills.graph.similarity import ByMeaning, ByWords
from offscript.skills.reminders.requests import Request

STATES, EXAMPLES = 15, 5
THRESHOLDS = [step / 100 for step in range(15, 90)]
VERBS = {"CREATE": "set", "DELETE": "cancel", "GET": "list", "UPDATE": "change", "SNOOZE": "snooze"}

# The similarity of the nearest state, whether that is the right one, and whether there is a right one.
Guess = tuple[float, bool, bool]


def guesses(
    bench: Bench, train: list[tuple[str, str]], messages: list[tuple[Reading, str]], name: str
) -> list[Guess]:
    found = []
    for seed in range(DRAWS):
        states = draw(train, STATES, EXAMPLES, seed)
        examples = [(words_of(text), state) for state, texts in states.items() for text in texts]
        phrases = [words for words, _ in examples]
        similarity = (
            ByWords(phrases) if name == "tfidf" else ByMeaning(phrases, bench.encoder, bench.models, name)
        )
        matcher = Matcher(examples, (), Intents({}, {}), similarity, None)
        for reading, intent in messages:
            match = matcher.nearest(reading, dict.fromkeys(states, 0.0))
            found.append(
                (match.score if match else 0, bool(match and match.state == intent), intent in states)
            )
    return found


def shares(found: list[Guess], threshold: float) -> tuple[float, float, float]:
    """Of messages that have a state, those taken to it and to another; of the rest, those taken to any."""
    covered = [(score >= threshold, is_right) for score, is_right, is_covered in found if is_covered]
    return (
        mean(is_taken and is_right for is_taken, is_right in covered),
        mean(is_taken and not is_right for is_taken, is_right in covered),
        mean(score >= threshold for score, _, is_covered in found if not is_covered),
    )


def worth(found: list[Guess], threshold: float) -> float:
    """As if one message in three had no state."""
    right, wrong, intruding = shares(found, threshold)
    return (2 * (right - ERROR_COST * wrong) - ERROR_COST * intruding) / 3


def compare_matchers(data: Path, split: str, scratch: Path) -> None:
    bench, sets = Bench(scratch), {"CLINC150": clinc150(data), "BANKING77": banking77(data)}
    parts = dict.fromkeys(["validation", "validation" if split == "development" else "test"])
    read = {(title, part): bench.read(rows[part]) for title, rows in sets.items() for part in parts}
    print("| Matcher | Set | Nearest is right | Right | Wrong state | Taken, with no state |")
    for name, shipped in (("tfidf", ByWords.threshold), ("encoder", ByMeaning.threshold)):
        found = {key: guesses(bench, sets[key[0]]["train"], messages, name) for key, messages in read.items()}
        best = max(THRESHOLDS, key=lambda at: worth(found["CLINC150", "validation"], at))
        for title in sets:
            scored = found[title, list(parts)[-1]]
            figures = (f"{share:.3f}" for share in (shares(scored, -1)[0], *shares(scored, shipped)))
            print("", name, title, *figures, "", sep=" | ")
        print(f"{name}: the best threshold is {best}, and the default is {shipped}")


def requests(data: Path, split: str) -> Iterator[tuple[str, str, str]]:
    """In English and in Hinglish, with the intent."""
    name = "train.tsv" if split == "development" else "validation.tsv"
    with (data / "hinglish_top" / name).open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            yield row["en_query"], row["cs_query"], re.split(r"[: ]", row["en_parse"])[1]


def group_of(intent: str) -> tuple[str, str | None] | None:
    """Its line in the table, and the right action. Timers and silencing could go either way."""
    verb = VERBS.get(intent.partition("_")[0])
    if "REMINDER" in intent or "ALARM" in intent:
        return (intent if verb == "set" else verb, verb) if verb else None
    return None if "TIMER" in intent else ("other domains", None)


def started(engine: Engine, text: str, conversation: str) -> Request | None:
    outcome = engine.take_turn(Message(text, conversation)).outcome
    moves = [inner for move in outcome.moves for inner in (move.moves if isinstance(move, Enter) else [move])]
    return next((move for move in moves if isinstance(move, Request)), None)


def score_template(data: Path, split: str, scratch: Path, errors: bool) -> None:
    rows = [(*texts, group) for *texts, intent in requests(data, split) if (group := group_of(intent))]
    totals, columns = Counter(title for *_, (title, _) in rows), {}
    setups = {
        "As shipped": (0, "encoder"),
        "Hinglish": (1, "encoder"),
        "Examples, encoder": (0, "encoder"),
        "Examples, TF-IDF": (0, "tfidf"),
    }
    for setup, (language, matcher) in setups.items():
        scaffold.from_template(folder := scratch / setup, "reminders")
        if setup.startswith("Examples"):
            without_patterns(folder / "skills" / "reminders.yaml", matcher)
        engine, right = Engine(Assembly(folder), "sqlite://", 0, lambda: NOW), Counter[str]()
        with closing(engine.store):
            for number, row in enumerate(rows):
                (title, verb), request = row[2], started(engine, row[language], str(number))
                right[title] += (is_right := (request and request.verb) == verb)
                if errors and not is_right and not setup.startswith("Examples"):
                    print(
                        title, request and request.verb, request and request.unsure, row[language], sep=" | "
                    )
        columns[setup] = right
    print("", "Requests", "Count", *columns, "", sep=" | ")
    for title, total in sorted(totals.items()):
        print("", title, total, *(f"{right[title] / total:.3f}" for right in columns.values()), "", sep=" | ")


def without_patterns(path: Path, matcher: str) -> None:
    graph = yaml.safe_load(path.read_text("utf-8"))
    states = {
        name: state | {"patterns": []} for name, state in graph["states"].items() if "examples" in state
    }
    following = [name for name in graph["next"] if name in states]
    path.write_text(
        yaml.safe_dump(
            graph | {"states": states, "next": following, "ignore": [], "matcher": matcher}, sort_keys=False
        )
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "--data", type=Path, required=True, help="with clinc150/, banking77/ and hinglish_top/"
    )
    parser.add_argument("--split", choices=("development", "test"), default="test")
    parser.add_argument("--only", choices=("matchers", "template"))
    parser.add_argument("--errors", action="store_true", help="list the template's errors in development")
    arguments = parser.parse_args()
    if arguments.errors and arguments.split == "test":
        parser.error("errors are listed for --split development only, so that the test split stays unseen")
    with tempfile.TemporaryDirectory() as scratch:
        if arguments.only != "template":
            compare_matchers(arguments.data, arguments.split, Path(scratch))
        if arguments.only != "matchers":
            score_template(arguments.data, arguments.split, Path(scratch), arguments.errors)


if __name__ == "__main__":
    main()
