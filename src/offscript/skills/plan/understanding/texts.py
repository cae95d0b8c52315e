"""The values of text steps. Any words could be one, so where a text begins and ends has to be worked out."""

import re
from collections.abc import Iterator
from dataclasses import replace

from offscript.language.grammar import word_class
from offscript.language.phrases import Span
from offscript.language.reading import LIKELY, POSSIBLE
from offscript.language.tokens import stem, words_of
from offscript.skills.plan.moves import Give
from offscript.skills.plan.tree import Slot
from offscript.skills.plan.understanding.binding import Binding
from offscript.skills.plan.understanding.findings import span_at
from offscript.skills.plan.understanding.fitting import misfit
from offscript.skills.plan.understanding.message import Message

LONGEST_NAME = 6


def introduced(message: Message, taken: list[Span]) -> list[Binding]:
    """Texts that the message leads up to: 'to Lyon', 'my name is Ada', 'I meant Turin'."""
    scene = message.scene
    steps = sorted(
        (one for one in scene.steps if one.node.type == "text"), key=lambda one: -scene.expectation(one)
    )
    openings = [(*opening, slot) for slot in steps for opening in _openings(message, slot)]
    found: list[Binding] = []
    # Of those that begin at one word, the one that names its step wins, then the most expected.
    for lead, is_named, slot in sorted(
        openings, key=lambda one: (one[0].end, not one[1], -_named(message, one[2]))
    ):
        stops = [*taken, *(other for other, *_ in openings if other.start > lead.end)]
        is_free = not any(
            one.slot == slot or one.span.overlaps(Span(lead.end, lead.end + 1)) for one in found
        )
        if is_free and (span := _extent(message, slot, lead.end, stops, is_named=is_named)):
            found.append(_binding(message, slot, span))
    used = [*taken, *(one.span for one in found)]
    unnamed = (
        one for slot in steps if all(one.slot != slot for one in found) for one in _unled(message, slot, used)
    )
    return [*found, *list(unnamed)[:1]]


def bare(message: Message, slot: Slot, taken: list[Span]) -> Binding | None:
    """What is left of the message, as the answer to a text step."""
    reading, shape = message.reading, slot.node.shape
    if shape == "free" and not taken:
        is_plain = message.stance(message.whole)("inform") > POSSIBLE or len(message.whole) > 3
        return Binding(message.whole, slot, Give(slot.path, reading.text.strip(), guessed=not is_plain))
    start = _past_the_lead_in(message, 0)
    while blocked := next((span for span in taken if span.start <= start < span.end), None):
        start = _past_the_lead_in(message, blocked.end)
    if start >= len(message.whole):
        return None
    if shape == "code":
        return Binding(
            message.whole, slot, replace(misfit(slot, "pattern", name=slot.node.label), guessed=True)
        )
    limit = (
        message.segment_of(Span(start, start + 1)).end
        if shape in ("person", "place", "label")
        else len(message.whole)
    )
    span = _trimmed(message, Span(start, min([limit, *(one.start for one in taken if one.start > start)])))
    if span is None or (shape != "free" and not _has_the_shape(message, slot, span)):
        return None
    # Words that are all common English, as in 'cheaper one', may well be meant for another skill.
    tokens = reading.tokens[span.start : span.end]
    is_distinct = any(
        token.rare or token.is_number or reading.text[token.start].isupper() for token in tokens
    )
    is_likely = len(span) > 1 and message.stance(span)("inform") > LIKELY
    return _binding(message, slot, span, guessed=not (is_distinct or is_likely))


def _named(message: Message, slot: Slot) -> float:
    return sum(mention.weight(part) for mention in message.mentions for part in slot.lineage()[:-1])


def _binding(message: Message, slot: Slot, span: Span, *, guessed: bool = False) -> Binding:
    reading = message.reading
    text = reading.text.strip().rstrip(".!") if len(span) == len(message.whole) else reading.written(span)
    text += ")" * (text.count("(") > text.count(")"))
    if slot.node.spec.pattern and not re.fullmatch(slot.node.spec.pattern, text, re.IGNORECASE):
        return Binding(span, slot, misfit(slot, "pattern", name=slot.node.label))
    return Binding(span, slot, Give(slot.path, text, guessed=guessed), is_anchored=not guessed)


def _openings(message: Message, slot: Slot) -> Iterator[tuple[Span, bool]]:
    """The words after which a value of this step may begin, and whether they name the step."""
    tokens, scene = message.reading.tokens, message.scene
    for mention in message.mentions:
        if mention.is_strong and mention.weight(slot) == max(mention.weights.values()):
            links = [cue.end for cue in message.cues_of("link") if cue.start == mention.end]
            has_colon = mention.end < len(tokens) and ":" in tokens[mention.end].gap
            if links or has_colon:
                yield Span(mention.start, max(links, default=mention.end)), True
    for lead, nodes in message.leads:
        is_a_verb = message.reading.word(lead.start) == "to" and message.follows(lead, "infinitive")
        if slot.node in nodes and not (is_a_verb and lead.end < len(tokens) and not tokens[lead.end].capital):
            yield lead, False
    if slot.path in scene.memory.recent:
        rival = scene.awaited.node if scene.awaited and scene.awaited.node.type == "text" else None
        for cue in message.cues_of("restates", "wavers"):
            # 'Actually, Paris' answers a question that takes it. 'Sorry, it is King' is no address.
            is_an_apology = message.reading.word(cue.start) == "sorry" and len(message.segments) < 3
            is_free = cue.kind == "restates" or rival is None or (is_an_apology and rival.shape == "address")
            if is_free and not any(one.start >= cue.end for one in (*message.findings, *message.mentions)):
                yield Span(cue.start, _past_the_lead_in(message, cue.end)), False


def _unled(message: Message, slot: Slot, used: list[Span]) -> Iterator[Binding]:
    """Texts that are known by their form, or by the value that they replace: 'Turin, not Lyon'."""
    reading, node, scene = message.reading, slot.node, message.scene
    words = [token.word for token in reading.tokens]
    is_brought_up = slot == scene.awaited or any(mention.weight(slot) for mention in message.mentions)
    if node.spec.pattern and is_brought_up:
        match = re.search(
            rf"(?<!\w)(?i:{node.spec.pattern.removeprefix('^').removesuffix('$')})(?!\w)", reading.text
        )
        if match and (span := span_at(reading, *match.span())):
            yield Binding(span, slot, Give(slot.path, match.group()))
    elif node.shape == "address" and slot != scene.awaited and not scene.has_value(slot):
        for index, token in enumerate(reading.tokens):
            is_a_street = token.is_number and not word_class("streets").isdisjoint(
                words[index + 2 : index + 5]
            )
            if is_a_street and (span := _extent(message, slot, index, used, is_named=True)):
                yield _binding(message, slot, span)
    elif scene.has_value(slot) and isinstance(held := scene.sheet.value(slot), str):
        old = list(words_of(held))
        places = (Span(i, i + len(old)) for i in range(len(words)) if old and words[i : i + len(old)] == old)
        for place in places:
            if message.follows(place, "superseded", "change", skipping=1):
                others = (i for i in message.strays(message.whole) if not place.start <= i < place.end)
                for index in list(others)[:1]:
                    if span := _extent(message, slot, index, [place], is_named=False):
                        yield _binding(message, slot, span)


def _extent(message: Message, slot: Slot, start: int, stops: list[Span], *, is_named: bool) -> Span | None:
    """The text that begins here. A name ends at the first plain word; an address or a note runs on."""
    tokens, shape = message.reading.tokens, slot.node.shape
    if start >= len(tokens) or any(stop.start <= start < stop.end for stop in stops):
        return None
    if is_named and message.has("change", within=Span(start, min(start + 2, len(tokens)))):
        return None  # 'The name is wrong.'
    if shape == "address" or (shape in ("free", "code") and (is_named or not slot.node.spec.hidden)):
        later = [message.segment_of(stop).start for stop in stops if stop.start > start]
        later += [one.start for one in message.reading.clauses if message.reading.asks(one)]
        later += [stop.start for stop in stops if shape == "free" and not is_named]
        span = _trimmed(message, Span(start, min([len(tokens), *(end for end in later if end > start)])))
        is_wordy = span and (shape != "address" or _has_the_shape(message, slot, span))
        return (
            span if span and is_wordy and (message.strays(span) or len(span) > 2 or shape == "code") else None
        )
    while start < len(tokens) - 1 and tokens[start].word in word_class("before a thing") and shape == "free":
        start += 1
    limit = min([len(tokens), start + LONGEST_NAME, *(stop.start for stop in stops if stop.start > start)])
    end = start
    while end < limit and (end == start or not tokens[end].pause):
        is_joint = (
            tokens[end].word in word_class("inside a name")
            and end + 1 < limit
            and _is_a_name(message, end + 1)
        )
        is_first = end == start and (is_named or tokens[end].word not in message.vocabulary.grammar.glue)
        if not (
            _is_a_name(message, end, slot)
            or (is_joint and (is_first or tokens[end + 1].capital))
            or (is_first and is_named)
        ):
            break
        end += 1
    is_sure = is_named or shape != "person" or slot == message.scene.awaited
    is_marked = any(token.capital or token.rare for token in tokens[start:end])
    span = Span(start, end)
    return (
        span
        if end > start and (is_sure or is_marked) and (shape == "free" or _has_the_shape(message, slot, span))
        else None
    )


def _is_a_name(message: Message, index: int, slot: Slot | None = None) -> bool:
    """Whether a word is none that a sentence about the plan would be made of."""
    token, vocabulary = message.reading.tokens[index], message.vocabulary
    if token.capital and token.word != "i":
        return True
    here = Span(index, index + 1)
    if slot and slot.node.spec.hidden and any(one.weight(slot.subject) for one in message.mentions_in(here)):
        return token.word not in words_of(slot.subject.node.label)
    is_own = token.rare and stem(token.word) in vocabulary.own_stems and not message.mentions_in(here)
    return is_own or bool(message.strays(here)) or token.is_number


def _has_the_shape(message: Message, slot: Slot, span: Span) -> bool:
    tokens = message.reading.tokens[span.start : span.end]
    has_digits = any(token.is_number for token in tokens)
    is_inform = message.stance(message.whole)("inform")
    if slot.node.shape == "address":
        is_a_street = any(token.word in word_class("streets") for token in tokens)
        has_words = any(token.word.isalpha() for token in tokens)
        has_names = any(_is_a_name(message, index) for index in range(span.start, span.end))
        is_likely = len(tokens) > 1 and is_inform > (POSSIBLE if has_digits else LIKELY)
        return has_words and has_names and (is_a_street or is_likely)
    glue = message.vocabulary.grammar.glue - word_class("inside a name")
    is_a_sentence = any(token.word in glue and not (token.capital and token.word != "i") for token in tokens)
    is_numeric = {"person": has_digits, "place": all(token.is_number for token in tokens)}.get(
        slot.node.shape
    )
    return len(tokens) <= LONGEST_NAME and not is_a_sentence and not is_numeric


def _past_the_lead_in(message: Message, start: int) -> int:
    while ends := [cue.end for cue in message.cues_of("lead-in") if cue.start == start]:
        start = max(ends)
    return start


def _trimmed(message: Message, span: Span) -> Span | None:
    end = span.end
    while starts := [
        cue.start for cue in message.cues_of("lead-out") if cue.end == end and cue.start >= span.start
    ]:
        end = min(starts)
    while end > span.start and message.reading.word(end - 1) in word_class("dangling"):
        end -= 1
    return Span(span.start, end) if end > span.start else None
