"""How a message names reminders that are already set: by place, by time or by their words."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from offscript.language.grammar import ORDINALS, word_class
from offscript.language.phrases import Span
from offscript.language.times import Timing
from offscript.skills.reminders.occasions import PARTS_OF_DAY, part_of_day
from offscript.skills.reminders.requests import Occasion, Pick, Which
from offscript.skills.reminders.utterance import Utterance

NOUNS = ("noun", "alarm", "which")
_SAY_NOTHING = (
    *NOUNS,
    "wake",
    "request",
    "filler",
    "opener",
    "all",
    "latest",
    "upcoming",
    "numbered",
    "correction",
    "rest",
)
_PICKS: dict[str, Pick] = {
    "latest": "latest", "each": "each", "all": "all", "rest": "all", "upcoming": "upcoming",
    "several": "all", "any": "any",
}  # fmt: skip


def which_in(said: Utterance, span: Span) -> Which:
    """'All but the pills', and 'keep the pills, and delete the rest', have a part that is excepted."""
    cue = next(
        (cue for cue in said.cues if cue.kind == "except" and span.covers(cue) and cue.end < span.end), None
    )
    if cue is None:
        return _described(said, span)
    ends = (
        at
        for at in range(cue.end + 1, span.end)
        if said.tokens[at].pause or said.starting(at, "request", "rest")
    )
    end = next((at for at in ends if said.has("rest", "all", within=Span(at, span.end))), span.end)
    keep = _described(said, Span(cue.end, end))
    rest = _described(said, Span(end, span.end) if end < span.end else Span(span.start, cue.start))
    return (
        replace(rest, keep=keep, pick=rest.pick or (None if rest.describes else "all"))
        if keep.describes
        else rest
    )


def _described(said: Utterance, span: Span) -> Which:
    timings = [one for one in said.timings_in(span) if not one.invalid and said.word(one.end - 1) != "now"]
    # 'The evening one' names no clock, and 'the evening walk' has the word in its subject.
    parts = [
        cue
        for cue in said.cues
        if cue.kind in PARTS_OF_DAY and span.covers(cue) and said.starting(cue.end, *NOUNS)
    ]
    timings = [one for one in timings if not any(one.end == cue.end + 1 and one.covers(cue) for cue in parts)]
    parts = [cue for cue in parts if not any(map(cue.overlaps, timings))]
    places = {} if said.has("latest", within=span) else dict(_places(said, span, timings))
    timings = [one for one in timings if not any(map(one.overlaps, places))]
    words = [
        word
        for word in said.strays([*timings, *places, *parts], *_SAY_NOTHING, within=span)
        if word != "last"
    ]
    kinds = (said.word(cue.start) for cue in said.cues if cue.kind == "alarm" and span.covers(cue))
    kind = next(kinds, "wake" if said.has("wake", within=span) else None)
    occasions = (
        _occasion(said, one)
        for one in timings
        if one.days or one.clocks or one.rule or part_of_day(said, one)
    )
    pick = _pick(said, span, timings, is_a_list=len(words) + len(timings) > 1)
    hours = (Occasion(hours=part_of_day(said, cue)) for cue in parts)
    return Which(tuple(words), kind, tuple(places.values()), (*occasions, *hours), pick)


def _pick(said: Utterance, span: Span, timings: list[Timing], *, is_a_list: bool) -> Pick | None:
    # The 'next' of 'next Monday' picks nothing.
    kinds = {cue.kind for cue in said.cues if span.covers(cue) and not any(map(cue.overlaps, timings))}
    kinds |= {"each"} if is_a_list and "and" in kinds else set()
    return next((pick for kind, pick in _PICKS.items() if kind in kinds), None)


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
