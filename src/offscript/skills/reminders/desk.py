"""The reminder actions as a graph sees them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from offscript.dialogue.moves import Move
from offscript.dialogue.skill import Context, Step
from offscript.language.grammar import Grammar
from offscript.language.reading import Reading
from offscript.language.times import time_words
from offscript.language.tokens import stem, words_of
from offscript.skills.reminders.altering import acknowledge, change, snooze
from offscript.skills.reminders.answers import answer
from offscript.skills.reminders.cancelling import cancel, skip, undo
from offscript.skills.reminders.exchange import Exchange
from offscript.skills.reminders.finding import Finder
from offscript.skills.reminders.follow_ups import follow_up, second_thought
from offscript.skills.reminders.listing import list_reminders
from offscript.skills.reminders.merging import merged
from offscript.skills.reminders.openings import opening
from offscript.skills.reminders.relocating import relocate
from offscript.skills.reminders.requests import ACTIONS, Notes, Pending, Request, Verb, Which
from offscript.skills.reminders.setting import set_reminder
from offscript.skills.reminders.utterance import Utterance
from offscript.spec.graph import StateSpec

_DEEDS: dict[Verb, Callable[[Exchange], None]] = {
    "set": set_reminder,
    "list": list_reminders,
    "change": change,
    "snooze": snooze,
    "skip": skip,
    "cancel": cancel,
    "zone": relocate,
    "undo": undo,
    "acknowledge": acknowledge,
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
        spec, pending, said = self._states[state], notes.pending, Utterance(reading, self._grammar)
        request = opening(said, Request(ACTIONS[spec.action], state, unsure=not is_sure), spec.reminder)
        if pending is None:
            is_like_the_last = (
                request.adds and request.verb == "set" and state == self._plain and not request.about
            )
            is_meant = is_like_the_last and request.when and notes.is_fresh(reading.at)
            return replace(request, among=notes.last) if is_meant else request
        # To 'which shall I cancel?', 'the water reminder' asks for no new one.
        only_names = request.verb == "set" and not (request.when or said.has("creates", "remind", "wake"))
        named = answer(reading, self._grammar, pending) if only_names and pending.asking == "which" else None
        return named or self._in_view_of(pending, request)

    def hear(self, reading: Reading, notes: Notes) -> Sequence[Move]:
        """A message that leads to no state."""
        if notes.pending:
            request = answer(reading, self._grammar, notes.pending)
        else:
            request = follow_up(reading, self._grammar, notes, self._plain)
        return [request] if request else []

    def reconsider(self, reading: Reading, notes: Notes) -> Sequence[Move]:
        """The same while another task has the focus."""
        request = None if notes.pending else second_thought(reading, self._grammar, notes, self._plain)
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
        turn = Exchange(request, self._states, replace(notes, pending=kept), context, finder)
        _DEEDS[request.verb](turn)
        notes = replace(turn.notes, at=context.now, verb=request.verb, former=tuple(turn.former))
        if turn.effects:
            last = tuple(effect.id for effect in turn.effects if getattr(effect, "reminder", None))
            lead = request.shift if request.is_a_lead and notes.lead else turn.request.when.lead
            notes = replace(notes, last=last, lead=lead)
        return Step(notes, tuple(turn.acts), tuple(turn.effects), achieved=request.verb == "list")

    def _in_view_of(self, pending: Pending, request: Request) -> Request:
        """'Remind me at 5', 'make it 6' and 'cancel it' are about the request in hand."""
        draft, is_confirming = (
            pending.request,
            (pending.request.verb, pending.asking) == ("cancel", "confirm"),
        )
        if request.verb == "skip" and is_confirming:
            return replace(draft, verb="skip")
        is_the_draft = draft.verb == "set" and request.which in (Which(places=(-1,)), Which(pick="latest"))
        if request.which.describes and not is_the_draft:
            return request
        if request.verb == "cancel":
            return replace(draft, confirmed=True) if is_confirming else replace(draft, verb="leave")
        is_the_same = request.state in (draft.state, self._plain) and not (request.about and draft.about)
        if draft.verb == "set" and (request.verb == "change" or (request.verb == "set" and is_the_same)):
            about, when = request.about or draft.about, merged(draft.when, request.when)
            if request.adds and pending.asking == "confirm":
                return replace(draft, confirmed=True, others=(replace(draft, when=when, confirmed=True),))
            return replace(draft, about=about, when=when, unsure=False, verbatim=request.verbatim)
        return replace(request, among=draft.among) if request.verb == draft.verb else request
