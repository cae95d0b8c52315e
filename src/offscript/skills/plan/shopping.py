"""The steps of a plan that pick from a catalog, and the orders that confirming the plan places."""

from collections import defaultdict
from dataclasses import replace

from pydantic import JsonValue

from offscript.dialogue.skill import Handover
from offscript.orders import Item, Order, Ordered, OrderPlaced, Picked, notify
from offscript.skills.deeds.performance import Failed
from offscript.skills.plan import values, wording
from offscript.skills.plan.exchange import Exchange
from offscript.skills.plan.expressions import is_known
from offscript.skills.plan.memory import Option
from offscript.skills.plan.sheet import Sheet
from offscript.skills.plan.tree import Slot

QUANTITY = "quantity"
"""The step beside an item that says how many of it."""


def restock(turn: Exchange) -> bool:
    """Bring the items up to date with their catalogs. If one has gone or changed its price, say so: True."""
    answers, said = dict(turn.memory.answers), len(turn.acts)
    for slot, old in _items(turn.sheet):
        if (new := turn.sellers[old.skill].item(old.key)) is None:
            turn.say("item_gone", name=old.name)
            del answers[slot.path]
            continue
        if new.price != old.price:
            turn.say("price_changed", name=new.name, price=wording.price(new))
        answers[slot.path] = values.stored(new)
    if answers != turn.memory.answers:
        turn.remember(answers=answers)
    return len(turn.acts) > said


def places_for(turn: Exchange, picked: Picked) -> list[Option]:
    """Where an item can go: to the step that wants one, or in place of an earlier item, or beside it."""
    sheet, item = turn.sheet, picked.item
    slots = [
        one for one in sheet.slots if one.node.spec.catalog == item.skill and not sheet.is_ruled_out(one)
    ]
    question = turn.question
    wanting = [one for one in slots if sheet.is_open(one) or one == question.slot]
    same = [one for one, held in _items(sheet) if held.key == item.key and held.skill == item.skill]
    further = [
        entry.child(one.node.key)
        for one in slots[-1:]
        if one.subject.is_entry and one.subject.parent and (entry := sheet.next_entry(one.subject.parent))
    ]
    if wanting:
        slots = [question.slot] if question.slot in wanting else wanting[:1]
    elif further and (picked.beside or (picked.beside is None and question.kind == "more")):
        slots = further
    else:
        slots = same[-1:] or (slots if picked.beside is False else slots[-1:] + further)
    return [Option("give", one.path, values.stored(item), _along(sheet, one, picked)) for one in slots]


def _along(sheet: Sheet, slot: Slot, picked: Picked) -> dict[str, JsonValue]:
    """What the user already told the catalog of the steps beside the item."""
    assert slot.parent
    sheet, along = sheet.edited({slot.path: values.stored(picked.item)}), dict[str, JsonValue]()
    for step in (one for one in sheet.children(slot.parent) if one.node.is_given):
        choices = (sheet.choices(step) or ()) if step.node.type == "choice" else ()
        wanted = [choice for choice in choices if choice in picked.wanted]
        if len(wanted) == 1 and len(choices) > 1:
            along[step.path] = wanted if step.node.spec.many else wanted[0]
        elif (step.node.key, step.node.type) == (QUANTITY, "number") and picked.quantity is not None:
            is_whole = picked.quantity.is_integer() or not step.node.whole
            if is_whole and not sheet.exceeded(step, picked.quantity):
                along[step.path] = values.stored(picked.quantity)
    return along


def is_in_stock(turn: Exchange) -> bool:
    """Whether there are enough of each item, over all the entries that hold it. If not, that is said."""
    wanted, lines = defaultdict[tuple[str, str], float](float), _ordered(turn.sheet)
    for slot, item in lines:
        wanted[item.skill, item.key] += _quantity(turn.sheet, slot)
    for _, item in lines:
        if item.stock is not None and wanted[item.skill, item.key] > item.stock:
            turn.say("too_few", name=item.name, stock=values.shown(item.stock))
            return False
    return True


def place_orders(turn: Exchange) -> None:
    """One order for each item, with its quantity and all that the plan has learnt."""
    sheet, notes = turn.sheet, dict[str, None]()
    context = replace(turn.context, effect_key=turn.memory.order_key or turn.context.effect_key)
    for slot, item in _ordered(sheet):
        order = Order.of(item, context, slot.path)
        order = replace(order, quantity=_quantity(sheet, slot), details=_details(sheet, slot))
        if slot.path not in turn.memory.placed:
            if (note := notify(context, turn.sellers[item.skill].on_accept, order)) is None:
                raise Failed
            turn.effects.append(OrderPlaced(order.reference, order))
            turn.remember(placed=(*turn.memory.placed, slot.path), order_key=context.effect_key)
            quantity = None if order.quantity == 1 else values.shown(order.quantity)
            turn.say("ordered", name=item.name, quantity=quantity, reference=order.reference)
            notes[note] = None
        turn.handovers[:] = [Handover(item.skill, (Ordered(item.key, order.reference),))]
    for note in notes:
        turn.quote(note)


def _items(sheet: Sheet) -> list[tuple[Slot, Item]]:
    return [
        (one, item) for one in sheet.slots if one.node.type == "item" and is_known(item := sheet.value(one))
    ]


def _ordered(sheet: Sheet) -> list[tuple[Slot, Item]]:
    return [(slot, item) for slot, item in _items(sheet) if slot.node.spec.order and _quantity(sheet, slot)]


def _quantity(sheet: Sheet, item: Slot) -> float:
    assert item.parent
    step = item.parent.node.children.get(QUANTITY)
    value = sheet.value(item.parent.child(QUANTITY)) if step and step.type == "number" else None
    return value if isinstance(value, int | float) else 1


def _details(sheet: Sheet, item: Slot) -> dict[str, JsonValue]:
    part = item.subject if item.subject.is_entry else None
    outside = [one for one in sheet.slots if not (part and part.parent and part.parent.holds(one.path))]
    own = sheet.filled(list(sheet.walk(part))) if part else {}
    prefix = f"{sheet.public_path(part)}." if part else ""
    return sheet.filled(outside) | {path.removeprefix(prefix): value for path, value in own.items()}
