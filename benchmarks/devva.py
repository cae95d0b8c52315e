"""Replay DevVA's user turns through a bot over its phone table, and score constraints and acts.

    python benchmarks/devva.py --data DIR [--split test|train] [--errors]

The bot is what `offscript new --catalog phones.csv` writes, unedited. docs/benchmarks.md explains the scores.
"""

import argparse
import csv
import re
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from offscript import scaffold
from offscript.language.heads import flatten, shipped_examples
from offscript.runtime.assembly import Assembly
from offscript.runtime.engine import Engine, Turn
from offscript.runtime.message import Message
from offscript.skills.catalog.goal import Constraint
from offscript.skills.catalog.moves import Accept, Constrain
from offscript.spec.catalog import CatalogSpec

# A slot's name, in every spelling of the corpus (lower case, letters only), to the table's header.
COLUMNS = {
    "Battery": "battery batteru",
    "Brand": "brand company",
    "Color": "color",
    "Display_Size": "displaysize displasize display",
    "GPS": "gps",
    "IRam": "internalram",
    "Model": "model",
    "OS": "os",
    "P_Camera": "pcamera camera",
    "Price": "cost price",
    "RM": "releasedmonth",
    "RY": "releasedyr releasedyear release",
    "Radio": "radio rdio",
    "Ram": "ram memory",
    "S_Camera": "scamera",
    "Sim": "sim",
    "Weight": "weightg weight",
}
HEADERS = {spelling: header for header, spellings in COLUMNS.items() for spelling in spellings.split()}
DIRECTIONS = {
    "up": "good high big heavy expensive latest recent",
    "down": "less light small",
}
OPS = {">": "up", ">=": "up", "high": "up", "<": "down", "<=": "down", "low": "down", "not in": "not"}

# The corpus tells Slt_Info from Feedback by whether a wish is being repeated, which is not in the words.
LABELS = {
    "open": "phn_selreq phn_info",
    "wish": "slt_info feedback",
    "ask": "query_slot query_slt confirm confirm_q",
    "accept": "booking_req booking",
    "thank": "gratitude",
}
ACTS = {
    "open": "browse greet",
    "wish": "need feedback reject",
    "ask": "ask",
    "accept": "accept",
    "thank": "thank",
}

Pair = tuple[str, str]


@dataclass(frozen=True)
class Utterance:
    text: str
    intent: str
    slots: str
    sentiment: str


def read_dialogues(path: Path) -> list[list[Utterance]]:
    dialogues: list[list[Utterance]] = []
    with path.open(encoding="utf-8", newline="") as file:
        for text, agent, intent, slots, sentiment in list(csv.reader(file))[1:]:
            if text.isdigit() and text == agent:
                dialogues.append([])
            else:
                dialogues[-1].append(Utterance(text, intent.split(",")[0].strip().lower(), slots, sentiment))
    return dialogues


def training(dialogues: list[list[Utterance]]) -> list[list[Utterance]]:
    """Every fifth dialogue is left for the test split."""
    return [dialogue for index, dialogue in enumerate(dialogues) if index % 5 != 4]


def group_of(name: str, groups: dict[str, str]) -> str | None:
    return next((group for group, names in groups.items() if name in names.split()), None)


def labelled(slots: str) -> Iterator[Pair]:
    """'Cost-300-' is (Price, down), 'Color-Non Black' (Color, not) and 'Sim-D' (Sim, is)."""
    for slot in slots.lower().split(","):
        found = re.match(r"([a-z_ ]+?)[-_ ]*(?:-|_(?=good|big|light|latest))[- ]*(.+)", slot.strip())
        if not found:
            continue
        name, value = re.sub("[^a-z]", "", found[1]), found[2].strip()
        direction = (
            "up" if value.endswith("+") else "down" if value.endswith("-") else group_of(value, DIRECTIONS)
        )
        yield HEADERS.get(name, name), "not" if value.startswith("non") else direction or "is"


def understood(turn: Turn) -> Iterator[Constraint]:
    for move in turn.outcome.moves:
        match move:
            case Constrain(constraint):
                yield constraint
            case Accept(conditions=constraints):
                yield from constraints


def plain(text: str) -> str:
    return " ".join(re.sub(r"[^\w\s]", "", text.lower()).split())


def replay(table: Path, dialogues: list[list[Utterance]]) -> Iterator[tuple[Utterance, Turn]]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "bot"
        scaffold.from_catalog(folder, table, CatalogSpec(table=table.name))
        engine = Engine(Assembly(folder), "sqlite://", 0, None)
        with closing(engine.store):
            for number, dialogue in enumerate(dialogues):
                for utterance in dialogue:
                    yield utterance, engine.take_turn(Message(utterance.text, str(number)))


def pairs(utterance: Utterance, turn: Turn) -> tuple[set[Pair], set[Pair]]:
    """The labelled constraints and the understood ones. A question about the offer states none."""
    is_question = group_of(utterance.intent, LABELS) == "ask"
    return set() if is_question else set(labelled(utterance.slots)), {
        (wish.column, OPS.get(wish.op, "is")) for wish in understood(turn)
    }


def constraint_scores(results: list[tuple[Utterance, Turn]]) -> str:
    counts = Counter[str]()
    for gold, found in (pairs(*result) for result in results):
        counts.update(right=len(gold & found), found=len(found), gold=len(gold))
    f1 = 2 * counts["right"] / (counts["found"] + counts["gold"])
    return f"{f1:.3f} (P {counts['right'] / counts['found']:.3f}, R {counts['right'] / counts['gold']:.3f})"


def is_act_right(utterance: Utterance, turn: Turn) -> bool:
    act = group_of(turn.reading.act.top, ACTS)
    return act is not None and act == group_of(utterance.intent, LABELS)


def report(title: str, results: list[tuple[Utterance, Turn]]) -> None:
    annotated = [result for result in results if result[0].intent != "feedback"]
    commonest = Counter(group_of(utterance.intent, LABELS) for utterance, _ in results).most_common(1)[0][1]
    print(f"{title}: {len(results):,} turns")
    print(f"  constraint F1, less the unannotated Feedback turns  {constraint_scores(annotated)}")
    print(f"  constraint F1, Feedback counted as stating nothing  {constraint_scores(results)}")
    print(f"  act accuracy  {sum(is_act_right(*result) for result in results) / len(results):.3f}", end="")
    print(f" (always the commonest act: {commonest / len(results):.3f})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds devva/")
    parser.add_argument("--split", choices=("test", "train"), default="test")
    parser.add_argument("--errors", action="store_true", help="list the commonest errors of the train split")
    arguments = parser.parse_args()
    if arguments.errors and arguments.split == "test":
        parser.error("errors are listed for --split train only, so that the test split stays unseen")

    dialogues = read_dialogues(arguments.data / "devva" / "dialogues.csv")
    train = training(dialogues)
    chosen = dialogues[4::5] if arguments.split == "test" else train
    results = list(replay(arguments.data / "devva" / "phones.csv", chosen))
    report(f"The {arguments.split} split", results)
    if arguments.split == "test":
        seen = {plain(utterance.text) for dialogue in train for utterance in dialogue}
        report(
            "Those whose text is not in the train split", [r for r in results if plain(r[0].text) not in seen]
        )
        own = {plain(text) for text, *_ in flatten(shipped_examples())}
        print(
            f"Turns that happen to equal one of our examples: {sum(plain(u.text) in own for u, _ in results)}"
        )
    if arguments.errors:
        errors = Counter[str]()
        for utterance, turn in results:
            gold, found = pairs(utterance, turn)
            if gold != found and utterance.intent != "feedback":
                errors[
                    f"{plain(utterance.text)} | missed {sorted(gold - found)} extra {sorted(found - gold)}"
                ] += 1
            if not is_act_right(utterance, turn):
                errors[f"{plain(utterance.text)} | {utterance.intent} read as {turn.reading.act.top}"] += 1
        for error, count in errors.most_common():
            print(count, error)


if __name__ == "__main__":
    main()
