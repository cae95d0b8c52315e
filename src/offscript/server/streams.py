"""Pushing notices. One query each tick finds the streams that have news, whichever process posted it."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import timedelta

from anyio import CapacityLimiter, to_thread

from offscript.errors import ConflictError, StoreError
from offscript.runtime.engine import Engine
from offscript.runtime.message import check_id
from offscript.runtime.reply import Notice
from offscript.server.metrics import Metrics
from offscript.store import conversations, notices

HEARTBEAT = 15.0
LOOK_BACK = timedelta(seconds=5)
"""Notices are not committed in the order of their numbers or times, so a tick looks at all recent ones."""
THREADS = 4

Key = tuple[str, str | None]


@dataclass(eq=False)
class Stream:
    conversation: str
    user: str | None
    cursor: int
    """Its own, so that it also gets what another tab has been given."""
    news: asyncio.Event = field(default_factory=asyncio.Event)


class Streams:
    def __init__(self, engine: Engine, metrics: Metrics) -> None:
        self._engine = engine
        self._metrics = metrics
        self._open: dict[Key, set[Stream]] = {}
        self._threads = CapacityLimiter(THREADS)
        self._seen: set[int] | None = set()
        self._is_closed = False

    def prepare(self, conversation: str, user: str | None, after: int | None) -> Stream:
        """Raises whatever has to be a status, which it is too late for once the stream has begun."""
        check_id("conversation", conversation)
        check_id("user", user)
        with self._engine.store.reading() as db:
            owner = conversations.read(db, conversation, user)
            return Stream(
                conversation, owner.user, notices.last_number(db, owner) if after is None else after
            )

    @contextmanager
    def opened(self, stream: Stream) -> Iterator[None]:
        keys = _keys(stream.conversation, stream.user)
        for key in keys:
            self._open.setdefault(key, set()).add(stream)
        try:
            with self._metrics.streams.track_inprogress():
                yield
        finally:
            for key in keys:
                self._open[key].remove(stream)
                if not self._open[key]:
                    del self._open[key]

    async def notices(self, stream: Stream) -> AsyncIterator[Notice]:
        collect = self._engine.notices.collect
        while not self._is_closed:
            stream.news.clear()
            try:
                async with self._threads:
                    found = await to_thread.run_sync(collect, stream.conversation, stream.user, stream.cursor)
            except StoreError:
                found = []  # The first tick after the outage wakes it.
            except ConflictError:
                return  # Another user has begun the conversation since.
            for notice in found:
                stream.cursor = max(stream.cursor, notice["number"])
                yield notice
            if len(found) < notices.MOST:
                with suppress(TimeoutError):
                    async with asyncio.timeout(HEARTBEAT):
                        await stream.news.wait()

    def tick(self, loop: asyncio.AbstractEventLoop) -> int:
        """A background job, which runs outside the event loop."""
        if not self._open:
            return 0
        seen, self._seen = self._seen, None
        with self._engine.store.reading() as db:
            recent = notices.addressees(db, self._engine.clock() - LOOK_BACK)
        self._seen = {number for number, _, _ in recent}
        if seen is None:
            loop.call_soon_threadsafe(self._wake, self._open)
        elif keys := {key for number, *owner in recent if number not in seen for key in _keys(*owner)}:
            loop.call_soon_threadsafe(self._wake, keys)
        return 0

    def close(self) -> None:
        self._is_closed = True
        self._wake(self._open)

    def _wake(self, keys: Iterable[Key]) -> None:
        for key in keys:
            for stream in self._open.get(key, ()):
                stream.news.set()


def _keys(conversation: str | None, user: str | None) -> list[Key]:
    return [key for key in (("conversation", conversation), ("user", user)) if key[1]]
