"""Which reminders a request is about, asking where that is open."""

from dataclasses import replace

from offscript.dialogue.acts import say
from offscript.reminders import Reminder
from offscript.skills.reminders.exchange import Exchange
from offscript.skills.reminders.requests import Which

MOST_QUICK_REPLIES = 5


def targets(turn: Exchange) -> tuple[list[Reminder], bool]:
    """They, and whether they fit the description in full. None, if it has been said or asked why not."""
    request, which = turn.request, turn.request.which
    pool = turn.by_id(request.among) or (list(turn.known) if request.verb == "snooze" else turn.active)
    if request.among and not which.describes:
        found = turn.by_id(request.among)
        return _named(turn, found, exact=True) if found else _none(turn, "gone")
    if not pool:
        return _none(turn, "none")
    if which.places:
        return _by_place(turn, which)
    if not which.describes or which.pick == "latest":
        meant = _just_spoken_of(turn, pool)
        if meant and (not which.kind or turn.finder.fitting(Which(kind=which.kind), meant)[1]):
            return _named(turn, meant, exact=True)
    found, exact = turn.finder.fitting(which, pool)
    if not found:
        turn.say("unmatched")
        return _ask_which(turn, turn.active or pool)
    if which.pick == "upcoming":
        found = found[:1]
    can_be_several = which.pick == "all" and request.verb in ("cancel", "skip")
    return _named(turn, found, exact=exact) if len(found) == 1 or can_be_several else _ask_which(turn, found)


def _just_spoken_of(turn: Exchange, pool: list[Reminder]) -> list[Reminder]:
    """One that has gone off since the last was spoken of takes its place."""
    rung = turn.rung
    has_rung_since = rung is not None and rung.fired_at is not None and rung.fired_at > turn.notes.at
    ids = (
        [rung.id]
        if rung and (has_rung_since or (turn.request.verb == "snooze" and not turn.notes.last))
        else turn.notes.last
    )
    return [one for one in pool if one.id in ids]


def _by_place(turn: Exchange, which: Which) -> tuple[list[Reminder], bool]:
    """A place counts in the list as it was shown, whatever has become of the others since."""
    order = turn.notes.listed or tuple(
        one.id for one in turn.finder.fitting(Which(kind=which.kind), turn.active)[0]
    )
    if any(not 0 < abs(place) <= len(order) for place in which.places):
        turn.say("no_such_place", count=len(order))
        return _ask_which(turn, turn.active)
    found = [
        one
        for one in turn.by_id(order[place - (place > 0)] for place in which.places)
        if one.status == "active"
    ]
    return _named(turn, found, exact=True) if found else _none(turn, "gone")


def _named(turn: Exchange, found: list[Reminder], *, exact: bool) -> tuple[list[Reminder], bool]:
    turn.request = replace(turn.request, among=tuple(one.id for one in found), which=Which())
    return found, exact


def _none(turn: Exchange, reason: str) -> tuple[list[Reminder], bool]:
    turn.say(reason)
    return [], False


def _ask_which(turn: Exchange, among: list[Reminder]) -> tuple[list[Reminder], bool]:
    if among:
        turn.request = replace(turn.request, among=tuple(one.id for one in among), which=Which())
        numbers = (
            [str(number) for number in range(1, len(among) + 1)] if len(among) <= MOST_QUICK_REPLIES else []
        )
        question = say("reminder.ask.which_one", verb=turn.request.verb, entries=turn.lines(among))
        turn.ask("which", question, answers=numbers)
    return [], False
