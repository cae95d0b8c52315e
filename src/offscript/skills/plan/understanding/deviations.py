"""The move that a stance makes: on the step that is named, or else on the question in hand."""

from typing import Literal

from offscript.dialogue.moves import Begin, Cancel, Move, Repeat, Restart, Undo
from offscript.language.phrases import Span
from offscript.language.reading import SURE
from offscript.skills.plan.expressions import is_known
from offscript.skills.plan.memory import Option
from offscript.skills.plan.moves import (
    Explain,
    Give,
    Jump,
    Justify,
    Keep,
    NoMore,
    Pause,
    Postpone,
    Recall,
    Refuse,
    Revisit,
    Unsure,
    one_of,
)
from offscript.skills.plan.tree import Slot
from offscript.skills.plan.understanding.message import Message
from offscript.skills.plan.understanding.stances import ENQUIRIES, is_cued, stance_of
from offscript.skills.plan.understanding.targets import named_in

_OF_THE_WHOLE: dict[str | None, list[Move]] = {
    "restart": [Restart(), Begin()], "cancel": [Cancel()], "undo": [Undo()], "repeat": [Repeat()],
    "summary": [Recall("")], "change": [Revisit("")], "resume": [Begin()], "wait": [Pause()],
}  # fmt: skip
# These are about a thing. If that is one that the plan does not know, they are not about the plan.
_TAKE_AN_OBJECT = ("explain", "recall", "cancel", "restart", "change", "refuse", "jump", "more")
# These can stand beside a value with no name to them: 'two, and that is all'.
_STAND_ALONE = ("restart", "summary", "explain", "why", "enough", "more")


def deviations(message: Message, segments: list[Span]) -> list[Move]:
    """The moves of the segments that give no value."""
    moves: list[Move] = []
    previous, is_whole = None, len(segments) == len(message.segments)
    for segment in segments:
        stance = previous if _only_continues(message, segment) else stance_of(message, segment)
        if named := named_in(message, segment, by_a_hint=stance in ENQUIRIES):
            moves += [move for slots in named for move in _on_the_named(message, segment, stance, slots)]
            previous = "refuse" if message.says("no", "not", within=segment) else stance
        elif (
            not is_whole
            and stance in _STAND_ALONE
            and is_cued(message, segment)
            and not message.strays(segment)
        ):
            moves += _on_the_question(message, stance) if stance != "enough" else _closing_a_list(message)
    return moves or (_of_the_unnamed(message) if is_whole else [])


def _only_continues(message: Message, segment: Span) -> bool:
    """The second half of 'skip this and that'."""
    is_bare = len(segment) <= sum(map(len, message.mentions_in(segment))) + 2
    return is_bare and segment.start > 0 and message.reading.word(segment.start) == "and"


def _on_the_named(message: Message, span: Span, stance: str | None, slots: list[Slot]) -> list[Move]:
    slot, scene = slots[0], message.scene
    if stance not in ("explain", "why", "refuse") and _asks_what(message, span):
        stance = "recall" if is_known(scene.sheet.value(slot)) or message.has("recall", "rest") else "explain"
    match stance:
        case "explain":
            return [Explain(slot.path)]
        case "why":
            return [Justify(slot.path)]
        case "recall" | "summary":
            return [Recall(one.path) for one in slots]
        case _ if not slot.parent:
            return _on_the_question(message, {"refuse": "cancel", "jump": "resume"}.get(stance or "", stance))
        case "postpone":
            return [Postpone(slot.path)]
        case "keep":
            return [Keep()]
        case "unsure":
            return [Unsure(scene.asked.path)] if scene.asked and slot.holds(scene.asked.path) else []
        case "enough" if slot.is_list:
            return [NoMore(slot.path)]
        case "more" if not (slot.is_list or slot.node.spec.repeat) and (
            moves := _on_the_question(message, stance)
        ):
            return moves
    if slot.node.type == "yes_no" and slot.node.is_given and stance != "change":
        is_asked = message.says("question", within=span)
        return [] if is_asked else [Give(slot.path, not _turns_down(message, span, stance))]
    kind = _what_is_wanted(message, span, stance, slot)
    if kind == "refuse":
        slots = [_removable(message, one) for one in slots]
    return one_of([Option(kind, one.path) for one in slots]) if kind else []


def _what_is_wanted(
    message: Message, span: Span, stance: str | None, slot: Slot
) -> Literal["revisit", "refuse", "jump"] | None:
    scene = message.scene
    is_choosing = scene.question is not None and scene.question.kind in ("change", "repair", "review")
    is_graded = message.has("up", "down", within=span) and not message.has("refuse", within=span)
    if stance == "change" or (is_graded and is_choosing and stance not in ("jump", "more")):
        return "revisit"
    if _turns_down(message, span, stance):
        return "refuse"
    is_bare = not message.strays(span) and stance != "other"
    if slot == scene.awaited or not (is_bare or stance in ("jump", "more", "undo")):
        return None
    return "revisit" if is_choosing and scene.sheet.value(slot) and not slot.is_list else "jump"


def _turns_down(message: Message, span: Span, stance: str | None) -> bool:
    is_negated = any(map(message.is_negated, message.mentions_in(span))) or message.says("veto", within=span)
    return stance in ("refuse", "cancel", "no", "enough") or is_negated


def _asks_what(message: Message, span: Span) -> bool:
    """'What is the delay?', or only 'delay?'"""
    is_only_named = len(span) <= sum(map(len, message.mentions_in(span))) + 1
    opening = message.reading.word(span.start), message.reading.word(span.start + 1)
    is_a_what = opening[0] == "what" and opening[1] in ("is", "are", "does")
    return (is_a_what or (is_only_named and message.clause_of(span).question_mark)) and not message.strays(
        span
    )


def _removable(message: Message, slot: Slot) -> Slot:
    """'Remove the item' is said of a list's only entry."""
    entries = message.scene.sheet.entries(slot) if slot.is_list else []
    return entries[0] if len(entries) == 1 and slot != message.scene.asked else slot


def _of_the_unnamed(message: Message) -> list[Move]:
    """For a message that names no step: the stance of the whole, or else of its last clause that has one."""
    reading = message.reading
    for span in dict.fromkeys((message.whole, *reversed(reading.clauses[-3:]))):
        stance, strays = stance_of(message, span), message.strays(span)
        has_an_object = any(
            reading.word(i - 1) in ("a", "an", "the", "my") or reading.tokens[i].rare for i in strays
        )
        is_clear = len(strays) < 2 or message.stance(span)(stance or "") > SURE
        is_ours = not (has_an_object and stance in _TAKE_AN_OBJECT)
        if is_clear and is_ours and (moves := _on_the_question(message, stance)):
            return moves
    return []


def _on_the_question(message: Message, stance: str | None) -> list[Move]:
    scene = message.scene
    asked, kind = scene.asked, scene.question and scene.question.kind
    is_a_detour = kind in ("repair", "revisit", "change") or (kind == "proposal" and scene.memory.wishes)
    match stance:
        case "explain" | "why":
            return [(Explain if stance == "explain" else Justify)(asked.path if asked else "")]
        case "recall":
            rest = [one for one in scene.steps if "propose" in one.node.formulas and message.has("rest")]
            return [Recall(rest[0].path)] if rest else [Recall("", guessed=not message.has("recall"))]
        case "more":
            return [Jump(one.path) for one in _lists(message)[:1]]
        case "keep" | "enough" | "refuse" if is_a_detour:
            return [Keep()]
        case "cancel" if is_a_detour and message.says("forget"):
            return [Keep()]
        case "postpone" if kind == "review":
            return [Pause()]
        case _ if asked is None:
            pass
        case "keep" | "enough" | "refuse" | "unsure" if kind == "more":
            return [NoMore(asked.path)]
        case "keep" if kind in ("proposal", "volunteered"):
            return []
        case "keep" | "enough" | "refuse":
            # 'I don't want it', asked how many of an item, is said of the item.
            is_of_the_entry = asked.subject.is_entry and message.says("it") and message.says("want")
            return [Refuse((asked.subject if is_of_the_entry else asked).path)]
        case "unsure":
            return [Unsure(asked.path)]
        case "postpone":
            is_begun = any(asked.subject.holds(path) for path in scene.memory.answers)
            return [Postpone((asked if is_begun else asked.subject).path)]
        case "change" if kind in ("proposal", "volunteered"):
            return [Revisit(asked.path)]
    return _OF_THE_WHOLE.get(stance, [])


def _lists(message: Message) -> list[Slot]:
    """Those that can be added to, the one in hand first."""
    sheet, asked = message.scene.sheet, message.scene.asked
    lists = [slot for slot in sheet.slots if slot.is_list and sheet.is_reachable(slot)]
    return sorted(lists, key=lambda slot: not (asked and slot.holds(asked.path)))


def _closing_a_list(message: Message) -> list[Move]:
    asked = message.scene.asked
    return [NoMore(one.path) for one in _lists(message)[:1] if asked and one.holds(asked.path)]
