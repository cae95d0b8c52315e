"""Reading a conversation, and committing a turn with all of its effects in one transaction."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from offscript.dialogue.acts import ActionDone, Effect
from offscript.errors import MessageError
from offscript.orders import Order, OrderCancelled, OrderPlaced
from offscript.store.database import open_database, reporting
from offscript.store.schema import conversations, orders, turns

RECENT_ORDERS = 50

_READ = sa.select(conversations).where(conversations.c.id == sa.bindparam("which"))
_ADVANCE = conversations.update().where(
    conversations.c.id == sa.bindparam("which"), conversations.c.turns == sa.bindparam("after")
)


@dataclass(frozen=True)
class Conversation:
    id: str
    user: str | None
    secret: str
    """Random, so that what is derived from it, such as an order's reference, cannot be guessed."""
    turns: int = 0
    effects: int = 0
    state: str | None = None


class Overtaken(Exception):  # noqa: N818 - not an error: the turn is taken again
    """Another writer committed a turn of the conversation since it was read."""


class Store:
    def __init__(self, location: str | Path) -> None:
        self._engine = open_database(location)

    def close(self) -> None:
        self._engine.dispose()

    def conversation(self, id: str, user: str | None) -> Conversation:
        """The stored conversation, or a new one that its first commit will store."""
        with reporting(self._engine), self._engine.connect() as connection:
            row = connection.execute(_READ, {"which": id}).first()
        if row is None:
            return Conversation(id, user, secrets.token_hex(16))
        if user and row.user_id and user != row.user_id:
            raise MessageError(f"the conversation {id!r} belongs to another user")
        return Conversation(id, row.user_id or user, row.secret, row.turns, row.effects, row.state)

    def commit(
        self,
        before: Conversation,
        state: str,
        at: datetime,
        message: str,
        reply: str,
        effects: Sequence[Effect],
    ) -> None:
        at = at.astimezone(UTC)
        after = {
            "user_id": before.user,
            "turns": before.turns + 1,
            "effects": before.effects + len(effects),
            "state": state,
            "updated_at": at,
        }
        with reporting(self._engine), self._engine.begin() as connection:
            if before.turns == 0:
                try:
                    connection.execute(
                        conversations.insert(), {"id": before.id, "secret": before.secret, **after}
                    )
                except IntegrityError as error:
                    raise Overtaken from error
            elif not connection.execute(
                _ADVANCE, {"which": before.id, "after": before.turns, **after}
            ).rowcount:
                raise Overtaken
            turn = {
                "conversation_id": before.id,
                "number": before.turns + 1,
                "at": at,
                "message": message,
                "reply": reply,
            }
            connection.execute(turns.insert(), turn)
            for effect in effects:
                if not isinstance(effect, ActionDone):
                    connection.execute(_statement(effect, at))

    def orders(self) -> Iterator[Order]:
        """Every order, oldest first."""
        with reporting(self._engine), self._engine.connect() as connection:
            yield from map(_order, connection.execute(sa.select(orders).order_by(orders.c.id)))

    def orders_of(self, conversation: Conversation, reference: str | None) -> list[Order]:
        """A shopper's orders, latest first. One placed with no user is open to whoever has its reference."""
        own = orders.c.conversation_id == conversation.id
        if conversation.user:
            own |= orders.c.user_id == conversation.user
        if reference:
            own = (own | orders.c.user_id.is_(None)) & (orders.c.reference == reference)
        query = sa.select(orders).where(own).order_by(orders.c.id.desc()).limit(RECENT_ORDERS)
        with reporting(self._engine), self._engine.connect() as connection:
            return list(map(_order, connection.execute(query)))


def _statement(effect: Effect, at: datetime) -> sa.Executable:
    match effect:
        case OrderPlaced(order=order):
            return orders.insert().values(
                reference=order.reference,
                conversation_id=order.conversation,
                user_id=order.user,
                skill=order.skill,
                item_key=order.key,
                item_row=order.row,
                item_name=order.name,
                item_values=order.values,
                price=order.price,
                currency=order.currency,
                placed_at=at,
                quantity=order.quantity,
                details=order.details,
            )
        case OrderCancelled(order=order):
            return orders.update().where(orders.c.reference == order.reference).values(cancelled_at=at)
    raise TypeError(f"the store cannot commit {effect!r}")


def _order(row: Any) -> Order:
    return Order(
        reference=row.reference,
        skill=row.skill,
        key=row.item_key,
        row=row.item_row,
        name=row.item_name,
        price=row.price,
        currency=row.currency,
        values=row.item_values,
        conversation=row.conversation_id,
        user=row.user_id,
        # SQLite keeps no zone, and all that it is given is in UTC.
        placed_at=row.placed_at if row.placed_at.tzinfo else row.placed_at.replace(tzinfo=UTC),
        status="cancelled" if row.cancelled_at else "placed",
        quantity=int(row.quantity) if float(row.quantity).is_integer() else row.quantity,
        details=row.details or {},
    )
