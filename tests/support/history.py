"""A database that has been in use for a long time, written by SQL alone so that it is quick to make."""

from datetime import UTC, datetime, timedelta

import sqlalchemy as sa

from offscript.store import schema

REGULAR = "c0"
"""The conversation of the user `u0`, who has far more past reminders and notices than anyone else."""


def fill(store, rows, now):
    """About `rows` rows in each table. None of them is due: the parcels wait for a receiver that is down."""
    one = sa.select(sa.literal(0).label("n")).cte("numbers", recursive=True)
    n = one.union_all(sa.select(one.c.n + 1).where(one.c.n < rows - 1)).c.n
    past, future = _moment(now - timedelta(days=30)), _moment(now + timedelta(days=30))
    real_future = _moment(datetime.now(UTC) + timedelta(hours=1))
    own = {"conversation_id": _named("c", n)}
    owner = sa.case((n % 100 == 0, 0), else_=n)
    shared = {"conversation_id": _named("c", owner), "user_id": _named("u", owner)}
    is_ahead = n % 3 == 0
    tables = {
        schema.users: {"id": _named("u", n), "zone": "UTC"},
        schema.conversations: {"id": _named("c", n), "user_id": _named("u", n), "secret": _named("s", n)}
        | {"turns": 1, "effects": 0, "state": "", "updated_at": past},
        schema.turns: own
        | {"number": 1, "at": past, "message": "hi", "reply": '{"text":"","source":"rule"}'},
        schema.orders: own
        | {
            "user_id": _named("u", n),
            "reference": _named("r", n),
            "skill": "s",
            "item_key": "k",
            "item_row": 1,
        }
        | {"item_name": "n", "item_values": sa.literal_column("'{}'"), "placed_at": past},
        schema.reminders: shared
        | {"id": _named("r", n), "about": "tea", "state": "", "zone": "UTC", "updated_at": past}
        | {"status": sa.case((is_ahead & (owner > 0), "active"), else_="done"), "fired_at": past}
        | {"at": sa.case((is_ahead & (owner > 0), future), else_=past)},
        schema.notices: shared
        | {"id": _named("n", n), "reminder_id": _named("r", owner), "kind": "operator", "at": past}
        | {"facts": sa.literal_column("""'{"text": "hi"}'""")}
        | {"delivered_at": sa.case((is_ahead & (owner > 0), None), else_=past)},
        schema.outbox: own
        | {"id": _named("p", n), "channel": "orders", "event": "order.placed", "at": past, "attempts": 9}
        | {"thread": _named("t", n // 2), "retry_at": real_future},
        schema.handoffs: own
        | {"id": _named("h", n), "reason": "asked", "asked_at": past, "ended_at": past, "ending": "expired"},
    }
    with store.writing() as db:
        if not store.is_sqlite:
            # No foreign key is checked, which would take most of the time.
            db.exec_driver_sql("SET LOCAL session_replication_role = replica")
        for table, values in tables.items():
            columns = [sa.literal(one) if isinstance(one, str | int) else one for one in values.values()]
            db.execute(table.insert().from_select(list(values), sa.select(*columns).select_from(n.table)))
        if not store.is_sqlite:
            # As autovacuum would have done by now.
            db.exec_driver_sql("ANALYZE")


def _named(prefix, number):
    return sa.literal(prefix) + sa.cast(number, sa.String)


def _moment(moment):
    return sa.literal(moment, schema.Moment)
