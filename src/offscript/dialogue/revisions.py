"""Revisions: for each move that the core owns, a small transformation of the state, and what to say of it."""

from dataclasses import replace

from offscript.dialogue.acts import Act, say
from offscript.dialogue.agenda import Task
from offscript.dialogue.expectations import Skills, is_waiting
from offscript.dialogue.moves import Cancel, Move, Repeat, Restart, Switch, Undo
from offscript.dialogue.state import State

Revised = tuple[State, tuple[Act, ...]]


def revise(skills: Skills, state: State, move: Move) -> Revised | None:
    """The revision for this move, or None if the move is for the skill in focus to take."""
    match move:
        case Switch(skill):
            held = state.agenda.interrupted
            return switch(skills, lapsed(skills, state) if held and held.skill == skill else state, skill)
        case Restart():
            return restart(skills, state)
        case Cancel():
            return cancel(skills, state)
        case Undo():
            return undo(skills, state)
        case Repeat():
            return state, state.said or (say("nothing_to_repeat"),)
    return None


def switch(skills: Skills, state: State, skill: str) -> Revised:
    task = state.agenda.task_of(skill) or Task(skill, skills[skill].start())
    return replace(state, agenda=state.agenda.focusing(task)), ()


def restart(skills: Skills, state: State) -> Revised:
    if task := state.agenda.focus:
        state = replace(state, agenda=state.agenda.focusing(Task(task.skill, skills[task.skill].start())))
    return state, (say("restarted"),)


def cancel(skills: Skills, state: State) -> Revised:
    if state.agenda.focus is None:
        return state, (say("cancelled", title=None),)
    abandoned = state.agenda.focus.skill
    title = None if state.agenda.focus.finished else _title_of(skills, state.agenda.focus)
    state, acts = resume(skills, state)
    return replace(state, agenda=state.agenda.without(abandoned)), (say("cancelled", title=title), *acts)


def undo(skills: Skills, state: State) -> Revised:
    if not state.earlier:
        return state, (say("nothing_to_undo"),)
    latest = state.earlier[0]
    state = replace(state, agenda=latest() if callable(latest) else latest, earlier=state.earlier[1:])
    return state, (say("undone"), *reintroduce(skills, state))


def resume(skills: Skills, state: State) -> Revised:
    """Come back to the task that the one in focus interrupted, if there is one, and say so."""
    task = state.agenda.interrupted
    if task is None:
        return state, ()
    state = replace(state, agenda=state.agenda.focusing(task))
    return state, (say("resumed", title=_title_of(skills, task)), *reintroduce(skills, state))


def come_back(skills: Skills, state: State, host: str | None) -> Revised:
    """Bring up the latest task that is no mere chat."""
    task = state.agenda.focus
    if task is None or task.finished or task.skill == host:
        return resume(skills, replace(state, agenda=state.agenda.ending(host)) if host else state)
    return state, (say("resumed", title=_title_of(skills, task)), *reintroduce(skills, state))


def reintroduce(skills: Skills, state: State) -> tuple[Act, ...]:
    """Bring up the task in focus again; with none begun, open the bot's first skill or name its plans."""
    if task := state.agenda.focus:
        return tuple(skills[task.skill].reintroduce(task.memory))
    first = next(iter(skills.values()))
    titles = tuple(skill.title for skill in skills.values() if skill.title and skill.opens)
    if first.title and len(titles) > 1:
        return (say("menu", titles=titles),)
    return tuple(first.reintroduce(first.start()))


def lapsed(skills: Skills, state: State) -> State:
    """Without the task in focus, if that holds up another with a mere question, as 'shall we go on?' is."""
    focus, held = state.agenda.focus, state.agenda.interrupted
    if not (focus and held and is_waiting(skills, focus) and is_waiting(skills, held)):
        return state
    view = skills[focus.skill].view(focus.memory)
    agenda = state.agenda.without(focus.skill).focusing(held)
    return state if view.asking or view.slots else replace(state, agenda=agenda)


def _title_of(skills: Skills, task: Task) -> str | None:
    return skills[task.skill].view(task.memory).title or skills[task.skill].title
