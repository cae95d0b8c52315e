"""Whole conversations read back, for a generator to learn from."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from typing import Any

import sqlalchemy as sa

from offscript.store.conversations import Conversation, owned
from offscript.store.database import Transaction
from offscript.store.schema import attributes, conversations, notices, turns

MOST_NOTIFICATIONS = 20


@dataclass(frozen=True)
class LoggedTurn:
    at: datetime
    message: str
    reply: dict[str, Any]
    tag: str | None


@dataclass(frozen=True)
class LoggedNotice:
    at: datetime
    kind: str
    facts: dict[str, Any]


@dataclass(frozen=True)
class Logged:
    user: str
    """The conversation's id stands in for a user who has none."""
    zone: str | None
    told: dict[str, str]
    turns: list[LoggedTurn]
    notices: list[LoggedNotice]


def everything(db: Transaction) -> Iterator[Logged]:
    told: dict[str, dict[str, str]] = defaultdict(dict)
    for row in db.execute(sa.select(attributes).where(attributes.c.kind == "told")):
        told[row.user_id][row.name] = row.value
    posted: dict[str, list[LoggedNotice]] = defaultdict(list)
    for row in db.execute(sa.select(notices).order_by(notices.c.number)):
        posted[row.delivered_to or row.conversation_id].append(LoggedNotice(row.at, row.kind, row.facts))
    whose = conversations.c.id, conversations.c.user_id, conversations.c.zone
    query = sa.select(*whose, turns).join(turns).order_by(conversations.c.id, turns.c.number)
    for (id, user, zone), rows in groupby(db.execute(query), lambda row: (row.id, row.user_id, row.zone)):
        own = [
            LoggedTurn(one.at, one.message, json.loads(one.reply), (one.trace or {}).get("tag"))
            for one in rows
        ]
        yield Logged(user or id, zone, told.get(user, {}), own, posted.get(id, []))


def notifications(db: Transaction, conversation: Conversation, _: object = None) -> list[datetime]:
    """When the user's last reminders went off."""
    query = sa.select(notices.c.at).where(owned(notices, conversation), notices.c.kind == "reminder")
    return list(db.scalars(query.order_by(notices.c.number.desc()).limit(MOST_NOTIFICATIONS)))[::-1]
