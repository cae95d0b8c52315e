"""What can be done to reminders that are set."""

import re
from dataclasses import replace
from datetime import datetime, time, timedelta

from offscript.dialogue.acts import say
from offscript.dialogue.widgets import Words
from offscript.language.times import Duration
from offscript.language.times.schedule import end_of, following, period_of, until
from offscript.orders import reference_for
from offscript.reminders import Reminder, ZoneSet
from offscript.skills.plan.values import shown
from offscript.skills.reminders import wording
from offscript.skills.reminders.exchange import MOST_SHOWN, Exchange
from offscript.skills.reminders.finding import clocks_of, first_on
from offscript.skills.reminders.merging import merged, when_of
from offscript.skills.reminders.requests import When, Which
from offscript.skills.reminders.setting import settled
from offscript.skills.reminders.targets import targets
from offscript.spec.zones import restored_zone, stored_zone, zone_named

SNOOZE = Duration(seconds=600)
# For so long after it has gone off, 'stop' and 'snooze' are about the ringing, and not the next repeat.
RINGING = timedelta(hours=1)


def list_reminders(turn: Exchange) -> None:
    which = turn.request.which
    found, exact = turn.finder.fitting(which, turn.active)
    if not turn.active:
        turn.say("none")
        return
    if not found or (which.kind and not exact):
        turn.say("unmatched")
        found = turn.active
    elif which.pick == "upcoming":
        found = found[:1]
    is_all = len(found) == len(turn.active)
    turn.say(
        "list", entries=turn.lines(found), count=len(found), all=is_all, more=max(len(found) - MOST_SHOWN, 0)
    )
    turn.acts += (
        wording.as_card(one, turn.now, number) for number, one in enumerate(found[:MOST_SHOWN], start=1)
    )
    turn.notes = replace(turn.notes, last=(found[0].id,) if len(found) == 1 else ())


def cancel(turn: Exchange) -> None:
    """More than one, a doubtful one, or a whole series where less may be meant, takes a yes."""
    request, (found, exact) = turn.request, targets(turn)
    is_by_day = any(one.days for one in request.which.occasions)
    may_mean_less = any(one.rule and (is_by_day or request.silences) for one in found)
    is_doubtful = (
        not exact or request.unsure or may_mean_less or (len(found) > 1 and not request.which.places)
    )
    if found and is_doubtful and not request.confirmed:
        turn.request = replace(turn.request, when=When(request.which.occasions))
        answers: list[Words] = [say("button.yes"), say("button.no")]
        answers += [say("reminder.button.skip")] if may_mean_less and is_by_day else []
        entries = tuple(wording.described("offer", one, turn.now) for one in found[:MOST_SHOWN])
        turn.ask(
            "confirm",
            say("reminder.ask.cancel", entries=entries, count=len(found), series=may_mean_less),
            answers=answers,
        )
        return
    for reminder in found:
        turn.store(replace(reminder, status="cancelled"), reminder)
    if len(found) == 1:
        turn.tell("cancelled", found[0])
    elif found:
        turn.say("cancelled.several", count=len(found))


def skip(turn: Exchange) -> None:
    """Pass over the next repeat, or all those of the day that is named if it is the next."""
    request = turn.request
    days = [day for one in (*request.which.occasions, *request.when.occasions) for day in one.days]
    for reminder in targets(turn)[0]:
        day = reminder.at.astimezone(turn.now.tzinfo).date()
        if days and day not in days and any(first_on(reminder, one, turn.now) for one in days):
            turn.tell("only_next", reminder)
            continue
        past = datetime.combine(day, time.max, turn.now.tzinfo) if days else reminder.at
        upcoming = (
            following(reminder.rule, reminder.start, past)[1] if reminder.rule and reminder.start else None
        )
        turn.store(
            after := replace(reminder, at=upcoming) if upcoming else replace(reminder, status="cancelled"),
            reminder,
        )
        turn.tell("skipped_one" if upcoming else "cancelled", after)


def change(turn: Exchange) -> None:
    request = turn.request
    found, exact = targets(turn)
    if len(found) > 1:
        turn.notes = replace(turn.notes, last=())
        turn.request = replace(request, which=Which(pick="all"), among=tuple(one.id for one in found))
        targets(turn)
    elif found and not (request.when or request.shift or request.about):
        turn.ask("change", wording.described("ask.change", found[0], turn.now))
    elif found and (request.unsure or not exact) and not request.confirmed:
        turn.ask(
            "confirm",
            wording.described("ask.this_one", found[0], turn.now),
            answers=[say("button.yes"), say("button.no")],
        )
    elif found:
        _reword(turn, found[0])


def snooze(turn: Exchange) -> None:
    """The repeats stay where they are."""
    is_named = turn.request.which.describes
    for reminder in targets(turn)[0][:1]:
        has_rung = (
            reminder.status == "done"
            or _is_ringing(reminder, turn.now)
            or (reminder == turn.rung and not is_named)
        )
        base = turn.now.replace(microsecond=0) if has_rung else reminder.at
        if not turn.request.when:
            _move(turn, reminder, (turn.request.shift or SNOOZE).after(base), "snoozed")
        elif schedules := settled(turn, turn.request.when, base.astimezone(turn.now.tzinfo).time()):
            _move(turn, reminder, schedules[0].at, "snoozed")


def undo(turn: Exchange) -> None:
    current = {one.id: one for one in turn.known}
    for former in turn.notes.former:
        zone, was = restored_zone(former.zone), former.reminder
        was = replace(was, at=was.at.astimezone(zone), start=was.start and was.start.astimezone(zone))
        turn.store(was, current.get(was.id) or replace(was, status="cancelled"))
        if len(turn.notes.former) <= MOST_SHOWN:
            turn.tell("restored" if was.status == "active" else "cancelled", was)
    if not turn.acts:
        turn.acts.append(say("undone"))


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


def acknowledge(turn: Exchange) -> None:
    rung = turn.rung
    if rung and rung.status == "active" and _is_ringing(rung, turn.now):
        turn.tell("acknowledged.again", rung)
    else:
        turn.say("acknowledged")


def _reword(turn: Exchange, reminder: Reminder) -> None:
    about, old = turn.request.about or reminder.about, turn.request.instead_of
    if old:
        about, count = re.subn(
            rf"(?<!\w){re.escape(old)}(?!\w)", lambda _: about, reminder.about, count=1, flags=re.I
        )
        if not count:
            turn.request = replace(turn.request, about=None, instead_of=None)
            turn.ask("change", wording.described("ask.change", reminder, turn.now))
            return
    _reschedule(turn, reminder, replace(reminder, about=about))


def _reschedule(turn: Exchange, before: Reminder, reminder: Reminder) -> None:
    request = turn.request
    if shift := request.shift:
        shift = Duration(-shift.months, -shift.days, -shift.seconds) if request.is_earlier else shift
        if (at := shift.after(reminder.at)) <= turn.now:
            turn.say("past", time=shown(at))
        else:
            _move(turn, reminder, at, "moved_once" if reminder.rule else "changed")
        return
    if not request.when:
        turn.store(reminder, before)
        turn.tell("changed", reminder)
        return
    when = merged(when_of(reminder, turn.now, request.when), request.when)
    for line, one in enumerate(settled(turn, when, clocks_of(reminder, turn.now)[0]) or ()):
        id = reference_for(turn.context.effect_key, "reminder", str(line)) if line else reminder.id
        after = replace(reminder, id=id, at=one.at, rule=one.rule, start=one.start)
        turn.store(after, None if line else before)
        turn.tell("set" if line else "changed", after)


def _move(turn: Exchange, reminder: Reminder, at: datetime, act: str) -> None:
    """Only its next firing."""
    start = reminder.start if reminder.rule else None
    after = replace(reminder, at=at.astimezone(reminder.at.tzinfo), start=start, status="active")
    turn.store(after, reminder)
    turn.tell(act, after)


def _is_ringing(reminder: Reminder, now: datetime) -> bool:
    return reminder.fired_at is not None and now - reminder.fired_at < RINGING
