"""A text that is put right by naming what was wrong: 'Turin, not Lyon', '14, not 12'."""

import re
from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches

from offscript.language.phrases import Span
from offscript.language.tokens import is_capitalised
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
        start = cue.end + (reading.word(cue.end) in ("a", "an", "the"))
        old = trimmed(message, Span(start, message.segment_of(cue).end))
        if old is None or _is_an_amount_held(message, old):
            continue
        found = re.search(rf"(?<!\w){re.escape(reading.written(old))}(?!\w)", held, re.IGNORECASE)
        if found and (
            new := _replacement(message, slot, cue, old, LONGEST_NAME if found.group() == held else 1)
        ):
            text = held[: found.start()] + reading.written(new) + held[found.end() :]
            yield Binding(message.whole, slot, Give(slot.path, text))


def continued(message: Message, slot: Slot, held: str) -> Iterator[Binding]:
    """The postcode of an address that has just been given, which comes in a message of its own."""
    reading, scene = message.reading, message.scene
    is_free = scene.awaited is None or scene.awaited.node.type in ("email", "phone", "yes_no")
    if not (
        slot.node.shape == "address"
        and slot.path in scene.memory.recent
        and is_free
        and len(reading.tokens) < 9
    ):
        return
    labels = [cue.end for cue in message.cues_of("postcode")]
    start = max(labels, default=0)
    start = max([start, *(cue.end for cue in message.cues_of("link") if labels and cue.start == start)])
    tokens = reading.tokens[start:]
    is_bare = any(map(is_capitalised, tokens)) and all(
        one.capital or one.is_number or one is tokens[0] for one in tokens
    )
    if any(token.is_number for token in tokens) and (
        labels or (is_bare and (tokens[0].is_number or len(tokens[0].word) < 3))
    ):
        added = reading.written(Span(start, len(reading.tokens)))
        yield Binding(message.whole, slot, Give(slot.path, held if added in held else f"{held}, {added}"))


def respelt(message: Message, text: Binding) -> Binding:
    """'It is Anne with an e' mends one word of a name, and leaves the rest."""
    held, move = message.scene.sheet.value(text.slot), text.move
    if not (
        text.slot.node.shape == "person"
        and isinstance(held, str)
        and isinstance(move, Give)
        and len(text.span) == 1
    ):
        return text
    near = get_close_matches(str(move.value).title(), held.split(), n=1, cutoff=0.7)
    return replace(text, move=Give(move.path, held.replace(near[0], str(move.value), 1))) if near else text


def _is_an_amount_held(message: Message, old: Span) -> bool:
    """In '3, not 2', the quantity is meant before the house number."""
    figures = [one.amounts[0].value for one in message.reading.quantities if old.covers(one)]
    return any(message.scene.sheet.value(step) in figures for step in message.scene.steps)


def _replacement(message: Message, slot: Slot, cue: Span, old: Span, longest: int) -> Span | None:
    """The run of names that ends nearest before the cue, or else begins nearest after the old words."""
    before = [index for index in range(cue.start) if is_a_name(message, index, slot)][-longest:]
    after = [index for index in range(old.end, len(message.whole)) if is_a_name(message, index, slot)][
        :longest
    ]
    run = before or after
    return Span(run[0], run[-1] + 1) if run else None
