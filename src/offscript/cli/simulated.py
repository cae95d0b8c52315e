"""What `offscript simulate` found, for people to read."""

from collections.abc import Iterator
from typing import Any

TROUBLES_SHOWN = 5

CAUSES = {
    "misheard": "left after being misunderstood",
    "ignored": "left after questions or acceptances went unanswered",
    "repeated": "left after being asked or offered the same again",
    "irrelevant": "left after being told things unasked",
    "interrogated": "left after too many questions",
    "wrong item": "bought an item that fails a need",
    "unasked order": "had an item ordered without accepting it",
    "closed early": "got a goodbye and no item",
    "out of turns": "had nothing after 20 turns",
}


def lines_of(found: dict[str, Any]) -> Iterator[str]:
    for sample in found["samples"]:
        yield from _sample(sample)
    how = "The bot read what they typed."
    if found["noise"]:
        how = f"The bot read no text: {found['noise']:.0%} of what they meant was garbled on purpose."
    elif not found["text"]:
        how = "The bot was told what they meant. To test its reading too, add --text."
    low, high = found["success_interval"]
    yield f"Shoppers: {found['dialogues']:,}. Skill: {found['skill']}. Policy: {found['policy']}."
    yield how
    yield f"Success rate  {found['success_rate']:.3f} (95% interval {low:.3f} to {high:.3f})"
    yield f"Mean turns    {found['mean_turns']:.2f}"
    yield f"Mean reward   {found['mean_reward']:.1f}"
    if found["failures"]:
        yield "Of those who failed:"
        yield from (
            f"  {one['count']:,} {CAUSES[one['cause']]} ({one['cause']})" for one in found["failures"]
        )
    if troubles := [column for column in found["columns"] if column["example"]][:TROUBLES_SHOWN]:
        yield "Messages that had to be repeated or put right, by column:"
        for one in troubles:
            yield f"  {one['column']}: {one['missed']:,} of {one['messages']:,}, such as “{one['example']}”"
    if found["untested_columns"]:
        yield f"Columns that no shopper brought up: {', '.join(found['untested_columns'])}."


def _sample(sample: dict[str, Any]) -> Iterator[str]:
    failure = sample["failure"]
    yield f"{'A failure' if failure else 'A success'}. Real needs: {'; '.join(sample['needs']) or 'none'}."
    for turn in sample["turns"]:
        yield f"  shopper: {turn['user']}{'  [garbled on the way]' if turn['garbled'] else ''}"
        yield f"      bot: {' '.join(turn['bot'].split())}"
    if failure:
        yield f"  The shopper {CAUSES[failure]}."
    yield ""
