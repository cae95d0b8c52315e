"""A message turned into a request: one that opens a state, answers a question, or follows up on the last."""

from dataclasses import replace
from datetime import date, time, timedelta

from offscript.language.grammar import ORDINALS, Grammar
from offscript.language.phrases import Span
from offscript.language.reading import LIKELY, SURE, Reading
from offscript.language.times import Timing, find_times
from offscript.language.times.sentence import Expected
from offscript.language.tokens import tokenize
from offscript.language.verdicts import verdict
from offscript.skills.reminders import subjects
from offscript.skills.reminders.changes import change_in, with_time
from offscript.skills.reminders.occasions import merged, part_of_day, when_in
from offscript.skills.reminders.places import zone_in
from offscript.skills.reminders.references import which_in
from offscript.skills.reminders.requests import Asking, Notes, Occasion, Pending, Request, When
from offscript.skills.reminders.utterance import Utterance
from offscript.spec.graph import ReminderSpec

# How long a bare 'no, at 8' or 'never mind' is still about the last reminder.
ATTENTION = timedelta(minutes=10)

_EXPECTED: dict[Asking, Expected] = {"when": "time", "change": "time", "day": "date"}
_SMALL_WORDS = (
    "filler",
    "opener",
    "correction",
    "not",
    "too",
    "once",
    "before a time",
    "after a time",
    "and",
    "or",
)
_SOCIAL = (
    "greet",
    "thank",
    "goodbye",
    "why",
    "help",
    "repeat",
    "summarise",
    "complain",
    "restart",
    "undo",
    "person",
)


def opening(said: Utterance, request: Request, kind: ReminderSpec) -> Request:
    match request.verb:
        case "set":
            when, times = when_in(said, said.timings or _bare_hour(said))
            about = subjects.subject(said, times, kind.about)
            if about and kind.about and about.casefold() in kind.words[:1]:
                about = None  # 'A medicine reminder' is about no more than any of its kind.
            return replace(request, about=about, when=when, verbatim=bool(about and said.trigger))
        case "change" | "snooze":
            return change_in(said, request)
        case "zone":
            return replace(request, zone=zone_in(said.reading))
    which, silences = which_in(said, said.whole), said.has("silences") and not said.has("remind")
    # 'Clear everything' is then about the reminders, and not the conversation.
    return replace(
        request, which=which, silences=silences, verbatim=which.pick == "all" and not request.unsure
    )


def answer(reading: Reading, grammar: Grammar, pending: Pending) -> Request | None:
    request = pending.request
    if reading.fields:
        return _from_the_form(reading, request)
    said = Utterance(reading, grammar, _EXPECTED.get(pending.asking))
    if said.has("gives up") and not said.strays((), "gives up", "filler", "opener", "noun", "alarm"):
        return replace(request, verb="leave")
    if zone := _whereabouts(said):
        return Request("zone", request.state, zone=zone)
    match pending.asking:
        case "about":
            return _about(said, request)
        case "which":
            which = which_in(said, said.whole)
            is_apt = which.describes and not (
                any(map(reading.asks, reading.clauses)) or reading.act(*_SOCIAL) >= LIKELY
            )
            if not is_apt:
                return replace(request, verb="leave") if verdict(reading) is False else None
            return replace(request, which=which, guessed=bool(which.words))
        case "confirm" if request.verb == "cancel" and said.has("skips"):
            return replace(request, verb="skip")
        case "confirm" if not said.timings or request.verb != "set":
            agrees = verdict(reading)
            return (
                None
                if agrees is None
                else replace(request, confirmed=True)
                if agrees
                else replace(request, verb="leave")
            )
        case "change" if not said.timings and not said.has("next day"):
            return _about(said, request) if reading.act(*_SOCIAL) < LIKELY else None
    return _when(said, request)


def follow_up(reading: Reading, grammar: Grammar, notes: Notes, state: str) -> Request | None:
    """With no question open. A time and something to do are taken, as a guess, for a new reminder."""
    said, is_fresh = Utterance(reading, grammar, "time"), reading.at - notes.at < ATTENTION
    if (
        notes.former
        and is_fresh
        and said.has("takes back")
        and not said.strays((), "takes back", *_SMALL_WORDS)
    ):
        return Request("undo", state)
    if zone := _whereabouts(said):
        return Request("zone", state, zone=zone)
    if said.has("acknowledges") and not said.strays((), "acknowledges", *_SMALL_WORDS):
        return Request("acknowledge", state, guessed=True)
    only_says_when = said.timings and not said.strays(
        said.timings, "later", "earlier", "request", *_SMALL_WORDS
    )
    is_bare_number = len(reading.tokens) == 1 and reading.tokens[0].is_number
    if (
        notes.last
        and is_fresh
        and only_says_when
        and not (is_bare_number or (reading.has("question") and not said.has("correction")))
    ):
        request = with_time(said, Request("change", state), list(said.timings))
        return (
            replace(request, verb="set", among=notes.last)
            if said.has("too") and not said.has("correction") and len(said.timings) == 1
            else request
        )
    said = Utterance(reading, grammar)
    if not said.timings or any(map(reading.asks, reading.clauses)) or reading.act(*_SOCIAL) >= LIKELY:
        return None
    request = opening(said, Request("set", state, unsure=True, guessed=True), ReminderSpec())
    is_past = any(day < reading.at.date() for one in request.when.occasions for day in one.days)
    is_definite = any(
        one.clocks or one.rule or one.delay or one.days != (reading.at.date(),)
        for one in request.when.occasions
    )
    return (
        request
        if (is_definite or request.when.invalid)
        and not (is_past and request.about and not any(one.clocks for one in request.when.occasions))
        else None
    )


def _bare_hour(said: Utterance) -> list[Timing]:
    """As in 'a reminder for 5 to call back'."""
    start = said.trigger.end + 1 if said.trigger and said.word(said.trigger.end) == "for" else said.whole.end
    is_closed = start + 1 == said.whole.end or said.starting(start + 1, "link", "filler")
    return said.timings_in(Span(start, start + 1), "time") if is_closed else []


def _whereabouts(said: Utterance) -> str | None:
    return zone_in(said.reading) if said.has("whereabouts") and not said.timings else None


def _about(said: Utterance, request: Request) -> Request | None:
    reading = said.reading
    is_social = reading.act(*_SOCIAL, "affirm", "deny") >= SURE and len(reading.tokens) <= 6
    if (
        is_social
        or reading.text.rstrip().endswith("?")
        or (verdict(reading) is not None and len(reading.tokens) <= 2)
    ):
        return None
    only_says_when = said.timings and not said.strays(said.timings, "request", *_SMALL_WORDS)
    if only_says_when:
        return _when(said, request)
    when, times = (When(), []) if request.when.occasions else when_in(said, said.timings)
    about = subjects.answer(said, times)
    return replace(
        request,
        about=about,
        when=merged(request.when, when),
        unsure=False,
        verbatim=not reading.has("a human"),
    )


def _when(said: Utterance, request: Request) -> Request | None:
    reading, old = said.reading, request.when
    timings = list(said.timings) or said.timings_in(said.whole, "time")
    if request.verb != "set" and not old.occasions:
        return with_time(said, request, timings) if timings or said.has("next day") else None
    new = when_in(said, timings, is_answer=True)[0]
    if not timings or any(token.word in (*ORDINALS[:2], "last") for token in said.tokens):
        new = When(once=True) if said.has("once") else _picked(said, old) or new
    if not new or (reading.has("question") and not said.has("correction")):
        return None
    is_chatty = len(said.strays(timings, "request", *_SMALL_WORDS)) > 2
    return replace(request, when=merged(old, new), unsure=False, guessed=is_chatty)


def _picked(said: Utterance, old: When) -> When:
    """'The evening' or 'the first one', in answer to which of two readings was meant."""
    if hours := part_of_day(said, said.whole):
        return When((Occasion(hours=hours),))
    is_only_a_place = not said.strays((), "which", "filler", "opener")[1:]
    place = next(iter(which_in(said, said.whole).places), 0) if is_only_a_place else 0
    for one in old.occasions if place else ():
        readings = one.days if len(one.days) > 1 else one.clocks
        if len(readings) > 1 and place <= len(readings):
            picked = readings[place - (place > 0)]
            return When(
                (Occasion(days=(picked,)) if isinstance(picked, date) else Occasion(clocks=(picked,)),)
            )
    return When()


def _from_the_form(reading: Reading, request: Request) -> Request:
    fields = reading.fields
    try:
        days = (date.fromisoformat(fields["day"]),) if "day" in fields else ()
        clocks = (time.fromisoformat(fields["time"]).replace(tzinfo=None),) if "time" in fields else ()
    except ValueError:
        return replace(
            request,
            when=merged(request.when, When(invalid=fields.get("time", "") + " " + fields.get("day", ""))),
        )
    repeat = fields.get("repeat", "")
    rule = next((one.rule for one in find_times(repeat, tokenize(repeat), reading.at)), None)
    when = merged(request.when, When((Occasion(days, clocks, rule),), once=bool(repeat) and not rule))
    return replace(request, about=fields.get("about", request.about), when=when, unsure=False)
