"""Many reminders fall due together, and are timed from then to their arrival at the webhook."""

import os
import statistics
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa
from fault_parts.rig import running, wait_for

from offscript.reminders import Reminder
from offscript.store import conversations, reminders, schema
from offscript.store.conversations import Conversation

# Over how many seconds they fall due, and how long the receiver takes over each.
CASES = ((60, 0), (60, 0.1), (0, 0))


def measure(database, count):
    """Gives whether all were delivered, under one key each."""
    print(f"\n| {database} | Delivered | Repeated posts | Median | 99th percentile | Worst | Load |")
    print("|---|---|---|---|---|---|---|")
    return all([_case(database, count, *case) for case in CASES])  # noqa: C419 - every case has to run


def _case(database, count, window, delay):
    with running(database, servers=1, workers=2) as rig:
        rig.receiver.answer = lambda _: time.sleep(delay) or (204, {})
        due = _set(rig.store, count, window)
        wait_for(lambda: len(rig.receiver.posts) >= count and len(_arrivals(rig)) == count, window + 300)
        load = os.getloadavg()[0]
    posts, arrivals = rig.receiver.posts, _arrivals(rig)
    lateness = sorted(at - due[reminder] for reminder, at in arrivals.items())
    figures = (statistics.median(lateness), statistics.quantiles(lateness, n=100)[98], lateness[-1])
    name = f"Over {window} s" if window else "At one instant"
    name += f", receiver takes {delay * 1000:.0f} ms" if delay else ""
    cells = (
        f"{len(arrivals):,}",
        len(posts) - len(arrivals),
        *(f"{one:.2f} s" for one in figures),
        f"{load:.1f}",
    )
    print(f"| {name} | {' | '.join(map(str, cells))} |", flush=True)
    return len({post.event["id"] for post in posts}) == len(arrivals) == count and lateness[0] >= 0


def _arrivals(rig):
    return {post.event["data"]["reminder"]: post.at for post in reversed(rig.receiver.posts)}


def _set(store, count, window):
    """One for each of as many users, written straight to the store. Gives when each is due."""
    now = datetime.now(UTC)
    with store.writing() as db:
        for number in range(count):
            new = Conversation(f"c{number}", f"u{number}", "secret")
            conversations.advance(db, new, replace(new, turns=1), now)
            reminders.add(db, new, Reminder(f"r{number}", "drink water", now + timedelta(days=1)), now)
    # Their times are set last, since there is no telling how long the above takes.
    first = datetime.now(UTC) + timedelta(seconds=10)
    due = {f"r{number}": first + timedelta(seconds=window * number / count) for number in range(count)}
    with store.writing() as db:
        timing = schema.reminders.update().where(schema.reminders.c.id == sa.bindparam("which"))
        db.execute(timing, [{"which": reminder, "at": at} for reminder, at in due.items()])
    return {reminder: at.timestamp() for reminder, at in due.items()}
