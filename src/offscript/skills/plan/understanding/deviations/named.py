"""The move of a stance toward a step or sub-plan that the message names."""

from typing import Literal

from offscript.dialogue.moves import Move
from offscript.language.phrases import Span
from offscript.language.reading import SURE
from offscript.skills.plan.expressions import is_known
from offscript.skills.plan.memory import Option
from offscript.skills.plan.moves import (
    Explain,
    Give,
    Justify,
    Keep,
    NoMore,
    Pause,
    Postpone,
    Recall,
    Unsure,
    one_of,
)
from offscript.skills.plan.tree import Slot
from offscript.skills.plan.understanding.deviations.unnamed import (
    on_the_question,
    removable,
)
from offscript.skills.plan.understanding.message import Message
from offscript.skills.plan.understanding.stances import ENQUIRIES, is_cued
from offscript.skills.plan.understanding.vocabulary import NAMED


def on_the_named(message: Message, span: Span, stance: str | None, slots: list[Slot]) -> list[Move]:
    """`slots` are the likeliest that the span names; several if the stack cannot tell."""
    slot, scene = slots[0], message.scene
    stance = _asks_what(message, span, stance, slot) or _refined(message, span, stance, slot)
    match stance:
        case "explain" | "why":
            return [
                Explain(slot.path) if stance == "explain" or message.has("explain") else Justify(slot.path)
            ]
        case "recall" | "summary":
            return [Recall(one.path) for one in slots]
        case _ if not slot.parent:
            is_dropped = stance == "refuse" or (stance == "keep" and message.says("forget", within=span))
            return on_the_question(
                message, "cancel" if is_dropped else "resume" if stance == "jump" else stance
            )
        case "postpone":
            return [Postpone(slot.path)]
        case "keep":
            return [Keep() if scene.is_on_a_detour else Pause()]
        case "unsure":
            return [Unsure(scene.asked.path)] if scene.asked and slot.holds(scene.asked.path) else []
        case "change":
            return one_of([Option("revisit", one.path) for one in slots])
        case "enough" if slot.is_list:
            return [NoMore(slot.path)]
        case "more" if not slot.node.spec.repeat and (moves := on_the_question(message, stance)):
            return moves
    return _for_or_against(message, span, stance, slots)


def _for_or_against(message: Message, span: Span, stance: str | None, slots: list[Slot]) -> list[Move]:
    slot, is_against = slots[0], _turns_down(message, span, stance, slots[0])
    if slot.node.type == "yes_no" and slot.node.is_given and not message.has("jump", "first", within=span):
        # One word of its name, as the 'round' of 'round trip', is too little to say yes by.
        is_named = any(one.weight(slot) == NAMED for one in message.mentions_in(span))
        is_said = is_named or is_against or message.says("want", "introduces", "also", within=span)
        is_asked = message.says("question", within=span) or message.asks_for_a_fact(span)
        return [] if is_asked or not is_said else [Give(slot.path, not is_against)]
    if _is_none_of_it(message, span, slot):
        return [Give(slot.path, 0)]
    if is_against:
        return one_of([Option("refuse", removable(message, one).path) for one in slots])
    kind = _where_to(message, span, stance, slot)
    return one_of([Option(kind, one.path) for one in slots]) if kind else []


def _refined(message: Message, span: Span, stance: str | None, slot: Slot) -> str | None:
    """The stance, where the form of the words around a name says more than cues and classifier."""
    scene, mentions = message.scene, message.mentions_in(span)
    before, is_negated = Span(span.start, mentions[0].start), any(map(message.is_negated, mentions))
    is_affirmed = message.has("right", within=span) and not (is_negated or message.is_question(span))
    # The 'no' of 'no the day is wrong' is an answer that lacks its comma.
    is_an_answer = (
        message.reading.word(span.start) == "no" and message.has("faulty") and not message.says("not")
    )
    if is_affirmed or (
        not is_an_answer and any(map(message.is_negated, message.cues_of("change", within=span)))
    ):
        return "keep"
    if not slot.parent:
        return "recall" if message.says("request", within=span) and stance != "cancel" else stance
    if _comes_first(message, span) and scene.asked and not slot.holds(scene.asked.path):
        return "jump"  # 'I cannot say until we have done the car.'
    if any(map(message.is_negated, message.cues_of("jump", within=before))):
        return "postpone"  # 'I do not want to talk about that yet.'
    is_held = any(map(slot.holds, scene.memory.answers)) and not slot.node.spec.repeat
    if is_held and message.has("disowns", within=before):
        return "change"
    is_graded = message.has("up", "down", within=before) and not message.has(
        "refuse", "jump", "first", *ENQUIRIES
    )
    is_chosen = scene.is_on_a_detour and _is_only_named(message, span) and not is_cued(message, span)
    return "change" if is_held and (is_graded or is_chosen) and not is_negated else stance


def _asks_what(message: Message, span: Span, stance: str | None, slot: Slot) -> str | None:
    """'What is a deposit?' asks for a meaning; 'what is the deposit?' and 'deposit?' for a value, if any."""
    first, second, third = (message.reading.word(span.start + place) for place in range(3))
    is_a_what = first == "what" and second in ("is", "are", "does", "will")
    is_bare = _is_only_named(message, span) and message.is_question(span)
    if (first, second) == ("how", "much"):
        return "recall"
    if message.strays(span) or not (is_a_what or is_bare):
        return None
    if message.reading.word(span.end - 1) == "for":
        return "why"
    if third in ("a", "an") or message.has("explain", within=span):
        return "explain"
    is_worked_out = slot.node.type is not None and not slot.node.is_given
    has_a_value = is_known(message.scene.sheet.value(slot)) or message.has("recall", "rest")
    if is_worked_out and second == "is":
        return "recall"
    return stance if stance in ("explain", "why", "refuse") else "recall" if has_a_value else "explain"


def _is_only_named(message: Message, span: Span) -> bool:
    return len(span) <= sum(map(len, message.mentions_in(span))) + 1


def _comes_first(message: Message, span: Span) -> bool:
    """'After the car', 'once we have done the car'."""
    before = Span(span.start, message.mentions_in(span)[0].start)
    is_led = any(message.reading.word(cue.end) != "all" for cue in message.cues_of("prior", within=before))
    return is_led and not message.has("refuse", within=span)


def _where_to(
    message: Message, span: Span, stance: str | None, slot: Slot
) -> Literal["revisit", "jump"] | None:
    """A part that is only named is one to change if the user was asked what to change, else one to go to."""
    scene = message.scene
    is_bare = not message.strays(span) and stance != "other"
    wants_goods = any(one.is_of_goods for one in message.mentions_in(span)) and not message.is_question(span)
    if slot == scene.awaited or not (is_bare or wants_goods or stance in ("jump", "more", "undo")):
        return None
    is_choosing = scene.question is not None and scene.question.kind in ("change", "repair", "review")
    return "revisit" if is_choosing and scene.sheet.value(slot) and not slot.is_list else "jump"


def _is_none_of_it(message: Message, span: Span, slot: Slot) -> bool:
    """'No bags' is a count."""
    node = slot.node
    if node.type != "number" or not node.is_given or node.spec.optional or slot.opens_an_optional_part:
        return False
    follows_no = any(message.reading.word(one.start - 1) == "no" for one in message.mentions_in(span))
    return follows_no and not message.scene.sheet.exceeded(slot, 0)


def _turns_down(message: Message, span: Span, stance: str | None, slot: Slot) -> bool:
    """Since that throws answers away, it takes a word for it, or a classifier that is sure."""
    is_offered = slot == message.scene.asked and slot.is_part
    if stance == "jump" and _comes_first(message, span):
        return False
    if any(map(message.is_negated, message.mentions_in(span))) or message.says("veto", within=span):
        return True
    if is_offered and message.says("not", within=span):
        return True
    is_worded = is_cued(message, span) or message.says("no", "not", "forget", "nay", within=span)
    is_sure = message.stance(span)(stance or "") > SURE and not message.is_question(span)
    return stance in ("refuse", "cancel", "no", "enough") and (is_worded or is_sure)
