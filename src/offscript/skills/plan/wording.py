"""A plan's steps and values as words. Every fact in a reply passes through here."""

from typing import Any

from offscript.dialogue.acts import Act, say
from offscript.language.tokens import is_plural
from offscript.orders import Item
from offscript.skills.plan.expressions import is_known
from offscript.skills.plan.scopes import rendered
from offscript.skills.plan.sheet import Sheet
from offscript.skills.plan.tree import Slot
from offscript.skills.plan.values import shown
from offscript.units import money

MOST_CHOICES = 12


def authored(sheet: Sheet, slot: Slot, key: str, value: Any = None) -> str | None:
    """One of the step's own sentences, filled in."""
    template = slot.node.templates.get(key)
    return rendered(template, sheet, slot, value) if template else None


def name(sheet: Sheet, slot: Slot) -> str:
    """What a slot is called, as in 'the ___'. Where a list has several entries, it says of which."""
    node, parent = slot.node, slot.parent
    if slot.is_entry:
        return entry_name(sheet, slot)
    label = (
        f"number of {node.label}"
        if node.type == "number" and is_plural(node.label) and " of " not in node.label
        else node.label
    )
    if parent is None or parent.parent is None:
        return label
    if parent.is_entry:
        is_alone, names_it = sheet.entries(parent.parent) == [parent], slot == sheet.children(parent)[0]
        return (
            label
            if is_alone
            else f"{label} for {_numbered(sheet, parent) if names_it else entry_name(sheet, parent)}"
        )
    if node.spec.label or slot.is_part or label != node.label or parent.node.key in node.key:
        return label
    # An emergency fund of $5,000, and not an emergency fund amount.
    return parent.node.label if node.key == "amount" else f"{parent.node.label} {label}"


def entry_name(sheet: Sheet, entry: Slot) -> str:
    """Its item or its first text, or its number if it has none of its own."""
    assert entry.parent
    first = sheet.children(entry)[0].node
    value = sheet.value(entry.child(first.key))
    is_shared = any(
        one != entry and sheet.value(one.child(first.key)) == value for one in sheet.entries(entry.parent)
    )
    is_named = first.type in ("item", "text") and is_known(value) and len(shown(value)) <= 60
    return shown(value) if is_named and not is_shared else _numbered(sheet, entry)


def _numbered(sheet: Sheet, entry: Slot) -> str:
    label, number = entry.node.label, int(sheet.public_path(entry).rpartition(".")[2]) + 1
    return f"{label[:-1] if is_plural(label) else label} {number}"


def price(item: Item) -> str | None:
    return None if item.price is None else money(item.price, item.currency)


def facts(sheet: Sheet, slots: list[Slot], *, anew: bool = False) -> tuple[Act, ...]:
    """The known values among these, each as 'the ___ is ___'."""
    return tuple(
        say(
            "plan.fact.yes_no" if slot.node.type == "yes_no" else "plan.fact",
            name=name(sheet, slot),
            value=shown(sheet.value(slot), slot.node),
            anew=anew,
        )
        for slot in slots
        if _is_shown(sheet, slot)
    )


def _is_shown(sheet: Sheet, slot: Slot) -> bool:
    return slot.node.type is not None and not slot.node.spec.hidden and is_known(sheet.value(slot))


def summary(sheet: Sheet, part: Slot) -> tuple[Act, ...]:
    """A line for each step or sub-plan of a part that has something to show."""
    lines: list[Act] = []
    for slot in sheet.children(part):
        details = [one for one in sheet.walk(slot) if _is_shown(sheet, one)]
        label = name(sheet, slot)
        if slot.is_list and details:
            lines += summary(sheet, slot)
        elif slot.node.spec.summary == "":
            continue
        elif not details:
            if slot.is_part and sheet.answers.get(slot.path) is False and sheet.condition(slot):
                lines.append(say("plan.line", name=label, values=(), labels=()))
        elif _is_complete(sheet, slot) and (text := authored(sheet, slot, "summary")):
            lines.append(say("plan.line.text", text=text))
        else:
            # An entry is already named by its first value.
            rest = [one for one in details if shown(sheet.value(one)) != label or not slot.is_entry]
            if not rest:
                lines.append(say("plan.line.text", text=label))
                continue
            values = tuple(shown(sheet.value(one), one.node) for one in rest)
            labels = tuple(one.node.label for one in rest) if len(slot.node.children) > 1 else ()
            lines.append(say("plan.line", name=label, values=values, labels=labels))
    return tuple(lines)


def _is_complete(sheet: Sheet, part: Slot) -> bool:
    return not any(map(sheet.is_open, sheet.walk(part)))


def explanation(sheet: Sheet, slot: Slot) -> str | None:
    """What the step means, or failing that, its sub-plan."""
    return authored(sheet, slot, "explain") or authored(sheet, slot.subject, "explain")


def expected(sheet: Sheet, slot: Slot) -> Act | None:
    """What kind of answer a step takes."""
    node = slot.node
    if not node.is_given:
        return None
    if node.type == "choice":
        choices = tuple(map(shown, sheet.choices(slot) or ()))
        more = max(len(choices) - MOST_CHOICES, 0)
        return say("plan.type.choice", choices=choices[:MOST_CHOICES], more=more, many=node.spec.many)
    low, high = (
        shown(bound, node) if is_known(bound := sheet.bound(slot, key)) else None for key in ("min", "max")
    )
    if node.type in ("number", "money"):
        is_bounded = high is not None or (node.spec.min is not None and node.type == "number")
        return say(f"plan.type.{node.type}", low=low if is_bounded else None, high=high, whole=node.whole)
    return say(
        f"plan.type.{node.type}", low=low if node.spec.min else None, high=high if node.spec.max else None
    )
