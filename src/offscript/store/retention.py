"""Retention: forgetting what is old and no longer needed."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from offscript.store.database import Store
from offscript.store.schema import conversations, handoffs, metadata, notices, outbox, reminders, turns

BATCH = 500


def forget_old(store: Store, before: datetime) -> int:
    """Forget a batch of what was over by then. Gives how many rows; call it again until that is none.

    Orders, active reminders, undelivered notices, unsent parcels and open hand-offs stay.
    """
    forgotten = 0
    for table, is_old, change in _rules(before):
        # The search may be long, so it is made with no write lock held.
        with store.reading() as db:
            found = db.execute(sa.select(*table.primary_key).where(is_old).limit(BATCH)).all()
        if found:
            is_found = [column == sa.bindparam(f"old_{column.name}") for column in table.primary_key]
            keys = [{f"old_{name}": value for name, value in row._asdict().items()} for row in sorted(found)]
            with store.writing() as db:
                db.execute(change.where(is_old, *is_found), keys)
        forgotten += len(found)
    return forgotten


def _rules(before: datetime) -> Iterator[tuple[sa.Table, sa.ColumnElement[bool], sa.Delete | sa.Update]]:
    is_unsent = sa.exists().where(outbox.c.notice_number == notices.c.number)
    is_finished = (reminders.c.status == "done") | (reminders.c.status == "cancelled")
    is_idle = (conversations.c.updated_at < before) & conversations.c.handoff_id.is_(None)
    is_needed: list[Any] = [
        sa.exists().where(table.c.conversation_id == conversations.c.id)
        for table in metadata.sorted_tables
        if "conversation_id" in table.c
    ]
    for table, is_old in (
        (turns, turns.c.at < before),
        (notices, (notices.c.at < before) & (notices.c.delivered_at < before) & ~is_unsent),
        (handoffs, handoffs.c.ended_at < before),
        (reminders, is_finished & (reminders.c.updated_at < before)),
        # If its id is used again it gets a new secret, and so repeats no reference.
        (conversations, sa.and_(is_idle, *(~one for one in is_needed))),
    ):
        yield table, is_old, table.delete()
    # One that is still needed keeps its counts, from which its next references are derived.
    yield conversations, is_idle & (conversations.c.state != ""), conversations.update().values(state="")
