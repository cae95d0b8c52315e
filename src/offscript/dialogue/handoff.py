"""When a conversation needs a person (Production Ready Chatbots, sections 1 and 5.2)."""

from collections.abc import Sequence
from typing import Literal

from offscript.dialogue.expectations import is_firm
from offscript.dialogue.moves import Move, Switch
from offscript.language.reading import LIKELY, POSSIBLE, Clause, Cue, Reading

# How many words may stand between 'talk to' and whom.
REACH = 4

Reason = Literal["asked", "failures", "generated", "unhelpful"]


def asks_for_a_person(reading: Reading, moves: Sequence[Move]) -> bool:
    """`moves` are what the skills hear in it: 'remind me to talk to the manager' is theirs."""
    if not reading.tokens or reading.fields or any(move.quotes for move in moves):
        return False
    verdicts = [_in_so_many_words(reading, clause) for clause in reading.clauses]
    if any(verdict is not None for verdict in verdicts):
        return any(verdicts)
    is_taken = is_firm(moves) and (not isinstance(moves[0], Switch) or reading.act("person") < LIKELY)
    return not is_taken and reading.act.top == "person" and reading.act("person") >= POSSIBLE


def _in_so_many_words(reading: Reading, clause: Clause) -> bool | None:
    """None if the clause says nothing either way."""
    cues = [cue for cue in reading.cues if clause.covers(cue)]
    people = [cue for cue in cues if cue.kind in ("a person", "a human")]

    def follows(person: Cue, *kinds: str) -> bool:
        return any(
            cue.kind in kinds and cue.end <= person.start and cue.distance(person) <= REACH for cue in cues
        )

    is_wanted = any(
        follows(one, "get through")
        or (
            one.kind == "a human"
            and (
                clause.act("person") >= LIKELY or (one.end == clause.end and follows(one, "want", "request"))
            )
        )
        for one in people
    )
    # Only if it runs on to the person: 'not a bot, a human' asks for one, as does 'can I not talk to one?'
    is_denied = people and any(
        cue.kind in ("not", "forget")
        and cue.start < people[-1].start
        and not any(token.pause for token in reading.tokens[cue.end : people[-1].end])
        for cue in cues
        if not reading.asks(clause)
    )
    return False if is_denied else is_wanted or None


def has_failed(reading: Reading, source: str, moves: Sequence[Move]) -> bool:
    heard = [move for move in moves if not isinstance(move, Switch)]
    return (
        all(move.is_miss for move in heard) if heard else source == "fallback" and bool(reading.text.strip())
    )
