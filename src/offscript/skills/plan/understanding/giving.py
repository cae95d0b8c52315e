"""The values that a message gives: typed ones, and texts, which have to be told apart from those."""

from offscript.dialogue.moves import Move
from offscript.language.grammar import word_class
from offscript.language.phrases import Span
from offscript.language.reading import LIKELY, SURE
from offscript.skills.plan.moves import Explain, Give
from offscript.skills.plan.tree import Slot
from offscript.skills.plan.understanding import texts
from offscript.skills.plan.understanding.binding import Binding, bind
from offscript.skills.plan.understanding.findings import Finding
from offscript.skills.plan.understanding.message import Message
from offscript.skills.plan.understanding.nicknames import nicknames
from offscript.skills.plan.understanding.stances import ENQUIRIES, stance_of
from offscript.skills.plan.understanding.superseding import is_denied
from offscript.skills.plan.understanding.texts.shapes import is_at_a_street


def given(message: Message, text_step: Slot | None) -> list[Binding]:
    """All but a bare answer to `text_step`, the text that was asked for."""
    findings = [finding for finding in message.findings if not _is_only_spoken_of(message, finding)]
    unmistakable: list[Span] = [one for one in findings if one.email or one.phone or one.timing]
    tagged = [one for one in findings if one.tagged]
    worded = [
        text
        for text in texts.introduced(message, unmistakable)
        if not (_is_only_spoken_of(message, text.span) or _is_no_news(message, text))
        if not _gives_way(message, text, tagged)
    ]
    typed = bind(message, [one for one in findings if not any(one.overlaps(text.span) for text in worded)])
    if text_step and text_step.node.shape == "free":
        # Anything at all may be said in a free text, so only a plain correction is taken for something else.
        is_meant = message.has("restates", "wavers", "change") or any(
            one.is_strong for one in message.mentions
        )
        is_plain = is_meant and not unexplained(message, worded)
        if any(one.slot == text_step for one in typed) and not message.strays(message.whole)[2:]:
            return typed  # Its own entity, with little around it.
        return [one for one in (*worded, *typed) if one.is_anchored and is_plain]
    if text_step and all(text.slot != text_step for text in worded):
        typed = [one for one in typed if _stands_beside_a_text(message, one, text_step)]
    question = message.scene.question
    if question and question.takes_yes and len(message.strays(message.whole)) > 3:
        # A story is told, and no value is put right.
        typed = [one for one in typed if one.is_anchored or message.is_tagged(one.span, one.slot)]
    bindings = [*worded, *typed]
    return sorted(bindings + nicknames(message, bindings), key=lambda one: one.span.start)


def unexplained(message: Message, bindings: list[Binding]) -> list[int]:
    """The places of the words that the plan does not know, and of the amounts that went to no step."""
    inside = {index for one in bindings for index in range(one.span.start, one.span.end)}
    unused = [
        one.start for one in message.findings if one.quantity and bindings and not is_denied(message, one)
    ]
    # '100 a week' may not be in the step's unit.
    rates = [
        one.end
        for one in message.findings
        if one.quantity and message.reading.word(one.end) in word_class("before a rate")
    ]
    return [index for index in (*message.strays(message.whole), *unused, *rates) if index not in inside]


def by_elimination(message: Message) -> list[Move]:
    """'Not the van': the one choice that is left, or else the question again."""
    slot = message.scene.awaited
    if slot is None or slot.node.spec.many:
        return []
    denied = [
        choice
        for one in message.findings
        if is_denied(message, one)
        for choice in one.choices.get(slot.path, ())
    ]
    left = [choice for choice in message.scene.sheet.choices(slot) or () if choice not in denied]
    return [] if not denied else [Give(slot.path, left[0]) if len(left) == 1 else Explain(slot.path)]


def with_its_words(message: Message, binding: Binding) -> Span:
    """A value and the words that go with it, which are no part of a bare text beside it."""
    segment, span = message.segment_of(binding.span), binding.span
    others = [index for index in message.strays(segment) if index < span.start]
    return Span(others[-1] + 1 if others else segment.start, max(segment.end, span.end))


def _gives_way(message: Message, text: Binding, tagged: list[Finding]) -> bool:
    """A text that a word such as 'to' leads up to is less sure than an entity."""
    if any(text.slot.path in one.tagged or (one.overlaps(text.span) and _is_known(one)) for one in tagged):
        return text.span != message.whole or any(one.overlaps(text.span) for one in tagged)
    tokens = message.reading.tokens[text.span.start : text.span.end]
    is_plain = not any(token.capital or token.rare or token.is_number for token in tokens)
    return bool(text.slot.node.spec.entity) and is_plain and text.slot != message.scene.awaited


def _is_known(finding: Finding) -> bool:
    return any(entity.is_known for entity in finding.tagged.values())


def _is_only_spoken_of(message: Message, span: Span) -> bool:
    """Whether a value is in a question about the plan, or in a remark about something else altogether."""
    if message.is_tagged(span):
        return False
    segment = message.segment_of(span)
    stance, foreignness = stance_of(message, segment), message.stance(segment)("other")
    if stance in ENQUIRIES and (message.is_question(span) or message.has(*ENQUIRIES, within=segment)):
        return True
    if stance == "more" and any(cue.covers(span) for cue in message.cues_of("more")):
        return True
    if message.scene.is_opening or (isinstance(span, Finding) and (span.email or span.phone)):
        return False
    has_strays = any(not span.start <= index < span.end for index in message.strays(segment))
    if (has_strays and _may_be_an_hour(message, span)) or _is_a_memory(message, span):
        return True
    return foreignness > (LIKELY if message.is_question(span) else SURE if has_strays else 1)


def _is_a_memory(message: Message, span: Span) -> bool:
    """The 15 of 'I had one when I was 15', unless 'when I was 15' is all of the answer."""
    is_an_age = (
        isinstance(span, Finding) and span.is_bare_number and message.follows(span, "aged", skipping=1)
    )
    return is_an_age and min(cue.start for cue in message.cues_of("aged")) > 1


def _may_be_an_hour(message: Message, span: Span) -> bool:
    """The 7 of 'set an alarm for 7', where no step takes it as a time, is named, or follows that word."""
    if not (isinstance(span, Finding) and span.quantity and len(span) == 1):
        return False
    is_timed = span.timing and any(step.node.type in ("time", "datetime") for step in message.scene.steps)
    is_led = bool(is_timed or message.leads_of(span) or message.mentions_in(message.segment_of(span)))
    return (
        message.reading.word(span.start - 1) in ("at", "for")
        and span.quantity.amounts[0].value <= 24
        and not is_led
    )


def _is_no_news(message: Message, text: Binding) -> bool:
    """A text that is denied, or a hidden one that is only used as its part's name."""
    if text.span == message.whole or not text.slot.node.spec.hidden:
        return message.is_negated(text.span)
    held, segment = message.scene.memory.answers.get(text.slot.path), message.segment_of(text.span)
    is_held = isinstance(held, str) and held.lower() in message.reading.written(text.span).lower()
    is_turned_down = message.has("refuse", "postpone", within=segment) or message.is_negated(text.span)
    is_wondered_about = message.is_question(text.span) and stance_of(message, segment) not in (
        "jump",
        "inform",
    )
    return is_held or is_turned_down or is_wondered_about


def _stands_beside_a_text(message: Message, binding: Binding, text_step: Slot) -> bool:
    """The 12 of '12 Black Lane' is no quantity, and its second word no colour."""
    finding, shape = binding.span, text_step.node.shape
    assert isinstance(finding, Finding)
    # A tagger that has seen no address finds a quantity in every one.
    is_tagged = binding.slot.path in finding.tagged and not is_at_a_street(message, message.whole)
    if (
        finding.email
        or finding.phone
        or binding.slot == text_step
        or (is_tagged and (_is_known(finding) or len(finding) < len(message.whole)))
        or (binding.is_anchored and not message.strays(message.segment_of(finding)))
    ):
        return True
    if text_step.node.spec.entity and finding.is_a_day and not message.strays(message.segment_of(finding)):
        return True
    if shape in ("address", "code", "label"):
        return bool(finding.choices) and not message.strays(message.whole) and not message.reading.quantities
    may_be_a_name = len(message.whole) == 1 or message.reading.tokens[finding.end - 1].capital
    is_by_itself = len(message.whole) > len(message.segment_of(finding)) == len(finding)
    return (binding.is_anchored or is_by_itself or not finding.is_bare_number) and not (
        shape == "person" and may_be_a_name
    )
