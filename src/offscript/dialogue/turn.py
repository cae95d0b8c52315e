"""One turn of dialogue."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from offscript.dialogue.acts import Act, Call, Effect, say
from offscript.dialogue.agenda import Agenda, Task
from offscript.dialogue.expectations import Skills, interpret, is_firm, is_waiting
from offscript.dialogue.handoff import Reason, asks_for_a_person, has_failed
from offscript.dialogue.moves import Move, Repeat, Restart, Switch, Undo
from offscript.dialogue.responses import Responder
from offscript.dialogue.revisions import lapsed, reintroduce, resume, revise, switch
from offscript.dialogue.side_questions import set_aside
from offscript.dialogue.skill import Context, Step, Suspended
from offscript.dialogue.state import UNDO_DEPTH, State
from offscript.dialogue.variables import Values, Variables
from offscript.language.reading import Reading

MAX_HANDOVERS = 20


@dataclass(frozen=True)
class Outcome:
    state: State
    source: str
    moves: tuple[Move, ...]
    acts: tuple[Act, ...]
    effects: tuple[Effect, ...] = ()
    finished: tuple[str, ...] = ()
    """The skills whose tasks this turn brought to an end."""
    achieved: bool = False
    handoff: Reason | None = None
    """Why the conversation now goes to a person."""
    variables: Values = field(default_factory=dict)
    """Those that skills have set in this turn."""


@dataclass(frozen=True)
class Dialogue:
    skills: Skills
    """The first one opens the conversation."""
    responders: Sequence[Responder]
    faq: Responder | None = None
    """Unlike the other responders, it can answer one clause of a message, and overrule a skill's guess."""
    max_interruptions: int = 3
    max_failures: int = 0
    """How many turns in a row may fail before a person is called; 0 for no limit."""
    variables: Variables = field(default_factory=Variables)
    last_resort: tuple[Move, ...] = ()
    """What the author wants done with a message that nothing understands."""

    def take_turn(self, state: State, reading: Reading, context: Context) -> Outcome | Call:
        """The outcome, or a call to make first; then take the turn again with its result in context."""
        moves, answers = interpret(self.skills, state.agenda, reading), tuple[Act, ...]()
        wants_a_person = asks_for_a_person(reading, moves)
        context = replace(context, reading=reading, sentiment=reading.sentiment)
        if self.faq and not (reading.fields or any(move.quotes for move in moves)):
            moves, answers = set_aside(self.faq, self.skills, state.agenda, reading, moves, context)

        outcome: Outcome | Call
        if wants_a_person and context.is_staffed:
            outcome = Outcome(state, "rule", (), (say("handoff.asked"),), handoff="asked")
        elif wants_a_person and not (answers or (is_firm(moves) and reading.parse.intent)):
            outcome = Outcome(state, "rule", (), (say("person"), *reintroduce(self.skills, state)))
        elif self.faq and answers and not moves:
            acts = answers + reintroduce(self.skills, state)
            outcome = Outcome(replace(state, said=acts), self.faq.source, (), acts)
        elif moves:
            outcome = self.apply(state, moves, context, answers)
        else:
            # After a second miss, the user is most likely talking to the task that was held up.
            outcome = self._respond(lapsed(self.skills, state) if state.failures else state, reading, context)
        if isinstance(outcome, Call):
            return outcome
        return self._count_failures(self._remember(outcome, reading), reading, context)

    def apply(
        self, state: State, moves: Sequence[Move], context: Context, acts: tuple[Act, ...] = ()
    ) -> Outcome | Call:
        """Take a turn from moves, wherever they came from."""
        before, for_skill = state.agenda, []
        if self._is_too_deep(before, moves):
            refusal = (*acts, say("too_deep"), *reintroduce(self.skills, state))
            return Outcome(state, self._source(state), tuple(moves), refusal)
        for move in moves:
            if revised := revise(self.skills, state, move):
                state, acts = revised[0], acts + revised[1]
            else:
                for_skill.append(move)

        outcome = Outcome(state, self._source(state), tuple(moves), acts)
        if for_skill:
            try:
                outcome = self._decide(outcome, before, for_skill, context)
            except Suspended as suspended:
                return suspended.call
        elif Restart() in moves:
            outcome = replace(outcome, acts=acts + reintroduce(self.skills, state))

        state = outcome.state if Repeat() in moves else replace(outcome.state, said=outcome.acts)
        if outcome.effects:
            state = replace(state, earlier=())
        elif state.agenda != before and Undo() not in moves:
            state = replace(state, earlier=(before, *state.earlier)[:UNDO_DEPTH])
        return replace(outcome, state=state)

    def _decide(self, outcome: Outcome, before: Agenda, moves: Sequence[Move], context: Context) -> Outcome:
        """The skill in focus takes the moves. Then a task that it only held up is resumed."""
        first = outcome.state.agenda.focus.skill if outcome.state.agenda.focus else next(iter(self.skills))
        is_visit = before.focus is not None and before.focus.skill != first
        is_held = is_visit and is_waiting(self.skills, before.focus)
        is_aside = is_held and all(move.is_question for move in moves)

        outcome, step = self._take(replace(outcome, source=self.skills[first].kind), first, moves, context)
        handovers = [] if is_aside else list(step.handovers)
        for _ in range(MAX_HANDOVERS):
            if not handovers:
                break
            handover = handovers.pop(0)
            outcome, step = self._take(outcome, handover.skill, handover.moves, context)
            handovers += step.handovers

        is_over = step.finished and bool(outcome.finished)
        if not (is_aside or is_over or (is_held and not step.question)):
            return replace(outcome, acts=outcome.acts + step.question)
        state, resumed = resume(self.skills, outcome.state)
        if is_aside and before.task_of(first) is None:
            # A task that was begun only to answer a question is not one to come back to.
            state = replace(state, agenda=state.agenda.ending(first))
        return replace(outcome, state=state, acts=outcome.acts + (resumed or step.question))

    def _take(
        self, outcome: Outcome, skill: str, moves: Sequence[Move], context: Context
    ) -> tuple[Outcome, Step[object]]:
        state = switch(self.skills, outcome.state, skill)[0]
        task, *others = state.agenda.tasks
        running = tuple(other.skill for other in others if not other.finished)
        told = self.variables.set_by(context.reading) if context.reading else {}
        variables = self.variables.known(state.variables | self._held(others) | told | outcome.variables)
        held = state.agenda.interrupted
        asking = (
            self.skills[held.skill].view(held.memory).asking
            if held and is_waiting(self.skills, held)
            else None
        )
        step = self.skills[skill].take(
            task.memory, moves, replace(context, running=running, asking=asking, variables=variables)
        )
        dropped = {None: (), "task": running[:1], "conversation": [other.skill for other in others]}[
            step.clears
        ]
        agenda = Agenda(
            (Task(skill, step.memory, step.finished), *(one for one in others if one.skill not in dropped))
        )
        has_ended = step.finished and (not task.finished or bool(step.effects))
        return replace(
            outcome,
            state=replace(state, agenda=agenda, variables={**state.variables, **step.variables}),
            variables={**outcome.variables, **step.variables},
            acts=outcome.acts + step.acts,
            effects=outcome.effects + step.effects,
            finished=(*outcome.finished, skill) if has_ended else outcome.finished,
            achieved=outcome.achieved or step.achieved,
        ), step

    def _held(self, tasks: Sequence[Task]) -> Values:
        """The variables that are steps of an unfinished plan, as that has them."""
        running = (task for task in reversed(tasks) if self.variables.specs and not task.finished)
        views = (self.skills[task.skill].view(task.memory) for task in running)
        return self.variables.of_steps(
            {key: (view.slots or {}).get(key) for view in views for key in view.steps}
        )

    def _remember(self, outcome: Outcome, reading: Reading) -> Outcome:
        """What the message sets is kept, unless a plan has it in hand or a skill has set it since."""
        if not (told := self.variables.set_by(reading)):
            return outcome
        held = self._held(outcome.state.agenda.tasks)
        told = {name: value for name, value in told.items() if name not in held}
        return replace(
            outcome,
            state=replace(outcome.state, variables=outcome.state.variables | told | outcome.variables),
        )

    def _count_failures(self, outcome: Outcome, reading: Reading, context: Context) -> Outcome:
        failures = outcome.state.failures + 1 if has_failed(reading, outcome.source, outcome.moves) else 0
        if not 0 < self.max_failures <= failures:
            return replace(outcome, state=replace(outcome.state, failures=failures))
        outcome = replace(outcome, state=replace(outcome.state, failures=0))
        if context.is_staffed:
            return replace(outcome, acts=(say("handoff.failures"),), handoff="failures")
        return replace(outcome, acts=(*outcome.acts[:1], say("handoff.nobody"), *outcome.acts[1:]))

    def _is_too_deep(self, agenda: Agenda, moves: Sequence[Move]) -> bool:
        """Whether the moves would begin a task while too many are unfinished. A mere question never does."""
        running = {task.skill for task in agenda.tasks if not task.finished}
        is_new = any(isinstance(move, Switch) and move.skill not in running for move in moves)
        only_asks = all(move.is_question or isinstance(move, Switch) for move in moves)
        is_aside = only_asks and is_waiting(self.skills, agenda.focus)
        return is_new and not is_aside and len(running) > self.max_interruptions

    def _source(self, state: State) -> str:
        return self.skills[state.agenda.focus.skill].kind if state.agenda.focus else "rule"

    def _respond(self, state: State, reading: Reading, context: Context) -> Outcome | Call:
        """Answer a digression, then lead back. The state stays as it is."""
        for responder in self.responders:
            if responder.source == "fallback" and self.last_resort:
                outcome = self.apply(state, self.last_resort, context)
                return outcome if isinstance(outcome, Call) else replace(outcome, source=responder.source)
            for response in responder.respond(reading, context):
                # A waiting task's question is put again after thanks too, but not after a goodbye.
                is_owed = is_waiting(self.skills, state.agenda.focus) and not response.ends
                back = reintroduce(self.skills, state) if response.leads_back or is_owed else ()
                return Outcome(state, responder.source, (), response.acts + back)
        return Outcome(state, "fallback", (), reintroduce(self.skills, state))
