"""A graph's turn carried out: enter a state, fill its slots, perform its action, and reply."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from pydantic import JsonValue

from offscript.dialogue.acts import Act, say
from offscript.dialogue.moves import Begin, BeginWithMessage, Complain, GoTo, Move
from offscript.dialogue.skill import Context, Handover, Step, View
from offscript.dialogue.widgets import quick_replies
from offscript.skills.deeds.performance import Failed, Performance
from offscript.skills.deeds.repertoire import Repertoire
from offscript.skills.deeds.templates import holds
from offscript.skills.graph.memory import Enter, Memory, Waver
from offscript.skills.graph.states import State
from offscript.skills.plan import scopes
from offscript.skills.plan.memory import Memory as PlanMemory
from offscript.skills.plan.skill import PlanSkill
from offscript.skills.reminders.desk import Desk
from offscript.skills.reminders.requests import Request

log = logging.getLogger("offscript")

MAX_BRANCHES = 50


class Walker:
    def __init__(
        self, name: str, states: Mapping[str, State], desk: Desk | None, repertoire: Repertoire
    ) -> None:
        self._repertoire = repertoire
        self._name = name
        self._states = states
        self._desk = desk

    def take(self, memory: Memory, moves: Sequence[Move], context: Context) -> Step[Memory]:
        match moves:
            case [Request() as request] | [Enter(moves=[Request() as request])]:
                return self._at_the_desk(memory, request, context)
            case [Enter(name, is_generic=True)]:
                return self._aside(memory, self._states[name], context)
            case [GoTo(name)] if self._states[name].spec.generic:
                return self._aside(memory, self._states[name], context)
            case [GoTo(name)]:
                state = self._states[name]
                return self._enter(memory, state, [Begin()] if state.plan else (), context)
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
        return memory.question or (state.question(self._names(memory)) if state and state.asks else ())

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

    def _aside(self, memory: Memory, state: State, context: Context) -> Step[Memory]:
        deeds = Performance(self._repertoire, context, state.name, self.slots(memory))
        acts: list[Act] = []
        try:
            acts += state.statement(self._all_names(memory, deeds), context)
            deeds.do(state.spec.do, acts)
        except Failed:
            acts.append(say("plan.failed", can_retry=False))
        acts += state.question(self._names(memory))
        after = Memory() if deeds.clears == "conversation" else replace(memory, aside=state.name)
        return deeds.added_to(self._staying(after, tuple(acts)))

    def _at_the_desk(self, memory: Memory, request: Request, context: Context) -> Step[Memory]:
        assert self._desk
        step = self._desk.take(memory.notes, request, context)
        after = replace(memory, notes=step.memory, state=request.state, plans={}, question=())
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
            before,
            state=state.name,
            former=former,
            plans=plans,
            question=(),
            notes=replace(before.notes, pending=None),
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
        """Its work, and that of the states which it goes on to. If a function fails, none is reached."""
        memory, acts = step.memory, list(step.acts)
        deeds = Performance(self._repertoire, context, state.name, self.slots(memory))
        # A message that has answered a step has no more to say to what follows.
        begin = Begin() if state.plan else BeginWithMessage()
        try:
            for _ in range(MAX_BRANCHES):
                chosen = self._work(state, memory, deeds, acts)
                names = self._all_names(memory, deeds)
                taken = (one.to for one in state.spec.then if one.when is None or holds(one.when, names))
                if (to := None if deeds.has_ended else chosen or next(taken, None)) is None:
                    return deeds.added_to(self._arrive(state, memory, deeds, acts))
                if to in self._repertoire.plans or self._states[to].plan:
                    onward = (
                        Handover(to, (begin,))
                        if to in self._repertoire.plans
                        else Handover(self._name, (GoTo(to),))
                    )
                    return deeds.added_to(
                        Step(memory, (*acts, *state.question(names)), finished=True, handovers=(onward,))
                    )
                state, memory = self._states[to], replace(memory, state=to)
            log.error("the state %r goes on to more than %d others in one turn", state.name, MAX_BRANCHES)
        except Failed:
            acts = acts if deeds.effects or state.spec.do else []
        return deeds.added_to(self._staying(before, (*acts, say("plan.failed", can_retry=False))))

    def _work(self, state: State, memory: Memory, deeds: Performance, acts: list[Act]) -> str | None:
        """Gives the branch that its action has chosen, if any."""
        spec, deeds.owner, chosen = state.spec, state.name, None
        if state.keeps:
            names = self._all_names(memory, deeds)
            deeds.set(state.kept(spec.set, names))
            deeds.told |= {
                key.replace("_", " "): one for key, one in state.kept(spec.remember, names).items()
            }
        acts += state.statement(self._all_names(memory, deeds), deeds.context)
        if spec.action:
            result = deeds.call(spec.action, commits=True)
            if (chosen := result.next) and chosen not in (branch.to for branch in spec.then):
                log.error("%s chose %r, which is not under 'then' of %r", spec.action, chosen, state.name)
                chosen = None
            is_silent = not (spec.say or state.asks or spec.cards or spec.then or spec.do)
            if isinstance(result.say, str) and result.say.strip():
                acts.append(say("graph.text", text=result.say))
                result = replace(result, say=())
            elif is_silent and not result.say:
                acts.append(say("graph.done"))
            deeds.take(result, acts)
            deeds.do(result.then, acts)
        deeds.do(spec.do, acts)
        return chosen

    def _arrive(self, state: State, memory: Memory, deeds: Performance, acts: list[Act]) -> Step[Memory]:
        question: list[Act] = []
        deeds.do(state.spec.prompt, question, commits=False)
        question += state.question(self._all_names(memory, deeds))
        texts = [place for place, act in enumerate(acts) if "text" in act.facts]
        if is_owed := bool(texts) and not state.asks and self._holds_up_a_task(state, deeds):
            acts, question = acts[: texts[-1]], acts[texts[-1] :] + question
        if (state.asks or is_owed) and not deeds.has_ended:
            return Step(replace(memory, question=tuple(question)), tuple(acts), question=tuple(question))
        memory = Memory() if deeds.clears == "conversation" else memory
        return Step(
            memory, (*acts, *question), finished=True, achieved=not (deeds.handovers or state.spec.next)
        )

    def _holds_up_a_task(self, state: State, deeds: Performance) -> bool:
        """Whether it takes a yes or no next, which a task that was resumed now would get instead."""
        intents = {intent for name in state.spec.next for intent in self._states[name].spec.intent}
        takes_yes = not intents.isdisjoint(self._repertoire.verdicts.values())
        return takes_yes and bool(deeds.context.running) and not deeds.clears

    def _all_names(self, memory: Memory, deeds: Performance) -> dict[str, Any]:
        return deeds.text_actions | deeds.names | self._names(memory)

    def _names(self, memory: Memory) -> dict[str, Any]:
        sheets = (own.sheet(plan.plan) for _, plan, own in self._plans(memory))
        slots = {key: value for sheet in sheets for key, value in scopes.names(sheet, sheet.root).items()}
        return {"today": memory.at.date(), "now": memory.at} | slots

    def _plans(self, memory: Memory) -> list[tuple[str, PlanSkill, PlanMemory]]:
        return [(name, plan, own) for name, own in memory.plans.items() if (plan := self._states[name].plan)]
