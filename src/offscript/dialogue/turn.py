"""One turn of dialogue."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from offscript.dialogue import rating
from offscript.dialogue.acts import Act, Call, say
from offscript.dialogue.agenda import Agenda, Task
from offscript.dialogue.compounds import afterthought, before_a_turn_away
from offscript.dialogue.deciding import Deciding
from offscript.dialogue.distinct import distinct
from offscript.dialogue.expectations import Skills, interpret, is_firm, is_waiting, leader_of, overhear
from offscript.dialogue.handoff import asks_for_a_person, has_failed
from offscript.dialogue.hybrid import Hybrid, Limits, counted
from offscript.dialogue.ladder import Answer, Ladder
from offscript.dialogue.moves import Begin, CarryOn, Move, Repeat, Restart, Switch, Undo
from offscript.dialogue.outcome import Outcome
from offscript.dialogue.proposals import tag_of
from offscript.dialogue.responses import Response
from offscript.dialogue.revisions import come_back, lapsed, reintroduce, revise
from offscript.dialogue.side_questions import Asides
from offscript.dialogue.skill import Context, Suspended
from offscript.dialogue.state import UNDO_DEPTH, State
from offscript.dialogue.variables import Variables
from offscript.dialogue.visitor import learning
from offscript.language.reading import Reading

SMALL_TALK = ("backstory", "entity", "knowledge", "retrieval", "generative")


@dataclass(frozen=True)
class Dialogue:
    skills: Skills
    """The first one opens the conversation."""
    ladder: Ladder = field(default_factory=Ladder)
    max_interruptions: int = 3
    limits: Limits = field(default_factory=Limits)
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
        proposal, state = state.proposal, replace(state, proposal=None)
        context = replace(
            context,
            reading=reading,
            sentiment=reading.sentiment,
            recent=state.recent,
            visitor=replace(context.visitor, told=state.told, is_returning=state.is_returning),
            running=tuple(task.skill for task in state.agenda.tasks if not task.finished),
        )
        if urgent := self.ladder.climb(self.ladder.urgent, reading, context):
            acts, state = urgent.response.acts, self._hushed(state, context)
            return Outcome(replace(state, said=acts), urgent.source, (), acts, is_grave=True)
        if state.rating == "asked":
            if (mark := rating.mark_in(reading)) is not None:
                return _rated(state, mark)
            state = replace(state, rating="over")
        try:
            confirmed = proposal and self._hybrid.confirmed(proposal, state, reading, context)
            outcome = confirmed or self._answer(state, reading, context)
        except Suspended as suspended:
            return suspended.call
        if isinstance(outcome, Call):
            return outcome
        if proposal and Repeat() in outcome.moves:
            outcome = replace(outcome, state=replace(outcome.state, proposal=proposal))
        return self._count_failures(counted(self._remember(outcome, reading)), reading, context)

    @property
    def _hybrid(self) -> Hybrid:
        return Hybrid(self.skills, self.ladder, self.limits, self.apply, self._lead_back)

    def _answer(self, state: State, reading: Reading, context: Context) -> Outcome | Call:
        if self.host and self.opens_by_itself and not (state.recent or reading.text.strip()):
            return self.apply(state, (Switch(self.host), Begin()), context)
        moves = interpret(self.skills, state.agenda, reading)
        moves = afterthought(self.skills, state, reading, moves) or moves
        wants_a_person = asks_for_a_person(reading, moves)
        if owed := before_a_turn_away(self.skills, state.agenda, reading, moves):
            if isinstance(answered := self.apply(state, owed, context), Call):
                return answered
            # An answer that ends its task has more to say than can be passed over.
            state = state if answered.effects or answered.finished else answered.state
        is_chatting = self.host == self._leader(state)
        asides = Asides(self.ladder, self.skills, state.agenda, context, is_chatting)
        moves, answers = asides.taken_from(reading, moves)
        if any(answer.response.forgets for answer in answers):
            state = replace(state, told={})

        if wants_a_person and context.is_staffed:
            return Outcome(state, "rule", (), (say("handoff.asked"),), handoff="asked")
        if wants_a_person and not (answers or (is_firm(moves) and reading.parse.intent)):
            return Outcome(state, "rule", (), (say("person"), *reintroduce(self.skills, state)))
        if answers and not moves:
            return self._lead_back(state, answers, context)
        if moves:
            generated = None if answers else self._hybrid.in_place_of(moves, state, reading, context)
            return generated or self.apply(state, moves, context, _acts_of(answers), _about(answers))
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

        tag = next((tag_of(self._leader(state), move.target) for move in for_skill if move.target), None)
        outcome = Outcome(state, self._source(state), tuple(moves), acts, about=about, tag=tag)
        if for_skill:
            try:
                outcome = Deciding(self.skills, self.variables).decide(outcome, before, for_skill, context)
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

    def _remember(self, outcome: Outcome, reading: Reading) -> Outcome:
        """What the message sets is kept, unless a plan has it in hand or a skill has set it since."""
        if not (told := self.variables.set_by(reading)):
            return outcome
        held = Deciding(self.skills, self.variables).held(outcome.state.agenda.tasks)
        told = {name: value for name, value in told.items() if name not in held}
        return replace(
            outcome,
            state=replace(outcome.state, variables=outcome.state.variables | told | outcome.variables),
        )

    def _count_failures(self, outcome: Outcome, reading: Reading, context: Context) -> Outcome:
        failures = outcome.state.failures + 1 if has_failed(reading, outcome.source, outcome.moves) else 0
        if not 0 < self.limits.failures <= failures:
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
        """A message that no skill has heard: a responder, a second hearing, a generator, an apology."""
        if answer := self.ladder.climb(self.ladder.lower, reading, context):
            return self._lead_back(state, [answer], context)
        if moves := overhear(self.skills, state.agenda, reading):
            return self.apply(state, moves, context)
        if generated := self._hybrid.in_place_of((), state, reading, context):
            return generated
        if self.last_resort:
            outcome = self.apply(state, self.last_resort, context)
            return outcome if isinstance(outcome, Call) else replace(outcome, source="fallback")
        apology = self.ladder.climb(self.ladder.last, reading, context) or Answer("fallback", Response(()))
        return self._lead_back(state, [apology], context)

    def _lead_back(self, state: State, answers: Sequence[Answer], context: Context) -> Outcome | Call:
        """After a digression, the task in hand is brought up again. With none, the host keeps talking."""
        source, response, acts = answers[-1].source, answers[-1].response, _acts_of(answers)
        is_small_talk = source in SMALL_TALK or bool(response.question)
        is_free = not state.agenda.is_busy
        leader = self._leader(state)
        is_grave = any(answer.response.is_grave for answer in answers)
        if response.resumes and (self.host != leader or state.agenda.interrupted):
            state, back = come_back(self.skills, state, self.host)
            return Outcome(replace(state, said=acts + back), source, (), acts + back)
        if response.ends:
            is_a_bad_time = any(turn.is_grave for turn in state.recent[-3:])
            asks = self.asks_rating and state.rating == "unasked" and not is_a_bad_time
            state, acts = (
                (replace(state, rating="asked"), acts + rating.question()) if asks else (state, acts)
            )
            return Outcome(state, source, (), acts)
        if self.host and response.leads_back and (leader == self.host or (is_free and is_small_talk)):
            onward = Switch(self.host), CarryOn(response.about, response.question, source, is_grave)
            if isinstance(led := self.apply(state, onward, context, acts, _about(answers)), Call):
                return led
            state = replace(led.state, earlier=state.earlier)
            return replace(
                led, state=state, source=source, moves=(), is_grave=is_grave and not state.agenda.is_busy
            )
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
            is_grave=is_grave and (is_free or not response.leads_back),
        )

    def _leader(self, state: State) -> str:
        return leader_of(self.skills, state.agenda)

    def _hushed(self, state: State, context: Context) -> State:
        """With no question of the chat's left open."""
        if not (self.host and (task := state.agenda.task_of(self.host))):
            return state
        memory = self.skills[self.host].take(task.memory, (CarryOn(is_grave=True),), context).memory
        tasks = (Task(self.host, memory, True) if one is task else one for one in state.agenda.tasks)
        return replace(state, agenda=Agenda(tuple(tasks)))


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
