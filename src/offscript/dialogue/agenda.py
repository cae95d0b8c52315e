"""The agenda: what the bot means to do (the Structure of System Intentions of Jullien and Marty)."""

from dataclasses import dataclass, replace
from typing import Any


@dataclass(frozen=True)
class Task:
    """A running skill. Its subtree of intentions is in `memory`, which only that skill reads."""

    skill: str
    memory: Any
    finished: bool = False
    """A finished task stays until it is replaced, so that the user can still refer to it."""


@dataclass(frozen=True)
class Agenda:
    tasks: tuple[Task, ...] = ()
    """The task in focus, then those that it interrupted, latest first. A skill has at most one."""

    @property
    def focus(self) -> Task | None:
        return self.tasks[0] if self.tasks else None

    @property
    def interrupted(self) -> Task | None:
        """The task to come back to."""
        return next((task for task in self.tasks[1:] if not task.finished), None)

    @property
    def is_busy(self) -> bool:
        return not all(task.finished for task in self.tasks)

    def task_of(self, skill: str) -> Task | None:
        return next((task for task in self.tasks if task.skill == skill), None)

    def focusing(self, task: Task) -> "Agenda":
        return Agenda((task, *self.without(task.skill).tasks))

    def ending(self, skill: str) -> "Agenda":
        return Agenda(tuple(replace(t, finished=True) if t.skill == skill else t for t in self.tasks))

    def without(self, skill: str) -> "Agenda":
        return Agenda(tuple(task for task in self.tasks if task.skill != skill))
