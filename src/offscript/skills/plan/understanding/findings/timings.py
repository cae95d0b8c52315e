"""Dates, times and lengths of time, read as the question in hand leads one to expect."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from offscript.language.grammar import word_class
from offscript.language.reading import Cue, Reading
from offscript.language.times import Duration, Timing, find_times
from offscript.language.times.duration import add_months
from offscript.skills.plan.understanding.findings.finding import Finding
from offscript.skills.plan.understanding.scene import Scene

_TEMPORAL = ("date", "time", "datetime", "duration")


def timings_in(reading: Reading, cues: Sequence[Cue], scene: Scene) -> Iterator[Finding]:
    """A time is looked for even where no step takes one, so that '2 days' is not taken for 2."""
    yield from _from_the_date_before(cues, scene)
    wants = _wanted(scene)
    wants_a_figure = wants in ("number", "money")
    if not any(slot.node.type in _TEMPORAL for slot in scene.steps) and not (
        wants_a_figure and reading.quantities
    ):
        return
    dated = [slot for slot in scene.steps if slot.node.type in ("date", "datetime")]
    past = bool(dated) and all(
        one.node.past for one in dated if one == scene.awaited or scene.awaited not in dated
    )
    has_an_ordinal = any(
        token.word in word_class("ordinal endings") and not token.gap for token in reading.tokens
    )
    expected: Literal["date", "time"] | None = (
        "date" if wants == "date" or (dated and has_an_ordinal and not wants_a_figure) else None
    )
    expected = "time" if wants == "time" else expected
    for timing in find_times(reading.text, reading.tokens, reading.at, past=past, expected=expected):
        is_a_rough_figure = wants_a_figure and reading.word(timing.start + 1) == "ish"
        # The 'now' of 'can we do that now?' is no answer.
        is_filler = reading.written(timing).lower() in ("now", "right now") and wants not in _TEMPORAL
        if not (is_a_rough_figure or is_filler):
            timing = _with_its_length(timing, reading) if timing.vague and not timing.duration else timing
            timing = _with_its_year(timing, reading) if past else timing
            yield Finding(timing.start, timing.end, timing=timing)


def _wanted(scene: Scene) -> str | None:
    """The type that was asked for. Of a day and a time, that is the half which is missing."""
    if scene.awaited is None:
        return None
    half = scene.memory.halves.get(scene.awaited.path)
    return scene.awaited.node.type if half is None else "time" if "-" in half else "date"


def _with_its_length(timing: Timing, reading: Reading) -> Timing:
    """'Within the next two years' is vague as a date, but exact as a length."""
    figures = (reading.tokens[one.start : one.end] for one in reading.quantities if timing.covers(one))
    lengths = (found.duration for tokens in figures for found in find_times(reading.text, tokens, reading.at))
    return replace(timing, duration=next(filter(None, lengths), None))


def _with_its_year(timing: Timing, reading: Reading) -> Timing:
    """The 82 of '3 March 82', in a date that lies in the past."""
    word, this_year = reading.word(timing.end), reading.at.year
    if not (
        len(timing.days) == 1
        and len(word) == 2
        and word.isdecimal()
        and timing.end == len(reading.tokens) - 1
    ):
        return timing
    years = this_year - (this_year - int(word)) % 100 - timing.days[0].year
    return replace(timing, end=timing.end + 1, days=(add_months(timing.days[0], 12 * years),))


def _from_the_date_before(cues: Sequence[Cue], scene: Scene) -> Iterator[Finding]:
    """'The day after' and 'the same day', which count from the date before."""
    for cue in cues if scene.awaited and scene.awaited.node.type == "date" else ():
        if cue.kind in ("next day", "same day") and scene.date_before(scene.awaited):
            length = Duration(days=int(cue.kind == "next day"))
            yield Finding(cue.start, cue.end, timing=Timing(cue.start, cue.end, duration=length))
