"""A turn's effects, and the parcels that tell others of them, written within the turn's transaction."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from offscript.dialogue.acts import Effect
from offscript.dialogue.handoff import Reason
from offscript.orders import Order, OrderCancelled, OrderPlaced
from offscript.reminders import ReminderEffect, ReminderSet
from offscript.runtime.reply import Reply
from offscript.spec.bot import BotSpec
from offscript.store import Transaction, handoffs, notices, orders, outbox, reminders
from offscript.store.conversations import Conversation
from offscript.store.handoffs import Handoff
from offscript.store.outbox import Parcel


def commit_effects(
    db: Transaction, conversation: Conversation, effects: Sequence[Effect], now: datetime, spec: BotSpec
) -> None:
    changed: list[Order] = []
    for effect in effects:
        match effect:
            case OrderPlaced(order=order):
                orders.place(db, order)
                changed.append(replace(order, status="placed"))
            case OrderCancelled(order=order):
                if orders.cancel(db, order, now):
                    changed.append(replace(order, status="cancelled"))
            case ReminderSet(reminder=reminder):
                reminders.add(db, conversation, reminder, now)
            case ReminderEffect(reminder=reminder):
                reminders.update(db, [reminder], now)
    if spec.webhooks.orders:
        outbox.put(db, [_parcel_of(order, now) for order in changed])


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
    """A user who writes can be reached again, so what could not be sent to them goes first."""
    chat, channel = conversation.id, conversation.channel
    assert channel
    parcels = [outbox.carrying(one, channel) for one in notices.stranded(db, chat, channel)]
    if reply.text or reply.parts or reply.cards:
        parcels.append(Parcel(channel, chat, "reply", now, reply.model_dump(), thread=f"{channel} {chat}"))
    outbox.put(db, parcels)


def _parcel_of(order: Order, now: datetime) -> Parcel:
    event, thread = f"order.{order.status}", f"order {order.reference}"
    return Parcel("orders", order.conversation, event, now, order.as_json(), thread=thread)
