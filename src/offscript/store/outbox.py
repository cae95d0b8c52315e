"""The outbox: what has to be sent elsewhere, written in the transaction that gave rise to it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, fields
from datetime import UTC, datetime
from typing import Any
from uuid import uuid4

import sqlalchemy as sa

from offscript.store.database import Transaction
from offscript.store.notices import Posted
from offscript.store.schema import outbox


@dataclass(frozen=True)
class Parcel:
    channel: str
    """A webhook's name in bot.yaml, or a messenger's."""
    conversation_id: str
    event: str
    at: datetime
    data: dict[str, Any] | None = None
    notice_number: int | None = None
    """The notice that is its data, and that counts as delivered once this is."""
    thread: str | None = None
    """The parcels of one thread go out one after another."""
    id: str = field(default_factory=lambda: uuid4().hex)
    """Its idempotency key."""
    attempts: int = 0
    number: int = 0


_OTHER = outbox.alias()
_THREAD = sa.select(_OTHER.c.thread).where(_OTHER.c.number == sa.bindparam("which")).scalar_subquery()
_POSTPONE = (
    outbox.update()
    .where((outbox.c.number == sa.bindparam("which")) | (outbox.c.thread == _THREAD))
    .values(retry_at=sa.bindparam("until"))
)
_IS_HELD_UP = sa.exists().where(_OTHER.c.thread == outbox.c.thread, _OTHER.c.number < outbox.c.number)
_READY = (
    sa.select(outbox.c.number)
    .where(
        outbox.c.channel == sa.bindparam("channel"), outbox.c.retry_at <= sa.bindparam("now"), ~_IS_HELD_UP
    )
    .order_by(outbox.c.retry_at)
    .limit(sa.bindparam("most"))
)
_LOCK_READY = _READY.with_for_update(of=outbox, skip_locked=True)


def carrying(notice: Posted, messenger: str) -> Parcel:
    chat = notice.conversation_id
    return Parcel(messenger, chat, "notice", notice.at, None, notice.number, f"{messenger} {chat}")


def put(db: Transaction, parcels: Sequence[Parcel]) -> None:
    # Sending goes by the real time, whatever a bot's clock is set to.
    now = datetime.now(UTC)
    rows = [{name: value for name, value in vars(one).items() if name != "number"} for one in parcels]
    if rows:
        db.execute(outbox.insert(), [row | {"retry_at": now} for row in rows])


def any_ready(db: Transaction, channel: str, now: datetime) -> bool:
    return db.scalar(_READY, {"channel": channel, "now": now, "most": 1}) is not None


def lease(db: Transaction, channel: str, now: datetime, until: datetime, most: int) -> list[Parcel]:
    """Parcels to send, which no other worker gets until then."""
    numbers = db.scalars(_LOCK_READY, {"channel": channel, "now": now, "most": most}).all()
    leasing = (
        outbox.update()
        .where(outbox.c.number.in_(numbers))
        .values(retry_at=until, attempts=outbox.c.attempts + 1)
    )
    columns = (outbox.c[one.name] for one in fields(Parcel))
    return [Parcel(*row) for row in db.execute(leasing.returning(*columns))]


def remove(db: Transaction, numbers: Collection[int]) -> None:
    db.execute(outbox.delete().where(outbox.c.number.in_(numbers)))


def postpone(db: Transaction, times: Mapping[int, datetime]) -> None:
    """The rest of each thread waits as long, so that a tick does not have to step over it."""
    if times:
        db.execute(_POSTPONE, [{"which": number, "until": until} for number, until in times.items()])


def backlog(db: Transaction) -> dict[str, int]:
    """How many parcels wait in each channel."""
    counts = sa.select(outbox.c.channel, sa.func.count()).group_by(outbox.c.channel)
    return {channel: count for channel, count in db.execute(counts)}  # noqa: C416 - a result is no mapping
