"""Turns in arrival order. One that waits for its conversation holds no thread, and so blocks nobody else."""

import asyncio
import time
from dataclasses import dataclass, field

from anyio import CapacityLimiter, to_thread

from offscript.runtime.engine import Engine
from offscript.runtime.message import Message
from offscript.runtime.reply import Reply
from offscript.server.metrics import Metrics
from offscript.server.refusals import too_many

MOST_WAITING = 100
THREADS = 100
"""Far more than there are cores, since a turn may spend its time waiting for an action."""


@dataclass
class _Line:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    length: int = 0


class Turns:
    def __init__(self, engine: Engine, metrics: Metrics) -> None:
        self._engine = engine
        self._metrics = metrics
        self._lines: dict[str, _Line] = {}
        self._threads = CapacityLimiter(THREADS)

    async def take(self, message: Message) -> Reply:
        arrived, line = time.perf_counter(), self._lines.setdefault(message.conversation, _Line())
        if line.length >= MOST_WAITING:
            raise too_many(f"This conversation already has {MOST_WAITING} messages waiting")
        line.length += 1
        try:
            async with line.lock:
                turn = await to_thread.run_sync(self._engine.take_turn, message, limiter=self._threads)
        finally:
            line.length -= 1
            if not line.length:
                del self._lines[message.conversation]
        self._metrics.count(turn, time.perf_counter() - arrived)
        return turn.reply
