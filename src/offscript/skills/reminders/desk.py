"""The reminder actions as a graph sees them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from offscript.dialogue.moves import Move
from offscript.dialogue.skill import Context, Step
from offscript.language.grammar import Grammar
from offscript.language.reading import Reading
from offscript.language.times import time_words
from offscript.language.tokens import stem, words_of
from offscript.skills.reminders import altering, hearing
from offscript.skills.reminders.exchange import Exchange
from offscript.skills.reminders.finding import Finder
from offscript.skills.reminders.occasions import merged
from offscript.skills.reminders.requests import ACTIONS, Notes, Request, Verb
from offscript.skills.reminders.setting import set_reminder
from offscript.skills.reminders.utterance import Utterance
from offscript.spec.graph import StateSpec

_DEEDS: dict[Verb, Callable[[Exchange], None]] = {
    "set": set_reminder,
    "list": altering.list_reminders,
    "change": altering.change,
    "snooze": altering.snooze,
    "skip": altering.skip,
    "cancel": altering.cancel,
    "zone": altering.relocate,
    "undo": altering.undo,
    "acknowledge": altering.acknowledge,
    "leave": lambda turn: turn.say("left"),
}


class Desk:
    def __init__(self, states: Mapping[str, StateSpec], grammar: Grammar) -> None:
        """`states` are those of a graph that have a reminder action."""
        self._states = states
        self._grammar = grammar
        setting = [name for name, state in states.items() if ACTIONS[state.action] == "set"]
        self._plain = next((name for name in setting if not states[name].reminder.about), next(iter(states)))
        self._names = {
            name: frozenset(stem(word) for text in states[name].reminder.words for word in words_of(text))
            for name in setting
        }
        self.words = {*grammar.reminder_cues.words, *time_words()}
        """Which typos are mended toward."""

    def serves(self, state: str) -> bool:
        return state in self._states

    def sets(self, state: str) -> bool:
        return state in self._names

    def open(self, state: str, reading: Reading, notes: Notes, *, is_sure: bool) -> Request:
        """The request of a message that has led to this state."""
        spec, pending = self._states[state], notes.pending
        request = Request(ACTIONS[spec.action], state, unsure=not is_sure)
        request = hearing.opening(Utterance(reading, self._grammar), request, spec.reminder)
        if pending and (request.verb, pending.request.verb, pending.asking) == ("skip", "cancel", "confirm"):
            return replace(pending.request, verb="skip")
        if pending is None or request.which.describes:
            return request
        # 'Remind me at 5', 'make it 6' and 'cancel it' are about the reminder in the making.
        draft = pending.request
        if request.verb == "cancel":
            is_agreement = (draft.verb, pending.asking) == ("cancel", "confirm")
            return replace(draft, confirmed=True) if is_agreement else replace(draft, verb="leave")
        is_the_same = (
            request.verb == "set"
            and state in (draft.state, self._plain)
            and not (request.about and draft.about)
        )
        if draft.verb == "set" and (is_the_same or request.verb == "change"):
            when = merged(draft.when, request.when)
            return replace(
                draft, about=request.about or draft.about, when=when, unsure=False, verbatim=request.verbatim
            )
        return replace(request, among=draft.among) if request.verb == draft.verb else request

    def hear(self, reading: Reading, notes: Notes) -> Sequence[Move]:
        """A message that leads to no state."""
        if notes.pending:
            request = hearing.answer(reading, self._grammar, notes.pending)
        else:
            request = hearing.follow_up(reading, self._grammar, notes, self._plain)
        return [request] if request else []

    def take(self, notes: Notes, request: Request, context: Context) -> Step[Notes]:
        if request.state not in self._states:
            request = replace(request, state=self._plain)
        # A look at the list, or a word about the zone, leaves a question open.
        kept = (
            notes.pending
            if request.verb in ("list", "zone") and notes.pending and notes.pending.asking != "which"
            else None
        )
        finder = Finder(context.now, self._names)
        turn = Exchange(request, self._states[request.state], replace(notes, pending=kept), context, finder)
        _DEEDS[request.verb](turn)
        notes = turn.notes
        if turn.effects:
            last = tuple(effect.id for effect in turn.effects if getattr(effect, "reminder", None))
            notes = replace(notes, last=last, former=tuple(turn.former), at=context.now)
        return Step(notes, tuple(turn.acts), tuple(turn.effects), achieved=request.verb == "list")
