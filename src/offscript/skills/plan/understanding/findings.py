"""The values in a message, before it is known which step each is for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from offscript.language.phrases import Phrases, Span
from offscript.language.quantities import Amount, Quantity
from offscript.language.reading import Cue, Reading
from offscript.language.times import Duration, Timing, find_times
from offscript.language.tokens import words_of
from offscript.skills.plan.understanding.scene import Scene
from offscript.skills.plan.understanding.vocabulary import Vocabulary

ORDINALS = ("first", "second", "third", "fourth", "fifth")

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
    is_the_rest: bool = False

    @property
    def is_bare_number(self) -> bool:
        is_other = self.timing or self.choices or self.phone or self.email
        return bool(self.quantity and self.quantity.amounts[0].unit is None and not is_other)


def find(reading: Reading, cues: Sequence[Cue], scene: Scene, vocabulary: Vocabulary) -> list[Finding]:
    """In order, and not overlapping. The surer kinds of value take their words first."""
    types = {slot.node.type for slot in scene.steps}
    found = list(_contacts(reading, scene, types))
    for finding in (
        *_timings(reading, scene, types),
        *_choices(reading, scene, vocabulary),
        *_shares(cues, types),
    ):
        _add(found, finding)
    for quantity in reading.quantities:
        if _is_an_amount(reading, quantity):
            _add(found, Finding(quantity.start, quantity.end, quantity=quantity))
    found += _implied(reading, cues, scene)[:1] if not found else []
    return sorted(found, key=lambda finding: finding.start)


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
    other = found[index]
    is_a_length = other.timing and (other.timing.duration or len(other) == len(new)) and other.covers(new)
    if new.quantity and not (other.quantity or other.email) and (is_a_length or other.choices or other.phone):
        found[index] = replace(other, quantity=new.quantity)
    elif new.choices and other.timing:
        found[index] = replace(other, choices=new.choices)


def _contacts(reading: Reading, scene: Scene, types: set[Any]) -> Iterator[Finding]:
    text = reading.text
    for match in _EMAIL.finditer(text):
        if ".." not in match.group() and (span := span_at(reading, *match.span())):
            yield Finding(span.start, span.end, email=match.group().lstrip(".'"))
    is_awaited = scene.awaited is not None and scene.awaited.node.type == "phone"
    for match in (
        _PHONE.finditer(_EMAIL.sub(lambda found: "_" * len(found.group()), text)) if "phone" in types else ()
    ):
        number, digits = match.group(), sum(map(str.isdecimal, match.group()))
        is_likely = is_awaited or digits >= 9 or number[0] in "+(" or re.fullmatch(r"\d{3}[ -]\d{4}", number)
        span = span_at(reading, *match.span())
        if 7 <= digits <= 15 and is_likely and span and not _ISO_DATE.match(number):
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
    expected: Any = wants if wants in ("date", "time") else None
    for timing in find_times(reading.text, reading.tokens, reading.at, past=past, expected=expected):
        yield Finding(timing.start, timing.end, timing=timing)


def _shares(cues: Sequence[Cue], types: set[Any]) -> Iterator[Finding]:
    for cue in cues:
        if cue.kind == "rest" and "money" in types:
            yield Finding(cue.start, cue.end, is_the_rest=True)
        elif cue.kind in ("halve", "double"):
            yield Finding(cue.start, cue.end, factor=0.5 if cue.kind == "halve" else 2)


def _implied(reading: Reading, cues: Sequence[Cue], scene: Scene) -> list[Finding]:
    """Answers with no figure in them: 'just me' to how many, and 'at once' to how soon."""
    node, whole = scene.awaited and scene.awaited.node, (0, len(reading.tokens))
    kinds = {cue.kind for cue in cues}
    if node and node.type == "duration" and "at once" in kinds:
        return [Finding(*whole, timing=Timing(*whole, duration=Duration()))]
    is_short = len(reading.tokens) <= 7 and not any(
        token.word.endswith("s") and len(token.word) > 3 for token in reading.tokens
    )
    counts = [count for kind, count in (("pair", 2.0), ("alone", 1.0)) if kind in kinds and is_short]
    return [
        Finding(*whole, quantity=Quantity(*whole, (Amount(count),)))
        for count in counts
        if node and node.whole
    ]


def _choices(reading: Reading, scene: Scene, vocabulary: Vocabulary) -> Iterator[Finding]:
    glue = vocabulary.grammar.glue
    phrases, parts = Phrases[tuple[str, Any]](glue), Phrases[tuple[str, Any]]()
    for slot in (slot for slot in scene.steps if slot.node.type == "choice"):
        is_awaited = slot == scene.awaited
        for choice in scene.sheet.choices(slot) or ():
            for text in (str(choice), *slot.node.choices.get(choice, ())):
                words = words_of(text)
                # A choice such as 'A' or 'other' is heard only where it is all but the whole answer.
                is_faint = glue.issuperset(words) or (len(words) == 1 and len(words[0]) == 1)
                if (
                    words
                    and not isinstance(choice, int)
                    and (not is_faint or (is_awaited and len(reading.tokens) < 4))
                ):
                    phrases.add(text, (slot.path, choice))
                for word in words if is_awaited and len(words) > 1 else ():
                    if word not in vocabulary.grammar.plain:
                        parts.add(word, (slot.path, choice))
    whole = list(phrases.find(reading.tokens))
    partial = [
        (span, meant)
        for span, meant in parts.find(reading.tokens)
        if not any(span.overlaps(s) for s, _ in whole)
    ]
    for span, meanings in sorted(whole, key=lambda pair: -len(pair[0])) + partial:
        paths = dict.fromkeys(path for path, _ in meanings)
        choices = {path: tuple(choice for owner, choice in meanings if owner == path) for path in paths}
        yield Finding(span.start, span.end, choices=choices)
    if not (whole or partial) and scene.awaited and scene.awaited.node.type == "choice":
        listed = scene.sheet.choices(scene.awaited) or ()
        for cue in reading.cues:
            place = ORDINALS.index(cue.kind) if cue.kind in ORDINALS else len(listed) - 1
            if cue.kind in (*ORDINALS, "last") and 0 <= place < len(listed) and len(reading.tokens) < 7:
                yield Finding(cue.start, cue.end, choices={scene.awaited.path: (listed[place],)})


def _is_an_amount(reading: Reading, quantity: Quantity) -> bool:
    """The 'one' of 'the black one' and of 'one moment' is not."""
    if reading.word(quantity.start) != "one" or len(quantity) > 1:
        return True
    determiners = {"the", "this", "that", "a", "another", "which", "no", "each"}
    is_pronoun = any(reading.word(quantity.start - back) in determiners for back in (1, 2))
    is_restated = [reading.word(quantity.start - back) for back in (2, 1)] in (
        ["make", "that"],
        ["just", "the"],
    )
    return is_restated or not (
        is_pronoun or reading.word(quantity.end) in ("moment", "sec", "step", "thing", "day")
    )
