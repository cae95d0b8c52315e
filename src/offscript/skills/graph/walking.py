"""A graph's turn carried out: enter a state, fill its slots, perform its action, and reply."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace

from pydantic import JsonValue

from offscript.dialogue.acts import Act, ActionDone, Call, say
from offscript.dialogue.moves import Begin, Complain, Move
from offscript.dialogue.skill import Context, Handover, Step, View
from offscript.dialogue.widgets import quick_replies
from offscript.orders import reference_for
from offscript.skills.graph.memory import Enter, Memory, Waver
from offscript.skills.graph.states import Names, State
from offscript.skills.plan import scopes
from offscript.skills.plan.actions import Answers
from offscript.skills.plan.memory import Memory as PlanMemory
from offscript.skills.plan.skill import PlanSkill
from offscript.skills.reminders.desk import Desk
from offscript.skills.reminders.requests import Request


class Walker:
    def __init__(self, name: str, states: Mapping[str, State], desk: Desk | None) -> None:
        self._name = name
        self._states = states
        self._desk = desk

    def take(self, memory: Memory, moves: Sequence[Move], context: Context) -> Step[Memory]:
        match moves:
            case [Request() as request] | [Enter(moves=[Request() as request])]:
                return self._at_the_desk(memory, request, context)
            case [Enter(name, is_generic=True)]:
                state, names = self._states[name], self._names(memory)
                acts = (*state.statement(names, context.rng), *state.question(names))
                return self._staying(replace(memory, aside=name), acts)
            case [Enter(name, told) as move]:
                step = self._enter(memory, self._states[name], told, context)
                return replace(step, acts=(*self._announcing(memory, step.memory, move), *step.acts))
            case [Waver(rivals)]:
                return self._staying(replace(memory, rivals=rivals), ())
        if memory.state and memory.running:
            return self._fill(memory, memory, self._states[memory.state], moves, context)
        if Begin() in moves:
            return self._staying(memory, ())
        return self._staying(memory, (say("graph.sorry" if Complain() in moves else "graph.nothing_to_add"),))

    def question(self, memory: Memory) -> Sequence[Act]:
        """What the graph is waiting for an answer to, if anything."""
        if texts := [text for _, text in memory.rivals]:
            examples = tuple(say("graph.example", text=one) for one in texts)
            return say("graph.ask.which", examples=examples), quick_replies(texts)
        if memory.notes.pending:
            return memory.notes.pending.question
        state = self._states.get(memory.state or "")
        if state and state.plan and (running := memory.running):
            return state.plan.reintroduce(running)
        return state.question(self._names(memory)) if state and state.spec.ask else ()

    def views(self, memory: Memory) -> dict[str, View]:
        return {name: plan.view(own) for name, plan, own in self._plans(memory)}

    def slots(self, memory: Memory) -> dict[str, JsonValue]:
        return {
            path: value for view in self.views(memory).values() for path, value in (view.slots or {}).items()
        }

    def _announcing(self, before: Memory, after: Memory, move: Enter) -> list[Act]:
        """What is left behind and, since similarity can err, what has been begun."""
        acts, spec = [], self._states[move.state].spec
        if before.state and before.state != after.state and before.running and before.running.answers:
            acts.append(say("graph.dropped", title=self._states[before.state].spec.title))
        if after.running and spec.title and not (move.is_exact or spec.intro):
            acts.append(say("graph.begins", title=spec.title))
        return acts

    def _staying(self, memory: Memory, acts: tuple[Act, ...]) -> Step[Memory]:
        question = tuple(self.question(memory))
        return Step(memory, acts, finished=not question, question=question)

    def _at_the_desk(self, memory: Memory, request: Request, context: Context) -> Step[Memory]:
        assert self._desk
        step = self._desk.take(memory.notes, request, context)
        after = replace(memory, notes=step.memory, state=request.state, plans={})
        return replace(self._staying(after, step.acts), effects=step.effects, achieved=step.achieved)

    def _enter(self, before: Memory, state: State, told: Sequence[Move], context: Context) -> Step[Memory]:
        """Along an edge, what has been collected is kept, and a step of the same name is not asked again."""
        origins = (
            one for one in (before.state, before.former) if one and state.name in self._states[one].edges
        )
        former = next(origins, None)
        plans = {
            name: own
            for name, own in before.plans.items()
            if former and own.is_finished and name != state.name
        }
        memory = replace(
            before, state=state.name, former=former, plans=plans, notes=replace(before.notes, pending=None)
        )
        if state.plan is None:
            return self._finish(before, Step(memory), state, context)
        known = {path: value for own in plans.values() for path, value in own.answers.items()}
        memory = replace(memory, plans=plans | {state.name: state.plan.start()})
        return self._fill(before, memory, state, [*state.plan.carried_over(known), *told], context)

    def _fill(
        self, before: Memory, memory: Memory, state: State, moves: Sequence[Move], context: Context
    ) -> Step[Memory]:
        assert state.plan
        inner = state.plan.take(memory.plans[state.name], moves, context)
        memory = replace(memory, plans=memory.plans | {state.name: inner.memory})
        if not inner.memory.is_finished:
            return Step(memory, inner.acts, question=inner.question)
        # The state has the last word.
        acts = tuple(act for act in inner.acts if act.name != "plan.done")
        return self._finish(before, Step(memory, acts), state, context)

    def _finish(self, before: Memory, step: Step[Memory], state: State, context: Context) -> Step[Memory]:
        """If the action fails, the conversation stays where it was."""
        memory, spec, names = step.memory, state.spec, self._names(step.memory)
        acts, effects = [*step.acts, *state.statement(names, context.rng)], list[ActionDone]()
        if spec.action:
            slots = self.slots(memory)
            reference = reference_for(context.effect_key, self._name, state.name, json.dumps(slots))
            answers = Answers(state.name, slots, reference, context.conversation, context.user, context.now)
            returned = context.result_of(Call(spec.action, reference, answers))
            if returned.failed:
                return self._staying(before, (say("plan.failed", can_retry=False),))
            effects.append(ActionDone(reference, spec.action))
            if isinstance(returned.value, str) and returned.value.strip():
                acts.append(say("graph.text", text=returned.value))
            elif not (spec.say or spec.ask or spec.cards or spec.then):
                acts.append(say("graph.done"))
        question = state.question(names)
        if spec.ask:
            return Step(memory, tuple(acts), tuple(effects), question=tuple(question))
        handovers = (Handover(spec.then, (Begin(),)),) if spec.then else ()
        return Step(
            memory,
            (*acts, *question),
            tuple(effects),
            True,
            (),
            handovers,
            achieved=not (handovers or spec.next),
        )

    def _names(self, memory: Memory) -> Names:
        sheets = (own.sheet(plan.plan) for _, plan, own in self._plans(memory))
        slots = {key: value for sheet in sheets for key, value in scopes.names(sheet, sheet.root).items()}
        return {"today": memory.at.date(), "now": memory.at} | slots

    def _plans(self, memory: Memory) -> list[tuple[str, PlanSkill, PlanMemory]]:
        return [(name, plan, own) for name, own in memory.plans.items() if (plan := self._states[name].plan)]
