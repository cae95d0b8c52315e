"""A request to change or snooze, parted into which reminder and what is to become of it."""

from collections.abc import Sequence
from dataclasses import replace

from offscript.language.phrases import Span
from offscript.language.times import Duration, Timing
from offscript.skills.reminders import subjects
from offscript.skills.reminders.references import NOUNS, which_in
from offscript.skills.reminders.requests import Request
from offscript.skills.reminders.timings import when_in
from offscript.skills.reminders.utterance import Utterance


def change_in(said: Utterance, request: Request) -> Request:
    # 'For' may still describe it, as in 'the alarm for 7 to 8', so it is tried last.
    joints = sorted(
        (cue for cue in said.cues if cue.kind == "new"), key=lambda cue: said.word(cue.start) == "for"
    )
    return (
        _in_minutes(said, request)
        or next(filter(None, (_to_a_time(said, request, joint) for joint in joints)), None)
        or next(filter(None, (_to_other_words(said, request, joint) for joint in joints)), None)
        or _with_no_joint(said, request)
    )


def with_time(said: Utterance, request: Request, timings: Sequence[Timing]) -> Request:
    """A length moves the reminder from where it is, unless it is said as 'in an hour'."""
    if said.has("next day") and not any(one.clocks or said.has("tomorrow", within=one) for one in timings):
        return replace(request, shift=Duration(days=1))
    if len(timings) == 1 and (length := timings[0].duration) and not timings[0].rule:
        is_from_now = said.word(timings[0].start) == "in" or "now" in said.reading.written(timings[0])
        is_relative = said.has("later", "earlier") or said.word(timings[0].start - 1) == "by"
        if not is_from_now and (is_relative or request.verb == "snooze"):
            return replace(
                request, shift=length, is_earlier=said.has("earlier"), is_a_lead=said.has("before it")
            )
    when = when_in(said, timings, is_answer=True)[0]
    return replace(
        request, when=replace(when, once=said.has("once") and not any(one.rule for one in timings))
    )


def _in_minutes(said: Utterance, request: Request) -> Request | None:
    """The bare number of 'snooze for 5' counts minutes."""
    last = len(said.tokens) - 1
    is_a_count = said.word(last).isdecimal() and len(said.word(last)) <= 3
    if not (request.verb == "snooze" and is_a_count and said.ending(last, "counts minutes")):
        return None
    return replace(
        request, shift=Duration(seconds=60 * int(said.word(last))), which=which_in(said, Span(0, last))
    )


def _to_a_time(said: Utterance, request: Request, joint: Span) -> Request | None:
    rest = Span(joint.end, said.whole.end)
    timings = said.timings_in(rest, "time") or said.timings_in(rest, "date")
    if (
        not timings
        or said.starting(timings[0].end, *NOUNS)
        or said.strays((), within=Span(joint.end, timings[0].start))
    ):
        return None
    # In 'make it every 2 hours from 9 to 6', the 'to' is the time's own.
    if any(one.rule and one.covers(joint) and not said.has("noun", "alarm") for one in said.timings):
        return None
    return replace(with_time(said, request, timings), which=which_in(said, Span(0, joint.start)))


def _to_other_words(said: Utterance, request: Request, joint: Span) -> Request | None:
    """'Change the reminder to call the bank' may only name it; 'change the first one to …' cannot."""
    which, renames = which_in(said, Span(0, joint.start)), said.has("renames")
    is_named = which.describes or said.ending(joint.start, "pronoun")
    ends_in_a_time = any(one.end == said.whole.end for one in said.timings)
    if (
        request.verb != "change"
        or said.word(joint.start) == "for"
        or said.has("moves", within=Span(0, joint.start))
        or not (renames or (is_named and not ends_in_a_time))
    ):
        return None
    about = subjects.as_typed(said, Span(joint.end + (said.word(joint.end) == "say"), said.whole.end))
    return replace(request, which=which, about=about, verbatim=True) if about else None


def _with_no_joint(said: Utterance, request: Request) -> Request:
    """The new time comes last: 'make my 7am alarm 8am'. 'The alarm on Monday' says nothing new."""
    follows_it = said.tokens[-1].is_number and said.ending(len(said.tokens) - 1, "pronoun")
    new = [
        one
        for one in said.timings or (said.timings_in(said.whole, "time") if follows_it else ())
        if not said.starting(one.end, *NOUNS)
        if not (said.ending(one.start, *NOUNS) and said.word(one.start) in ("on", "at"))
    ]
    which = which_in(said, Span(0, new[0].start if new else said.whole.end))
    # But not in 'add ten minutes to my alarm' or 'ten minutes earlier on weekdays'.
    if new and new[0].duration and not new[0].rule and said.has("later", "earlier") and not which.describes:
        after = which_in(said, Span(new[0].end, said.whole.end))
        new, which = new[:1], replace(after, kind=after.kind or which.kind)
    return replace(with_time(said, request, new), which=which)
