"""Answering by touch: quick replies to the question in hand, and the open steps as a form."""

from collections.abc import Iterator
from datetime import datetime

from offscript.dialogue.acts import Act, say
from offscript.dialogue.moves import Move
from offscript.dialogue.widgets import FieldType, Words, form, form_field, quick_replies
from offscript.language.times import settle
from offscript.skills.plan import values, wording
from offscript.skills.plan.agenda import Question
from offscript.skills.plan.compiling import literal
from offscript.skills.plan.moves import Give, Refuse
from offscript.skills.plan.sheet import Sheet
from offscript.skills.plan.tree import Slot
from offscript.skills.plan.understanding.fitting import checked, misfit
from offscript.skills.plan.understanding.message import Message

MOST_FIELDS = 8
MOST_QUICK_REPLIES = 8

_FIELD_TYPES: dict[str | None, FieldType] = {
    "text": "text", "number": "number", "money": "number", "date": "date", "time": "time",
    "datetime": "datetime", "email": "email", "phone": "phone", "choice": "choice", "yes_no": "choice",
}  # fmt: skip


def ways_to_answer(question: Question, sheet: Sheet) -> Iterator[Act]:
    slots = _fillable(sheet)[:MOST_FIELDS] if sheet.plan.spec.form and question.kind == "value" else []
    if len(slots) > 1 and question.slot in slots:
        yield form(_field(slot, sheet) for slot in slots)
        return
    if question.kind == "value" and question.slot.node.spec.prompt:
        return  # It brings its own buttons.
    answers: list[Words] = [say("button.yes"), say("button.no")] if question.takes_yes else []
    if question.kind in ("value", "revisit") and not answers:
        choices = _choices(question.slot, sheet)
        answers += choices if len(choices) <= MOST_QUICK_REPLIES else []
        answers += [say("button.skip")] if question.slot.node.spec.optional else []
    if answers:
        yield quick_replies(answers)


def filled_in(message: Message) -> list[Move]:
    """Each field is taken for its own step, whatever its words would mean in a sentence."""
    fields, slots = message.reading.fields, _fillable(message.scene.sheet)[:MOST_FIELDS]
    given = [_move(slot, fields[slot.path], message) for slot in message.scene.steps if slot.path in fields]
    left_blank = [slot for slot in slots if given and slot.path not in fields and slot.node.spec.optional]
    return [*given, *(Refuse(slot.path) for slot in left_blank)]


def _fillable(sheet: Sheet) -> list[Slot]:
    return [
        slot
        for slot in sheet.slots
        if slot.node.is_given and slot.node.type in _FIELD_TYPES and not slot.node.spec.hidden
        if sheet.applies(slot) and sheet.is_open(slot)
    ]


def _choices(slot: Slot, sheet: Sheet) -> list[str]:
    choices = (
        (True, False)
        if slot.node.type == "yes_no"
        else sheet.choices(slot)
        if slot.node.type == "choice"
        else ()
    )
    return [values.shown(choice) for choice in choices or ()]


def _field(slot: Slot, sheet: Sheet) -> Act:
    label = say("plan.label", name=wording.name(sheet, slot))
    kind = _FIELD_TYPES[slot.node.type]
    return form_field(slot.path, label, kind, _choices(slot, sheet), optional=slot.node.spec.optional)


def _move(slot: Slot, text: str, message: Message) -> Move:
    sheet, node = message.scene.sheet, slot.node
    value = literal(node, text)
    if node.type == "choice":
        value = next((one for one in sheet.choices(slot) or () if values.shown(one) == text), None)
        value = (value,) if value is not None and node.spec.many else value
    elif isinstance(value, datetime):
        value = settle(value.date(), value.time(), message.reading.at)
    if value is None or not values.has_the_form(node, value):
        return misfit(slot, "pattern", name=node.label)
    is_ordered = _FIELD_TYPES.get(node.type) in ("number", "date", "time", "datetime")
    return checked(slot, [value], message) if is_ordered else Give(slot.path, values.stored(value))
