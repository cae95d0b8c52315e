"""The values in a message, before it is known which step each is for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from offscript.language.grammar import word_class
from offscript.language.phrases import Span
from offscript.language.quantities import Amount, Quantity
from offscript.language.reading import Cue, Reading
from offscript.language.times import Duration, Timing, find_times
from offscript.language.tokens import is_plural
from offscript.skills.plan.tree import Node
from offscript.skills.plan.understanding.choices import choices_in
from offscript.skills.plan.understanding.mentions import Mention
from offscript.skills.plan.understanding.scene import Scene
from offscript.skills.plan.understanding.vocabulary import Vocabulary

_SHARES = {"third": 1 / 3, "quarter": 0.25}
MOST_VALUES = 20
_SUFFIXES = ("st", "nd", "rd", "th")
_EMAIL = re.compile(
    r"(?<![\w.+'%-])[\w.+'%-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){0,8}\.[^\W\d_]{2,24}(?![\w@])"
)
_PHONE = re.compile(r"(?<![\w$€£.,])[+(]{0,2}\d[\d ().-]{5,22}\d(?![\w@])")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_TEMPORAL = ("date", "time", "datetime", "duration")


@dataclass(frozen=True)
class Finding(Span):
    """Words that give a value, with each way in which they can be read."""

    email: str | None = None
    phone: str | None = None
    timing: Timing | None = None
    quantity: Quantity | None = None
    choices: dict[str, tuple[Any, ...]] = field(default_factory=dict, hash=False)
    """By path of each step that has it among its choices. Several, if the words fit more than one."""
    factor: float | None = None
    """For 'halve' and 'double'."""
    share: float | None = None
    """For 'a third'."""
    is_the_rest: bool = False

    @property
    def is_bare_number(self) -> bool:
        is_other = self.timing or self.choices or self.phone or self.email
        return bool(self.quantity and self.quantity.amounts[0].unit is None and not is_other)


def find(
    reading: Reading, cues: Sequence[Cue], mentions: Sequence[Mention], scene: Scene, vocabulary: Vocabulary
) -> list[Finding]:
    """In order, and not overlapping. The surer kinds of value take their words first."""
    types = {slot.node.type for slot in scene.steps}
    found = list(_contacts(reading, mentions, scene, types))
    chosen = [
        Finding(span.start, span.end, choices=one)
        for span, one in choices_in(reading, cues, scene, vocabulary)
    ]
    for finding in (
        *_steps_in_time(cues, scene),
        *_timings(reading, scene, types),
        *chosen,
        *_shares(cues, types),
    ):
        _add(found, finding)
    for quantity in _amounts(reading, chosen):
        if not (_is_a_pronoun(reading, quantity) or _is_in_a_name(reading, quantity, mentions)):
            _add(found, Finding(quantity.start, quantity.end, quantity=quantity))
    waits = [
        cue
        for cue in cues
        if cue.kind == "wait"
        and not (scene.awaited and scene.awaited.node.type == "duration" and len(cue) == len(reading.tokens))
    ]
    found = [one for one in found if not any(cue.overlaps(one) for cue in waits)]
    return sorted(found or _implied(reading, cues, mentions, scene), key=lambda finding: finding.start)[
        :MOST_VALUES
    ]


def outside(findings: Sequence[Finding], mentions: Sequence[Mention]) -> list[Mention]:
    """A value's own words name no step, but for a choice and for the unit of a number: '3 nights'."""
    return [
        mention
        for mention in mentions
        if all(
            one.choices or (one.quantity and mention.start > one.start)
            for one in findings
            if one.overlaps(mention)
        )
    ]


def span_at(reading: Reading, start: int, end: int) -> Span | None:
    """The tokens that lie in these characters of the text."""
    inside = [index for index, token in enumerate(reading.tokens) if token.start < end and token.end > start]
    return Span(inside[0], inside[-1] + 1) if inside else None


def _add(found: list[Finding], new: Finding) -> None:
    """Words that are already taken gain a reading: '3 nights' is a duration, and also the number 3."""
    index = next((index for index, other in enumerate(found) if other.overlaps(new)), None)
    if index is None:
        found.append(new)
        return
    other, timing = found[index], found[index].timing
    is_a_count = (
        timing and (timing.duration or timing.invalid or len(other) == len(new)) and other.covers(new)
    )
    if (
        new.quantity
        and not other.quantity
        and (is_a_count or other.choices or (other.phone or "").isdecimal())
    ):
        found[index] = replace(other, quantity=new.quantity)
    elif new.choices and timing:
        found[index] = replace(other, choices=new.choices)


def _contacts(
    reading: Reading, mentions: Sequence[Mention], scene: Scene, types: set[Any]
) -> Iterator[Finding]:
    for match in _EMAIL.finditer(reading.text):
        if ".." not in match.group() and (span := span_at(reading, *match.span())):
            yield Finding(span.start, span.end, email=match.group().lstrip(".'"))
    steps = [slot for slot in scene.steps if slot.node.type == "phone"]
    is_expected = scene.awaited in steps or any(one.weight(slot) for one in mentions for slot in steps)
    text = _EMAIL.sub(lambda found: "_" * len(found.group()), reading.text)
    for match in _PHONE.finditer(text) if steps else ():
        number, digits = match.group(), sum(map(str.isdecimal, match.group()))
        is_likely = (is_expected or digits >= 9 or number[0] in "+(") and not _ISO_DATE.match(number)
        if 7 <= digits <= 15 and is_likely and (span := span_at(reading, *match.span())):
            yield Finding(span.start, span.end, phone=number)


def _timings(reading: Reading, scene: Scene, types: set[Any]) -> Iterator[Finding]:
    """A time is looked for even where no step takes one, so that '2 days' is not taken for 2."""
    node = scene.asked.node if scene.asked and not scene.is_opening else None
    half = scene.memory.halves.get(scene.asked.path, "") if scene.asked else ""
    wants = (node and node.type) if not half else "time" if "-" in half else "date"
    if types.isdisjoint(_TEMPORAL) and not (reading.quantities and wants in ("number", "money")):
        return
    dated = [slot.node for slot in scene.steps if slot.node.type in ("date", "datetime")]
    past = node.past if node in dated and node else bool(dated) and all(one.past for one in dated)
    has_an_ordinal = dated and any(token.word in _SUFFIXES and not token.gap for token in reading.tokens)
    expected: Any = wants if wants in ("date", "time") else "date" if has_an_ordinal else None
    for timing in find_times(reading.text, reading.tokens, reading.at, past=past, expected=expected):
        is_rough_count = wants in ("number", "money") and reading.word(timing.start + 1) == "ish"
        # The 'now' of 'can we do that now?' is no answer.
        is_filler = reading.written(timing).lower() in ("now", "right now") and wants not in _TEMPORAL
        if not (is_rough_count or is_filler):
            yield Finding(timing.start, timing.end, timing=timing)


def _steps_in_time(cues: Sequence[Cue], scene: Scene) -> Iterator[Finding]:
    """'The day after' and 'the same day', which count from the date before."""
    for cue in cues if scene.awaited and scene.awaited.node.type == "date" else ():
        if cue.kind in ("next day", "same day") and scene.date_before(scene.awaited):
            length = Duration(days=cue.kind == "next day")
            yield Finding(cue.start, cue.end, timing=Timing(cue.start, cue.end, duration=length))


def _shares(cues: Sequence[Cue], types: set[Any]) -> Iterator[Finding]:
    for cue in cues:
        if cue.kind in ("halve", "double"):
            yield Finding(cue.start, cue.end, factor=0.5 if cue.kind == "halve" else 2)
        elif "money" in types and cue.kind in ("rest", *_SHARES):
            yield Finding(cue.start, cue.end, share=_SHARES.get(cue.kind), is_the_rest=cue.kind == "rest")


def _amounts(reading: Reading, chosen: Sequence[Finding]) -> Iterator[Quantity]:
    """The quantities, less a unit that is a choice ('one M'), and with a range's multiplier shared."""
    quantities = reading.quantities
    for quantity, following in zip(quantities, (*quantities[1:], None), strict=False):
        first = quantity.amounts[0]
        if len(quantity) > 1 and any(one.start == quantity.end - 1 for one in chosen):
            yield Quantity(quantity.start, quantity.end - 1, (Amount(first.value),))
        elif (
            following
            and quantity.distance(following) < 2
            and quantity.scale == 1 < following.scale
            and first.value * following.scale < following.amounts[0].value
        ):
            yield replace(quantity, amounts=(Amount(first.value * following.scale, first.unit),))
        else:
            yield quantity


def _implied(
    reading: Reading, cues: Sequence[Cue], mentions: Sequence[Mention], scene: Scene
) -> list[Finding]:
    """Answers with no figure in them: 'just me' to how many, and 'at once' to how soon."""
    if scene.awaited is None or len(reading.tokens) > 7:
        return []
    node, whole = scene.awaited.node, (0, len(reading.tokens))
    # Asked how many pairs, 'a pair' is one.
    kinds = {"one" if cue.kind == "two" and any(map(cue.overlaps, mentions)) else cue.kind for cue in cues}
    is_nothing = "zero" in kinds and not (node.spec.optional or scene.awaited.opens_an_optional_part)
    if node.type == "duration" and ("at once" in kinds or is_nothing):
        return [Finding(*whole, timing=Timing(*whole, duration=Duration()))]
    counts = {"zero": 0} if is_nothing and node.type in ("number", "money") else {}
    counts |= {"two": 2, "one": 1} if node.whole else {}
    if "people" in node.words and not any(is_plural(token.word) for token in reading.tokens):
        counts |= {"together": 2, "alone": 1}
    count = next((float(count) for kind, count in counts.items() if kind in kinds), None)
    return [] if count is None else [Finding(*whole, quantity=Quantity(*whole, (Amount(count),)))]


def _is_a_pronoun(reading: Reading, quantity: Quantity) -> bool:
    """The 'one' of 'the black one' and of 'one moment'."""
    if reading.word(quantity.start) != "one" or len(quantity) > 1:
        return False
    before = [reading.word(quantity.start - back) for back in (2, 1)]
    is_determined = not word_class("before a pronoun").isdisjoint(before) and before not in (
        ["make", "that"],
        ["just", "the"],
    )
    return is_determined or reading.word(quantity.end) in word_class("after an idle one")


def _is_in_a_name(reading: Reading, quantity: Quantity, mentions: Sequence[Mention]) -> bool:
    """The figure of 'the Mirel 5' and of '6e', but not that of 'size 5' or 'Rome 2 people'."""
    tokens, start, end = reading.tokens, quantity.start, quantity.end
    if not tokens[start].is_number or len(quantity) > 1:
        return False
    if end < len(tokens) and not tokens[end].gap and tokens[end].word.isalpha() and len(tokens[end].word) < 3:
        return True
    names = [one for one in mentions if any(isinstance(key, Node) for key in one.weights)]
    is_labelled = any(one.end == start or one.start == end for one in names)
    follows_a_name = (
        start > 0 and not tokens[start].pause and (tokens[start - 1].capital or tokens[start - 1].rare)
    )
    return follows_a_name and not is_labelled and quantity.amounts[0].value < 100
