"""Which reminders a request is about, asking where that is open."""

from collections.abc import Sequence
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
    if request.among and not (which.describes or which.kind):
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
    if which.keep:
        kept = _at_places(turn, which.keep) if which.keep.places else turn.finder.fitting(which.keep, pool)[0]
        found, exact = [one for one in found if kept and one not in kept], False
        if not found:
            return _none(turn, "unmatched")
    if which.pick == "upcoming":
        found = found[:1]
    can_be_several = which.pick in ("all", "each") and request.verb in ("cancel", "skip")
    return _named(turn, found, exact=exact) if len(found) == 1 or can_be_several else _ask_which(turn, found)


def _just_spoken_of(turn: Exchange, pool: list[Reminder]) -> list[Reminder]:
    """One that has gone off since the last request takes the place of that one's."""
    rung, notes, request = turn.rung, turn.notes, turn.request
    has_rung_since = rung is not None and rung.fired_at is not None and rung.fired_at > notes.at
    ids = notes.last if notes.is_fresh(turn.now) or request.which.pick == "latest" else ()
    if rung and request.which.pick != "latest" and (has_rung_since or (request.verb == "snooze" and not ids)):
        ids = (rung.id,)
    return [one for one in pool if one.id in ids]


def _by_place(turn: Exchange, which: Which) -> tuple[list[Reminder], bool]:
    count = len(_order(turn, which))
    if any(not 0 < abs(place) <= count for place in which.places):
        turn.say("no_such_place", count=count)
        return _ask_which(turn, turn.active)
    found = _at_places(turn, which)
    return _named(turn, found, exact=True) if found else _none(turn, "gone")


def _at_places(turn: Exchange, which: Which) -> list[Reminder]:
    order = _order(turn, which)
    ids = (order[place - (place > 0)] for place in which.places if 0 < abs(place) <= len(order))
    return [one for one in turn.by_id(ids) if one.status == "active"]


def _order(turn: Exchange, which: Which) -> Sequence[str]:
    """A place counts in the list as it was shown, whatever has become of the others since."""
    return turn.notes.listed or [
        one.id for one in turn.finder.fitting(Which(kind=which.kind), turn.active)[0]
    ]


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
