"""The graph skill: what it hears in each state. `walking` carries the moves out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pydantic import JsonValue, TypeAdapter

from offscript.dialogue.acts import Act, say
from offscript.dialogue.expectations import is_firm
from offscript.dialogue.moves import Move
from offscript.dialogue.skill import Context, Expectation, Step, View
from offscript.dialogue.widgets import quick_replies
from offscript.language.reading import Reading
from offscript.language.spelling import Wordlist
from offscript.language.tokens import words_of
from offscript.skills.graph.matching import Match, Matcher
from offscript.skills.graph.memory import Enter, Memory
from offscript.skills.graph.states import State
from offscript.skills.graph.walking import Walker
from offscript.skills.plan.recalling import up_to_date
from offscript.skills.reminders.desk import Desk
from offscript.skills.reminders.requests import Request
from offscript.spec.graph import GraphSpec

_MEMORY = TypeAdapter(Memory)


class GraphSkill:
    kind = "graph"
    insists = True

    def __init__(
        self,
        name: str,
        title: str,
        spec: GraphSpec,
        states: Mapping[str, State],
        starts: Sequence[str],
        matcher: Matcher,
        desk: Desk | None,
    ) -> None:
        self.title = title
        self.matcher = matcher
        self._spec = spec
        self._states = states
        self._starts = starts
        self._desk = desk
        self._walker = Walker(name, states, desk)
        of_plans = (word for state in states.values() if state.plan for word in state.plan.wordlist)
        self.wordlist = Wordlist({*matcher.words, *of_plans, *(desk.words if desk else ())})

    def start(self) -> Memory:
        return Memory()

    def recall(self, stored: JsonValue) -> Memory:
        memory = _MEMORY.validate_python(stored)
        plans = {
            name: up_to_date(own, state.plan.plan)
            for name, own in memory.plans.items()
            if (state := self._states.get(name)) and state.plan
        }
        is_gone = memory.state not in (None, *self._states) or (memory.running and memory.state not in plans)
        if is_gone or (memory.notes.pending and not self._desk):
            return Memory(is_cut_off=True)
        return replace(memory, plans=plans, aside=memory.aside if memory.aside in self._states else None)

    def is_named(self, reading: Reading, memory: Memory) -> bool:
        match = self.matcher.match(reading, self._starts)
        return match is not None and match.is_sure and not self._states[match.state].spec.generic

    def expects(self, memory: Memory) -> Sequence[Expectation]:
        about = f"what follows {memory.state}" if memory.state else f"the start of {self.title}"
        return [
            Expectation(about, lambda reading: self._hear(reading, memory), needs_focus=True),
            Expectation(f"a state of {self.title}", lambda reading: self._overhear(reading, memory)),
        ]

    def take(self, memory: Memory, moves: Sequence[Move], context: Context) -> Step[Memory]:
        step = self._walker.take(
            replace(memory, at=context.now, aside=None, is_cut_off=False), moves, context
        )
        says_nothing = not (step.acts or step.question or step.handovers)
        return replace(step, question=tuple(self.reintroduce(step.memory))) if says_nothing else step

    def reintroduce(self, memory: Memory) -> Sequence[Act]:
        if question := self._walker.question(memory):
            return question
        if memory.state:
            return [say("graph.ask.anything")]
        opening = (
            say("graph.text", text=self._spec.opening)
            if self._spec.opening
            else say("graph.opening", title=self.title)
        )
        answers = [quick_replies(self._spec.quick_replies)] if self._spec.quick_replies else []
        return [*([say("graph.edited")] if memory.is_cut_off else []), opening, *answers]

    def view(self, memory: Memory) -> View:
        if memory.state is None:
            return View()
        views = self._walker.views(memory)
        reached = {memory.state, *filter(None, [memory.aside])}
        reached |= {f"{name}.{path}" for name, view in views.items() for path in view.reached}
        if pending := memory.notes.pending:
            about = pending.request.about
            return View(pending.asking, {"about": about} if about else {}, reached=frozenset(reached))
        asking = views[memory.state].asking if memory.running else None
        return View(asking, self._walker.slots(memory) if views else None, reached=frozenset(reached))

    def _hear(self, reading: Reading, memory: Memory) -> Sequence[Move]:
        """A button or a pattern comes first, then a plain answer to the question in hand, then similarity."""
        state = self._states.get(memory.state or "")
        expected = [*self._spec.next, *(state.spec.next if state and not memory.running else ())]
        match = self._pressed(reading, memory) or self.matcher.match(reading, self._starts, expected)
        answer: Sequence[Move] = ()
        if state and state.plan and (running := memory.running):
            answer = state.plan.expects(running)[0].hear(reading)
            match = None if answer and match and match.state == state.name else match
        elif self._desk:
            answer = self._desk.hear(reading, memory.notes)
        if match is None or (answer and self._gives_way(match, answer, reading)):
            return answer
        return self._entering(match, reading, memory, guessed=not (match.is_sure or match.state in expected))

    def _gives_way(self, match: Match, answer: Sequence[Move], reading: Reading) -> bool:
        if match.is_exact:
            # 'Cancel the gym' may be what a reminder is to be about.
            return bool(reading.fields) or (
                match.state in self._spec.next and any(move.quotes for move in answer)
            )
        # A time makes a message like any example that has one, whatever is to be done at it.
        is_unlike = self._desk is not None and not match.is_sure and not self._desk.sets(match.state)
        return is_firm(answer) or (is_unlike and all(isinstance(move, Request) for move in answer))

    def _overhear(self, reading: Reading, memory: Memory) -> Sequence[Move]:
        if match := self.matcher.match(reading, self._starts):
            is_chat = self._states[match.state].spec.generic
            return self._entering(match, reading, memory, guessed=is_chat or not match.is_sure)
        return ()

    def _pressed(self, reading: Reading, memory: Memory) -> Match | None:
        shown = [
            self._states[name].spec
            for name in (memory.aside, None if memory.running else memory.state)
            if name
        ]
        words = words_of(reading.text)
        buttons = (button for spec in shown for button in spec.all_buttons)
        return next((Match(one.to) for one in buttons if one.to and words_of(one.label) == words), None)

    def _entering(self, match: Match, reading: Reading, memory: Memory, *, guessed: bool) -> Sequence[Move]:
        state, moves = self._states[match.state], tuple[Move, ...]()
        if state.plan:
            moves = tuple(state.plan.beginning(reading))
        elif self._desk and self._desk.serves(state.name):
            moves = (self._desk.open(state.name, reading, memory.notes, is_sure=match.is_sure),)
        return [Enter(state.name, moves, is_generic=state.spec.generic, guessed=guessed)]
