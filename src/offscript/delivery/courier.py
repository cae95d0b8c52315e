"""Sending the outbox. A parcel goes at least once: it is removed only after its receiver has taken it."""

import logging
import random
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from typing import Any

from offscript.runtime.engine import Engine
from offscript.store import notices, outbox
from offscript.store.outbox import Parcel

SEND_SECONDS = 10
"""How long a sender may wait for its receiver."""
LEASE = timedelta(seconds=2 * SEND_SECONDS)
"""After which the parcels of a worker that has died are another's to send."""
FIRST_PAUSE = 1
LONGEST_PAUSE = 3600
AT_ONCE = 16

Sender = Callable[[Parcel, dict[str, Any]], None]
"""Sends a parcel with its data. Whatever it raises, but for `Undeliverable`, has it tried again later."""

log = logging.getLogger("offscript")


class NotNow(Exception):  # noqa: N818 - an answer, and no fault of ours
    def __init__(self, cause: str, seconds: float = 0) -> None:
        super().__init__(cause)
        self.seconds = seconds
        """How long the receiver has asked to be left alone."""


class Undeliverable(Exception):  # noqa: N818
    """The receiver will never take this parcel. A notice in it goes on waiting for its user."""


class Courier:
    def __init__(self, engine: Engine, senders: Mapping[str, Sender]) -> None:
        self.channels = list(senders)
        self._engine = engine
        self._senders = senders
        # Each channel has its own, so that a receiver that hangs holds up no other.
        self._pools = {name: ThreadPoolExecutor(AT_ONCE, f"offscript {name}") for name in senders}

    def close(self) -> None:
        for pool in self._pools.values():
            pool.shutdown()

    def send(self, channel: str) -> int:
        """Try a batch of the channel's parcels. Gives how many."""
        store, now = self._engine.store, datetime.now(UTC)
        with store.reading() as db:
            if not outbox.any_ready(db, channel, now):
                return 0
        with store.writing() as db:
            parcels = outbox.lease(db, channel, now, now + LEASE, AT_ONCE)
            posted = notices.numbered(db, [one.notice_number for one in parcels if one.notice_number])

        def attempt(parcel: Parcel) -> Exception | None:
            try:
                notice = posted[parcel.notice_number] if parcel.notice_number else None
                worded = dict(self._engine.notices.worded(notice)) if notice else {}
                self._senders[channel](parcel, worded | (parcel.data or {}))
            except Exception as error:
                log.warning(
                    "%s to %s failed, attempt %d: %s",
                    parcel.event,
                    channel,
                    parcel.attempts,
                    str(error) or repr(error),
                )
                return error
            return None

        results = list(zip(parcels, self._pools[channel].map(attempt, parcels), strict=True))
        retries = {
            parcel.number: _retry_at(parcel, error)
            for parcel, error in results
            if error and not isinstance(error, Undeliverable)
        }
        with store.writing() as db:
            arrived = [one.notice_number for one, error in results if one.notice_number and not error]
            notices.deliver(db, arrived, self._engine.clock())
            outbox.remove(db, [parcel.number for parcel in parcels if parcel.number not in retries])
            outbox.postpone(db, retries)
        return len(parcels)


def _retry_at(parcel: Parcel, error: Exception) -> datetime:
    """The pause doubles, with jitter so that a receiver that is back is not swamped."""
    pause = FIRST_PAUSE * 2 ** min(parcel.attempts - 1, 20) * random.uniform(0.75, 1)
    asked = error.seconds if isinstance(error, NotNow) else 0
    return datetime.now(UTC) + timedelta(seconds=min(max(pause, asked), LONGEST_PAUSE))
