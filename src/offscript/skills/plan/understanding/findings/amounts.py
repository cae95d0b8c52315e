"""Amounts: in figures, as a share of another, or only implied."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from offscript.language.grammar import ORDINALS, word_class
from offscript.language.quantities import Amount, Quantity
from offscript.language.reading import Cue, Reading
from offscript.language.times import Duration, Timing
from offscript.language.tokens import is_plural
from offscript.skills.plan.tree import Node
from offscript.skills.plan.understanding.findings.finding import Finding
from offscript.skills.plan.understanding.mentions import Mention
from offscript.skills.plan.understanding.scene import Scene

_SHARES = {"third": 1 / 3, "quarter": 0.25}
SHORT_ANSWER = 7


def amounts_in(reading: Reading, mentions: Sequence[Mention], chosen: Sequence[Finding]) -> Iterator[Finding]:
    """`chosen` are the choices that the message names: the M of 'one M' is a size, and no million."""
    for quantity, following in zip(reading.quantities, (*reading.quantities[1:], None), strict=False):
        if len(quantity) > 1 and any(one.start == quantity.end - 1 for one in chosen):
            quantity = Quantity(quantity.start, quantity.end - 1, (Amount(quantity.amounts[0].value),))
        elif following:
            quantity = _on_the_scale_of(following, quantity)
        # The 'one' of 'a one bedroom flat' counts what is named after it.
        is_a_count = reading.word(quantity.start - 1) == "a"
        if not (
            (_is_a_pronoun(reading, quantity) and not is_a_count)
            or _is_in_a_name(reading, quantity, mentions)
        ):
            yield Finding(quantity.start, quantity.end, quantity=quantity)


def shares_in(cues: Sequence[Cue], scene: Scene) -> Iterator[Finding]:
    has_money = any(slot.node.type == "money" for slot in scene.steps)
    for cue in cues:
        if cue.kind in ("halve", "double"):
            yield Finding(cue.start, cue.end, factor=0.5 if cue.kind == "halve" else 2)
        elif has_money and cue.kind in ("rest", *_SHARES):
            yield Finding(cue.start, cue.end, share=_SHARES.get(cue.kind), is_the_rest=cue.kind == "rest")


def headcount(reading: Reading, cues: Sequence[Cue], scene: Scene) -> Iterator[Finding]:
    """'Two adults and a child' and 'me and my two kids' add up, unless the plan counts children apart."""
    counts = [slot.node for slot in scene.steps if slot.node.type == "number"]
    if not (scene.awaited and "people" in scene.awaited.node.words) or any(
        "child" in one.words for one in counts
    ):
        return
    groups = [one for one in reading.quantities if reading.word(one.end) in word_class("people")]
    singles = [
        i
        for i, token in enumerate(reading.tokens)
        if token.word == "a" and reading.word(i + 1) in word_class("people")
    ]
    others = len(singles) + any(cue.kind == "together" for cue in cues)
    if groups and len(groups) + others > 1:
        span, total = (
            (groups[0].start, groups[-1].end + 1),
            sum(one.amounts[0].value for one in groups) + others,
        )
        yield Finding(*span, quantity=Quantity(*span, (Amount(total),)))


def implied_by(
    reading: Reading, cues: Sequence[Cue], mentions: Sequence[Mention], scene: Scene
) -> list[Finding]:
    """Answers with no figure in them: 'just me' to how many, and 'at once' to how soon."""
    if scene.awaited is None or len(reading.tokens) > SHORT_ANSWER:
        return []
    node, whole = scene.awaited.node, (0, len(reading.tokens))
    # Asked how many pairs, 'a pair' is one.
    kinds = {"one" if cue.kind == "two" and any(map(cue.overlaps, mentions)) else cue.kind for cue in cues}
    is_nothing = "zero" in kinds and not (node.spec.optional or scene.awaited.stands_for_its_part)
    if node.type == "duration" and ("at once" in kinds or is_nothing):
        return [Finding(*whole, timing=Timing(*whole, duration=Duration()))]
    counts = {"zero": 0} if is_nothing and node.type in ("number", "money") else {}
    counts |= {"two": 2, "one": 1} if node.whole else {}
    if "people" in node.words and not any(is_plural(token.word) for token in reading.tokens):
        counts |= {"together": 2, "alone": 1}
    if node.type == "number":
        kinds |= {cue.kind for cue in reading.cues}
        counts |= {"ground": 0} | {
            kind: place for place, kind in enumerate(ORDINALS, start=1) if len(reading.tokens) < 4
        }
    count = next((float(count) for kind, count in counts.items() if kind in kinds), None)
    return [] if count is None else [Finding(*whole, quantity=Quantity(*whole, (Amount(count),)))]


def _on_the_scale_of(end: Quantity, start: Quantity) -> Quantity:
    """The 10 of 'between 10 and 15 thousand'."""
    scaled = Amount(start.amounts[0].value * end.scale, start.amounts[0].unit)
    is_a_range = (
        start.distance(end) < 2 and start.scale == 1 < end.scale and scaled.value < end.amounts[0].value
    )
    return replace(start, amounts=(scaled,)) if is_a_range else start


def _is_a_pronoun(reading: Reading, quantity: Quantity) -> bool:
    """The 'one' of 'the black one' and of 'one moment', but not that of 'make that one'."""
    if reading.word(quantity.start) != "one" or len(quantity) > 1:
        return False
    before = reading.word(quantity.start - 2), reading.word(quantity.start - 1)
    is_determined = not word_class("before a pronoun").isdisjoint(before) and before[0] not in (
        "make",
        "just",
    )
    return is_determined or reading.word(quantity.end) in word_class("after an idle one")


def _is_in_a_name(reading: Reading, quantity: Quantity, mentions: Sequence[Mention]) -> bool:
    """The figure of 'the Mirel 5' and of '6e', but not that of 'size 5' or 'Rome 2 people'."""
    tokens, start, end = reading.tokens, quantity.start, quantity.end
    if not tokens[start].is_number or len(quantity) > 1:
        return False
    if end < len(tokens) and not tokens[end].gap and tokens[end].word.isalpha() and len(tokens[end].word) < 3:
        return tokens[end].word not in word_class("ordinal endings")
    names = [one for one in mentions if any(isinstance(key, Node) for key in one.weights)]
    is_labelled = any(one.end == start or one.start == end for one in names)
    follows_a_name = (
        start > 0 and not tokens[start].pause and (tokens[start - 1].capital or tokens[start - 1].rare)
    )
    return follows_a_name and not is_labelled and quantity.amounts[0].value < 100
