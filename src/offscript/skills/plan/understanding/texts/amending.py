"""A text that is put right by naming what was wrong: 'Turin, not Lyon', '14, not 12'."""

import re
from collections.abc import Iterator

from offscript.language.phrases import Span
from offscript.skills.plan.moves import Give
from offscript.skills.plan.tree import Slot
from offscript.skills.plan.understanding.binding import Binding
from offscript.skills.plan.understanding.message import Message
from offscript.skills.plan.understanding.texts.shapes import (
    LONGEST_NAME,
    is_a_name,
    trimmed,
)

MOST_TRIED = 2


def amended(message: Message, slot: Slot, held: str) -> Iterator[Binding]:
    """The held text, with the words that are turned down replaced by the nearest new ones."""
    reading = message.reading
    for cue in message.cues_of("superseded")[:MOST_TRIED]:
        old = trimmed(message, Span(cue.end, message.segment_of(cue).end))
        if old is None or _is_an_amount_held(message, old):
            continue
        found = re.search(rf"(?<!\w){re.escape(reading.written(old))}(?!\w)", held, re.IGNORECASE)
        if found and (new := _replacement(message, cue, old, LONGEST_NAME if found.group() == held else 1)):
            text = held[: found.start()] + reading.written(new) + held[found.end() :]
            yield Binding(message.whole, slot, Give(slot.path, text))


def _is_an_amount_held(message: Message, old: Span) -> bool:
    """In '3, not 2', the quantity is meant before the house number."""
    figures = [one.amounts[0].value for one in message.reading.quantities if old.covers(one)]
    return any(message.scene.sheet.value(step) in figures for step in message.scene.steps)


def _replacement(message: Message, cue: Span, old: Span, longest: int) -> Span | None:
    """The run of names that ends nearest before the cue, or else begins nearest after the old words."""
    before = [index for index in range(cue.start) if is_a_name(message, index)][-longest:]
    after = [index for index in range(old.end, len(message.whole)) if is_a_name(message, index)][:longest]
    run = before or after
    return Span(run[0], run[-1] + 1) if run else None
