"""Telling or changing the time zone, which moves the reminders that go by the clock."""

from dataclasses import replace
from datetime import datetime, timedelta

from offscript.language.times.schedule import end_of, following, period_of, until
from offscript.orders import reference_for
from offscript.reminders import Reminder, ZoneSet
from offscript.skills.plan.values import shown
from offscript.skills.reminders.exchange import Exchange
from offscript.spec.zones import stored_zone, zone_named


def relocate(turn: Exchange) -> None:
    if (name := turn.request.zone) is None:
        turn.say("zone.is", zone=stored_zone(turn.now), now=shown(turn.now))
        return
    turn.effects.append(ZoneSet(reference_for(turn.context.effect_key, name), name))
    turn.context = replace(turn.context, now=turn.now.astimezone(zone_named(name)))
    moved = [(after, one) for one in turn.active if (after := _in_the_zone_of(turn.now, one))]
    for after, before in moved:
        turn.store(after, before)
    entries = turn.lines([after for after, _ in moved]) if moved else ()
    turn.say("zone.set", zone=name, now=shown(turn.now), entries=entries)
    turn.former.clear()


def _in_the_zone_of(now: datetime, reminder: Reminder) -> Reminder | None:
    """What was set by the clock keeps its time of day. None for one that stays as it is."""
    rule, start = reminder.rule, reminder.start
    if start is None or (rule and period_of(rule)) or stored_zone(start) == stored_zone(now):
        return None
    at: datetime | None = start.replace(tzinfo=now.tzinfo)
    if rule and at:
        if end := end_of(rule, start.tzinfo):
            rule = until(rule, end.replace(tzinfo=now.tzinfo))
        # Further west, the day's turn may be still to come.
        at = following(rule, at - timedelta(days="INTERVAL" not in rule), now)[1]
    return replace(reminder, at=at, start=at, rule=rule) if at and at > now else None
