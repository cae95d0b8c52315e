"""Which of a message's phrases of time say when a reminder is wanted. The others belong to its subject."""

from collections.abc import Sequence
from dataclasses import replace

from offscript.language.grammar import word_class
from offscript.language.phrases import Span
from offscript.language.times import Duration, Timing, find_times
from offscript.language.times.schedule import period_of
from offscript.language.tokens import tokenize
from offscript.skills.reminders.occasions import MOST_OCCASIONS, clash, link_of, occasions_of, part_of_day
from offscript.skills.reminders.requests import Occasion, When
from offscript.skills.reminders.utterance import Utterance

_TIMES_A_DAY = {"twice": 2, "thrice": 3, "often": 4}


def when_in(
    said: Utterance, timings: Sequence[Timing], *, is_answer: bool = False
) -> tuple[When, list[Span]]:
    """When it is wanted, and the phrases that say so."""
    if wrong := next((one for one in timings if one.invalid), None):
        return When(invalid=said.reading.written(wrong)), [wrong]
    # 'My 3pm call' says when only if nothing else does, and 'my weekly report' never.
    in_nouns = [one for one in timings if _qualifies_a_noun(said, one)]
    free = [one for one in timings if one not in in_nouns]
    when, used, rest = _qualifiers(said, free)
    rest = [one for one in rest if _names_a_time(said, one, is_answer, is_alone=len(rest) == 1)]
    rest = rest or [one for one in in_nouns if not one.rule and (one.days or one.clocks)]
    groups = _grouped(said, rest)
    if len(groups) > 1 and not (groups := [group for group in groups if _is_the_requests(said, group)][:1]):
        return When(unclear=tuple(map(said.reading.written, rest))[:MOST_OCCASIONS]), []
    group = groups[0] if groups else []
    if vague := [one for one in group if _is_vague(said, one)]:
        kept = (Occasion(clocks=vague[0].clocks),) if vague[0].rule and vague[0].clocks else ()
        return When(kept, unclear=(said.reading.written(vague[0]),), needs_day=bool(vague[0].days)), [
            *used,
            *group,
        ]
    counts = (count for cue, count in _TIMES_A_DAY.items() if any(said.has(cue, within=one) for one in group))
    when = replace(when, occasions=occasions_of(said, group), a_day=next(counts, 0))
    # After 'she lands on Saturday at 4', the 2:30 of 'remind me at 2:30' may be on that day or on this.
    told = (one for one in timings if said.trigger and one.start < said.trigger.start and one not in group)
    when = replace(when, needs_day=any(day > said.reading.at.date() for one in told for day in one.days))
    # The meeting that it comes before keeps its time in the subject.
    return when, used if when.lead else [*used, *(one for one in group if one not in in_nouns)]


def _qualifies_a_noun(said: Utterance, timing: Timing) -> bool:
    if (
        said.trigger is None
        or timing.start < said.trigger.end
        or said.has("noun", "alarm", within=Span(timing.end, timing.end + 2))
    ):
        return False
    is_possessive = said.reading.written(timing).endswith(("'s", "’s"))
    openers = {
        said.word(timing.start - 1),
        said.word(timing.start) if timing.clocks and not timing.days else "",
    }
    is_opened = is_possessive or bool(openers & word_class("determiners"))
    has_a_noun = said.strays((), "filler", within=Span(timing.end, timing.end + 1)) and not said.has_pause(
        timing.end, timing.end
    )
    return is_opened and bool(has_a_noun)


def _qualifiers(said: Utterance, timings: Sequence[Timing]) -> tuple[When, list[Span], list[Timing]]:
    """'For ten days', 'until Friday' and 'ten minutes before', and the timings that are none of these."""
    when, used, rest = When(), list[Span](), []
    rules = [one.rule for one in timings if one.rule]
    for one in timings:
        is_an_end = one.days and not (one.vague or one.rule) and said.ending(one.start, "until")
        is_only_a_rule = one.rule and not (one.days or one.clocks)
        if said.has("repeats", within=one) and not (one.rule or one.days or one.clocks):
            when = replace(when, repeats=True)
        elif is_an_end and (rules or len(timings) == 1):
            when = replace(when, until=one.days[0])
        elif len(timings) > 1 and (length := _lasting(said, one, rules)):
            when = replace(when, lasting=length, repeats=True)
        elif _is_a_lead(said, one):
            when = replace(when, lead=one.duration)
        # The 'monthly' of 'a monthly alarm on the 3rd of every month' adds nothing.
        elif not (is_only_a_rule and any(rule.startswith(f"{one.rule};") for rule in rules)):
            rest.append(one)
            continue
        used.append(one)
    return when, used, rest


def _is_a_lead(said: Utterance, timing: Timing) -> bool:
    """The '2 hours before' of 'soak the beans 2 hours before dinner' is the beans'."""
    ahead = said.starting(timing.end, "ahead of") or said.ending(timing.end, "ahead of")
    if timing.duration is None or timing.days or ahead is None:
        return False
    is_beside = said.trigger is None or timing.distance(said.trigger) <= 2
    return is_beside or not said.strays(said.timings, "filler", within=Span(ahead.end, said.whole.end))


def _lasting(said: Utterance, timing: Timing, rules: Sequence[str]) -> Duration | None:
    """How long it is to repeat for. The 'for 30 minutes' of a daily run is the run's."""
    if not said.ending(timing.start, "lasting") or timing.rule or (timing.clocks and not timing.duration):
        return None
    length = timing.duration
    if (
        said.word(timing.start) == "the"
        and (opener := said.starting(timing.start + 1, "next"))
        and opener.end < timing.end
    ):
        article = "" if said.tokens[opener.end].is_number else "a "
        text = article + said.reading.written(Span(opener.end, timing.end))
        length = next((one.duration for one in find_times(text, tokenize(text), said.reading.at)), None)
    is_an_alarm = said.trigger is not None and said.trigger.kind in ("alarm", "wake")
    is_apt = any(map(period_of, rules)) if length and length.seconds else bool(rules) or is_an_alarm
    return length if is_apt else None


def _names_a_time(said: Utterance, timing: Timing, is_answer: bool, *, is_alone: bool) -> bool:
    """A bare length does in 'an alarm for 2 hours', and not in 'run for 2 hours'."""
    if timing.days or timing.clocks or timing.rule or timing.duration is None:
        return True
    trigger = said.trigger
    is_beside = trigger is not None and trigger.kind != "remind" and timing.distance(trigger) <= 2
    return is_alone and (is_answer or is_beside or said.word(timing.start - 1) == "after")


def _grouped(said: Utterance, timings: Sequence[Timing]) -> list[list[Timing]]:
    """Each group is one account of the time. 'Tomorrow … at 5' is one; 'at 4 about the call at 5' is two."""
    groups: list[list[Timing]] = []
    for one in timings:
        group = groups[-1] if groups else []
        ends_a_list = len(group) > 1 and one.rule and one.start == group[-1].end
        if group and (
            ends_a_list or link_of(said, group[-1], one) or not any(clash(other, one) for other in group)
        ):
            group.append(one)
        else:
            groups.append([one])
    return groups


def _is_the_requests(said: Utterance, group: Sequence[Timing]) -> bool:
    """Whether it stands by 'remind me' or opens the message, or else closes it and belongs to no noun."""
    trigger, first, last = said.trigger, group[0], group[-1]
    if trigger and (first.start < trigger.start or first.distance(trigger) <= 1):
        is_the_events = first.start < trigger.start and said.strays(
            group, "opener", within=Span(0, trigger.start)
        )
        return not is_the_events
    others = [one for one in said.timings if one not in group]
    is_last = not said.beyond((), "filler", within=Span(last.end, said.whole.end)) and bool(last.clocks)
    return is_last and not any(one.clocks or one.rule for one in others)


def _is_vague(said: Utterance, timing: Timing) -> bool:
    is_a_part_of_day = not (timing.days or timing.clocks or timing.rule) and part_of_day(said, timing)
    is_so_often_a_day = timing.rule == "FREQ=DAILY" and said.has(*_TIMES_A_DAY, within=timing)
    return timing.vague and not (is_a_part_of_day or is_so_often_a_day)
