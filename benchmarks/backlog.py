"""What a tick and a turn's queries cost, in a new database and in one with many rows in every table.

python benchmarks/backlog.py [--rows 1000000]
"""

import argparse
import statistics
import sys
import tempfile
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

from offscript.store import Store, conversations, handoffs, notices, orders, outbox, reminders
from offscript.store.conversations import Conversation

sys.path.append(str(Path(__file__).parents[1] / "tests" / "support"))
import history
from cluster import Cluster

NOW = datetime.now(UTC)


def tick(db, _):
    reminders.any_due(db, NOW, None)
    handoffs.overdue(db, NOW, None)
    outbox.any_ready(db, "orders", NOW)
    notices.addressees(db, NOW - timedelta(seconds=5))


def turn(db, owner):
    conversations.read(db, owner.id)
    conversations.answered(db, owner.id, "m")
    reminders.any_due(db, NOW, owner)
    notices.waiting(db, owner)


WORK = {
    "A tick with nothing to do": tick,
    "The reads of a turn": turn,
    "Listing reminders and orders": lambda db, owner: (
        reminders.of(db, owner, NOW),
        orders.of(db, owner, None),
    ),
    "A poll with a cursor": lambda db, owner: notices.waiting(db, owner, 10**9),
    "The operators' queue": lambda db, _: handoffs.queue(db, 200),
}


def milliseconds(store, work, owner):
    times = []
    for _ in range(31):
        started = time.perf_counter()
        with store.reading() as db:
            work(db, owner)
        times.append(time.perf_counter() - started)
    return statistics.median(times) * 1000


def measure(name, url, rows):
    usual, regular = Conversation("c1", "u1", ""), Conversation(history.REGULAR, "u0", "")
    with closing(Store(url)) as store:
        empty = {title: milliseconds(store, work, usual) for title, work in WORK.items()}
        history.fill(store, rows, NOW)
        print(f"\n| {name}, median ms | Empty | {rows:,} rows | A user with {rows // 100:,} past reminders |")
        print("|---|---|---|---|")
        for title, work in WORK.items():
            full = " | ".join(f"{milliseconds(store, work, owner):.2f}" for owner in (usual, regular))
            print(f"| {title} | {empty[title]:.2f} | {full} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    rows = parser.parse_args().rows
    with tempfile.TemporaryDirectory() as folder:
        measure("SQLite", f"sqlite:///{folder}/bot.db", rows)
    with Cluster() as cluster:
        measure("PostgreSQL", cluster.create(), rows)
