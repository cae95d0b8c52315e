"""Prometheus metrics. Workers add theirs up through files, and backlogs are read from the database."""

from collections.abc import Iterator
from pathlib import Path

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, Metric, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from offscript.errors import StoreError
from offscript.runtime.engine import Engine, Turn
from offscript.store import outbox, reminders

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)


class Metrics:
    def __init__(self, engine: Engine, shared: Path | None) -> None:
        self._registry = CollectorRegistry()
        self._registry.register(_Backlogs(engine))
        if shared:
            MultiProcessCollector(self._registry, str(shared))  # type: ignore[no-untyped-call]
        own = None if shared else self._registry

        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(f"offscript_{name}", meaning, labels, registry=own)

        self.requests = counter("requests", "HTTP requests.", "method", "route", "status")
        self.reloads = counter("reloads", "New versions of the bot, for each worker.", "result")
        self.streams = Gauge("offscript_streams", "Open streams.", registry=own, multiprocess_mode="livesum")
        self._turns = counter("turns", "Committed turns, by what answered.", "source")
        self._effects = counter("effects", "Committed effects.", "kind")
        self._handoffs = counter("handoffs", "Conversations put in the operators' queue.", "reason")
        self._seconds = Histogram(
            "offscript_turn_seconds",
            "From a message's arrival to its commit.",
            registry=own,
            buckets=_SECONDS,
        )

    def count(self, turn: Turn, seconds: float) -> None:
        if turn.is_repeat:
            return
        self._seconds.observe(seconds)
        self._turns.labels(turn.reply.source).inc()
        for effect in turn.reply.effects:
            self._effects.labels(effect["kind"]).inc()
        if turn.outcome and turn.outcome.handoff:
            self._handoffs.labels(turn.outcome.handoff).inc()

    def exposed(self) -> bytes:
        return generate_latest(self._registry)


class _Backlogs(Collector):
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def collect(self) -> Iterator[Metric]:
        now, up = self._engine.clock(), ("offscript_database_up", "Whether the database answers.")
        try:
            with self._engine.store.reading() as db:
                waiting, oldest = outbox.backlog(db), reminders.oldest_due(db, now)
        except StoreError:
            yield GaugeMetricFamily(*up, 0)
            return
        yield GaugeMetricFamily(*up, 1)
        age = now.timestamp() - (oldest or now).timestamp()
        yield GaugeMetricFamily("offscript_oldest_due_reminder_seconds", "How far firing is behind.", age)
        backlog = GaugeMetricFamily("offscript_outbox_backlog", "Parcels not yet sent.", labels=["channel"])
        idle = {name: 0 for name, _ in self._engine.assembly.folder.spec.webhooks}
        for channel, count in (idle | waiting).items():
            backlog.add_metric([channel], count)
        yield backlog
