"""A chat's turn carried out: answer within a sub-dialogue, and keep the talk going when that is over."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import fmean

from offscript.dialogue.acts import Act, say
from offscript.dialogue.moves import AskWhy, Begin, CarryOn, Complain, Move
from offscript.dialogue.skill import Context, Step
from offscript.dialogue.visitor import acknowledgement
from offscript.language.chat import SHRUG
from offscript.language.reading import POSSIBLE
from offscript.skills.graph.skill import GraphSkill
from offscript.skills.topics.atlas import Atlas
from offscript.skills.topics.drawing import Drawing, suggested
from offscript.skills.topics.memory import (
    MOST_DONE,
    AskBack,
    AskFor,
    GoOn,
    Greet,
    Memory,
    MoveOn,
    Reply,
    Running,
    Subject,
    TurnTo,
)
from offscript.skills.topics.naming import topic_in
from offscript.skills.topics.subjects import Subjects
from offscript.spec.topics import ANOTHER, OPEN, SUGGESTED

# Interest is flagging after two shrugs, or when the mean engagement of three turns is below this.
FLAGGING = 0.25


class Hosting:
    def __init__(
        self, atlas: Atlas, subjects: Subjects, drawing: Drawing, dialogues: Mapping[str, GraphSkill]
    ) -> None:
        self._atlas = atlas
        self._subjects = subjects
        self._drawing = drawing
        self._dialogues = dialogues

    def take(self, memory: Memory, move: Move, context: Context) -> Step[Memory]:
        memory = replace(memory, turns=memory.turns + 1, is_open=False)
        idle = Step(replace(memory, running=None, next_subject=None))
        match move:
            case Reply() if memory.running:
                return self._reply(memory, memory.running, move, context)
            case AskBack():
                return self._staying(memory, self._own_answer(memory))
            case TurnTo(guessed=True) if context.running:
                return self._invite(_saying(idle, _nod(context)))
            case TurnTo(subject):
                return self._turn_to(idle, subject, context, is_asked=True)
            case AskFor(dialogue, subject):
                return self._give(idle, dialogue, subject, context)
            case MoveOn() if move.guessed and context.running:
                return self._invite(_saying(idle, _nod(context)))
            case MoveOn(is_weary, disliked):
                if disliked:
                    idle = Step(replace(idle.memory, done=(*memory.done, suggested(disliked))[-MOST_DONE:]))
                return self._recommend(_saying(idle, say("chat.move_on")) if is_weary else idle, context)
            case Greet() | Begin() if welcome := self._drawing.welcome(memory, context):
                return self._begin(idle, welcome, context)
            case Greet():
                return self._invite(_saying(idle, say("greet")))
            case GoOn(is_an_answer):
                return self._go_on(_saying(idle, _nod(context)) if is_an_answer else idle, context)
            case CarryOn():
                return self._carry_on(memory, move, context)
            case Complain():
                return self._invite(_saying(idle, say("graph.sorry")))
            case AskWhy():
                return self._staying(
                    memory, say("chat.curious" if memory.running else "graph.nothing_to_add")
                )
        return self._staying(memory)

    def question(self, memory: Memory) -> Sequence[Act]:
        running = memory.running
        return self._dialogues[running.dialogue].reintroduce(running.graph) if running else ()

    def _staying(self, memory: Memory, *acts: Act) -> Step[Memory]:
        step = Step(memory, acts, question=tuple(self.question(memory)))
        return step if step.question else self._invite(step)

    def _mine(self, running: Running | None) -> str | None:
        state = running and running.graph.state
        return self._dialogues[running.dialogue].spec.states[state].mine if running and state else None

    def _own_answer(self, memory: Memory) -> Act:
        return say("graph.text", text=mine) if (mine := self._mine(memory.running)) else say("chat.no_view")

    def _reply(self, memory: Memory, running: Running, reply: Reply, context: Context) -> Step[Memory]:
        reading, moves = context.reading, reply.moves
        named = self._subjects.named_in(reading, memory.subject.topic) if reading else None
        if named and named != memory.subject.entity:
            memory = replace(memory, next_subject=self._subjects.of_entity(named, memory.subject.topic))
        step = self._run(Step(memory), running, moves, context) if moves else Step(memory, finished=True)
        told = reading.told if reading else {}
        if not any(_says(step, value) for value in told.values()):
            step = replace(step, acts=(*acknowledgement(told, context.recent), *step.acts))
        if not (step.acts or moves):
            step = _saying(step, _nod(context))
        if reply.asks_back and not ((mine := self._mine(running)) and _says(step, mine)):
            step = _saying(step, self._own_answer(memory))
        if not self._atlas.topics[running.topic].role and _is_flagging(memory, context):
            return self._offer_a_change(step, context)
        return self._after(step, running, context) if step.finished else step

    def _after(self, step: Step[Memory], ended: Running, context: Context) -> Step[Memory]:
        """What follows a sub-dialogue: what its last state asks for, else another one nearby."""
        memory, role = step.memory, self._atlas.topics[ended.topic].role
        state = memory.running and memory.running.graph.state
        onward = self._dialogues[ended.dialogue].spec.states[state].topic if state else None
        step = replace(step, memory=replace(memory, running=None, next_subject=None))
        if step.handovers:
            return step
        if onward == OPEN:
            return self._invite(step)
        if onward == ANOTHER:
            return self._invite(step) if context.running else self._recommend(step, context)
        if topic := ended.suggestion if onward == SUGGESTED else onward:
            return self._turn_to(step, Subject(topic), context)
        if memory.next_subject and not context.running:
            return self._turn_to(step, memory.next_subject, context)
        return self._invite(step) if role == "recommendation" else self._go_on(step, context)

    def _turn_to(
        self, step: Step[Memory], subject: Subject, context: Context, *, is_asked: bool = False
    ) -> Step[Memory]:
        if subject.name and not self._subjects.articles(subject):
            step, subject = _saying(step, say("chat.unknown")), Subject(subject.topic)
            is_asked = False
        is_new = is_asked and subject != step.memory.subject
        step = replace(step, memory=replace(step.memory, subject=subject))
        if running := self._drawing.near(step.memory, context, is_fresh=True):
            if is_new and subject.topic and not (subject.entity or subject.name):
                step = _saying(step, say("chat.turn", topic=self._atlas.title(subject.topic)))
            return self._begin(step, running, context)
        if subject.entity or subject.name:
            return self._invite(step, about=subject)
        return self._recommend(_saying(step, say("chat.exhausted")) if is_asked else step, context)

    def _give(
        self, step: Step[Memory], dialogue: str, about: Subject | None, context: Context
    ) -> Step[Memory]:
        """If no subject is named, one about the subject in hand is given, or else about anything."""
        for subject in [about] if about else [step.memory.subject, Subject()]:
            memory = replace(step.memory, subject=subject)
            if running := self._drawing.asked_for(dialogue, memory, context):
                return self._begin(replace(step, memory=memory), running, context)
        return self._invite(_saying(step, say("chat.none_left")))

    def _go_on(self, step: Step[Memory], context: Context) -> Step[Memory]:
        if context.running:
            return self._invite(step)
        if _is_flagging(step.memory, context) and step.memory.subject != Subject():
            return self._offer_a_change(step, context)
        running = self._drawing.near(step.memory, context)
        return self._begin(step, running, context) if running else self._recommend(step, context)

    def _carry_on(self, memory: Memory, move: CarryOn, context: Context) -> Step[Memory]:
        """A question of the chat's own is put again once, since unlike a plan's it needs no answer."""
        reading, idle = context.reading, Step(replace(memory, running=None, next_subject=None))
        asks = reading is not None and any(map(reading.asks, reading.clauses))
        if move.is_grave:
            return self._invite(Step(replace(idle.memory, subject=Subject())), move.question)
        if self._is_owed(memory, context) and (asks or not (move.about or move.question)):
            return self._staying(memory, say("chat.again"))
        # The backstory has introduced the assistant already.
        is_first = not context.recent and move.source != "backstory"
        greets = reading is not None and is_first and reading.act("greet") >= POSSIBLE
        if greets and (welcome := self._drawing.welcome(memory, context)):
            return self._begin(idle, welcome, context)
        topic = topic_in(reading) if reading else None
        about = self._subjects.of_entity(move.about[0], topic) if move.about else Subject(topic)
        if about.entity and about.entity == memory.subject.entity:
            return self._invite(idle, move.question)
        if about != Subject():
            idle = replace(idle, memory=replace(idle.memory, subject=about))
        return self._invite(idle, move.question, about)

    def _is_owed(self, memory: Memory, context: Context) -> bool:
        """A suggestion that is passed over is declined, and a piece of trivia has had its moment."""
        if not (memory.running and context.recent) or memory.last_trivia:
            return False
        is_a_suggestion = self._atlas.topics[memory.running.topic].role == "recommendation"
        return context.recent[-1].source == "graph" and not is_a_suggestion

    def _offer_a_change(self, step: Step[Memory], context: Context) -> Step[Memory]:
        step = replace(step, memory=replace(step.memory, running=None, next_subject=None))
        return (
            self._invite(step)
            if context.running
            else self._recommend(_saying(step, say("chat.flagging")), context)
        )

    def _recommend(self, step: Step[Memory], context: Context) -> Step[Memory]:
        running = self._drawing.recommendation(step.memory, context)
        step = replace(step, memory=replace(step.memory, subject=Subject(), turns=0))
        return self._begin(step, running, context) if running else self._invite(step)

    def _invite(
        self, step: Step[Memory], question: Sequence[Act] = (), about: Subject | None = None
    ) -> Step[Memory]:
        """End with an open question. The core drops it if there is a task to go back to."""
        named: list[str] = []
        things = self._subjects.things(about or Subject(), named)
        if not question and things:
            question = [say("chat.ask.gently" if things.is_grave else "chat.ask.about", name=str(things))]
        memory = replace(step.memory, running=None, is_open=bool(question))
        question = tuple(question or [say("chat.ask.open")])
        return replace(step, memory=memory, finished=True, question=question, about=(*step.about, *named))

    def _begin(self, step: Step[Memory], running: Running, context: Context) -> Step[Memory]:
        memory, is_trivia = step.memory, running.trivia is not None
        is_between = self._atlas.topics[running.topic].role in ("welcome", "recommendation")
        memory = replace(
            memory,
            done=(*(mark for mark in memory.done if mark not in running.marks), *running.marks)[-MOST_DONE:],
            trivia=memory.trivia + 1 if is_trivia else memory.trivia if is_between else 0,
            last_trivia=running.dialogue if is_trivia else None,
        )
        step = self._run(replace(step, memory=memory), running, [Begin()], context)
        return self._invite(step) if step.finished and not step.handovers else step

    def _run(
        self, step: Step[Memory], running: Running, moves: Sequence[Move], context: Context
    ) -> Step[Memory]:
        """The step, continued by a turn of the sub-dialogue."""
        memory, named = step.memory, list[str]()
        names = self._drawing.names(running, memory.subject, named, context)
        if (mine := self._mine(running)) and mine not in names["history"]:
            names["mine"] = mine
        if context.reading and (mentioned := self._subjects.named_in(context.reading, memory.subject.topic)):
            names["mention"] = self._subjects.things(Subject(entity=mentioned), named)
        visitor = replace(context.visitor, told={**context.visitor.told, **step.told})
        variables = {**context.variables, **step.variables}
        own = replace(context, names=names, visitor=visitor, variables=variables, running=())
        inner = self._dialogues[running.dialogue].take(running.graph, moves, own)
        is_about_it = running.topic not in self._atlas.plain and memory.subject.entity
        return Step(
            replace(memory, running=replace(running, graph=inner.memory)),
            step.acts + inner.acts,
            step.effects + inner.effects,
            inner.finished,
            inner.question,
            inner.handovers,
            step.achieved or inner.achieved,
            {**step.variables, **inner.variables},
            inner.clears or step.clears,
            {**step.told, **inner.told},
            (*step.about, *([is_about_it] if is_about_it else []), *named),
        )


def _saying(step: Step[Memory], act: Act) -> Step[Memory]:
    return replace(step, acts=(*step.acts, act))


def _says(step: Step[Memory], text: str) -> bool:
    return any(text in str(act.facts.get("text")) for act in step.acts)


def _nod(context: Context) -> Act:
    return say(f"chat.nod.{context.sentiment.top if context.sentiment else 'neutral'}")


def _is_flagging(memory: Memory, context: Context) -> bool:
    if context.reading is None:
        return False
    lately = [*(turn.engagement for turn in context.recent), context.reading.engagement][-memory.turns :][-3:]
    return (len(lately) > 1 and max(lately[-2:]) <= SHRUG) or (len(lately) == 3 and fmean(lately) < FLAGGING)
