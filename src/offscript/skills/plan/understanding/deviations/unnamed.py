"""The move of a stance that names no step, and so is toward the question in hand or the whole plan."""

from offscript.dialogue.moves import Begin, Cancel, Move, Repeat, Restart, Undo
from offscript.language.reading import SURE
from offscript.skills.plan import values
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
)
from offscript.skills.plan.tree import Slot
from offscript.skills.plan.understanding.entries import copied_item
from offscript.skills.plan.understanding.mentions import place_of
from offscript.skills.plan.understanding.message import Message
from offscript.skills.plan.understanding.stances import is_cued, stance_of

_OF_THE_WHOLE: dict[str | None, list[Move]] = {
    "restart": [Restart(), Begin()], "cancel": [Cancel()], "undo": [Undo()], "repeat": [Repeat()],
    "summary": [Recall("")], "change": [Revisit("")], "resume": [Begin()], "wait": [Pause()],
}  # fmt: skip
# These are about a thing. If that is one that the plan does not know, they are not about the plan.
_TAKE_AN_OBJECT = ("explain", "recall", "cancel", "restart", "change", "refuse", "jump", "more")


def of_the_unnamed(message: Message) -> list[Move]:
    """For a message that names no step: the stance of the whole, or else of its last clause with a cue."""
    reading = message.reading
    if remedy := _remedy(message):
        return remedy
    cued = [clause for clause in reversed(reading.clauses[-3:]) if is_cued(message, clause)]
    for span in (message.whole, *cued):
        stance, strays = stance_of(message, span), message.strays(span)
        has_an_object = any(
            reading.word(i - 1) in ("a", "an", "the", "my") or reading.tokens[i].rare for i in strays
        )
        is_clear = len(strays) < 2 or message.stance(span)(stance or "") > SURE
        is_ours = not (has_an_object and stance in _TAKE_AN_OBJECT)
        if is_clear and is_ours and (moves := on_the_question(message, stance)):
            return moves
    return []


def on_the_question(message: Message, stance: str | None) -> list[Move]:
    scene = message.scene
    asked, kind = scene.asked, scene.question and scene.question.kind
    match stance:
        case "explain" | "why":
            return [(Explain if stance == "explain" else Justify)(_in_question(message))]
        case "recall":
            rest = [one for one in scene.steps if "propose" in one.node.formulas and message.has("rest")]
            return [Recall(rest[0].path)] if rest else [Recall("", guessed=not message.has("recall"))]
        case "more" if kind == "repair":
            return [Revisit("")]
        case "more" if message.says("same") and (copies := _another_of_the_same(message)):
            return copies
        case "more":
            return [Jump(one.path) for one in _lists(message)[:1]]
        case "keep" | "enough" | "refuse" if scene.is_on_a_detour:
            return [Keep()]
        case "cancel" if scene.is_on_a_detour and message.says("forget"):
            return [Keep()]
        case "cancel" | "restart" if _only_wonders(message):
            return []
        case "postpone" | "unsure" if kind == "review":
            return [Pause() if stance == "postpone" else Unsure("")]
        case "refuse" if (
            kind == "review" and message.says("it") and (message.says("want") or not message.says("buy"))
        ):
            return [Refuse(removable(message, one).path) for one in _lists(message)[:1]]
        case _ if asked is None:
            pass
        case "keep" | "enough" | "refuse" | "unsure" if kind == "more":
            return [NoMore(asked.path)]
        case "keep" | "enough" if kind in ("proposal", "volunteered"):
            return []
        case "enough" if kind == "value" and not (asked.node.spec.optional or asked.opens_an_optional_part):
            return [Pause()]
        case "keep" if kind == "value" and message.reading.is_only("forget") and not asked.can_be_left_out:
            return [Cancel()]  # 'Never mind.'
        case "keep" | "enough" | "refuse":
            # 'I don't want it', asked how many of an item, is said of the item.
            is_of_the_entry = asked.subject.is_entry and message.says("it") and message.says("want")
            return [Refuse((asked.subject if is_of_the_entry else asked).path)]
        case "unsure":
            return [Unsure(asked.path)]
        case "postpone" if asked.node.type == "yes_no" and message.says("not") and len(message.whole) < 4:
            return [Give(asked.path, False)]  # 'Not yet.'
        case "postpone":
            is_begun = any(asked.subject.holds(path) for path in scene.memory.answers)
            return [Postpone((asked if is_begun else asked.subject).path)]
        case "change" if kind in ("proposal", "volunteered"):
            return [Revisit(asked.path)]
    return _OF_THE_WHOLE.get(stance, [])


def closing_a_list(message: Message) -> list[Move]:
    asked = message.scene.asked
    return [NoMore(one.path) for one in _lists(message)[:1] if asked and one.holds(asked.path)]


def removable(message: Message, slot: Slot) -> Slot:
    """'Remove the item' is said of a list's only entry."""
    entries = message.scene.sheet.entries(slot) if slot.is_list else []
    return entries[0] if len(entries) == 1 and (slot != message.scene.asked or message.says("the")) else slot


def _in_question(message: Message) -> str:
    """What a bare 'why?' is about: a figure that it quotes, the step in hand, or what the plan comes to."""
    scene, figures = message.scene, [one.amounts[0].value for one in message.reading.quantities]
    derived = [
        slot
        for slot in scene.sheet.slots
        if slot.node.type and not slot.node.is_given and not slot.node.spec.hidden
    ]
    is_proposed = scene.question is not None and scene.question.value in figures
    quoted = [slot for slot in derived if scene.sheet.value(slot) in figures and not is_proposed]
    is_of_a_price = message.strays(message.whole) and not scene.asked
    return next(
        (slot.path for slot in (*quoted, scene.asked, *(derived[-1:] if is_of_a_price else ())) if slot), ""
    )


def _remedy(message: Message) -> list[Move]:
    """'The first option', of those named for a conflict."""
    remedies = list(message.scene.remedies.items())
    parts = list(dict.fromkeys(slot if value is not None else slot.subject for slot, value in remedies))
    places = (place_of(cue.kind, len(parts)) for cue in message.reading.cues if len(message.whole) < 7)
    chosen = [parts[place] for place in places if place is not None][:1]
    return [
        Revisit(one.path)
        if (value := dict(remedies).get(one)) is None
        else Give(one.path, values.stored(value))
        for one in chosen
    ]


def _only_wonders(message: Message) -> bool:
    """'Can I cancel later?' and 'what if I cancel?' ask about the terms; 'can we cancel?' does not."""
    reading = message.reading
    is_asked = any(map(reading.asks, reading.clauses))
    has_terms = message.says("some day", "supposing", "condition", "question") or reading.word(
        len(message.whole) - 2
    ) in ("for", "without")
    return is_asked and (has_terms or bool(message.strays(message.whole) or message.findings))


def _lists(message: Message) -> list[Slot]:
    """Those that can be added to, the one in hand first."""
    sheet, asked = message.scene.sheet, message.scene.asked
    lists = [slot for slot in sheet.slots if slot.is_list and sheet.is_reachable(slot)]
    return sorted(lists, key=lambda slot: not (asked and slot.holds(asked.path)))


def _another_of_the_same(message: Message) -> list[Move]:
    entries = (message.scene.sheet.next_entry(one) for one in _lists(message)[:1])
    return [copy for entry in filter(None, entries) for _, copy in copied_item(message.scene, entry)]
