"""Placing and cancelling orders."""

from collections.abc import Sequence
from dataclasses import replace

from offscript.dialogue.acts import Call, say
from offscript.orders import FIND_ORDERS, Order, OrderCancelled, OrderPlaced, notify
from offscript.skills.catalog import wording
from offscript.skills.catalog.deciding import propose
from offscript.skills.catalog.exchange import Exchange
from offscript.skills.catalog.handing_over import item_at, pass_on
from offscript.skills.catalog.memory import Question
from offscript.skills.catalog.moves import Accept, CancelOrder
from offscript.skills.catalog.offering import present, select
from offscript.skills.catalog.revising import constrain
from offscript.units import money

MOST_SHOWN = 5


def accept(turn: Exchange, move: Accept) -> None:
    """Order the item, but only if it is the one meant, in stock, as described, and at the price told."""
    memory, shelf = turn.memory, turn.shelf
    keys = move.items or ((memory.offer,) if memory.offer else ())
    if not keys:
        if memory.listed:
            turn.ask(Question("which_to_order"), "ask.which_meant")
        else:
            turn.say("nothing_to_order")
            propose(turn, constrain(turn, move.conditions))
        return
    row = turn.rows(keys)[0]
    if len(keys) > 1 or not shelf.table.available[row]:
        select(turn, turn.rows(keys))
        return
    if failed := [wish for wish in move.conditions if not wish.is_soft and not shelf.meets(wish, row)]:
        turn.say("order.condition_failed")
        turn.state(row, [wish.column for wish in failed], by_name=True)
        propose(turn, constrain(turn, move.conditions))
        return
    _confirm_or_place(turn, move, row)


def _confirm_or_place(turn: Exchange, move: Accept, row: int) -> None:
    memory, shelf, key = turn.memory, turn.shelf, turn.shelf.table.keys[row]
    was_asked = turn.pending is not None and turn.pending.kind == "confirm"
    checked = {wish.column for wish in move.conditions if not wish.is_soft}
    vague = any(wish.column not in checked for wish in move.conditions)
    unpriced = [shelf.price.header] if shelf.price and shelf.price_of(row) is None and not was_asked else []
    stray_figures = move.figures and not turn.client
    if stray_figures:
        turn.say("order.no_figures")
    if memory.order and key == memory.offer and not was_asked:
        turn.ask(Question("confirm"), "order.already", name=turn.name(row), reference=memory.order)
    elif (
        turn.client
        and (move.clear or (turn.is_awaited and move.beside is not None))
        and not (vague or _could_be_another(turn, move))
    ):
        # The plan tells the price, and asks before it orders.
        pass_on(turn, turn.client, move, row)
    elif key not in memory.seen:
        present(turn, row, "selected")
        turn.ask(Question("confirm"), "ask.confirm.short")
    elif memory.seen[key] != shelf.price_of(row):
        turn.say("order.price_changed", name=turn.name(row), price=wording.price(shelf, row))
        turn.ask(Question("confirm"), "ask.confirm.short")
    elif not move.clear or stray_figures or vague or unpriced or _could_be_another(turn, move):
        turn.state(row, [*(wish.column for wish in move.conditions), *unpriced])
        turn.ask(Question("confirm"), "ask.confirm", name=turn.name(row), price=wording.price(shelf, row))
    else:
        turn.put_on_table(row)
        _place(turn, row)
    turn.put_on_table(row)


def _could_be_another(turn: Exchange, move: Accept) -> bool:
    """Straight after a comparison, 'I'll take it' may be said of any of the items."""
    return bool(turn.memory.compared) and not move.items and turn.pending is None


def _place(turn: Exchange, row: int) -> None:
    shelf = turn.shelf
    order = Order.of(item_at(turn.skill, shelf, row), turn.context)
    earlier = [
        other
        for other in _find(turn, None)
        if (other.status, other.conversation) == ("placed", order.conversation)
    ]
    if (note := notify(turn.context, shelf.table.spec.on_accept, order)) is None:
        turn.ask(Question("confirm"), "order.failed")
        return
    turn.effects.append(OrderPlaced(order.reference, order))
    turn.memory = replace(turn.memory, order=order.reference)
    turn.say(
        "order.placed", name=order.name, price=wording.price(shelf, row), reference=order.reference, note=note
    )
    if earlier:
        # The shopper may have meant this one in its place.
        turn.say("order.earlier", name=earlier[-1].name, reference=earlier[-1].reference)


def cancel(turn: Exchange, move: CancelOrder) -> None:
    orders = _find(turn, move.reference)
    open_orders = [order for order in orders if order.status == "placed"]
    picked = _picked(open_orders, move)
    meant = picked or open_orders
    if not meant:
        turn.say("cancel.already" if orders else "cancel.none", reference=move.reference)
    elif len(meant) > 1:
        _list(turn, meant)
        turn.ask(
            Question("cancel", references=tuple(order.reference for order in meant[-MOST_SHOWN:])),
            "ask.cancel_which",
        )
    elif not move.clear or not picked:
        if move.items and not picked:
            turn.say("cancel.not_ordered", name=turn.name(turn.rows(move.items)[0]))
        turn.ask(
            Question("cancel", references=(meant[0].reference,)),
            "ask.cancel",
            name=meant[0].name,
            reference=meant[0].reference,
        )
    else:
        order = replace(meant[0], status="cancelled")
        if (note := notify(turn.context, turn.on_cancel[order.skill], order)) is None:
            turn.ask(Question("cancel", references=(order.reference,)), "cancel.failed")
            return
        turn.effects.append(OrderCancelled(f"{order.reference}-cancelled", order))
        if turn.memory.order == order.reference:
            turn.memory = replace(turn.memory, order=None)
        turn.say("cancel.done", name=order.name, reference=order.reference, note=note)


def _picked(orders: list[Order], move: CancelOrder) -> list[Order]:
    """The orders that fit what the shopper said of the one to cancel."""
    if move.items:
        return [order for order in orders if order.key in move.items]
    return orders if move.place is None else orders[move.place :][:1]


def tell_orders(turn: Exchange, reference: str | None) -> None:
    if orders := _find(turn, reference):
        _list(turn, orders)
    else:
        turn.say("orders.none", reference=reference)


def _find(turn: Exchange, reference: str | None) -> list[Order]:
    """The shopper's orders, oldest first."""
    call = Call(FIND_ORDERS, f"find {reference}", reference, only_reads=True)
    found: Sequence[Order] = turn.context.result_of(call).value
    return [order for order in reversed(found) if order.skill in turn.on_cancel]


def _list(turn: Exchange, orders: Sequence[Order]) -> None:
    entries = tuple(
        say(
            "catalog.orders.entry",
            number=number,
            name=order.name,
            quantity=None if order.quantity == 1 else f"{order.quantity:g}",
            price=None if order.price is None else money(order.price, order.currency),
            reference=order.reference,
            cancelled=order.status == "cancelled",
        )
        for number, order in enumerate(orders[-MOST_SHOWN:], start=1)
    )
    turn.say("orders", entries=entries)
