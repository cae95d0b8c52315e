"""Reminders. The table is also their queue: one is due while it is active and its time has come."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa

from offscript.reminders import Reminder
from offscript.spec.zones import restored_zone, stored_zone
from offscript.store.conversations import Conversation, owned
from offscript.store.database import Transaction
from offscript.store.schema import conversations, reminders

# How long one that has gone off for good can still be snoozed.
AFTERLIFE = timedelta(days=1)

_UPDATE = reminders.update().where(reminders.c.id == sa.bindparam("which"))
# Put so that one user's reminders are found by the user, and not among all that are active.
_IS_ACTIVE = (reminders.c.status != "done") & (reminders.c.status != "cancelled")
_ANY_DUE = sa.select(reminders.c.id).where(
    (reminders.c.conversation_id == sa.bindparam("conversation"))
    | (reminders.c.user_id == sa.bindparam("user")),
    _IS_ACTIVE,
    reminders.c.at <= sa.bindparam("now"),
)


@dataclass(frozen=True)
class Due:
    reminder: Reminder
    conversation: str
    user: str | None
    channel: str | None


def add(db: Transaction, conversation: Conversation, reminder: Reminder, now: datetime) -> None:
    owner = {"conversation_id": conversation.id, "user_id": conversation.user}
    db.execute(reminders.insert(), {"id": reminder.id, **owner, **_values(reminder, now)})


def update(db: Transaction, changed: Sequence[Reminder], now: datetime) -> None:
    db.execute(_UPDATE, [{"which": reminder.id, **_values(reminder, now)} for reminder in changed])


def of(db: Transaction, conversation: Conversation, now: datetime) -> list[Reminder]:
    """The active ones and those that have lately gone off, soonest first."""
    is_fresh = (reminders.c.status == "done") & (reminders.c.fired_at > now - AFTERLIFE)
    query = sa.select(reminders).where(owned(reminders, conversation), _IS_ACTIVE | is_fresh)
    return list(
        map(_reminder, db.execute(query.order_by(reminders.c.at, reminders.c.updated_at, reminders.c.id)))
    )


def any_due(db: Transaction, now: datetime, owner: Conversation | None) -> bool:
    if owner is None:
        return db.scalar(sa.select(reminders.c.id).where(_due(now, None)).limit(1)) is not None
    return db.scalar(_ANY_DUE, {"conversation": owner.id, "user": owner.user, "now": now}) is not None


def oldest_due(db: Transaction, now: datetime) -> datetime | None:
    oldest: datetime | None = db.scalar(sa.select(sa.func.min(reminders.c.at)).where(_due(now, None)))
    return oldest


def claim_due(db: Transaction, now: datetime, owner: Conversation | None, most: int) -> list[Due]:
    """Reminders that are due, which no other worker gets while this transaction lasts."""
    query = sa.select(reminders, conversations.c.channel).join(conversations).where(_due(now, owner))
    query = (
        query.order_by(reminders.c.at).limit(most).with_for_update(of=reminders, skip_locked=owner is None)
    )
    return [Due(_reminder(row), row.conversation_id, row.user_id, row.channel) for row in db.execute(query)]


def _due(now: datetime, owner: Conversation | None) -> sa.ColumnElement[bool]:
    if owner is None:
        return (reminders.c.status == "active") & (reminders.c.at <= now)
    return owned(reminders, owner) & _IS_ACTIVE & (reminders.c.at <= now)


def _values(reminder: Reminder, now: datetime) -> dict[str, Any]:
    values = {name: value for name, value in vars(reminder).items() if name != "id"}
    return values | {"zone": stored_zone(reminder.at), "updated_at": now}


def _reminder(row: Any) -> Reminder:
    zone = restored_zone(row.zone)
    at, start = row.at.astimezone(zone), row.start and row.start.astimezone(zone)
    return Reminder(row.id, row.about, at, row.rule, start, row.state, row.status, row.fired_at)
