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


def on_the_named(message: Message, span: Span, stance: str | None, slots: list[Slot]) -> list[Move]:
    slot, scene = slots[0], message.scene
    stance = _refined(message, span, stance, slot)
    match stance:
        case "explain":
            return [Explain(slot.path)]
        case "why":
            return [Justify(slot.path)]
        case "recall" | "summary":
            return [Recall(one.path) for one in slots]
        case _ if not slot.parent:
            return on_the_question(message, {"refuse": "cancel", "jump": "resume"}.get(stance or "", stance))
        case "postpone":
            return [Postpone(slot.path)]
        case "keep":
            return [Keep() if scene.is_on_a_detour else Pause()]
        case "unsure":
            return [Unsure(scene.asked.path)] if scene.asked and slot.holds(scene.asked.path) else []
        case "enough" if slot.is_list:
            return [NoMore(slot.path)]
        case "more" if not slot.node.spec.repeat and (moves := on_the_question(message, stance)):
            return moves
    is_refused = _turns_down(message, span, stance)
    if (
        slot.node.type == "yes_no"
        and slot.node.is_given
        and stance != "change"
        and not message.has("jump", "first", within=span)
    ):
        return [] if message.says("question", within=span) else [Give(slot.path, not is_refused)]
    if _is_none_of_it(message, span, slot):
        return [Give(slot.path, 0)]
    kind = (
        "revisit"
        if stance == "change"
        else "refuse"
        if is_refused
        else _where_to(message, span, stance, slot)
    )
    if kind == "refuse":
        slots = [removable(message, one) for one in slots]
    return one_of([Option(kind, one.path) for one in slots]) if kind else []


def _refined(message: Message, span: Span, stance: str | None, slot: Slot) -> str | None:
    """The stance, where the form of the words around a name says more than cues and classifier."""
    if asked := _asks_what(message, span, stance, slot):
        return asked
    mentions = message.mentions_in(span)
    scene, is_negated = message.scene, any(map(message.is_negated, mentions))
    is_affirmed = message.has("right", within=span) and not (is_negated or message.is_question(span))
    if is_affirmed or any(map(message.is_negated, message.cues_of("change", within=span))):
        return "keep"
    if any(map(message.is_negated, message.cues_of("jump", within=Span(span.start, mentions[0].start)))):
        return "postpone"  # 'I do not want to talk about that yet.'
    if not slot.parent:
        return "recall" if message.says("request", within=span) and stance != "cancel" else stance
    is_held = any(slot.holds(path) for path in scene.memory.answers) and not slot.node.spec.repeat
    is_graded = message.has("up", "down", within=Span(span.start, mentions[-1].start))
    is_graded &= not message.has("refuse", "jump", "first", *ENQUIRIES)
    is_chosen = scene.is_on_a_detour and _is_only_named(message, span) and not is_cued(message, span)
    return "change" if is_held and (is_graded or is_chosen) and not is_negated else stance


def _asks_what(message: Message, span: Span, stance: str | None, slot: Slot) -> str | None:
    """'What is a deposit?' asks for a meaning; 'what is the deposit?' and 'deposit?' for a value, if any."""
    first, second, third = (message.reading.word(span.start + place) for place in range(3))
    is_a_what = first == "what" and second in ("is", "are", "does", "will")
    is_bare = _is_only_named(message, span) and message.clause_of(span).question_mark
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


def _where_to(
    message: Message, span: Span, stance: str | None, slot: Slot
) -> Literal["revisit", "jump"] | None:
    """A part that is only named is one to change if the user was asked what to change, else one to go to."""
    scene = message.scene
    is_bare = not message.strays(span) and stance != "other"
    is_of_goods = any(
        mention.is_of_goods for mention in message.mentions_in(span)
    ) and not message.is_question(span)
    if slot == scene.awaited or not (is_bare or is_of_goods or stance in ("jump", "more", "undo")):
        return None
    is_choosing = scene.question is not None and scene.question.kind in ("change", "repair", "review")
    return "revisit" if is_choosing and scene.sheet.value(slot) and not slot.is_list else "jump"


def _is_none_of_it(message: Message, span: Span, slot: Slot) -> bool:
    """'No bags' is a count."""
    is_a_count = slot.node.type == "number" and slot.node.is_given and not slot.node.spec.optional
    follows_no = any(message.reading.word(one.start - 1) == "no" for one in message.mentions_in(span))
    return (
        is_a_count
        and follows_no
        and not (slot.opens_an_optional_part or message.scene.sheet.exceeded(slot, 0))
    )


def _turns_down(message: Message, span: Span, stance: str | None) -> bool:
    """Since that throws answers away, it takes a word for it, or a classifier that is sure."""
    if any(map(message.is_negated, message.mentions_in(span))) or message.says("veto", within=span):
        return True
    is_worded = is_cued(message, span) or message.says("no", "not", "forget", "nay", within=span)
    is_sure = message.stance(span)(stance or "") > SURE and not message.is_question(span)
    return stance in ("refuse", "cancel", "no", "enough") and (is_worded or is_sure)
