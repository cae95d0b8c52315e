"""Side questions, which are answered beside whatever else a message does."""

from offscript.dialogue.acts import Act
from offscript.dialogue.agenda import Agenda
from offscript.dialogue.expectations import Skills, interpret, is_firm, is_waiting
from offscript.dialogue.moves import Move, Switch
from offscript.dialogue.skill import Responder
from offscript.language.reading import Reading

MAX_CLAUSES = 6


def set_aside(
    responder: Responder, skills: Skills, agenda: Agenda, reading: Reading, moves: tuple[Move, ...]
) -> tuple[tuple[Move, ...], tuple[Act, ...]]:
    """The moves that remain once the responder has had its share of the message, and its answers."""

    def answer(part: Reading, heard: tuple[Move, ...] | None) -> tuple[Act, ...]:
        if (response := responder.respond(part)) is None:
            return ()
        heard = interpret(skills, agenda, part) if heard is None else heard
        is_awaited = is_waiting(skills, agenda.focus) and not any(isinstance(m, Switch) for m in heard)
        return response.acts if not is_firm(heard) or (response.sure and not is_awaited) else ()

    if 1 < len(reading.clauses) <= MAX_CLAUSES:
        asked = [clause for clause in reading.clauses if reading.asks(clause)]
        answers = {clause: acts for clause in asked if (acts := answer(reading.part([clause]), None))}
        if answers:
            rest = [clause for clause in reading.clauses if clause not in answers]
            said = [act for acts in answers.values() for act in acts]
            remaining = interpret(skills, agenda, reading.part(rest)) if rest else ()
            return remaining, tuple(act for place, act in enumerate(said) if act not in said[:place])
    acts = answer(reading, moves)
    return (() if acts else moves), acts
