"""Side questions, which are answered beside whatever else a message does."""

from offscript.dialogue.acts import Act
from offscript.dialogue.agenda import Agenda
from offscript.dialogue.distinct import distinct
from offscript.dialogue.expectations import Skills, interpret, is_firm, is_waiting
from offscript.dialogue.moves import Move, Switch
from offscript.dialogue.responses import Responder
from offscript.dialogue.skill import Context
from offscript.language.reading import Reading

MAX_CLAUSES = 6

Moves = tuple[Move, ...]


def set_aside(
    responder: Responder, skills: Skills, agenda: Agenda, reading: Reading, moves: Moves, context: Context
) -> tuple[Moves, tuple[Act, ...]]:
    """The moves that remain once the responder has had its share of the message, and its answers."""

    if not reading.tokens:
        return moves, ()

    def is_awaited(heard: Moves) -> bool:
        return is_waiting(skills, agenda.focus) and is_firm(heard) and not isinstance(heard[0], Switch)

    def answer(part: Reading) -> tuple[Act, ...]:
        if (response := next(iter(responder.respond(part, context)), None)) is None:
            return ()
        heard = moves if part is reading else interpret(skills, agenda, part)
        # 'It arrived damaged' may be the very answer that a plan is waiting for.
        is_an_answer = is_awaited(heard) and not any(map(part.asks, part.clauses))
        return response.acts if not is_firm(heard) or (response.sure and not is_an_answer) else ()

    is_compound = 1 < len(reading.clauses) <= MAX_CLAUSES
    questions = filter(reading.asks, reading.clauses) if is_compound else ()
    if answers := {clause: acts for clause in questions if (acts := answer(reading.part([clause])))}:
        # The 'if I do not like it' of 'can I return it if I do not like it?' belongs to the question.
        tails = {cue.start for cue in reading.cues if cue.kind in ("condition", "reason")} & {
            one.end for one in answers
        }
        rest = [clause for clause in reading.clauses if clause not in answers and clause.start not in tails]
        said = [act for acts in answers.values() for act in acts]
        remaining = interpret(skills, agenda, reading.part(rest)) if rest else ()
        return remaining, tuple(distinct(said))
    if not (acts := answer(reading)):
        return moves, ()
    # 'No phone, can I pay by card?' is an answer too, though its question was known only from the whole.
    return tuple(move for move in moves if is_compound and is_awaited(moves) and not move.is_question), acts
