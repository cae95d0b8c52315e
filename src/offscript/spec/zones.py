"""Time zones by name."""

from datetime import datetime, timedelta, timezone, tzinfo
from typing import Annotated
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import AfterValidator


def zone_named(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ValueError(f"no time zone is called {name[:80]!r}; try one such as Europe/Paris") from None


def stored_zone(moment: datetime) -> str:
    """The name of a moment's zone or, if it has none, its seconds from UTC."""
    return (
        getattr(moment.tzinfo, "key", None) or f"{(moment.utcoffset() or timedelta()).total_seconds():+.0f}"
    )


def restored_zone(stored: str) -> tzinfo:
    return timezone(timedelta(seconds=int(stored))) if stored[0] in "+-" else ZoneInfo(stored)


Zone = Annotated[str, AfterValidator(lambda name: zone_named(name).key)]
