"""The expectation stack, and the interpretation of a reading against it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from offscript.dialogue.agenda import Agenda, Task
from offscript.dialogue.moves import (
    AskWhy,
    Begin,
    Cancel,
    Complain,
    Move,
    Repeat,
    Restart,
    Summarise,
    Switch,
    Undo,
)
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
    """What one skill expects, most expected first."""

    skill: str
    expectations: Sequence[Expectation]
    is_named: bool

    def hear(self, reading: Reading) -> Sequence[Move]:
        able = (one for one in self.expectations if one.takes_payloads or reading.tokens)
        return next(filter(None, (expectation.hear(reading) for expectation in able)), ())


def is_waiting(skills: Skills, task: Task | None) -> bool:
    """Whether a task has asked something that it cannot go on without."""
    return task is not None and not task.finished and skills[task.skill].insists


def leader_of(skills: Skills, agenda: Agenda) -> str:
    """The skill in focus, or else the one that opens the conversation."""
    return agenda.focus.skill if agenda.focus else next(iter(skills))


def is_firm(moves: Sequence[Move]) -> bool:
    return any(move.is_firm for move in moves if not isinstance(move, Switch))


def is_awaited(skills: Skills, agenda: Agenda, moves: Sequence[Move]) -> bool:
    """Whether they answer the question that a task is waiting on."""
    return is_waiting(skills, agenda.focus) and is_firm(moves) and not isinstance(moves[0], Switch)


def is_chat(moves: Sequence[Move]) -> bool:
    return any(move.yields for move in moves)


def expectation_stack(skills: Skills, agenda: Agenda, reading: Reading) -> list[Level]:
    """The skill in focus, those that it interrupted, then the idle ones. One that is named goes first."""
    memories = {task.skill: task.memory for task in agenda.tasks}
    memories |= {name: skill.start() for name, skill in skills.items() if name not in memories}
    levels = [
        Level(
            name,
            [
                one
                for one in skills[name].expects(memory)
                if (place == 0 or not one.needs_focus) and not (one.is_last or one.is_afterthought)
            ],
            len(skills) > 1 and bool(reading.tokens) and skills[name].is_named(reading, memory),
        )
        for place, (name, memory) in enumerate(memories.items())
    ]
    # 'My phone number is…' names a catalog's goods, but is the answer that a plan is waiting for.
    top = levels[0] if is_waiting(skills, agenda.focus) else None
    return sorted(
        levels,
        key=lambda level: (
            not (level.is_named and skills[level.skill].insists),
            level != top,
            not level.is_named,
        ),
    )


def interpret(skills: Skills, agenda: Agenda, reading: Reading) -> tuple[Move, ...]:
    """The moves of the first level that hears any, or else a move that is open everywhere."""
    if not reading.tokens:
        return _hear(skills, agenda, reading) if reading.parse.intent else ()
    if reading.fields and agenda.focus:  # A form is for the skill that showed it, whatever its words.
        shown_by = Level(agenda.focus.skill, skills[agenda.focus.skill].expects(agenda.focus.memory), False)
        return tuple(shown_by.hear(reading))
    heard = _hear(skills, agenda, reading)
    # To a task that is waiting, 'it will not restart' or 'reset my password' may be the answer.
    is_free = not is_waiting(skills, agenda.focus) and not reading.has("not")
    # Nor does it restart anything if it is what begins a task.
    begins = reading.act.top != "restart" and any(isinstance(move, Begin) and move.is_firm for move in heard)
    begins |= bool(heard) and reading.parse.origin == "example"
    if is_free and reading.has("restart") and not (begins or any(move.quotes for move in heard)):
        # What else the message holds is heard by a skill that has already forgotten.
        rest = _hear(skills, agenda.without(agenda.focus.skill) if agenda.focus else agenda, reading)
        return (Restart(), *(rest if len(reading.clauses) > 1 or reading.act.top != "restart" else ()))
    if heard:
        return heard
    if reading.has("undo") and not reading.has("not"):
        return (Undo(),)
    if reading.has("farewell") and reading.act.top == "complain":
        return ()
    move, threshold = COMMON_MOVES.get(reading.act.top, (None, 1))
    return (move,) if move and reading.act(reading.act.top) >= threshold else ()


def overhear(skills: Skills, agenda: Agenda, reading: Reading) -> tuple[Move, ...]:
    """What a skill makes of a message that no responder has an answer to either."""
    if not reading.tokens or is_waiting(skills, agenda.focus):
        return ()
    focus = leader_of(skills, agenda)
    for name, skill in skills.items():
        task = agenda.task_of(name)
        for one in skill.expects(task.memory if task else skill.start()):
            if one.is_last and (name == focus or not one.needs_focus) and (moves := one.hear(reading)):
                return (Switch(name), *moves)
    return ()


def _hear(skills: Skills, agenda: Agenda, reading: Reading) -> tuple[Move, ...]:
    """It takes firm moves to turn from a waiting task or back to it, and a guess gives way to them."""
    focus = agenda.focus and agenda.focus.skill
    is_held = is_waiting(skills, agenda.focus)
    guess: tuple[Move, ...] = ()
    for level in expectation_stack(skills, agenda, reading):
        is_open = is_held or is_chat(guess) or is_waiting(skills, agenda.task_of(level.skill))
        if guess and not is_open:
            continue
        if moves := tuple(level.hear(reading)):
            moves = moves if level.skill == focus else (Switch(level.skill), *moves)
            if is_firm(moves) and not is_chat(moves):
                return moves
            if not is_held or level.is_named or level.skill == focus:
                guess = guess or moves
    return guess
