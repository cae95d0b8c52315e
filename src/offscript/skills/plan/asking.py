"""The question in hand, as words."""

from datetime import date, time

from offscript.dialogue.acts import Act, say
from offscript.language.tokens import words_of
from offscript.skills.plan import values, wording
from offscript.skills.plan.agenda import Question
from offscript.skills.plan.expressions import is_known
from offscript.skills.plan.memory import Memory, Option
from offscript.skills.plan.sheet import AS_PROPOSED, Sheet
from offscript.skills.plan.tree import Slot

# The step's own wording for each kind of question.
_AUTHORED = {
    "value": "ask", "whether": "ask", "item": "ask", "proposal": "ask_proposed",
    "volunteered": "ask_volunteered", "more": "ask_more",
}  # fmt: skip


def ask(question: Question, sheet: Sheet, memory: Memory) -> list[Act]:
    slot, name = question.slot, wording.name(sheet, question.slot)
    value = None if question.value is None else values.shown(question.value, slot.node)
    match question.kind:
        case "review" if memory.placed:
            return [say("plan.ask.retry")]
        case "review":
            return [
                say("plan.review", lines=wording.summary(sheet, slot)),
                say("plan.ask.review", orders=sheet.plan.orders),
            ]
        case "which":
            return [_which(memory.doubts[0], sheet)]
        case "change":
            steps = [one for one in sheet.children(slot) if one.node.is_given and not one.node.spec.hidden]
            labels = tuple(one.node.label for one in steps) if slot.parent else ()
            return [say("plan.ask.change", name=name if slot.parent else None, labels=labels)]
        case "repair":
            wished = sheet.edited(memory.wishes).value(slot)
            value = values.shown(wished, slot.node) if slot.node.type and is_known(wished) else None
            return [say("plan.ask.repair", name=name, value=value)]
        case "value" | "revisit" if half := memory.halves.get(slot.path):
            return [say("plan.ask.time" if "-" in half else "plan.ask.day", half=_half(half))]
        case "value" if memory.prompt and memory.asked == str(question):
            return list(memory.prompt)
        case "proposal" if question.value != sheet.proposal(slot):
            return [say("plan.ask.remedy", name=name, value=value)]
        case "revisit":
            return [say("plan.ask.revisit", name=name, value=value), *_choices(slot, sheet, "")]
    text = wording.authored(sheet, slot, _AUTHORED[question.kind], question.value)
    kind = "yes_no" if (question.kind, slot.node.type) == ("value", "yes_no") else question.kind
    acts = [say("plan.text", text=text) if text else say(f"plan.ask.{kind}", name=name, value=value)]
    if question.kind == "value":
        acts += _choices(slot, sheet, text or "")
        if slot.node.default is not None and slot.node.type != "yes_no":
            default = values.shown(values.loaded(slot.node, slot.node.default), slot.node)
            acts.append(say("plan.ask.default", value=default))
    return acts


def _choices(slot: Slot, sheet: Sheet, asked: str) -> list[Act]:
    """The choices, unless the question has named them."""
    choices = (sheet.choices(slot) or ()) if slot.node.type == "choice" else ()
    if all(set(words_of(str(choice))) <= set(words_of(asked)) for choice in choices):
        return []
    return [say("plan.ask.choices", expected=wording.expected(sheet, slot))]


def _half(half: str) -> str:
    return values.shown(date.fromisoformat(half) if "-" in half else time.fromisoformat(half))


def _which(options: tuple[Option, ...], sheet: Sheet) -> Act:
    """The options differ in their value or in their step, and are named by whichever it is."""
    slots = [sheet.plan[option.path] for option in options]
    said = tuple(_value_of(option, slot) for option, slot in zip(options, slots, strict=True))
    if slots[0].node.type == "item" and options[0].kind == "give":
        replaced = tuple(old.name for slot in slots if is_known(old := sheet.value(slot)))
        return say("plan.ask.instead", value=said[0], replaced=replaced, can_add=len(replaced) < len(slots))
    if len(set(slots)) == 1:
        return say("plan.ask.which_value", values=tuple(filter(None, said)))
    return say("plan.ask.which_step", value=said[0], names=tuple(wording.name(sheet, slot) for slot in slots))


def _value_of(option: Option, slot: Slot) -> str | None:
    if option.kind == "half":
        return _half(str(option.value))
    if option.kind != "give" or option.value == AS_PROPOSED:
        return None
    return values.shown(values.loaded(slot.node, option.value), slot.node)
