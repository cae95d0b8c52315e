"""A message as the answer to the question that a request is waiting on."""

from dataclasses import replace
from datetime import date, time

from offscript.language.grammar import ORDINALS, Grammar
from offscript.language.phrases import Span
from offscript.language.reading import SURE, Reading
from offscript.language.times import find_times
from offscript.language.times.sentence import Expected
from offscript.language.tokens import tokenize
from offscript.language.verdicts import verdict
from offscript.skills.reminders import subjects
from offscript.skills.reminders.changes import with_time
from offscript.skills.reminders.follow_ups import hinted_at
from offscript.skills.reminders.merging import merged
from offscript.skills.reminders.occasions import part_of_day
from offscript.skills.reminders.places import whereabouts
from offscript.skills.reminders.references import which_in
from offscript.skills.reminders.requests import Asking, Occasion, Pending, Request, When
from offscript.skills.reminders.timings import when_in
from offscript.skills.reminders.utterance import SMALL_WORDS, SOCIAL, Utterance

_EXPECTED: dict[Asking, Expected] = {"when": "time", "change": "time", "day": "date"}


def answer(reading: Reading, grammar: Grammar, pending: Pending) -> Request | None:
    request, said = pending.request, Utterance(reading, grammar, _EXPECTED.get(pending.asking))
    if reading.fields:
        return _from_the_form(reading, request)
    if said.says_only("gives up", beside=("noun", "alarm")):
        return replace(request, verb="leave")
    if zone := whereabouts(said):
        return Request("zone", request.state, zone=zone)
    match pending.asking:
        case "about":
            return _about(said, request)
        case "which":
            return _which(said, request)
        case "confirm" if not said.timings or request.verb != "set":
            return _agreed(said, request)
        case "confirm" if request.unsure and _has_its_own_subject(said):
            another = hinted_at(said, request.state)
            return another and replace(another, others=(request,))
        case "change" if not said.timings and not said.has("next day"):
            return None if said.is_an_aside else _about(said, request)
    if found := _when(said, request):
        return found
    # 'Vitamin D', where the time of a medicine reminder was asked for.
    names_it = request.verb == "set" and not request.about and not (said.is_an_aside or said.timings)
    named = _about(said, request) if names_it and len(said.tokens) <= 4 else None
    return named and replace(named, guessed=True, verbatim=False)


def _has_its_own_subject(said: Utterance) -> bool:
    lead_in = Span(0, said.timings[0].start)
    is_a_reply = said.has("correction") or said.reading.has("yes", "ok", "no")
    return not is_a_reply and bool(said.strays((), "request", *SMALL_WORDS, within=lead_in))


def _which(said: Utterance, request: Request) -> Request | None:
    which = which_in(said, said.whole)
    if (which.describes or which.kind) and not said.is_an_aside:
        return replace(request, which=which, guessed=len(which.words) > 3)
    return replace(request, verb="leave") if verdict(said.reading) is False else None


def _agreed(said: Utterance, request: Request) -> Request | None:
    if request.verb == "cancel" and said.has("skips"):
        return replace(request, verb="skip")
    if (agrees := verdict(said.reading)) is None:
        return None
    return replace(request, confirmed=True) if agrees else replace(request, verb="leave")


def _about(said: Utterance, request: Request) -> Request | None:
    """Anything can be a subject, so only the plainest of other acts is not taken for one."""
    reading, length = said.reading, len(said.tokens)
    is_social = length <= 6 and reading.act(*SOCIAL, "affirm", "deny") >= SURE
    is_a_question = reading.text.rstrip().endswith("?") or said.starting(0, "asks")
    if is_social or is_a_question or (length <= 2 and verdict(reading) is not None):
        return None
    if said.only_says_when:
        return _when(said, request)
    when, times = (When(), []) if request.when.occasions else when_in(said, said.timings)
    about, verbatim = subjects.answer(said, times), not reading.has("a human")
    return replace(request, about=about, when=merged(request.when, when), unsure=False, verbatim=verbatim)


def _when(said: Utterance, request: Request) -> Request | None:
    old = request.when
    timings = said.timings or said.timings_in(said.whole, "time") or said.timings_in(said.whole, "date")
    if request.verb != "set" and not old.occasions:
        return with_time(said, request, timings) if timings or said.has("next day") else None
    new = when_in(said, timings, is_answer=True)[0]
    if not timings or any(token.word in (*ORDINALS[:2], "last") for token in said.tokens):
        new = When(once=True) if said.has("once") else _picked(said, old) or new
    if not new or (said.reading.has("question") and not said.has("correction")):
        return None
    is_chatty = len(said.strays(timings, "request", *SMALL_WORDS)) > 2
    return replace(request, when=merged(old, new), unsure=False, guessed=is_chatty)


def _picked(said: Utterance, old: When) -> When:
    """'The evening' or 'the first one', in answer to which of two readings was meant."""
    if hours := part_of_day(said, said.whole):
        return When((Occasion(hours=hours),))
    is_only_a_place = len(said.strays((), "which", *SMALL_WORDS)) <= 1
    for place in which_in(said, said.whole).places[:1] if is_only_a_place else ():
        index = place - (place > 0)
        for one in old.occasions:
            if len(one.days) > max(index, 1):
                return When((Occasion(days=(one.days[index],)),))
            if len(one.clocks) > max(index, 1):
                return When((Occasion(clocks=(one.clocks[index],)),))
    return When()


def _from_the_form(reading: Reading, request: Request) -> Request:
    day, clock, repeat = (reading.fields.get(name, "") for name in ("day", "time", "repeat"))
    rule = next((one.rule for one in find_times(repeat, tokenize(repeat), reading.at)), None)
    try:
        days = (date.fromisoformat(day),) if day else ()
        clocks = (time.fromisoformat(clock).replace(tzinfo=None),) if clock else ()
        when = When((Occasion(days, clocks, rule),), once=bool(repeat) and not rule)
    except ValueError:
        when = When(invalid=f"{day} {clock}")
    about = subjects.shortened(" ".join(reading.fields.get("about", "").split())) or request.about
    return replace(request, about=about, when=merged(request.when, when), unsure=False)
