"""Showing a user's reminders."""

from dataclasses import replace

from offscript.skills.reminders import wording
from offscript.skills.reminders.exchange import MOST_SHOWN, Exchange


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
