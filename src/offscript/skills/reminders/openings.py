"""The request of a message that leads to a state."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

from offscript.language.phrases import Span
from offscript.language.times import Timing
from offscript.skills.reminders import subjects
from offscript.skills.reminders.changes import change_in
from offscript.skills.reminders.occasions import link_of
from offscript.skills.reminders.places import zone_in
from offscript.skills.reminders.references import which_in
from offscript.skills.reminders.requests import Request, When
from offscript.skills.reminders.timings import when_in
from offscript.skills.reminders.utterance import Utterance
from offscript.spec.graph import ReminderSpec

MOST_AT_ONCE = 5


def opening(said: Utterance, request: Request, kind: ReminderSpec) -> Request:
    match request.verb:
        case "set":
            first, *others = (_to_set(part, request, kind) for part in _parts(said))
            return replace(first, others=tuple(_on_the_same_day(one, first.when) for one in others))
        case "change" | "snooze":
            return replace(change_in(said, request), adds=said.adds and said.has("remind"))
        case "zone":
            return replace(request, zone=zone_in(said.reading))
    which, silences = which_in(said, said.whole), said.has("silences") and not said.has("remind")
    # 'Clear everything' is then about the reminders, and not the conversation.
    verbatim = which.pick == "all" and not request.unsure
    if request.verb == "skip" and (end := _end_of_a_pause(said)):
        return replace(request, which=replace(which, occasions=()), when=When(until=end))
    # With no end, a pause may be a snooze. To skip one that does not repeat would be to lose it.
    unsure = request.unsure or (request.verb == "skip" and said.has("pauses"))
    return replace(request, which=which, silences=silences, verbatim=verbatim, unsure=unsure)


def _end_of_a_pause(said: Utterance) -> date | None:
    """'Until Monday' or 'for a week'."""
    lengths = (one.duration for one in said.timings if one.duration and not one.duration.seconds)
    if length := next(lengths, None):
        return length.after(said.reading.at).date() + timedelta(1)
    return when_in(said, said.timings)[0].until


def _to_set(said: Utterance, request: Request, kind: ReminderSpec) -> Request:
    when, times = when_in(said, said.timings or _bare_hour(said))
    about, trigger = subjects.subject(said, times, kind.about), said.trigger
    if about and kind.about and about.casefold() in kind.words[:1]:
        about = None  # 'A medicine reminder' is about no more than any of its kind.
    # In 'rectify the alarm to 7', a verb that is not known does something else to it.
    before = Span(0, trigger.start if trigger and trigger.kind in ("noun", "alarm") else 0)
    has_another_verb = said.strays(times, "opener", "filler", within=before) and not said.has("creates")
    has_another_verb = has_another_verb or _ends_in_another_verb(said, times)
    unsure = request.unsure or bool(has_another_verb) or (not when.lead and _passes_a_time_over(said, times))
    return replace(
        request, about=about, when=when, unsure=unsure, verbatim=bool(about and trigger), adds=said.adds
    )


def _ends_in_another_verb(said: Utterance, times: Sequence[Span]) -> bool:
    """As in 'alarm ko 7 baje ke liye rectify kare'."""
    does = said.ending(said.whole.end, "does")
    is_a_thing = said.trigger and said.trigger.kind in ("noun", "alarm")
    verb = Span(max(does.start - 1, 0), does.start) if does and is_a_thing else Span(0, 0)
    return bool(said.strays(times, "creates", "filler", "noun", "alarm", within=verb))


def _passes_a_time_over(said: Utterance, used: Sequence[Span]) -> bool:
    """As in 'one today and one tomorrow' and 'at eight, not seven'. After 'to', it is the subject's."""
    trigger = said.trigger or Span(0, 0)
    links = (cue for cue in said.cues if cue.kind == "link" and said.word(cue.start) != "for")
    subject = min((cue.end for cue in links if cue.start >= trigger.end), default=said.whole.end)
    unused = [one for one in said.timings if (one.days or one.clocks) and not any(map(one.overlaps, used))]
    denied = [one for one in said.reading.quantities if said.ending(one.start, "not")]
    return any(
        trigger.start - 1 <= one.end and one.start < subject and not said.has_pause(one.end, trigger.start)
        for one in (*unused, *denied)
    )


def _bare_hour(said: Utterance) -> Sequence[Timing]:
    """As in 'a reminder for 5 to call back'."""
    start = said.trigger.end + 1 if said.trigger and said.word(said.trigger.end) == "for" else said.whole.end
    is_closed = start + 1 == said.whole.end or said.starting(start + 1, "link", "filler")
    return said.timings_in(Span(start, start + 1), "time") if is_closed else []


def _parts(said: Utterance) -> list[Utterance]:
    """'To call Raj at 5 and to buy milk at 7' asks for two, each with a time and a subject of its own."""
    timed = [one for one in said.timings if one.clocks]
    cuts = []
    for first, second in pairwise(timed[:MOST_AT_ONCE]):
        joints = [cue for cue in said.cues if cue.kind == "and" and first.end <= cue.start < second.start]
        is_followed_up = said.strays(said.timings, "filler", within=Span(second.end, said.whole.end))
        is_led_up_to = said.strays(
            said.timings, "filler", within=Span(first.end, joints[-1].start if joints else 0)
        )
        if joints and (not link_of(said, first, second) or (is_followed_up and is_led_up_to)):
            cuts.append(joints[-1].start)
    parts = [said.part(Span(*ends)) for ends in zip([0, *cuts], [*cuts, said.whole.end], strict=True)]
    # 'I have a call at 5, and remind me at 4' is one.
    has_subjects = all(subjects.subject(part, part.timings) or part.has("wake", "alarm") for part in parts)
    return parts if cuts and has_subjects and parts[0].trigger else [said]


def _on_the_same_day(request: Request, first: When) -> Request:
    days = first.occasions[0].days if first.occasions else ()
    own = (one if one.days or one.rule else replace(one, days=days) for one in request.when.occasions)
    return replace(request, when=replace(request.when, occasions=tuple(own)))
