"""A message with no state and no question to answer: an afterthought, or a hint of a new reminder."""

from offscript.language.grammar import Grammar
from offscript.language.phrases import Span
from offscript.language.reading import Reading
from offscript.skills.reminders import subjects
from offscript.skills.reminders.changes import with_time
from offscript.skills.reminders.openings import opening
from offscript.skills.reminders.places import whereabouts
from offscript.skills.reminders.references import which_in
from offscript.skills.reminders.requests import Notes, Request, When
from offscript.skills.reminders.utterance import Utterance
from offscript.spec.graph import ReminderSpec


def follow_up(reading: Reading, grammar: Grammar, notes: Notes, state: str) -> Request | None:
    said = Utterance(reading, grammar, "time")
    if notes.is_fresh(reading.at) and (request := _afterthought(said, notes, state)):
        return request
    if zone := whereabouts(said):
        return Request("zone", state, zone=zone)
    if said.has("already") and not said.strays(said.timings, "already", "pronoun", "opener", "filler"):
        return Request("skip", state, unsure=True)
    if said.says_only("acknowledges"):
        return Request("acknowledge", state, silences=said.has("silences"), guessed=True)
    return hinted_at(Utterance(reading, grammar), state)


def second_thought(reading: Reading, grammar: Grammar, notes: Notes, state: str) -> Request | None:
    """Only what is plainly a time or a zone, since 'make that 2' is as likely a quantity."""
    said = Utterance(reading, grammar, "time")
    if not notes.is_fresh(reading.at):
        return None
    if zone := whereabouts(said):
        return Request("zone", state, zone=zone, guessed=True)
    is_a_time = any(len(one) > 1 or not said.tokens[one.start].is_number for one in said.timings)
    return _afterthought(said, notes, state) if is_a_time and (said.has("correction") or said.adds) else None


def _afterthought(said: Utterance, notes: Notes, state: str) -> Request | None:
    """'Undo', 'no, at 8', 'and at 6 too', 'not Anna, Hannah', and after a list, 'and on Friday?'"""
    if notes.former and said.says_only("takes back"):
        return Request("undo", state)
    is_asked = said.reading.text.rstrip().endswith("?") and not said.has("correction")
    if (
        (notes.verb == "list" or is_asked)
        and said.only_says_when
        and not any(one.clocks for one in said.timings)
    ):
        return Request("list", state, which=which_in(said, said.whole))
    if notes.verb == "list" or not notes.last:
        return None
    if same := [cue for cue in said.cues if cue.kind == "same time" and not said.timings]:
        return Request("set", state, subjects.subject(said, same), among=notes.last, unsure=not said.adds)
    if not said.only_says_when:
        return _reworded(said, state)
    is_bare_number = len(said.tokens) == 1 and said.tokens[0].is_number
    if is_bare_number or (said.reading.has("question") and not said.has("correction")):
        return None
    request = with_time(said, Request("change", state), said.timings)
    if not said.adds or (request.shift and not request.is_a_lead):
        return request
    return Request("set", state, when=request.when or When(lead=request.shift), among=notes.last)


def _reworded(said: Utterance, state: str) -> Request | None:
    """'Not Anna, Hannah' and 'I meant Hannah, not Anna'."""
    denial = next((cue for cue in said.cues if cue.kind == "not"), None)
    if denial is None or said.timings or said.is_an_aside:
        return None
    end = said.whole.end
    turn = next(
        (at for at in range(denial.end + 1, end) if said.tokens[at].pause or said.word(at) == "but"), end
    )
    wrong, right = Span(denial.end, turn), Span(turn, end) if turn < end else Span(0, denial.start)
    old, new = subjects.as_typed(said, wrong), subjects.corrected(said, right)
    return Request("change", state, about=new, instead_of=old, guessed=True) if old and new else None


def hinted_at(said: Utterance, state: str) -> Request | None:
    """A time and something to do at it, as in 'dentist on Friday at 4'."""
    if not said.timings or said.is_an_aside:
        return None
    request = opening(said, Request("set", state, unsure=True, guessed=True), ReminderSpec())
    now = said.reading.at
    is_definite = any(
        one.rule
        or one.delay
        or one.clocks not in ((), (now.time(),))
        or any(day > now.date() for day in one.days)
        for one in request.when.occasions
    )
    return request if is_definite or request.when.invalid else None
