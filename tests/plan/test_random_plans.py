"""Random moves thrown at random plans, with the state saved and loaded at every turn."""

import json
from dataclasses import replace
from datetime import UTC, datetime
from random import Random
from types import SimpleNamespace

import pytest

from offscript.dialogue.acts import Call, Returned, say
from offscript.dialogue.moves import AskWhy, Begin, Cancel, Repeat, Restart, Summarise, Switch, Undo
from offscript.dialogue.skill import Context
from offscript.dialogue.state import State
from offscript.dialogue.turn import Dialogue
from offscript.dialogue.variables import Variables
from offscript.errors import BotError
from offscript.language.nlu.corpus import Corpus
from offscript.runtime import snapshots
from offscript.runtime.rendering import Renderer
from offscript.skills.deeds.repertoire import Repertoire
from offscript.skills.deeds.responses import Responses
from offscript.skills.plan import moves as m
from offscript.skills.plan.agenda import next_question
from offscript.skills.plan.checking import check
from offscript.skills.plan.compiling import Source, compile_plan
from offscript.skills.plan.memory import Option
from offscript.skills.plan.sheet import AS_PROPOSED
from offscript.skills.plan.skill import PlanSkill
from offscript.skills.plan.tree import is_within
from offscript.spec.bot import BotSpec
from offscript.spec.documents import Document
from offscript.spec.plan import PlanSpec

SEEDS = range(60)
TURNS = 50
NOW = datetime(2027, 3, 10, tzinfo=UTC)
VALUES = {
    "money": [10, 20, 50, 80, 200], "number": [1, 2, 3, 40], "text": ["Leeds", "{{ 7*7 }}"],
    "yes_no": [True, False], "choice": ["red", "blue"], "duration": ["P2D", "P1Y"],
    "date": ["2027-04-01", "2027-05-01"], "time": ["09:00:00"], "email": ["a@example.com"],
}  # fmt: skip
RENDERER = Renderer(SimpleNamespace(spec=BotSpec()))


class Sketch:
    """A random plan, and what its constraints mean, in terms that owe nothing to the engine."""

    def __init__(self, rng):
        self.rng, self.count = rng, 0
        self.amounts, self.flags, self.dates = [], [], []
        self.data = {
            "kind": "plan",
            "strategy": rng.choice(["follow", "lead"]),
            "confirm": rng.random() < 0.8,
        }
        self.data["steps"] = {"limit": {"type": "money"}} | self.steps("", 0, is_repeated=False)
        self.summed = rng.sample(self.amounts, min(len(self.amounts), 4))
        terms = " + ".join(f"sum({path})" for path in self.summed) or "0"
        self.data["constraints"] = [f"{terms} <= limit"]
        self.ordered = self.dates[:2] if len(self.dates) > 1 else []
        self.data["constraints"] += [" < ".join(self.ordered)] if self.ordered else []
        self.data["steps"]["spent"] = {"type": "money", "compute": terms}
        if rng.random() < 0.5:
            self.data["steps"]["rest"] = {"type": "money", "optional": True, "propose": "limit - spent"}
        if rng.random() < 0.3:
            self.data["steps"]["quote"] = {"type": "money", "action": "double", "needs": ["limit"]}

    def steps(self, prefix, depth, *, is_repeated):
        rng, steps = self.rng, {}
        for place in range(rng.randint(1, 4)):
            self.count += 1
            key, is_first = f"s{self.count}", place == 0
            step = {"optional": True} if rng.random() < 0.3 else {}
            if self.flags and not is_first and rng.random() < 0.25:
                step["when"] = rng.choice(self.flags)
            if depth < 2 and not is_first and rng.random() < 0.4:
                repeat = rng.choice([False, False, 3])
                step |= {"ask": "Want it?"} if step.get("optional") and rng.random() < 0.5 else {}
                inner = self.steps(f"{prefix}{key}.", depth + 1, is_repeated=is_repeated or bool(repeat))
                step |= {"repeat": repeat, "steps": inner}
            else:
                step["type"] = kind = rng.choice(["money", "money", *VALUES])
                step |= {"choices": VALUES[kind]} if kind == "choice" else {}
                step |= {"default": 2} if kind == "number" and rng.random() < 0.5 else {}
                known = {"money": self.amounts} | (
                    {} if is_repeated else {"yes_no": self.flags, "date": self.dates}
                )
                known.get(kind, []).append(prefix + key)
            steps[key] = step
        return steps

    def is_broken_by(self, slots):
        spent = sum(value for path, value in slots.items() if unindexed(path) in self.summed)
        first, second = [slots.get(path) for path in self.ordered] or [None, None]
        return spent > slots.get("limit", spent) or bool(first and second and first >= second)


def unindexed(path):
    return ".".join(key for key in path.split(".") if not key.isdecimal())


def random_skill(rng, name, tmp_path):
    repertoire = Repertoire(Responses(tmp_path / "responses.yaml", ()), (), (), Variables(), Corpus())
    while True:
        sketch = Sketch(rng)
        (path := tmp_path / f"{name}.yaml").write_text(json.dumps(sketch.data))
        source = Source(Document.read(path))
        plan = compile_plan(
            source.document.path.stem, source, source.document.parse(PlanSpec), {"double": abs}
        )
        try:
            check(plan, source, {})
        except BotError:
            continue
        return PlanSkill(plan, None, dict, repertoire), sketch


def random_moves(rng, skill, memory):
    sheet = memory.sheet(skill.plan)
    question, slot = next_question(sheet, memory), rng.choice(sheet.slots)
    steps = [one for one in sheet.slots if one.node.is_given]

    def give(step):
        return m.Give(step.path, rng.choice(VALUES[step.node.type]))

    if rng.random() < 0.35:
        return [straight_answer(rng, question, memory)]
    options = tuple(Option("give", one.path, give(one).value) for one in rng.choices(steps, k=2))
    kinds = (m.Refuse, m.Jump, m.Revisit, m.Postpone, m.Explain, m.Justify, m.Recall, m.Unsure)
    return rng.choice([
        *([give(rng.choice(steps))] for _ in range(6)), [give(one) for one in rng.sample(steps, 2)],
        *([kind(slot.path)] for kind in kinds), [m.Jump(slot.path), give(rng.choice(steps))],
        [m.Deny(rng.choice(steps).path)], [m.Keep()], [m.Approve()], [m.Revisit("")], [m.Pause()],
        [m.Ambiguous(options)], [m.Choose(rng.choice([0, 1, None]))], [Summarise()], [AskWhy()], [Repeat()],
        [m.Misfit(rng.choice(steps).path, say("plan.misfit.huge"))],
        rng.choice([[Undo()], [Undo()], [Cancel()], [Restart(), Begin()], [Begin()]]),
    ])  # fmt: skip


def straight_answer(rng, question, memory):
    """What a user says who only wants to get to the end."""
    path, kind = question.slot.path, question.slot.node.type
    match question.kind:
        case "review":
            return m.Approve()
        case "which":
            return m.Choose(0)
        case "repair" | "change" | "revisit":
            return m.Keep()
        case "whether":
            return m.Refuse(path)
        case "more":
            return m.NoMore(path)
        case "volunteered":
            return m.Give(path, memory.answers[path])
    if question.kind == "proposal" and path == "rest":
        return m.Give(path, AS_PROPOSED)
    return m.Give(path, 10_000 if path == "limit" else rng.choice(VALUES[kind]))


def take(dialogue, state, moves, rng):
    """One turn, with an action that fails now and then. The state comes back from its snapshot."""
    results = {}
    while isinstance(
        outcome := dialogue.apply(state, moves, Context("key", NOW, rng, results=results)), Call
    ):
        results[outcome.key] = Returned(2 * outcome.argument["limit"], failed=rng.random() < 0.1)
    assert RENDERER.render(outcome.acts, rng)
    loaded = snapshots.load(snapshots.dump(outcome.state), dialogue.skills)
    assert with_undo_read(loaded) == with_undo_read(outcome.state)
    return outcome, loaded


def with_undo_read(state):
    return replace(state, earlier=tuple(agenda() if callable(agenda) else agenda for agenda in state.earlier))


def assert_nothing_lost(before, after, moves, acts):
    """Every value is still held, as an answer or as a wish, unless it was given up in so many words."""
    said = {act.name for act in acts}
    given = {move.path: move.value for move in moves if isinstance(move, m.Give)}
    if "plan.failed" in said:
        assert after == before
    elif said.isdisjoint({"plan.not_applicable", "plan.too_late"}):
        assert {path: (after.answers | after.wishes).get(path) for path in given} == given
    is_destructive = (m.Refuse, m.Deny, m.Choose, m.Unsure, Restart, Undo, Cancel, Begin)
    if not any(isinstance(move, is_destructive) for move in moves):
        removed = [path for path, value in before.wishes.items() if value is False]
        for path, value in before.answers.items():
            is_touched = (
                path in given or path in before.wishes or any(is_within(path, part) for part in removed)
            )
            assert is_touched or value is False or after.answers.get(path) == value, path


def assert_nothing_forgotten(skill, memory):
    """A finished plan has an answer for every step that applies, and nothing left to confirm or repair."""
    sheet = memory.sheet(skill.plan)
    for slot in sheet.slots:
        if slot.node.is_given and sheet.applies(slot) is not False:
            assert slot.path in memory.answers and slot.path not in memory.volunteered, slot.path
    assert not memory.wishes


@pytest.mark.parametrize("seed", SEEDS)
def test_random_moves_break_nothing_and_the_straight_path_still_ends(seed, tmp_path):
    rng = Random(seed)
    made = {name: random_skill(rng, name, tmp_path) for name in ("first", "second")}
    dialogue = Dialogue({name: skill for name, (skill, _) in made.items()})
    state, ended = State(), 0

    for turn in range(TURNS + 400):
        is_winding_up = turn >= TURNS
        running = [task for task in state.agenda.tasks if not task.finished]
        if is_winding_up and not running:
            break
        name = state.agenda.focus.skill if state.agenda.focus else "first"
        if is_winding_up:
            # Whatever was interrupted comes back by itself.
            assert not state.agenda.focus.finished
        elif rng.random() < 0.08:
            name = rng.choice(list(made))
        skill, task = made[name][0], state.agenda.task_of(name)
        before = task.memory if task else skill.start()
        if before.stage == "idle" or (before.is_finished and rng.random() < 0.5):
            moves = [Begin()]
        elif is_winding_up:
            moves = [winding_up(rng, skill, before, turn)]
        else:
            moves = random_moves(rng, skill, before)

        outcome, state = take(dialogue, state, [Switch(name), *moves], rng)
        assert [act.name for act in outcome.acts].count("resumed") <= 1
        if after := state.agenda.task_of(name):
            assert_nothing_lost(before, after.memory, moves, outcome.acts)
        for task in state.agenda.tasks:
            skill, sketch = made[task.skill]
            slots = skill.view(task.memory).slots
            assert not sketch.is_broken_by(slots)
            if task.memory.is_finished:
                ended += 1
                assert_nothing_forgotten(skill, task.memory)
                assert slots["spent"] == sum(
                    v for path, v in slots.items() if unindexed(path) in sketch.summed
                )
    assert ended or not state.agenda.tasks
    assert all(task.finished for task in state.agenda.tasks)


def winding_up(rng, skill, memory, turn):
    """Straight answers, after making room for them."""
    question = next_question(memory.sheet(skill.plan), memory)
    if memory.answers.get("limit") != 10_000:
        return m.Give("limit", 10_000)
    dates = [path for path, value in memory.answers.items() if value in VALUES["date"]]
    if question.kind == "repair" and dates and turn % 3 == 0:
        return m.Give(rng.choice(dates), rng.choice(VALUES["date"]))
    return straight_answer(rng, question, memory)
