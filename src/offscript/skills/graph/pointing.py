"""A message that picks one of the things on show: a button, a card, or a state that was asked about."""

from collections.abc import Iterable, Sequence

from offscript.language.grammar import ORDINALS, Grammar, word_class
from offscript.language.reading import Reading
from offscript.language.tokens import stem, words_of
from offscript.skills.graph.states import sent_by
from offscript.spec.graph import StateSpec


def pressed(reading: Reading, shown: Iterable[StateSpec]) -> str | None:
    """The state that a button leads to."""
    words = words_of(reading.text)
    buttons = (one for spec in shown for one in sent_by(spec))
    return next((button.to for button, text in buttons if button.to and words_of(text) == words), None)


def cards_of(spec: StateSpec) -> list[tuple[str | None, str]]:
    """Each card's title, with the state that it leads to if there is just one."""
    targets = ({button.to for button in card.buttons if button.to} for card in spec.cards)
    return [
        (min(to) if len(to) == 1 else None, card.title) for to, card in zip(targets, spec.cards, strict=True)
    ]


def pointed_at(reading: Reading, options: Sequence[tuple[str | None, str]], grammar: Grammar) -> str | None:
    """The state of the option that is named by its place or by some of its words, and by nothing else."""
    if not options or reading.has("not", "no") or any(map(reading.asks, reading.clauses)):
        return None
    idle = grammar.glue | word_class("open a request") | {"one", "take"}
    words = {stem(token.word) for token in reading.tokens if token.word in ORDINALS or token.word not in idle}
    fitting = [
        state
        for place, (state, text) in enumerate(options)
        if words and words <= set(map(stem, (*words_of(text), *ORDINALS[place : place + 1])))
    ]
    return fitting[0] if len(fitting) == 1 else None
