"""How a message names reminders that are already set: by place, by time or by their words."""

from collections.abc import Iterator
from datetime import timedelta

from offscript.language.grammar import ORDINALS, word_class
from offscript.language.phrases import Span
from offscript.language.times import Timing
from offscript.skills.reminders.occasions import part_of_day
from offscript.skills.reminders.requests import Occasion, Which
from offscript.skills.reminders.utterance import Utterance

NOUNS = ("noun", "alarm", "which")
_SAY_NOTHING = (*NOUNS, "request", "filler", "opener", "all", "latest", "upcoming", "numbered", "correction")


def which_in(said: Utterance, span: Span) -> Which:
    timings = [one for one in said.timings_in(span) if not one.invalid] if len(span) else []
    places = {} if said.has("latest", within=span) else dict(_places(said, span, timings))
    timings = [one for one in timings if not any(map(one.overlaps, places))]
    pick = next((kind for kind in ("latest", "all", "upcoming") if _has(said, kind, span, timings)), None)
    if pick is None and said.has("several", within=span):
        pick = "all"
    kinds = (said.word(cue.start) for cue in said.cues if cue.kind == "alarm" and span.covers(cue))
    words = said.strays([*timings, *places], *_SAY_NOTHING, within=span) if len(span) else []
    return Which(
        tuple(word for word in words if not (pick == "latest" and word == "last")),
        next(kinds, "wake" if said.has("wake", within=span) else None),
        tuple(places.values()),
        tuple(
            _occasion(said, one)
            for one in timings
            if one.days or one.clocks or one.rule or part_of_day(said, one)
        ),
        pick,  # type: ignore[arg-type]
    )


def _has(said: Utterance, kind: str, span: Span, timings: list[Timing]) -> bool:
    """The 'next' of 'next Monday' picks nothing."""
    return any(
        cue.kind == kind and span.covers(cue) and not any(map(cue.overlaps, timings)) for cue in said.cues
    )


def _occasion(said: Utterance, timing: Timing) -> Occasion:
    days = timing.days
    if timing.vague and days:  # A stretch, of which only the first day is known.
        is_month = days[0].day == 1 and "week" not in said.reading.written(timing).lower()
        days = tuple(days[0] + timedelta(count) for count in range(31 if is_month else 7))
    return Occasion(days, timing.clocks, timing.rule, part_of_day(said, timing))


def _places(said: Utterance, span: Span, timings: list[Timing]) -> Iterator[tuple[Span, int]]:
    """'The second one', 'number 2', or a number with no other description. 'On the 2nd' is a date."""
    reading = said.reading
    for index in range(span.start, span.end):
        word, end = reading.word(index), index + 1
        is_ordinal = word in (*ORDINALS, "last")
        if word.isdecimal() and len(word) <= 3:
            is_ordinal = reading.word(end) in word_class("ordinal endings")
            end += is_ordinal
        elif not is_ordinal:
            continue
        here = Span(index, end)
        timing = next((one for one in timings if one.overlaps(here)), None)
        is_in_a_time = timing is not None and (
            bool(timing.clocks) or timing.end > end or bool(timing.duration)
        )
        is_closed = end == span.end or said.starting(end, *NOUNS, "and", "filler") or said.tokens[end].pause
        is_dated = is_ordinal and bool({reading.word(index - 1), reading.word(index - 2)} & {"on", "for"})
        is_numbered = said.ending(index, "numbered") and not is_ordinal
        if (is_numbered and not (timing and timing.end > end)) or (
            is_closed and not is_in_a_time and not is_dated
        ):
            yield here, -1 if word == "last" else ORDINALS.index(word) + 1 if word in ORDINALS else int(word)
