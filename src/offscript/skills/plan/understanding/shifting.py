"""Times that count from another in the plan, and not from now: 'an hour later', 'for two nights'."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import Any

from offscript.language.phrases import Span
from offscript.language.times import Duration, Timing
from offscript.language.times.duration import add_months
from offscript.skills.plan.expressions import is_known
from offscript.skills.plan.expressions.partial import calculate
from offscript.skills.plan.tree import Slot
from offscript.skills.plan.understanding.findings import Finding
from offscript.skills.plan.understanding.message import Message


def direction(finding: Span, message: Message) -> int:
    """1 or -1 if a length of time moves something later or earlier, else 0."""
    if not (isinstance(finding, Finding) and finding.timing and finding.timing.duration):
        return 0
    if message.reading.word(finding.start) == "in" or message.reading.word(finding.start - 1) in (
        "to",
        "like",
        "than",
    ):
        return 0
    segment = message.segment_of(finding)
    cues = message.cues_of("later", "earlier", within=Span(segment.start, min(finding.end + 1, segment.end)))
    cues = [
        cue
        for cue in cues
        if cue.end > finding.start
        or message.reading.word(cue.start) not in ("after", "before", "more", "less", "back")
    ]
    return 0 if not cues else 1 if cues[-1].kind == "later" else -1


def shifted(finding: Finding, slot: Slot, message: Message) -> Any:
    """The step's value moved by a length of time or, for an open date, that long after the date before."""
    timing, scene = finding.timing, message.scene
    if (
        timing is None
        or timing.duration is None
        or slot.node.type not in ("date", "time", "datetime", "duration")
    ):
        return None
    sign, held, length = direction(finding, message), scene.sheet.value(slot), timing.duration
    if not is_known(held):
        start = _start(finding, slot, message) if sign > 0 or not timing.days else None
        return start and calculate("+", start, length)
    if (
        not sign
        or (slot.node.type == "date" and length.seconds)
        or (slot.node.type == "time" and not length.seconds)
    ):
        return None
    if isinstance(held, Duration):
        parts = [
            own + sign * other for own, other in zip(vars(held).values(), vars(length).values(), strict=True)
        ]
        return Duration(*parts) if min(parts) >= 0 else None
    moment = datetime.combine(message.reading.at, held) if isinstance(held, time) else held
    moment = calculate("+" if sign > 0 else "-", moment, length)
    return moment.time() if isinstance(held, time) else moment


def onward(timing: Timing, slot: Slot, message: Message) -> Timing:
    """A bare 'Monday' or 'the 3rd', for the second of two dates, is the one after the first."""
    start = _start(timing, slot, message)
    if not (start and len(timing.days) == 1 and timing.days[0] < start and _is_after_it(slot, message)):
        return timing
    day: date = timing.days[0]
    words = [
        token.word
        for token in message.reading.tokens[timing.start : timing.end]
        if token.word not in ("on", "the")
    ]
    if words[0].isdecimal() and len(words) <= 2 and all(len(word) < 3 for word in words):
        months = 12 * (start.year - day.year) + start.month - day.month + (day.day < start.day)
        return replace(timing, days=(add_months(day, months),))
    if len(words) == 1 and f"{day:%A}".lower().startswith(words[0][:3]):
        return replace(timing, days=(start + timedelta((day - start).days % 7 or 7),))
    return timing


def _start(span: Span, slot: Slot, message: Message) -> date | None:
    """The date that a second one counts from: one said just before it, or else the plan's own."""
    dates = [one for one in message.scene.steps if one.node.type == "date" and not one.node.past]
    if slot not in dates[1:]:
        return None
    said = [
        one.timing.days[0]
        for one in message.findings
        if one.timing and one.timing.days and one.end <= span.start
    ]
    start: date | None = said[-1] if said else message.scene.date_before(slot)
    return start


def _is_after_it(slot: Slot, message: Message) -> bool:
    """Whether a constraint ties the step to another date."""
    sheet = message.scene.sheet
    tied = (sheet.named_in(rule.expression, scope) for scope in slot.lineage() for rule in scope.node.rules)
    return any(slot in slots and len(slots) > 1 for slots in tied)
