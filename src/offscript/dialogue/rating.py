"""The rating from 1 to 5 that a conversation can end with."""

from offscript.dialogue.acts import Act, say
from offscript.dialogue.widgets import quick_replies
from offscript.language.grammar import word_class
from offscript.language.quantities import Quantity
from offscript.language.reading import Reading

SCALE = range(1, 6)
# A longer message with a number in it is about something else.
LONGEST = 14


def question() -> tuple[Act, ...]:
    return say("rating.ask"), quick_replies([str(mark) for mark in SCALE])


def mark_in(reading: Reading) -> float | None:
    """The number of '4', 'four stars', 'I'd say a 4' or '8 out of 10', on our scale but perhaps off it."""
    figures = [one for one in reading.quantities if not _is_denied(reading, one)]
    if len(reading.tokens) > LONGEST or not figures or any(map(reading.asks, reading.clauses)):
        return None
    first, *others = figures
    if first.amounts[0].unit and first.amounts[0].unit.dimension == "money":
        return None
    if reading.has("below", "above", "at most", "at least", "want") or _counts_something(reading, first):
        return None
    mark = first.amounts[0].value
    for scale in others[:1]:
        between = reading.text[reading.tokens[first.end - 1].end : reading.tokens[scale.start].start]
        if between.strip().lower() in ("/", "of", "out of") and 0 < mark <= scale.amounts[0].value:
            return max(mark / scale.amounts[0].value * SCALE[-1], SCALE[0])
    return mark


def _is_denied(reading: Reading, figure: Quantity) -> bool:
    """'Not a 5, more like a 2', 'no one'."""
    before = reading.word(figure.start - 1)
    return before == "no" or "not" in (before, reading.word(figure.start - 2) if before == "a" else "")


def _counts_something(reading: Reading, figure: Quantity) -> bool:
    """As in 'one more thing', 'in 2 days' and 'I have 2 dogs'."""
    words = [token.word for token in reading.tokens[figure.start + 1 : figure.end] if token.word.isalpha()]
    words += [token.word for token in reading.tokens[figure.end :][:1] if not token.pause]
    return not word_class("after a rating").issuperset(word for word in words if word.isalpha())
