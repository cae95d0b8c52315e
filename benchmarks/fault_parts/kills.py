"""Workers are killed and PostgreSQL is restarted under load; then everything is audited."""

import os
import re
import signal
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from threading import Event

from fault_parts.audit import audit
from fault_parts.clients import Client
from fault_parts.rig import running, wait_for

from offscript.store import outbox

CLIENTS = 12
RESTART_EVERY = 10
REFUSED_POSTS = 0.05


def measure(database, kills, *, unsafe):
    """Gives whether the audit passes."""
    rng, stop = Random(0), Event()
    options = "?options=-c%20synchronous_commit%3Doff" if unsafe else ""
    with running(database, servers=2, workers=2, options=options) as rig, ThreadPoolExecutor(CLIENTS) as pool:
        rig.receiver.answer = lambda _: (500 if rng.random() < REFUSED_POSTS else 204, {})
        ports, started = [server.port for server in rig.servers], time.monotonic()
        clients = [Client(ports, Random(number), keeps_ids=not unsafe) for number in range(CLIENTS)]
        runs = [pool.submit(client.run, stop) for client in clients]
        try:
            restarts = _wreak(rig, kills, rng)
        finally:
            stop.set()
        for run in runs:
            run.result()
        seconds, load = time.monotonic() - started, os.getloadavg()[0]
        # Until the last of the reminders is due.
        time.sleep(22)
        wait_for(lambda: not _backlog(rig), 180)
        acknowledged = [one for client in clients for one in client.acknowledged]
        table, counts = audit(acknowledged, rig.store, rig.receiver.posts, datetime.now(UTC))
        errors = Counter(
            line["message"].partition(":")[0] for line in rig.logged() if line["level"] == "error"
        )

    failures = sum((client.failures for client in clients), Counter())
    print(f"\n{database}: {kills} kills and restarts {restarts} in {seconds:.0f} s, at a load of {load:.1f}")
    print("\n| | Promised | Lost | Extra |\n|---|---|---|---|")
    for name, figures in table.items():
        print(f"| {name} | {' | '.join(f'{figure:,}' for figure in figures)} |")
    for name, count in (
        counts | {"Requests that failed": dict(failures), "Errors logged": dict(errors)}
    ).items():
        print(f"{name}: {count}")
    is_whole = not any(lost or extra for _, lost, extra in table.values())
    is_orderly = not counts["Cancellations posted before their order"] and failures.keys() <= {"cut off", 503}
    return is_whole and is_orderly and all(promised for promised, _, _ in table.values())


def _wreak(rig, kills, rng):
    restarts, killed = [], []
    for number in range(1, kills + 1):
        if not wait_for(lambda: _victims(rig, killed), 180):
            raise TimeoutError("the workers were not replaced")
        time.sleep(rng.uniform(0.5, 1.5))
        killed.append(rng.choice(_victims(rig, killed)))
        os.kill(killed[-1], signal.SIGKILL)
        print(f"\r{number} of {kills} kills", end="", file=sys.stderr, flush=True)
        if rig.cluster and number % RESTART_EVERY == RESTART_EVERY // 2:
            time.sleep(1)
            restarts.append(("immediate", "fast")[len(restarts) % 2])
            rig.cluster.stop(restarts[-1])
            time.sleep(2)
            rig.cluster.start()
    return restarts


def _victims(rig, killed):
    """The rig's workers that are taking turns, less a server's last, for which all clients would queue."""
    found = []
    for server in rig.servers:
        pid = server.process.pid
        answered = set(re.findall(r'"pid": (\d+), "method": "POST"', server.log))
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        at_work = [int(child) for child in children if child in answered and int(child) not in killed]
        found += at_work if len(at_work) > 1 else []
    return found


def _backlog(rig):
    with rig.store.reading() as db:
        return outbox.backlog(db)
