"""The move that a stance makes: on the step that is named, or else on the question in hand."""

from typing import Literal

from offscript.dialogue.moves import Begin, Cancel, Move, Repeat, Restart, Undo
from offscript.language.phrases import Span
from offscript.language.reading import SURE
from offscript.skills.plan import values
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
from offscript.skills.plan.understanding.mentions import place_of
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
    stance = _refined(message, span, stance, slot)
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
            return [Keep() if scene.is_on_a_detour else Pause()]
        case "unsure":
            return [Unsure(scene.asked.path)] if scene.asked and slot.holds(scene.asked.path) else []
        case "enough" if slot.is_list:
            return [NoMore(slot.path)]
        case "more" if not slot.node.spec.repeat and (moves := _on_the_question(message, stance)):
            return moves
    is_refused = _turns_down(message, span, stance)
    if slot.node.type == "yes_no" and slot.node.is_given and stance != "change":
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
        slots = [_removable(message, one) for one in slots]
    return one_of([Option(kind, one.path) for one in slots]) if kind else []


def _refined(message: Message, span: Span, stance: str | None, slot: Slot) -> str | None:
    """The stance, where the form of the words around a name says more than cues and classifier."""
    if asked := _asks_what(message, span, stance, slot):
        return asked
    scene, is_negated = message.scene, any(map(message.is_negated, message.mentions_in(span)))
    is_affirmed = message.has("right", within=span) and not (is_negated or message.is_question(span))
    if is_affirmed or any(map(message.is_negated, message.cues_of("change", within=span))):
        return "keep"
    if not slot.parent:
        return "recall" if message.says("request", within=span) and stance != "cancel" else stance
    is_held = any(slot.holds(path) for path in scene.memory.answers) and not slot.node.spec.repeat
    is_graded = message.has("up", "down", within=span) and not message.has(
        "refuse", "jump", "first", *ENQUIRIES
    )
    is_chosen = scene.is_on_a_detour and _is_only_named(message, span) and not is_cued(message, span)
    return "change" if is_held and (is_graded or is_chosen) and not is_negated else stance


def _asks_what(message: Message, span: Span, stance: str | None, slot: Slot) -> str | None:
    """'What is a deposit?' asks for a meaning; 'what is the deposit?' and 'deposit?' for a value, if any."""
    first, second, third = (message.reading.word(span.start + place) for place in range(3))
    is_a_what = first == "what" and second in ("is", "are", "does")
    is_bare = _is_only_named(message, span) and message.clause_of(span).question_mark
    if message.strays(span) or not (is_a_what or is_bare):
        return None
    if third in ("a", "an") or message.has("explain", within=span):
        return "explain"
    has_a_value = is_known(message.scene.sheet.value(slot)) or message.has("recall", "rest")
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
    is_negated = any(map(message.is_negated, message.mentions_in(span))) or message.says("veto", within=span)
    return stance in ("refuse", "cancel", "no", "enough") or is_negated


def _removable(message: Message, slot: Slot) -> Slot:
    """'Remove the item' is said of a list's only entry."""
    entries = message.scene.sheet.entries(slot) if slot.is_list else []
    return entries[0] if len(entries) == 1 and slot != message.scene.asked else slot


def _of_the_unnamed(message: Message) -> list[Move]:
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
        if is_clear and is_ours and (moves := _on_the_question(message, stance)):
            return moves
    return []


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


def _on_the_question(message: Message, stance: str | None) -> list[Move]:
    scene = message.scene
    asked, kind = scene.asked, scene.question and scene.question.kind
    match stance:
        case "explain" | "why":
            return [(Explain if stance == "explain" else Justify)(asked.path if asked else "")]
        case "recall":
            rest = [one for one in scene.steps if "propose" in one.node.formulas and message.has("rest")]
            return [Recall(rest[0].path)] if rest else [Recall("", guessed=not message.has("recall"))]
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
            return [Refuse(_removable(message, one).path) for one in _lists(message)[:1]]
        case _ if asked is None:
            pass
        case "keep" | "enough" | "refuse" | "unsure" if kind == "more":
            return [NoMore(asked.path)]
        case "keep" | "enough" if kind in ("proposal", "volunteered"):
            return []
        case "enough" if kind == "value" and not (asked.node.spec.optional or asked.opens_an_optional_part):
            return [Pause()]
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


def _closing_a_list(message: Message) -> list[Move]:
    asked = message.scene.asked
    return [NoMore(one.path) for one in _lists(message)[:1] if asked and one.holds(asked.path)]
