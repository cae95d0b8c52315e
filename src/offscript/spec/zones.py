"""Time zones by name."""

import logging
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from typing import Annotated
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator

log = logging.getLogger("offscript")


@cache
def _names() -> dict[str, str]:
    """Those that mean the same on every host. `ZoneInfo` also takes the name of any file that it finds."""
    return {name.lower(): name for name in available_timezones() - {"localtime"}}


def zone_named(name: str) -> ZoneInfo:
    if (known := _names().get(name.lower())) is None:
        raise ValueError(f"no time zone is called {name[:80]!r}; try one such as Europe/Paris")
    return ZoneInfo(known)


def stored_zone(moment: datetime) -> str:
    """The name of a moment's zone or, if it has none, its seconds from UTC."""
    name = _names().get((getattr(moment.tzinfo, "key", None) or "").lower())
    return name or f"{(moment.utcoffset() or timedelta()).total_seconds():+.0f}"


def restored_zone(stored: str) -> tzinfo:
    try:
        return timezone(timedelta(seconds=int(stored))) if stored[0] in "+-" else zone_named(stored)
    except ValueError:
        # To fail here would hold up everyone whose reminder is due after this one.
        log.error("this host does not know the time zone %r, and takes UTC for it; upgrade tzdata", stored)
        return UTC


Zone = Annotated[str, AfterValidator(lambda name: zone_named(name).key)]
