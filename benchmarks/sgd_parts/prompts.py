"""The system's acts as a plan's question in hand, and the values that it proposes."""

from collections.abc import Iterator
from dataclasses import dataclass

from sgd_parts.dialogues import Act, Dialogue

# A plan proposes one value at a time, and the system several at once. These yes-or-no steps put them.
OFFERED, CONFIRMED, GOING_ON = "offered", "confirmed", "going_on"
QUESTIONS = {OFFERED: "Will that do?", CONFIRMED: "Is that right?", GOING_ON: "Shall we go on?"}


@dataclass(frozen=True)
class Prompt:
    step: str | None
    """None before the first turn."""
    proposed: tuple[Act, ...] = ()


def prompts_of(dialogue: Dialogue) -> Iterator[Prompt]:
    """One for each user turn, from the system's turns alone."""
    last = Prompt(None)
    for acts in (turn.prompt for turn in dialogue.turns):
        kinds = {one.act for one in acts}
        if proposed := tuple(one for one in acts if one.act in ("OFFER", "CONFIRM")):
            # What is offered in place of a booking that failed is confirmed like a booking.
            step = CONFIRMED if kinds & {"CONFIRM", "NOTIFY_FAILURE"} else OFFERED
            # After a correction, the system repeats only what has changed.
            last = Prompt(step, (*last.proposed, *proposed) if last.step == step == CONFIRMED else proposed)
        elif "REQUEST" in kinds:
            last = Prompt(next(one.slot for one in acts if one.act == "REQUEST"))
        elif acts and not (kinds == {"INFORM"} and last.step == OFFERED):
            # An offer stands while the system only answers questions about it.
            last = Prompt(GOING_ON)
        yield last
