"""All that is stored about one person: giving it to them, and erasing it."""

import json
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

import sqlalchemy as sa

from offscript.errors import OffscriptError
from offscript.store.database import Store
from offscript.store.retention import forget_old
from offscript.store.schema import (
    attributes,
    conversations,
    handoffs,
    notices,
    orders,
    outbox,
    reminders,
    turns,
    users,
)

__all__ = ["Subject", "erase", "export", "forget_old"]

# In the order of erasing. Reminders come first, so that one that is going off just now finishes before its
# notice is looked for.
_TABLES = (reminders, outbox, notices, handoffs, orders, turns, conversations, attributes, users)


@dataclass(frozen=True)
class Subject:
    """A user with all their conversations, or one conversation."""

    kind: Literal["user", "conversation"]
    id: str

    def __str__(self) -> str:
        return f"the {self.kind} {self.id!r}"


class UnknownSubjectError(OffscriptError):
    def __init__(self, store: Store, subject: Subject) -> None:
        super().__init__(f"nothing is stored about {subject} in {store.name}")


def export(store: Store, subject: Subject) -> dict[str, list[dict[str, Any]]]:
    """The rows of each table, as JSON values."""
    found = {}
    with store.reading() as db:
        for table in reversed(_TABLES):
            rows = db.execute(table.select().where(_about(subject, table)).order_by(*table.primary_key))
            found[table.name] = [_exported(row._asdict()) for row in rows]
    if not any(found.values()):
        raise UnknownSubjectError(store, subject)
    return found


def erase(store: Store, subject: Subject) -> dict[str, int]:
    """All of it or none. Gives how many rows each table has lost. `Store.scrub` clears their traces."""
    own = sa.select(conversations.c.id).where(_about(subject, conversations))
    with store.writing() as db:
        # No turn or operator adds to them meanwhile.
        db.execute(own.with_for_update(key_share=True))
        if subject.kind == "conversation":
            db.execute(notices.update().where(notices.c.delivered_to == subject.id).values(delivered_to=None))
        erased = {table.name: db.execute(table.delete().where(_about(subject, table))) for table in _TABLES}
        counts = {name: result.rowcount for name, result in reversed(erased.items())}
    if not any(counts.values()):
        raise UnknownSubjectError(store, subject)
    return counts


def _about(subject: Subject, table: sa.Table) -> sa.ColumnElement[bool]:
    """It goes by the conversation, since a row from before its user was known names no user."""
    if table in (users, attributes):
        user = users.c.id if table is users else attributes.c.user_id
        return user == subject.id if subject.kind == "user" else sa.false()
    is_own = (conversations.c.user_id if subject.kind == "user" else conversations.c.id) == subject.id
    if table is conversations:
        return is_own
    return table.c.conversation_id.in_(sa.select(conversations.c.id).where(is_own))


def _exported(row: dict[str, Any]) -> dict[str, Any]:
    if secret := row.pop("secret", None):
        # A checkout that is half done has the secret in its state.
        row["state"] = json.loads(row["state"].replace(secret, "") or "null")
    if "reply" in row:
        row["reply"] = json.loads(row["reply"])
    return {name: value.isoformat() if isinstance(value, datetime) else value for name, value in row.items()}
