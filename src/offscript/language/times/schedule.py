"""When a recurrence falls."""

from datetime import UTC, datetime, time, timedelta, tzinfo

from dateutil.rrule import rrulestr

_STEPS = {"MINUTELY": timedelta(minutes=1), "HOURLY": timedelta(hours=1)}


def parts_of(rule: str) -> dict[str, str]:
    return dict(part.split("=") for part in rule.split(";"))


def rule_of(parts: dict[str, str]) -> str:
    return ";".join(f"{name}={value}" for name, value in parts.items())


def until(rule: str, end: datetime) -> str:
    return rule_of(parts_of(rule) | {"UNTIL": f"{end.astimezone(UTC):%Y%m%dT%H%M%SZ}"})


def end_of(rule: str, zone: tzinfo | None) -> datetime | None:
    end = parts_of(rule).get("UNTIL")
    return datetime.fromisoformat(end).astimezone(zone) if end else None


def period_of(rule: str) -> timedelta | None:
    """The length of a plain 'every 2 hours', which passes in absolute time and not on the wall clock."""
    parts = parts_of(rule)
    if parts["FREQ"] not in _STEPS or any(name.startswith("BY") for name in parts):
        return None
    return _STEPS[parts["FREQ"]] * int(parts.get("INTERVAL", 1))


def times_of(rule: str) -> tuple[time, ...]:
    """The times of day that a rule names."""
    parts = parts_of(rule)
    if "BYHOUR" not in parts:
        return ()
    hours, minutes = (sorted(map(int, parts.get(name, "0").split(","))) for name in ("BYHOUR", "BYMINUTE"))
    grid = [time(hour, minute) for hour in hours for minute in minutes]
    places = parts.get("BYSETPOS") if parts["FREQ"] == "DAILY" else None
    return tuple(grid[int(place) - 1] for place in places.split(",")) if places else tuple(grid)


def following(rule: str, start: datetime, now: datetime) -> tuple[int, datetime | None]:
    """How many occurrences are not after `now`, and the first that is, in the zone of `start`.

    One at a time that the clocks skip falls an hour later, and one in a repeated hour falls once.
    """
    passed, zone, now = 0, start.tzinfo, now.astimezone(UTC)
    if period := period_of(rule):
        start = start.astimezone(UTC)
        passed = max((min(now, end_of(rule, UTC) or now) - start) // period, 0)
        start += passed * period
    coming = []
    for occurrence in rrulestr(rule, dtstart=start):
        if (moment := occurrence.astimezone(UTC)) <= now:
            passed += 1
            continue
        coming.append(moment)
        # One that has been put off by an hour may have been overtaken by the next.
        if moment.astimezone(start.tzinfo).time() == occurrence.time():
            break
    return passed, min(coming).astimezone(zone) if coming else None


def is_just_after_a_change(moment: datetime) -> bool:
    """Of the clocks. Such a time may stand for one that they skipped, so a rule cannot count from it."""
    before = moment.astimezone(UTC) - timedelta(hours=1)
    return before.astimezone(moment.tzinfo).utcoffset() != moment.utcoffset()
