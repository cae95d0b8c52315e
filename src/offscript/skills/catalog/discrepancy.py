"""The discrepancy detector (Tiwari et al., section 5.1)."""

from enum import IntEnum

from offscript.language.reading import Reading


class Discrepancy(IntEnum):
    GENERAL = -1
    """The assistant displeases. The goal stays, and the assistant restates it."""
    NONE = 0
    GOAL = 1
    """The offer displeases. The goal manager revises the goal."""


def detect(reading: Reading, *, states_a_wish: bool) -> Discrepancy:
    """Eq. 2, where a message that states a wish counts as feedback whatever its act.

    The paper revises the goal only on a goal discrepancy. Here every wish revises it, however politely it
    is put; the discrepancy decides what happens to the offer, and the tone of the reply.
    """
    if reading.sentiment.top != "negative":
        return Discrepancy.NONE
    if states_a_wish or reading.act.top in ("feedback", "reject", "need"):
        return Discrepancy.GOAL
    return Discrepancy.GENERAL if reading.act.top == "complain" else Discrepancy.NONE
