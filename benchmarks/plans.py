"""How often a rewording of a turn of the advisor's sample dialogue does what the plain wording does.

    python benchmarks/plans.py [--split development --errors]

Each message of rewordings.yaml is sent after the plain turns before it, so one slip derails nothing.
"""

import argparse
import tempfile
from itertools import count
from pathlib import Path

import yaml

from offscript import Bot, scaffold

# Each turn's plain wording, and words of the reply where slots and question do not tell it from a no-op.
TURNS = {
    "opening": ("I want to buy a car in two years", ""),
    "total": ("$20,000", ""),
    "jump": ("Can we talk about the car first?", ""),
    "cost": ("$9,000", ""),
    "confirm": ("Yes", "return to the emergency fund"),
    "emergency": ("$5,000", ""),
    "explain": ("What do you mean by delay?", "how soon"),
    "delay": ("2 days", ""),
    "refuse": ("No", "leaves $7,500"),
    "wish": ("I wanted $10,000 there", "not $10,000"),
    "repair": ("Make the emergency fund $2,500", ""),
    "approve": ("Yes", "Here is your plan"),
}
SAME_LENGTH = {"PT48H": "P2D"}
CONVERSATIONS = count()


def outcome(bot: Bot, messages: list[str], words: str) -> tuple[object, ...]:
    conversation = str(next(CONVERSATIONS))
    reply = [bot.send(message, conversation) for message in messages][-1]
    slots = {path: SAME_LENGTH.get(value, value) for path, value in reply.slots.items()}
    return slots, reply.asking, words in reply.text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--split", choices=["development", "test"], default="test")
    parser.add_argument("--errors", action="store_true", help="list the errors of the development split")
    options = parser.parse_args()
    if options.errors and options.split == "test":
        parser.error("the test split's errors are not to be looked at")
    rewordings = yaml.safe_load(Path(__file__).with_name("rewordings.yaml").read_text("utf-8"))

    with tempfile.TemporaryDirectory() as scratch:
        scaffold.from_template(folder := Path(scratch, "advisor"), "advisor")
        with Bot.load(folder, db="sqlite://", seed=0) as bot:
            before, right, total = [], 0, 0
            for name, (plain, words) in TURNS.items():
                expected = outcome(bot, [*before, plain], words)
                messages = rewordings[name][options.split == "test" :: 2]
                wrong = [text for text in messages if outcome(bot, [*before, text], words) != expected]
                print(
                    f"{name:<10}{len(messages) - len(wrong):3} of {len(messages)}",
                    *(wrong * options.errors),
                    sep="\n    ",
                )
                before, right, total = (
                    [*before, plain],
                    right + len(messages) - len(wrong),
                    total + len(messages),
                )
    print(f"{'all':<10}{right:3} of {total}: {right / total:.3f}")


if __name__ == "__main__":
    main()
