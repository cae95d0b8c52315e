"""When a conversation needs a person (Production Ready Chatbots, sections 1 and 5.2)."""

from collections.abc import Sequence
from typing import Literal

from offscript.dialogue.expectations import is_firm
from offscript.dialogue.moves import Move, Switch
from offscript.language.reading import LIKELY, POSSIBLE, Reading

Reason = Literal["asked", "failures"]


def asks_for_a_person(reading: Reading, moves: Sequence[Move]) -> bool:
    """`moves` are what the skills hear in it: 'remind me to talk to the manager' is theirs."""
    if not reading.tokens or reading.fields or any(move.quotes for move in moves):
        return False
    cues = [cue for cue in reading.cues if cue.kind in ("get through", "a person", "a human")]
    for clause in reading.clauses:
        kinds = {cue.kind for cue in cues if clause.covers(cue)}
        is_denied = any(cue.kind in ("not", "forget") and clause.covers(cue) for cue in reading.cues)
        is_in_so_many_words = "get through" in kinds and len(kinds) > 1
        if kinds - {"get through"} and is_denied:
            return False
        if is_in_so_many_words or ("a human" in kinds and clause.act("person") >= LIKELY):
            return True
    is_taken = is_firm(moves) and (not isinstance(moves[0], Switch) or reading.act("person") < LIKELY)
    return not is_taken and reading.act.top == "person" and reading.act("person") >= POSSIBLE


def has_failed(reading: Reading, source: str, moves: Sequence[Move]) -> bool:
    heard = [move for move in moves if not isinstance(move, Switch)]
    return (
        all(move.is_miss for move in heard) if heard else source == "fallback" and bool(reading.text.strip())
    )
