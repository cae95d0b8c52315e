"""Conversations that wait for a person, or are with one."""

from dataclasses import dataclass, fields
from datetime import UTC, datetime
from typing import Literal

import sqlalchemy as sa

from offscript.store.database import Transaction
from offscript.store.schema import conversations, handoffs

Ending = Literal["returned", "expired", "abandoned"]
BATCH = 200


@dataclass(frozen=True)
class Handoff:
    id: str
    conversation_id: str
    reason: str
    asked_at: datetime
    deadline: datetime
    """When the bot takes the conversation back, unless an operator acts."""
    operator: str | None = None
    claimed_at: datetime | None = None


_ALL = sa.select(*(handoffs.c[one.name] for one in fields(Handoff)))
# As a range, since SQLite uses no index for IS NOT NULL.
_OPEN = _ALL.where(handoffs.c.deadline > datetime.fromtimestamp(0, UTC))
_OVERDUE = _ALL.where(handoffs.c.deadline <= sa.bindparam("now")).order_by(handoffs.c.deadline).limit(BATCH)


def add(db: Transaction, handoff: Handoff) -> None:
    db.execute(handoffs.insert(), vars(handoff))


def queue(db: Transaction, most: int) -> list[Handoff]:
    """The open ones, oldest first."""
    return [Handoff(*row) for row in db.execute(_OPEN.order_by(handoffs.c.asked_at).limit(most))]


def overdue(db: Transaction, now: datetime, conversation: str | None) -> list[Handoff]:
    """A batch of everyone's, or one conversation's."""
    if conversation:
        return [one for one in [open_in(db, conversation)] if one and one.deadline <= now]
    return [Handoff(*row) for row in db.execute(_OVERDUE, {"now": now})]


def open_in(db: Transaction, conversation: str) -> Handoff | None:
    row = db.execute(_OPEN.where(handoffs.c.conversation_id == conversation)).first()
    return Handoff(*row) if row else None


def hold(db: Transaction, conversation: str) -> Handoff | None:
    """The conversation's open hand-off, which no turn or operator changes while this transaction lasts."""
    db.execute(
        sa.select(conversations.c.id)
        .where(conversations.c.id == conversation)
        .with_for_update(key_share=True)
    )
    return open_in(db, conversation)


def update(db: Transaction, handoff: Handoff) -> None:
    db.execute(handoffs.update().where(handoffs.c.id == handoff.id).values(vars(handoff)))


def end(db: Transaction, handoff: Handoff, ending: Ending, now: datetime) -> None:
    db.execute(
        handoffs.update()
        .where(handoffs.c.id == handoff.id)
        .values(deadline=None, ended_at=now, ending=ending)
    )
    db.execute(
        conversations.update().where(conversations.c.id == handoff.conversation_id).values(handoff_id=None)
    )
