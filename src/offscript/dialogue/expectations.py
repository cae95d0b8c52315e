"""The expectation stack, and the interpretation of a reading against it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from offscript.dialogue.agenda import Agenda
from offscript.dialogue.moves import AskWhy, Cancel, Complain, Move, Repeat, Restart, Summarise, Switch, Undo
from offscript.dialogue.skill import Expectation, Skill
from offscript.language.reading import Reading

Skills = Mapping[str, Skill[Any]]

# Each act that means the same in every skill, and how sure the reader must be of it. Those that throw work
# away ask for more.
COMMON_MOVES: dict[str, tuple[Move, float]] = {
    "restart": (Restart(), 0.7),
    "quit": (Cancel(), 0.7),
    "undo": (Undo(), 0.6),
    "repeat": (Repeat(), 0.4),
    "summarise": (Summarise(), 0.35),
    "why": (AskWhy(), 0.35),
    "complain": (Complain(), 0.3),
}


@dataclass(frozen=True)
class Level:
    skill: str
    expectation: Expectation


def expectation_stack(skills: Skills, agenda: Agenda, reading: Reading) -> list[Level]:
    """The skill in focus, those that it interrupted, then the idle ones. One that is named goes first."""
    memories = {task.skill: task.memory for task in agenda.tasks}
    memories |= {name: skill.start() for name, skill in skills.items() if name not in memories}
    order = list(memories)
    if len(order) > 1:
        order.sort(key=lambda name: not skills[name].is_named(reading, memories[name]))
    return [
        Level(name, expectation) for name in order for expectation in skills[name].expects(memories[name])
    ]


def interpret(skills: Skills, agenda: Agenda, reading: Reading) -> tuple[Move, ...]:
    """The moves of the first level that hears any, or else a move that is open everywhere."""
    if not reading.tokens:
        return ()
    if reading.has("restart") and not reading.has("not"):
        # What else the message holds is heard by a skill that has already forgotten.
        rest = _hear(skills, agenda.without(agenda.focus.skill) if agenda.focus else agenda, reading)
        return (Restart(), *(rest if len(reading.clauses) > 1 or reading.act.top != "restart" else ()))
    if heard := _hear(skills, agenda, reading):
        return heard
    if reading.has("undo") and not reading.has("not"):
        return (Undo(),)
    move, threshold = COMMON_MOVES.get(reading.act.top, (None, 1))
    return (move,) if move and reading.act(reading.act.top) >= threshold else ()


def _hear(skills: Skills, agenda: Agenda, reading: Reading) -> tuple[Move, ...]:
    for level in expectation_stack(skills, agenda, reading):
        moves: Sequence[Move] = level.expectation.hear(reading)
        if moves:
            in_focus = agenda.focus is not None and agenda.focus.skill == level.skill
            return (*moves,) if in_focus else (Switch(level.skill), *moves)
    return ()
