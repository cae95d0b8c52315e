"""Background work. Any number of processes can do it at once, since the database decides who gets what."""

import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from functools import partial
from threading import Event, Thread

from offscript.delivery.courier import Courier, Sender
from offscript.delivery.webhooks import Webhooks
from offscript.errors import StoreError
from offscript.runtime.engine import Engine

TICK = 0.25

Job = Callable[[], int]
"""Does a batch of work, and gives how much there was."""

log = logging.getLogger("offscript")


@contextmanager
def repeating(jobs: Mapping[str, Job], pause: float = TICK) -> Iterator[None]:
    """Run each job in a thread of its own: again at once while it finds work, and else after a pause."""
    stop = Event()
    threads = [
        Thread(target=_repeat, args=(name, job, pause, stop), name=f"offscript {name}", daemon=True)
        for name, job in jobs.items()
    ]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        for thread in threads:
            thread.join()


@contextmanager
def sending(engine: Engine, channels: Mapping[str, Sender] | None = None) -> Iterator[dict[str, Job]]:
    """A job for each webhook, and for each of these further channels."""
    with closing(Webhooks(lambda: engine.assembly.folder.spec.webhooks)) as webhooks:
        if webhooks.fault:
            log.warning("%s; their events wait in the database", webhooks.fault)
        with closing(Courier(engine, {**webhooks.senders, **(channels or {})})) as courier:
            yield {f"sending to {name}": partial(courier.send, name) for name in courier.channels}


def timers(engine: Engine) -> dict[str, Job]:
    return {
        "firing reminders": engine.notices.fire,
        "ending hand-offs": engine.operators.expire,
        "refreshing feeds": partial(refresh_feeds, engine),
    }


def refresh_feeds(engine: Engine) -> int:
    knowledge = engine.assembly.knowledge
    return knowledge.feeds.refresh(engine.clock()) if knowledge else 0


def drain(jobs: Mapping[str, Job]) -> None:
    """Do all that can be done now."""
    for job in jobs.values():
        while job():
            pass


def _repeat(name: str, job: Job, pause: float, stop: Event) -> None:
    was_failing = False
    while not stop.is_set():
        try:
            found, was_failing = job(), False
        except Exception as error:  # An outage passes, so the job goes on; it is logged once.
            if not was_failing:
                log.error("%s failed: %s", name, error, exc_info=not isinstance(error, StoreError))
            found, was_failing = 0, True
        if not found:
            stop.wait(pause)
