"""The queries of a turn and of a tick use indexes, so they cost the same however much is stored."""

from contextlib import contextmanager

import history
import sqlalchemy as sa

from offscript.delivery.rounds import sending, timers
from offscript.store import conversations, notices, reminders

ROWS = 10_000


@contextmanager
def recorded(store):
    statements = []

    def record(connection, cursor, statement, parameters, context, is_many):
        if statement.startswith(("SELECT", "UPDATE", "DELETE")):
            statements.append((statement, parameters[0] if is_many else parameters))

    sa.event.listen(store._engine, "before_cursor_execute", record)
    yield statements
    sa.event.remove(store._engine, "before_cursor_execute", record)


def work_of(db, statement, parameters):
    """About how many rows it goes through: by SQLite's count of steps, or PostgreSQL's EXPLAIN ANALYZE."""
    if db.dialect.name == "sqlite":
        steps, connection = [], db.connection.driver_connection
        connection.set_progress_handler(lambda: steps.append(1), 10)
        connection.execute(statement, parameters).fetchall()
        connection.set_progress_handler(None, 0)
        return len(steps)

    def rows(plan):
        own = plan["Actual Rows"] + plan.get("Rows Removed by Filter", 0)
        return max([own * plan["Actual Loops"], *map(rows, plan.get("Plans", []))])

    return rows(
        db.exec_driver_sql(f"EXPLAIN (ANALYZE, FORMAT JSON) {statement}", parameters).scalar()[0]["Plan"]
    )


def test_no_query_goes_through_the_past(site, hooks):
    store, regular = site.engine.store, (history.REGULAR, "u0")
    history.fill(store, ROWS, site.now)
    site.remind("own", *regular, seconds=0)
    site.remind("another's", "c1", seconds=0)
    answers = iter([500])
    hooks.answer = lambda _: (next(answers, 204), {})
    with recorded(store) as statements, sending(site.engine) as senders:
        site.order(*regular)
        site.send("let me talk to a human", *regular, id="m")
        site.send("hello?", *regular)
        site.engine.operators.queue()
        site.wait(minutes=5)
        assert sum(job() for job in (timers(site.engine) | senders).values()) == 6
        site.collect(*regular, after=ROWS)
        with store.reading() as db:
            owner = conversations.read(db, *regular)
            reminders.of(db, owner, site.now)
            notices.last_number(db, owner)
            notices.addressees(db, site.now)

    with store.reading() as db:
        costs = {statement: work_of(db, statement, parameters) for statement, parameters in statements}
    assert len(costs) > 20 and {statement: cost for statement, cost in costs.items() if cost > 50} == {}
