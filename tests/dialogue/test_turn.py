"""The core, driven by moves, with a skill that only counts."""

from dataclasses import dataclass
from datetime import UTC, datetime
from random import Random

from offscript.dialogue.acts import Call, Effect, Returned, say
from offscript.dialogue.moves import Cancel, Move, Repeat, Restart, Switch, Undo
from offscript.dialogue.skill import Context, Step, View
from offscript.dialogue.state import UNDO_DEPTH, State
from offscript.dialogue.turn import Dialogue


@dataclass(frozen=True)
class Add(Move):
    pass


@dataclass(frozen=True)
class Finish(Move):
    pass


class Tally:
    kind, title, insists, opens = "plan", None, False, True

    def start(self):
        return 0

    def take(self, count, moves, context):
        if Finish() not in moves:
            return Step(count + len(moves), (say("counted"),))
        receipt = context.result_of(Call("save", context.effect_key, count)).value
        return Step(count, (say("saved"),), (Effect(receipt),), finished=True)

    def view(self, memory):
        return View()

    def reintroduce(self, count):
        return [say("so_far", count=count)]


DIALOGUE = Dialogue({"apples": Tally(), "pears": Tally()})


def context(**results):
    return Context("key", datetime(2027, 1, 1, tzinfo=UTC), Random(0), results=results)


def play(*turns):
    outcome, state = None, State()
    for moves in turns:
        outcome = DIALOGUE.apply(state, moves, context(key=Returned("receipt")))
        state = outcome.state
    return outcome


def agenda(outcome):
    return [(task.skill, task.memory) for task in outcome.state.agenda.tasks]


def test_a_turn_that_needs_the_world_returns_a_call_and_then_its_effect():
    state = play([Add()]).state
    assert DIALOGUE.apply(state, [Finish()], context()) == Call("save", "key", 1)
    assert DIALOGUE.apply(state, [Finish()], context(key=Returned("r1"))).effects == (Effect("r1"),)


def test_an_interrupted_skill_is_resumed_and_reintroduced():
    outcome = play([Add(), Add()], [Switch("pears"), Add()], [Finish()])
    assert agenda(outcome) == [("apples", 2), ("pears", 1)]
    assert outcome.acts == (say("saved"), say("resumed", title=None), say("so_far", count=2))


def test_cancelling_drops_only_the_skill_in_focus():
    assert agenda(play([Add()], [Switch("pears"), Add()], [Cancel()])) == [("apples", 1)]


def test_a_restart_comes_before_the_rest_of_its_message():
    assert agenda(play([Add(), Add()], [Restart(), Add()])) == [("apples", 1)]


def test_undo_goes_back_a_bounded_number_of_turns():
    assert agenda(play(*[[Add()]] * 10, *[[Undo()]] * 10)) == [("apples", 10 - UNDO_DEPTH)]


def test_an_effect_cannot_be_undone():
    assert play([Add()], [Finish()], [Undo()]).acts == (say("nothing_to_undo"),)


def test_repeat_says_the_same_and_changes_nothing():
    before, after = play([Add()]), play([Add()], [Repeat()])
    assert (after.acts, after.state) == (before.acts, before.state)
