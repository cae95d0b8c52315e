"""A turn's effects, and the parcels that tell others of them, written within the turn's transaction."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from offscript.dialogue.acts import Effect
from offscript.dialogue.handoff import Reason
from offscript.orders import OrderCancelled, OrderPlaced
from offscript.reminders import ReminderEffect, ReminderSet
from offscript.runtime.reply import Reply
from offscript.spec.bot import BotSpec
from offscript.store import Transaction, handoffs, orders, outbox, reminders
from offscript.store.conversations import Conversation
from offscript.store.handoffs import Handoff
from offscript.store.outbox import Parcel


def commit_effects(
    db: Transaction, conversation: Conversation, effects: Sequence[Effect], now: datetime, spec: BotSpec
) -> None:
    for effect in effects:
        match effect:
            case OrderPlaced(order=order):
                orders.place(db, order)
            case OrderCancelled(order=order):
                orders.cancel(db, order, now)
            case ReminderSet(reminder=reminder):
                reminders.add(db, conversation, reminder, now)
            case ReminderEffect(reminder=reminder):
                reminders.update(db, [reminder], now)
    if spec.webhooks.orders:
        outbox.put(db, list(_order_parcels(effects, now)))


def commit_handoff(
    db: Transaction, conversation: Conversation, reason: Reason, reply: Reply, now: datetime, spec: BotSpec
) -> None:
    assert conversation.handoff
    deadline = now + timedelta(seconds=spec.handoff.wait)
    handoffs.add(db, Handoff(conversation.handoff, conversation.id, reason, now, deadline))
    if spec.webhooks.handoffs:
        data = {"conversation": conversation.id, "user": conversation.user, "reason": reason}
        data |= reply.model_dump(include={"goal", "slots"})
        outbox.put(db, [Parcel("handoffs", conversation.id, "handoff.requested", now, data)])


def commit_to_channel(db: Transaction, conversation: Conversation, reply: Reply, now: datetime) -> None:
    if (channel := conversation.channel) and (reply.text or reply.cards):
        thread = f"{channel} {conversation.id}"
        outbox.put(db, [Parcel(channel, conversation.id, "reply", now, reply.model_dump(), thread=thread)])


def _order_parcels(effects: Sequence[Effect], now: datetime) -> Iterator[Parcel]:
    for effect in effects:
        if isinstance(effect, OrderPlaced | OrderCancelled):
            order = replace(effect.order, status="placed" if isinstance(effect, OrderPlaced) else "cancelled")
            event, thread = f"order.{order.status}", f"order {order.reference}"
            yield Parcel("orders", order.conversation, event, now, order.as_json(), thread=thread)
