"""A dialogue's user turns heard by a plan, which remembers only what it has itself understood."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from pydantic import JsonValue
from sgd_parts.dialogues import Slot
from sgd_parts.prompts import Prompt

from offscript.dialogue.moves import Move
from offscript.language.reading import Reading
from offscript.runtime.assembly import Assembly
from offscript.skills.plan.agenda import next_question
from offscript.skills.plan.memory import Intention, Memory
from offscript.skills.plan.moves import Give, Refuse, Unsure
from offscript.skills.plan.skill import PlanSkill
from offscript.skills.plan.validating import as_an_answer

# The data set plays on this day.
NOW = datetime(2019, 3, 1, tzinfo=UTC)

State = dict[str, JsonValue]
"""None stands for 'any will do'."""


@dataclass(frozen=True)
class Heard:
    state: State
    reading: Reading
    moves: Sequence[Move]


def replay(
    bot: Assembly, service: str, slots: list[Slot], turns: Sequence[tuple[Prompt, str]]
) -> Iterator[Heard]:
    dialogue = bot.dialogue()
    skill, wordlists = dialogue.skills[service.lower()], bot.wordlists(dialogue)
    names, state, recent = {slot.name for slot in slots}, State(), tuple[str, ...]()
    for prompt, text in turns:
        reading = bot.reader.read(text, NOW, wordlists)
        proposed = _proposed(skill, slots, prompt)
        if prompt.step is None:
            moves = skill.beginning(reading)
        else:
            memory = Memory("running", state | proposed, recent=recent, at=NOW)
            memory = memory.intending(Intention("ask", prompt.step))
            memory = replace(memory, asked=str(next_question(memory.sheet(skill.plan), memory)))
            moves = skill.expects(memory)[0].hear(reading)
        given = {one.path: None for one in moves if isinstance(one, Refuse | Unsure) and one.path in names}
        given |= {one.path: one.value for one in moves if isinstance(one, Give) and one.path in names}
        is_accepted = any(
            isinstance(one, Give) and (one.path, one.value) == (prompt.step, True) for one in moves
        )
        state, recent = state | (proposed if is_accepted else {}) | given, tuple(given) or recent
        yield Heard(state, reading, moves)


def _proposed(skill: PlanSkill, slots: list[Slot], prompt: Prompt) -> State:
    booked = {slot.name for slot in slots if slot.is_booked}
    nodes = ((act, skill.plan[act.slot].node) for act in prompt.proposed if act.slot in booked)
    return {
        act.slot: as_an_answer(node, act.said if node.type == "text" else act.meant) for act, node in nodes
    }
