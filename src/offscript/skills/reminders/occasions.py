"""From a message's phrases of time to when a reminder is wanted. The others belong to its subject."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import pairwise

from offscript.language.phrases import Span
from offscript.language.times import Duration, Timing, find_times
from offscript.language.times.schedule import parts_of, period_of, rule_of
from offscript.language.tokens import tokenize
from offscript.reminders import Reminder
from offscript.skills.reminders.finding import clocks_of
from offscript.skills.reminders.requests import Occasion, When
from offscript.skills.reminders.utterance import Utterance

MOST_OCCASIONS = 12
# Until then, someone who has not yet slept may call the coming morning 'tomorrow'.
SMALL_HOURS = (time(0, 1), time(4))

_PARTS = {"afternoon": (12, 19), "evening": (15, 24), "night": (18, 29), "am": (0, 12), "pm": (12, 24)}
_TIMES_A_DAY = {"twice": 2, "thrice": 3, "often": 4}


def when_in(
    said: Utterance, timings: Sequence[Timing], *, is_answer: bool = False
) -> tuple[When, list[Span]]:
    """When it is wanted, and the phrases that say so."""
    if wrong := next((one for one in timings if one.invalid), None):
        return When(invalid=said.reading.written(wrong)), [wrong]
    when, used, rest = _qualifiers(said, timings)
    groups = _grouped(
        said, [one for one in rest if _names_a_time(said, one, is_answer, is_alone=len(rest) == 1)]
    )
    if len(groups) > 1 and not (groups := [group for group in groups if _is_the_requests(said, group)][:1]):
        return When(unclear=tuple(said.reading.written(one) for one in rest)[:MOST_OCCASIONS]), []
    group = groups[0] if groups else []
    if vague := [one for one in group if _is_vague(said, one)]:
        unclear = When(unclear=(said.reading.written(vague[0]),), needs_day=bool(vague[0].days))
        return unclear, [*used, *group]
    a_day = next(
        (count for cue, count in _TIMES_A_DAY.items() if any(said.has(cue, within=one) for one in group)), 0
    )
    when = replace(when, occasions=_occasions(said, group), a_day=a_day)
    # The meeting that it comes before keeps its time in the subject.
    return when, used if when.lead else [*used, *group]


def part_of_day(said: Utterance, within: Span) -> tuple[int, int] | None:
    # The 'am' of 'I am' is no part of the day.
    cues = [cue for cue in said.cues if within.covers(cue) and said.word(cue.start - 1) != "i"]
    return next((hours for kind, hours in _PARTS.items() if any(cue.kind == kind for cue in cues)), None)


def merged(old: When, new: When) -> When:
    """What is said later replaces what it contradicts, and completes the rest."""
    if new.unclear or new.invalid:
        return replace(old, unclear=new.unclear, invalid=new.invalid, needs_day=new.needs_day)
    occasions = old.occasions
    if len(new.occasions) == 1 and len(old.occasions) > 1:
        # An answer to 'at 8 in the morning or the evening?' is about the first one that is open.
        only = new.occasions[0]
        open_ones = (at for at, one in enumerate(old.occasions) if len(one.clocks) > 1 and not one.hours)
        first = next(open_ones, None) if only.hours or len(only.clocks) == 1 else None
        occasions = tuple(
            _over(one, only) if first in (None, at) else one for at, one in enumerate(old.occasions)
        )
    elif new.occasions:
        occasions = tuple(_over(old.occasions[0], one) if old.occasions else one for one in new.occasions)
    if new.once:
        occasions = tuple(replace(one, rule=None) for one in occasions)
    return When(
        occasions,
        new.until or (None if new.lasting else old.until),
        new.lasting or (None if new.until else old.lasting),
        new.lead or old.lead,
        new.a_day or (0 if any(one.clocks for one in new.occasions) else old.a_day),
        new.once,
        (old.repeats or new.repeats) and not new.once,
        old.needs_day,
    )


def _over(old: Occasion, new: Occasion) -> Occasion:
    if new.delay or (old.delay and not new.days):
        return new
    hours = new.hours or (None if len(new.clocks) == 1 else old.hours)
    return Occasion(
        new.days or old.days, new.clocks or old.clocks, new.rule or old.rule, hours, new.closes or old.closes
    )


def _qualifiers(said: Utterance, timings: Sequence[Timing]) -> tuple[When, list[Span], list[Timing]]:
    """'For ten days', 'until Friday' and 'ten minutes before', and the timings that are none of these."""
    when, used, rest = When(), list[Span](), []
    rules = [one.rule for one in timings if one.rule]
    for one in timings:
        is_ahead = said.starting(one.end, "ahead of") or said.ending(one.end, "ahead of")
        if said.has("repeats", within=one) and not (one.rule or one.days or one.clocks):
            when = replace(when, repeats=True)
        elif (
            (rules or len(timings) == 1)
            and one.days
            and not (one.vague or one.rule)
            and said.ending(one.start, "until")
        ):
            when = replace(when, until=one.days[0])
        elif len(timings) > 1 and (length := _lasting(said, one, rules)):
            when = replace(when, lasting=length, repeats=True)
        elif one.duration and not one.days and is_ahead:
            when = replace(when, lead=one.duration)
        elif (
            one.rule
            and not (one.days or one.clocks)
            and any(rule.startswith(f"{one.rule};") for rule in rules)
        ):
            pass  # The 'monthly' of 'a monthly alarm on the 3rd of every month' adds nothing.
        else:
            rest.append(one)
            continue
        used.append(one)
    return when, used, rest


def _lasting(said: Utterance, timing: Timing, rules: Sequence[str]) -> Duration | None:
    """How long it is to repeat for. The 'for 30 minutes' of a daily run is the run's."""
    if said.word(timing.start - 1) != "for" or timing.rule or (timing.clocks and not timing.duration):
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
        if not groups:
            groups.append([one])
        elif _link(said, groups[-1][-1], one) or not any(_clash(other, one) for other in groups[-1]):
            groups[-1].append(one)
        else:
            groups.append([one])
    return groups


def _clash(one: Timing, other: Timing) -> bool:
    return any(getattr(one, part) and getattr(other, part) for part in ("days", "clocks", "rule"))


def _link(said: Utterance, first: Timing, second: Timing) -> str | None:
    """How two timings are joined, if nothing else stands between them."""
    between = Span(first.end, second.start)
    is_opened = said.word(first.start - 1) == "between"
    joint = (
        said.word(first.end) if len(between) == 1 else said.tokens[second.start].gap.strip() * (not between)
    )
    if (
        first.clocks
        and second.clocks
        and (joint in ("to", "till", "until", "-", "–") or (is_opened and joint == "and"))
    ):
        return "range"
    if len(between) and said.beyond((), "and", "or", "correction", "not", "before a time", within=between):
        return None
    kinds = (
        kind for kind in ("not", "correction", "or", "and") if len(between) and said.has(kind, within=between)
    )
    return next(kinds, "and" if "," in said.tokens[second.start].gap and _clash(first, second) else None)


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


def _occasions(said: Utterance, group: Sequence[Timing]) -> tuple[Occasion, ...]:
    found: list[Occasion] = []
    for before, timing in zip([None, *group], group, strict=False):
        one, link = _occasion(said, timing), before and _link(said, before, timing)
        if before is None or (link == "and" and _clash(before, timing)):
            found.append(one)
        elif link == "range":
            found[-1] = replace(found[-1], closes=one.clocks)
        elif link == "or":
            days, clocks = {*found[-1].days, *one.days}, {*found[-1].clocks, *one.clocks}
            found[-1] = replace(found[-1], days=tuple(sorted(days)), clocks=tuple(sorted(clocks)))
        elif link == "correction":
            found[-1] = _over(found[-1], one)
        elif link != "not":
            found = (
                [_over(one, other) if not other.delay else other for other in found]
                if not one.delay
                else [one]
            )
    # In 'Monday and Friday at 9', each takes from the others what it lacks.
    shared = Occasion(
        next((one.days for one in found if one.days and not one.delay), ()),
        next((one.clocks for one in reversed(found) if one.clocks), ()),
        next((one.rule for one in found if one.rule), None),
    )
    return tuple(one if one.delay else _over(shared, one) for one in found[:MOST_OCCASIONS])


def _occasion(said: Utterance, timing: Timing) -> Occasion:
    length = timing.duration
    if length and not timing.rule and (length.seconds or not timing.days):
        return Occasion(delay=length) if length.seconds else Occasion((length.after(said.reading.at).date(),))
    hours = part_of_day(said, timing) if len(timing.clocks) != 1 else None
    return Occasion(_days(said, timing), timing.clocks, timing.rule, hours)


def _days(said: Utterance, timing: Timing) -> tuple[date, ...]:
    now = said.reading.at
    may_be_today = SMALL_HOURS[0] <= now.time() < SMALL_HOURS[1] and said.has("tomorrow", within=timing)
    return (
        (now.date(), *timing.days)
        if may_be_today and timing.days == (now.date() + timedelta(1),)
        else timing.days
    )


def when_of(reminder: Reminder, now: datetime, new: When | None = None) -> When:
    """A reminder's time as if it had just been said, less the parts of its rule that `new` says anew."""
    if reminder.rule is None:
        at = reminder.at.astimezone(now.tzinfo)
        return When((Occasion((at.date(),) if at > now else (), (at.time().replace(second=0),)),))
    parts, changes = parts_of(reminder.rule), new.occasions if new else ()
    dropped = {"UNTIL", "BYHOUR", "BYMINUTE"} | (set() if "BYMONTHDAY" in parts else {"BYSETPOS"})
    if any(one.days for one in changes) and not parts.get("BYDAY", "").count(","):
        dropped |= {"BYDAY", "BYMONTH", "BYMONTHDAY", "BYSETPOS"}
    rule = rule_of({name: value for name, value in parts.items() if name not in dropped})
    clocks = clocks_of(reminder, now) if "BYHOUR" in parts else ()
    steps = {60 * (b.hour - a.hour) + b.minute - a.minute for a, b in pairwise(clocks)}
    if any(one.closes for one in changes) and len(steps) == 1:  # New hours for one that goes off all day.
        rule = rule_of(
            {"FREQ": "MINUTELY", "INTERVAL": str(steps.pop())}
            | {k: v for k, v in parts.items() if k == "BYDAY"}
        )
    clocks = clocks[:1] if any(one.clocks for one in changes) else clocks
    until = datetime.fromisoformat(parts["UNTIL"]).astimezone(now.tzinfo).date() if "UNTIL" in parts else None
    # A rule such as 'every other week' keeps its step.
    days = (
        (reminder.at.date(),)
        if "INTERVAL" in parts and clocks and not any(one.rule for one in changes)
        else ()
    )
    return When(tuple(Occasion(days, (clock,), rule) for clock in clocks) or (Occasion(rule=rule),), until)
