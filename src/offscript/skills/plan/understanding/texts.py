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
MOST_TRIED = 4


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
        return Binding(
            message.whole,
            slot,
            Give(slot.path, reading.text.strip(), guessed=not is_plain),
            is_anchored=is_plain,
        )
    if shape == "code":
        wrong = replace(misfit(slot, "pattern", name=slot.node.label), guessed=True)
        return None if taken else Binding(message.whole, slot, wrong, is_anchored=False)
    # Among figures, a name that does not come first is likelier a part of an address.
    tried = (
        1
        if any(token.is_number for token in reading.tokens) and not taken and shape == "person"
        else MOST_TRIED
    )
    spans = (_left_over(message, slot, segment.start, taken) for segment in message.segments[:tried])
    shaped = [span for span in spans if span and (shape == "free" or _has_the_shape(message, slot, span))]
    distinct = [span for span in shaped if _is_distinct(message, span)]
    if not distinct and not (
        shaped
        and shaped[0].start
        <= _past_the_lead_in(message, max([0, *(one.end for one in taken if one.start == 0)]))
    ):
        return None
    # Words that are all common English, as in 'cheaper one', may well be meant for another skill.
    span = (distinct or shaped)[0]
    is_likely = len(span) > 1 and message.stance(span)("inform") > LIKELY
    return _binding(message, slot, span, guessed=not (distinct or is_likely))


def _left_over(message: Message, slot: Slot, start: int, taken: list[Span]) -> Span | None:
    """From a segment's start to the next value. A name ends with its segment, unless 'and' joins another."""
    start, tokens = _past_the_lead_in(message, start), message.reading.tokens
    if start >= len(tokens) or any(span.start <= start < span.end for span in taken):
        return None
    limit = len(tokens)
    if slot.node.shape in ("person", "place", "label"):
        ends = (one.end for one in message.segments if one.end > start)
        limit = next(
            end
            for end in ends
            if not (
                message.reading.word(end) == "and"
                and end + 1 < limit
                and tokens[end + 1].capital
                and tokens[end + 1].word != "i"
            )
        )
    return _trimmed(message, Span(start, min([limit, *(one.start for one in taken if one.start > start)])))


def _is_distinct(message: Message, span: Span) -> bool:
    """Whether it has a word that is no everyday one. A capital counts unless it only opens a sentence."""
    tokens, text = message.reading.tokens[span.start : span.end], message.reading.text
    is_all = len(span) == len(message.whole)
    return any(
        one.rare
        or one.is_number
        or (one.word != "i" and (one.capital or (is_all and text[one.start].isupper())))
        for one in tokens
    )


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
                yield Span(mention.start, _past_the_lead_in(message, max(links, default=mention.end))), True
    for lead, nodes in message.leads:
        is_a_verb = message.reading.word(lead.start) == "to" and message.follows(lead, "infinitive")
        if slot.node in nodes and not (is_a_verb and lead.end < len(tokens) and not tokens[lead.end].capital):
            yield lead, False
    if slot.path in scene.memory.recent:
        rival = scene.awaited.node if scene.awaited and scene.awaited.node.type == "text" else None
        for cue in message.cues_of("restates", "wavers"):
            # 'Actually, Paris' answers a question that takes it. 'Actually, it is King' is no address.
            is_no_address = len(message.segments) < 3 and not any(
                one.is_number or one.word in word_class("streets") for one in tokens
            )
            is_free = cue.kind == "restates" or rival is None or (is_no_address and rival.shape == "address")
            if is_free and not any(one.start >= cue.end for one in (*message.findings, *message.mentions)):
                yield Span(cue.start, _past_the_lead_in(message, cue.end)), False


def _unled(message: Message, slot: Slot, used: list[Span]) -> Iterator[Binding]:
    """Texts that are known by their form, or by the words that they replace."""
    reading, node, scene = message.reading, slot.node, message.scene
    is_brought_up = slot == scene.awaited or any(mention.weight(slot) for mention in message.mentions)
    if node.spec.pattern and is_brought_up:
        inner = node.spec.pattern.removeprefix("^").removesuffix("$")
        match = re.search(rf"(?<!\w)(?:{inner})(?!\w)", reading.text, re.IGNORECASE)
        if match and (span := span_at(reading, *match.span())):
            yield Binding(span, slot, Give(slot.path, match.group()))
    elif node.shape == "address" and slot != scene.awaited and not scene.has_value(slot):
        words = [token.word for token in reading.tokens]
        for index, token in enumerate(reading.tokens):
            is_a_street = token.is_number and not word_class("streets").isdisjoint(
                words[index + 2 : index + 5]
            )
            if is_a_street and (span := _extent(message, slot, index, used, is_named=True)):
                yield _binding(message, slot, span)
                return
    elif isinstance(held := scene.sheet.value(slot), str) and not node.spec.hidden:
        yield from _amended(message, slot, held)


def _amended(message: Message, slot: Slot, held: str) -> Iterator[Binding]:
    """'Turin, not Lyon' replaces a text, and '14, not 12' or 'Leigh not Lee' one word of it."""
    reading = message.reading
    for cue in message.cues_of("superseded"):
        segment = message.segment_of(cue)
        old = _trimmed(message, Span(cue.end, segment.end))
        found = old and re.search(rf"(?<!\w){re.escape(reading.written(old))}(?!\w)", held, re.IGNORECASE)
        if not (old and found) or any(
            one.start == old.start for one in message.mentions if one.is_strong and one.weight(slot)
        ):
            continue
        fresh = [
            i for i in range(len(reading.tokens)) if _is_a_name(message, i) and not old.covers(Span(i, i + 1))
        ]
        nearest = min(fresh, key=lambda index: (index > cue.start, abs(index - cue.start)), default=None)
        is_counted = reading.tokens[old.start].is_number and any(
            message.scene.sheet.value(one) == float(reading.word(old.start).replace(",", ""))
            for one in message.scene.steps
            if reading.word(old.start).replace(",", "").isdecimal()
        )
        if nearest is not None and not is_counted:
            run = [
                i
                for i in fresh
                if abs(i - nearest) < (1 if found.group() != held else LONGEST_NAME)
                and (i > cue.start) == (nearest > cue.start)
            ]
            new = reading.written(Span(run[0], run[-1] + 1))
            yield Binding(
                message.whole, slot, Give(slot.path, held[: found.start()] + new + held[found.end() :])
            )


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
    glue = message.vocabulary.grammar.glue - word_class("inside a name")
    plain = [token for token in tokens if token.word in glue and (token.word == "i" or not token.capital)]
    if slot.node.shape == "address":
        names = [index for index in message.strays(span) if not message.reading.tokens[index].is_number]
        is_a_street = any(token.word in word_class("streets") for token in tokens) and (
            has_digits or bool(names)
        )
        is_a_list_of_names = (
            len(tokens) > 1
            and bool(names)
            and 3 * len(plain) < len(tokens)
            and (has_digits or any(one.capital for one in tokens))
        )
        return (
            is_a_street or is_a_list_of_names or (len(names) > 1 and message.stance(span)("inform") > LIKELY)
        )
    is_numeric = {"person": has_digits, "place": all(token.is_number for token in tokens)}.get(
        slot.node.shape
    )
    is_a_sentence = any(token.word != "and" for token in plain) or (
        len(tokens) > 1 and tokens[0].word == "the" and slot.node.shape == "person"
    )
    return len(tokens) <= LONGEST_NAME and not is_a_sentence and not is_numeric


def _past_the_lead_in(message: Message, start: int) -> int:
    while ends := [cue.end for cue in message.cues_of("lead-in") if cue.start == start]:
        start = max(ends)
    return start


def _trimmed(message: Message, span: Span) -> Span | None:
    """Less what leads up to a colon, and what trails off at the end."""
    tokens, end = message.reading.tokens, span.end
    start = max(
        [span.start, *(i for i in range(span.start + 1, end) if ": " in tokens[i].gap and i - span.start < 6)]
    )
    while starts := [
        cue.start for cue in message.cues_of("lead-out") if cue.end == end and cue.start >= start
    ]:
        end = min(starts)
    while end > start and tokens[end - 1].word in word_class("dangling") and not tokens[end - 1].capital:
        end -= 1
    return Span(start, end) if end > start else None
