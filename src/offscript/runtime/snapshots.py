"""A conversation's state as versioned JSON."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from offscript.dialogue.agenda import Agenda, Task
from offscript.dialogue.expectations import Skills
from offscript.dialogue.state import State
from offscript.errors import StoreError

FORMAT = 2

log = logging.getLogger("offscript")


@dataclass(frozen=True)
class _Snapshot:
    format: int
    state: State
    earlier: tuple[str, ...] = ()
    """Each agenda for undo as JSON text, which a turn copies unread. Format 1 has them in `state`."""


_SNAPSHOT, _AGENDA = TypeAdapter(_Snapshot), TypeAdapter(Agenda)


@dataclass(frozen=True)
class _Unread:
    text: str
    skills: Skills = field(repr=False)

    def __call__(self) -> Agenda:
        return _recall(_AGENDA.validate_json(self.text), self.skills)


def dump(state: State) -> str:
    earlier = tuple(map(_text_of, state.earlier))
    return _SNAPSHOT.dump_json(_Snapshot(FORMAT, replace(state, earlier=()), earlier)).decode()


def load(snapshot: str, skills: Skills) -> State:
    """The stored state as the bot of today can use it: a task whose skill is gone is left out."""
    stored = from_json(snapshot)
    if stored["format"] > FORMAT:
        raise StoreError(
            f"this conversation was stored in format {stored['format']}; upgrade Offscript to open it"
        )
    found = _SNAPSHOT.validate_python(stored)
    earlier = tuple(_Unread(text, skills) for text in found.earlier or map(_text_of, found.state.earlier))
    return replace(found.state, agenda=_recall(found.state.agenda, skills), earlier=earlier)


def _text_of(agenda: Agenda | Callable[[], Agenda]) -> str:
    if isinstance(agenda, _Unread):
        return agenda.text
    return _AGENDA.dump_json(agenda() if callable(agenda) else agenda).decode()


def _recall(agenda: Agenda, skills: Skills) -> Agenda:
    tasks = []
    for task in (task for task in agenda.tasks if task.skill in skills):
        try:
            tasks.append(Task(task.skill, skills[task.skill].recall(task.memory), task.finished))
        except ValidationError:
            log.warning("the skill %r has changed its kind, so a conversation starts it again", task.skill)
    return Agenda(tuple(tasks))
