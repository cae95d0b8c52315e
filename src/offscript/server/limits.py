"""How much one browser, and one address, may ask of a worker. Used from the event loop only."""

import math
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, ip_address, ip_network

from offscript.server.refusals import too_many
from offscript.server.settings import Settings

REMEMBERED = 20_000


class Rate:
    """A token bucket for each key, which holds a minute's worth. A rate of 0 is no limit."""

    def __init__(self, per_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self.per_minute = per_minute
        self._clock = clock
        self._full_at = OrderedDict[str, float]()

    def wait(self, key: str) -> int:
        """Seconds until the key may make a request."""
        if not self.per_minute or key not in self._full_at:
            return 0
        return max(0, math.ceil(self._full_at[key] + 60 / self.per_minute - 60 - self._clock()))

    def spend(self, key: str) -> None:
        if self.per_minute:
            self._full_at[key] = max(self._full_at.pop(key, 0), self._clock()) + 60 / self.per_minute
            if len(self._full_at) > REMEMBERED:
                self._full_at.popitem(last=False)


class Limits:
    """Anyone can get a new credential, so each limit on a browser has a wider one on its address."""

    def __init__(self, settings: Settings) -> None:
        self._rates = {"browser": Rate(settings.rate), "address": Rate(settings.address_rate)}
        self._most_streams = {"browser": settings.streams, "address": settings.address_rate}
        self._streams = Counter[tuple[str, str]]()

    def admit(self, address: str, user: str | None) -> None:
        """A refusal costs nothing, so one busy browser does not use up its neighbours' share."""
        keys = _keys(address, user)
        for kind, key in keys:
            if seconds := self._rates[kind].wait(key):
                most = self._rates[kind].per_minute
                raise too_many(f"One {kind} may make {most:,} requests a minute", seconds)
        for kind, key in keys:
            self._rates[kind].spend(key)

    @contextmanager
    def streaming(self, address: str, user: str) -> Iterator[None]:
        keys = _keys(address, user)
        for kind, key in keys:
            if 0 < (most := self._most_streams[kind]) <= self._streams[kind, key]:
                raise too_many(f"One {kind} may have {most:,} streams open", 5)
        self._streams.update(keys)
        try:
            yield
        finally:
            for one in keys:
                self._streams[one] -= 1
                if not self._streams[one]:
                    del self._streams[one]


def _keys(address: str, user: str | None) -> list[tuple[str, str]]:
    return [*([("browser", user)] if user else []), ("address", _subscriber(address))]


def _subscriber(address: str) -> str:
    """With IPv6, one customer has a whole /64 to choose addresses from."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return address[:64]
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))
    return address
