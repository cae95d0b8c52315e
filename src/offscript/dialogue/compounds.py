"""Messages that are not, or not only, for the task that would hear them first."""

from offscript.dialogue.agenda import Agenda
from offscript.dialogue.expectations import Skills, interpret, is_awaited, is_firm, is_waiting
from offscript.dialogue.moves import Move, Switch
from offscript.dialogue.state import State
from offscript.language.grammar import word_class
from offscript.language.reading import Reading
from offscript.language.verdicts import verdict

Moves = tuple[Move, ...]


def afterthought(skills: Skills, state: State, reading: Reading, moves: Moves) -> Moves:
    """'Make that 4pm' is for the reminder of the last turn, though that turn went back to an order."""
    for name in state.recent[-1].finished if state.recent and reading.tokens else ():
        task = state.agenda.task_of(name)
        for one in skills[name].expects(task.memory) if task and task is not state.agenda.focus else ():
            heard = one.hear(reading) if one.is_afterthought else ()
            if heard and (is_firm(heard) or not is_awaited(skills, state.agenda, moves)):
                return (Switch(name), *heard)
    return ()


def before_a_turn_away(skills: Skills, agenda: Agenda, reading: Reading, moves: Moves) -> Moves:
    """The answer with which 'two please, and remind me to ring Ann' opens. `moves` are those of the whole."""
    if not (is_waiting(skills, agenda.focus) and moves and isinstance(moves[0], Switch)):
        return ()
    if len(reading.clauses) < 2 or not skills[moves[0].skill].insists:
        return ()
    lead, rest = reading.part(reading.clauses[:1]), reading.part(reading.clauses[1:])
    # 'No', 'before I forget' and 'at 5' only lead up to the request.
    if verdict(lead) is not None or lead.has("hedge", "forget") or lead.word(0) in word_class("dangling"):
        return ()
    heard = interpret(skills, agenda, lead)
    is_plain = is_awaited(skills, agenda, heard) and not any(one.commits or one.is_question for one in heard)
    return heard if is_plain and interpret(skills, agenda, rest)[:1] == moves[:1] else ()
