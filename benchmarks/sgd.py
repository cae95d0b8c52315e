"""Joint goal accuracy of plans on the restaurants and hotels of Schema-Guided Dialogue.

    python benchmarks/sgd.py --data DIR [--split test|dev|held] [--only NAME] [--errors] [--keep DIR]

`test` trains on train and dev. `dev` trains on train, which lacks two of its three services. `held` scores
every third dialogue of train and dev and trains on the rest, so its services are seen, like those of test.
"""

import argparse
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from pydantic import JsonValue
from sgd_parts.dialogues import ANY, Dialogue, Slot, read_dialogues, read_slots
from sgd_parts.lessons import Lessons
from sgd_parts.prompts import GOING_ON, Prompt, prompts_of
from sgd_parts.replaying import State, replay
from sgd_parts.writing import write_bot

from offscript.runtime.assembly import Assembly

# Whether the bot has nlu.yaml, and whether it is told the system's turn.
SETTINGS = {"full": (True, True), "no-nlu": (False, True), "no-context": (True, False)}


def split_of(folder: Path, split: str) -> tuple[list[Dialogue], list[Dialogue]]:
    """The dialogues to train on, and those to score."""
    train, dev = (list(read_dialogues(folder, part)) for part in ("train", "dev"))
    if split == "held":
        return [one for place, one in enumerate(train + dev) if place % 3], (train + dev)[::3]
    return (train, dev) if split == "dev" else (train + dev, list(read_dialogues(folder, "test")))


def is_right(value: JsonValue, kind: str, spellings: list[str], meanings: set[str]) -> bool:
    if value is None:
        return ANY in spellings
    if kind == "text":
        return str(value).casefold() in map(str.casefold, spellings)
    return (str(value).removesuffix(":00") if kind == "time" else str(value)) in {*spellings, *meanings}


def faults_of(state: State, gold: dict[str, list[str]], dialogue: Dialogue, kinds: dict[str, str]) -> dict:
    """By slot, how the state differs from the label."""
    faults = dict.fromkeys(state.keys() - gold.keys(), "spurious")
    for slot, spellings in gold.items():
        if slot not in state or not is_right(
            state[slot], kinds[slot], spellings, dialogue.meanings(slot, spellings)
        ):
            faults[slot] = "'any' missed" if ANY in spellings else "wrong" if slot in state else "missed"
    return faults


def score(
    bot: Assembly, dialogue: Dialogue, slots: list[Slot], lessons: Lessons, *, has_context: bool, errors: bool
) -> list[set[str]]:
    """For each turn, the kinds of fault in the state after it."""
    prompts = [one if has_context or not one.step else Prompt(GOING_ON) for one in prompts_of(dialogue)]
    turns = [(prompt, turn.text) for prompt, turn in zip(prompts, dialogue.turns, strict=True)]
    kinds, found, before = {slot.name: lessons.type_of(slot) for slot in slots}, [], {}
    for prompt, turn, heard in zip(
        prompts, dialogue.turns, replay(bot, dialogue.service, slots, turns), strict=True
    ):
        faults = faults_of(heard.state, turn.state, dialogue, kinds)
        if errors and (new := sorted(faults.items() - before.items())):
            parse = heard.reading.parse
            print(f"[{prompt.step}] {turn.text}")
            print("   ", *(f"{slot}: {heard.state.get(slot)} for {turn.state.get(slot)};" for slot, _ in new))
            print("   ", parse.intent, [(one.entity, one.value) for one in parse.entities], heard.moves)
        found.append({f"{kinds[slot]} {fault}" for slot, fault in faults.items()})
        before = faults
    return found


def report(name: str, turns: dict[str, list[set[str]]], seen: set[str]) -> None:
    every = [faults for own in turns.values() for faults in own]
    rows = {f"{service}, {'seen' if service in seen else 'unseen'}": own for service, own in turns.items()}
    print(f"\n{name}")
    for title, own in (rows | {"All": every}).items():
        right = sum(not faults for faults in own)
        print(f"  {title:<24}{right:5} of {len(own):5} turns: {right / len(own):.3f}")
    counts = Counter(fault for faults in every for fault in faults)
    print(
        "  Turns by fault:",
        ", ".join(f"{fault} {count}" for fault, count in counts.most_common()),
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--data", type=Path, required=True, help="the folder with sgd/")
    parser.add_argument("--split", choices=("test", "dev", "held"), default="test")
    parser.add_argument("--only", choices=SETTINGS, action="append")
    parser.add_argument("--errors", action="store_true", help="list the turns at which a fault begins")
    parser.add_argument("--keep", type=Path, help="write the bots here, and use their trained models again")
    options = parser.parse_args()
    if options.errors and options.split == "test":
        parser.error("the test split's errors are not to be looked at")
    train, scored = split_of(options.data / "sgd", options.split)
    slots = read_slots(options.data / "sgd", ["train", "dev", *["test"] * (options.split == "test")])
    lessons, services = Lessons(train, slots), {one.service: slots[one.service] for one in scored}

    with tempfile.TemporaryDirectory() as scratch:
        for name in options.only or SETTINGS:
            has_nlu, has_context = SETTINGS[name]
            folder = Path(options.keep or scratch, options.split, "trained" if has_nlu else "plain")
            write_bot(folder, services, lessons, has_nlu=has_nlu)
            bot, turns = Assembly(folder), defaultdict[str, list[set[str]]](list)
            for one in scored:
                turns[one.service] += score(
                    bot, one, slots[one.service], lessons, has_context=has_context, errors=options.errors
                )
            report(name, turns, {one.service for one in train})


if __name__ == "__main__":
    main()
