"""A conversation's state as versioned JSON."""

import json
import logging

from pydantic import TypeAdapter, ValidationError

from offscript.dialogue.agenda import Agenda, Task
from offscript.dialogue.expectations import Skills
from offscript.dialogue.state import State
from offscript.errors import StoreError

FORMAT = 1

log = logging.getLogger("offscript")
_STATE = TypeAdapter(State)


def dump(state: State) -> str:
    return f'{{"format":{FORMAT},"state":{_STATE.dump_json(state).decode()}}}'


def load(snapshot: str, skills: Skills) -> State:
    """The stored state as the bot of today can use it: a task whose skill is gone is left out."""
    stored = json.loads(snapshot)
    if stored["format"] > FORMAT:
        raise StoreError(
            f"this conversation was stored in format {stored['format']}; upgrade Offscript to open it"
        )
    state = _STATE.validate_python(stored["state"])
    earlier = tuple(_recall(agenda, skills) for agenda in state.earlier)
    return State(_recall(state.agenda, skills), earlier, state.said)


def _recall(agenda: Agenda, skills: Skills) -> Agenda:
    tasks = []
    for task in (task for task in agenda.tasks if task.skill in skills):
        try:
            tasks.append(Task(task.skill, skills[task.skill].recall(task.memory), task.finished))
        except ValidationError:
            log.warning("the skill %r has changed its kind, so a conversation starts it again", task.skill)
    return Agenda(tuple(tasks))
