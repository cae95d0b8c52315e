"""One turn of dialogue."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from offscript.dialogue import rating
from offscript.dialogue.acts import Act, Call, Effect, say
from offscript.dialogue.agenda import Agenda, Task
from offscript.dialogue.distinct import distinct
from offscript.dialogue.expectations import Skills, interpret, is_chat, is_firm, is_waiting, overhear
from offscript.dialogue.handoff import Reason, asks_for_a_person, has_failed
from offscript.dialogue.ladder import Answer, Ladder
from offscript.dialogue.moves import Begin, CarryOn, Move, Repeat, Restart, Switch, Undo
from offscript.dialogue.responses import Response
from offscript.dialogue.revisions import come_back, lapsed, reintroduce, resume, revise, switch
from offscript.dialogue.side_questions import set_aside
from offscript.dialogue.skill import Context, Step, Suspended
from offscript.dialogue.state import UNDO_DEPTH, State
from offscript.dialogue.variables import Values, Variables
from offscript.dialogue.visitor import learning
from offscript.language.reading import Reading

MAX_HANDOVERS = 20
SMALL_TALK = ("backstory", "entity", "knowledge", "retrieval", "generative")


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
    about: tuple[str, ...] = ()
    """The entities that the reply names."""
    rating: int | None = None


@dataclass(frozen=True)
class Dialogue:
    skills: Skills
    """The first one opens the conversation."""
    ladder: Ladder = field(default_factory=Ladder)
    max_interruptions: int = 3
    max_failures: int = 0
    """How many turns in a row may fail before a person is called; 0 for no limit."""
    variables: Variables = field(default_factory=Variables)
    last_resort: tuple[Move, ...] = ()
    """What the author wants done with a message that nothing understands."""
    host: str | None = None
    """The skill that keeps the talk going when no task is pending."""
    asks_rating: bool = False

    @property
    def opens_by_itself(self) -> bool:
        """Whether an empty first message starts a welcome dialogue."""
        return self.host == next(iter(self.skills))

    def take_turn(self, state: State, reading: Reading, context: Context) -> Outcome | Call:
        """The outcome, or a call to make first; then take the turn again with its result in context."""
        state = replace(state, told=learning(state.told, reading.told))
        context = replace(
            context,
            reading=reading,
            sentiment=reading.sentiment,
            recent=state.recent,
            visitor=replace(context.visitor, told=state.told, is_returning=state.is_returning),
            running=tuple(task.skill for task in state.agenda.tasks if not task.finished),
        )
        if urgent := self.ladder.climb(self.ladder.urgent, reading, context):
            return Outcome(replace(state, said=urgent.response.acts), urgent.source, (), urgent.response.acts)
        if state.rating == "asked":
            if (mark := rating.mark_in(reading)) is not None:
                return _rated(state, mark)
            state = replace(state, rating="over")
        if isinstance(outcome := self._answer(state, reading, context), Call):
            return outcome
        return self._count_failures(self._remember(outcome, reading), reading, context)

    def _answer(self, state: State, reading: Reading, context: Context) -> Outcome | Call:
        if self.host and self.opens_by_itself and not (state.recent or reading.text.strip()):
            return self.apply(state, (Switch(self.host), Begin()), context)
        moves = interpret(self.skills, state.agenda, reading)
        wants_a_person = asks_for_a_person(reading, moves)
        moves, answers = set_aside(self.ladder, self.skills, state.agenda, reading, moves, context)
        if any(answer.response.forgets for answer in answers):
            state = replace(state, told={})

        if wants_a_person and context.is_staffed:
            return Outcome(state, "rule", (), (say("handoff.asked"),), handoff="asked")
        if wants_a_person and not (answers or (is_firm(moves) and reading.parse.intent)):
            return Outcome(state, "rule", (), (say("person"), *reintroduce(self.skills, state)))
        if answers and (not moves or (is_chat(moves) and not is_firm(moves))):
            return self._lead_back(state, answers, context)
        if moves:
            return self.apply(state, moves, context, _acts_of(answers), _about(answers))
        # After a second miss, the user is most likely talking to the task that was held up.
        return self._respond(lapsed(self.skills, state) if state.failures else state, reading, context)

    def apply(
        self,
        state: State,
        moves: Sequence[Move],
        context: Context,
        acts: tuple[Act, ...] = (),
        about: tuple[str, ...] = (),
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

        outcome = Outcome(state, self._source(state), tuple(moves), acts, about=about)
        if for_skill:
            try:
                outcome = self._decide(outcome, before, for_skill, context)
            except Suspended as suspended:
                return suspended.call
        elif Restart() in moves:
            outcome = replace(outcome, acts=acts + reintroduce(self.skills, state))

        state = outcome.state if Repeat() in moves else replace(outcome.state, said=outcome.acts)
        if self.host and state.agenda.focus and state.agenda.focus.skill != self.host:
            # Nobody wants to be led back to a chat that they have left for a task.
            state = replace(state, agenda=state.agenda.ending(self.host))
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
            state=replace(
                state,
                agenda=agenda,
                variables={**state.variables, **step.variables},
                told=learning(state.told, step.told),
            ),
            about=outcome.about + step.about,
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
        """A message that no skill has heard: a responder's answer, else a second hearing, else an apology."""
        if answer := self.ladder.climb(self.ladder.lower, reading, context):
            return self._lead_back(state, [answer], context)
        if moves := overhear(self.skills, state.agenda, reading):
            return self.apply(state, moves, context)
        if self.last_resort:
            outcome = self.apply(state, self.last_resort, context)
            return outcome if isinstance(outcome, Call) else replace(outcome, source="fallback")
        apology = self.ladder.climb(self.ladder.last, reading, context) or Answer("fallback", Response(()))
        return self._lead_back(state, [apology], context)

    def _lead_back(self, state: State, answers: Sequence[Answer], context: Context) -> Outcome | Call:
        """After a digression, the task in hand is brought up again. With none, the host keeps talking."""
        source, response, acts = answers[-1].source, answers[-1].response, _acts_of(answers)
        is_small_talk = source in SMALL_TALK or bool(response.question)
        is_free = all(task.finished for task in state.agenda.tasks)
        leader = state.agenda.focus.skill if state.agenda.focus else next(iter(self.skills))
        if response.resumes and (self.host != leader or state.agenda.interrupted):
            state, back = come_back(self.skills, state, self.host)
            return Outcome(replace(state, said=acts + back), source, (), acts + back)
        if response.ends:
            asks = self.asks_rating and state.rating == "unasked"
            state, acts = (
                (replace(state, rating="asked"), acts + rating.question()) if asks else (state, acts)
            )
            return Outcome(state, source, (), acts)
        if self.host and response.leads_back and (leader == self.host or (is_free and is_small_talk)):
            onward = Switch(self.host), CarryOn(response.about, response.question)
            if isinstance(led := self.apply(state, onward, context, acts, _about(answers)), Call):
                return led
            return replace(led, state=replace(led.state, earlier=state.earlier), source=source, moves=())
        if is_free and response.question:
            acts += response.question
        # A waiting task's question is put again after thanks too.
        elif response.leads_back or is_waiting(self.skills, state.agenda.focus):
            acts += reintroduce(self.skills, state)
        is_worth_repeating = is_small_talk or source == "faq"
        return Outcome(
            replace(state, said=acts) if is_worth_repeating else state,
            source,
            (),
            acts,
            about=_about(answers),
        )


def _acts_of(answers: Sequence[Answer]) -> tuple[Act, ...]:
    return tuple(distinct(act for answer in answers for act in answer.response.acts))


def _about(answers: Sequence[Answer]) -> tuple[str, ...]:
    return tuple(entity for answer in answers for entity in answer.response.about)


def _rated(state: State, mark: float) -> Outcome:
    if not rating.SCALE[0] <= mark <= rating.SCALE[-1]:
        return Outcome(state, "rule", (), (say("rating.scale"), *rating.question()[1:]))
    stars = int(mark + 0.5)
    return Outcome(
        replace(state, rating="over"), "rule", (), (say("rating.thanks", stars=stars),), rating=stars
    )
