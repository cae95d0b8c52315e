"""Side questions, which are answered beside whatever else a message does."""

from offscript.dialogue.agenda import Agenda
from offscript.dialogue.expectations import Skills, interpret, is_firm, is_waiting
from offscript.dialogue.ladder import Answer, Ladder
from offscript.dialogue.moves import Move, Switch
from offscript.dialogue.responses import Response
from offscript.dialogue.skill import Context
from offscript.language.reading import Reading

MAX_CLAUSES = 6

Moves = tuple[Move, ...]


def set_aside(
    ladder: Ladder, skills: Skills, agenda: Agenda, reading: Reading, moves: Moves, context: Context
) -> tuple[Moves, list[Answer]]:
    """The moves that remain once the responders have had their share of the message, and their answers."""

    if not reading.tokens or reading.fields or any(move.quotes for move in moves):
        return moves, []

    def is_awaited(heard: Moves) -> bool:
        return is_waiting(skills, agenda.focus) and is_firm(heard) and not isinstance(heard[0], Switch)

    def answer(part: Reading) -> Answer | None:
        asks = any(map(part.asks, part.clauses))

        def will_do(response: Response) -> bool:
            heard = moves if part is reading else interpret(skills, agenda, part)
            # 'It arrived damaged' may be the very answer that a plan is waiting for.
            return not is_firm(heard) or (response.sure and (asks or not is_awaited(heard)))

        if (found := ladder.climb(ladder.upper, part, context, will_do)) or not (moves and asks):
            return found
        return ladder.climb(ladder.lower, part, context, lambda response: response.sure)

    is_compound = 1 < len(reading.clauses) <= MAX_CLAUSES
    questions = filter(reading.asks, reading.clauses) if is_compound else ()
    if answers := {clause: found for clause in questions if (found := answer(reading.part([clause])))}:
        # The 'if I do not like it' of 'can I return it if I do not like it?' belongs to the question.
        tails = {cue.start for cue in reading.cues if cue.kind in ("condition", "reason")} & {
            one.end for one in answers
        }
        rest = [clause for clause in reading.clauses if clause not in answers and clause.start not in tails]
        return interpret(skills, agenda, reading.part(rest)) if rest else (), list(answers.values())
    if not (whole := answer(reading)):
        return moves, []
    # 'No phone, can I pay by card?' is an answer too, though its question was known only from the whole.
    kept = (move for move in moves if is_compound and is_awaited(moves) and not move.is_question)
    return tuple(kept), [whole]
