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
        # 'It arrived damaged' may be the very answer that a plan is waiting for.
        is_an_answer = is_awaited and not any(map(part.asks, part.clauses))
        return response.acts if not is_firm(heard) or (response.sure and not is_an_answer) else ()

    if 1 < len(reading.clauses) <= MAX_CLAUSES:
        asked = [clause for clause in reading.clauses if reading.asks(clause)]
        answers = {clause: acts for clause in asked if (acts := answer(reading.part([clause]), None))}
        if answers:
            rest = [clause for clause in reading.clauses if clause not in answers]
            said = [act for acts in answers.values() for act in acts]
            remaining = interpret(skills, agenda, reading.part(rest)) if rest else ()
            return remaining, tuple(act for place, act in enumerate(said) if act not in said[:place])
    acts = answer(reading, moves)
    # 'No phone, can I pay by card?' is an answer too, though the question was known only from the whole.
    is_also_an_answer = len(reading.clauses) > 1 and is_waiting(skills, agenda.focus) and is_firm(moves)
    kept = (
        tuple(move for move in moves if not move.is_question)
        if is_also_an_answer and not any(isinstance(move, Switch) for move in moves)
        else ()
    )
    return (kept if acts else moves), acts
