"""One turn of dialogue."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from offscript.dialogue.acts import Act, Call, Effect
from offscript.dialogue.agenda import Task
from offscript.dialogue.expectations import Skills, interpret
from offscript.dialogue.moves import Move, Restart, Undo
from offscript.dialogue.revisions import reintroduce, resume, revise, switch
from offscript.dialogue.skill import Context, Responder, Suspended
from offscript.dialogue.state import UNDO_DEPTH, State
from offscript.language.reading import Reading


@dataclass(frozen=True)
class Outcome:
    state: State
    source: str
    moves: tuple[Move, ...]
    acts: tuple[Act, ...]
    effects: tuple[Effect, ...] = ()


@dataclass(frozen=True)
class Dialogue:
    skills: Skills
    responders: Sequence[Responder]

    def take_turn(self, state: State, reading: Reading, context: Context) -> Outcome | Call:
        """The outcome, or a call to make first; then take the turn again with its result in context."""
        moves = interpret(self.skills, state.agenda, reading)
        return self.apply(state, moves, context) if moves else self._respond(state, reading)

    def apply(self, state: State, moves: Sequence[Move], context: Context) -> Outcome | Call:
        """Take a turn from moves, wherever they came from."""
        before = state.agenda
        acts: tuple[Act, ...] = ()
        effects: tuple[Effect, ...] = ()
        for_skill = []
        for move in moves:
            if revised := revise(self.skills, state, move):
                state, acts = revised[0], acts + revised[1]
            else:
                for_skill.append(move)

        if for_skill:
            task = (
                state.agenda.focus or switch(self.skills, state, next(iter(self.skills)))[0].agenda.tasks[0]
            )
            try:
                step = self.skills[task.skill].take(task.memory, for_skill, context)
            except Suspended as suspended:
                return suspended.call
            state = replace(state, agenda=state.agenda.focusing(Task(task.skill, step.memory, step.finished)))
            acts, effects = acts + step.acts, step.effects
            if step.finished and not task.finished:
                state, resumed = resume(self.skills, state)
                acts += resumed
        elif Restart() in moves:
            acts += reintroduce(self.skills, state)

        if effects:
            state = replace(state, earlier=())
        elif state.agenda != before and Undo() not in moves:
            state = replace(state, earlier=(before, *state.earlier)[:UNDO_DEPTH])
        focus = state.agenda.focus
        source = self.skills[focus.skill].kind if focus else "rule"
        return Outcome(replace(state, said=acts), source, tuple(moves), acts, effects)

    def _respond(self, state: State, reading: Reading) -> Outcome:
        """Answer a digression, then lead back. The state stays as it is."""
        for responder in self.responders:
            if response := responder.respond(reading):
                back = reintroduce(self.skills, state) if response.leads_back else ()
                return Outcome(state, responder.source, (), response.acts + back)
        return Outcome(state, "fallback", (), reintroduce(self.skills, state))
