"""A simulated user with one real request, who answers the bot's questions and knows when it has been done."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

from hybrid_parts.requests import DEPARTURES, Request, typed

from offscript.runtime.engine import Engine, Turn
from offscript.runtime.message import Message
from offscript.skills.reminders.requests import ACTIONS, Pending

# Early enough for every hour of 'today' to be still to come.
NOW = datetime(2027, 3, 10, 4, 20, tzinfo=ZoneInfo("Asia/Kolkata"))
# How often a user greets first, asks for something of another domain first, and asks an aside on the way.
GREETS, STRAYS, DIGRESSES = 0.2, 0.15, 0.15
# How often one who has not been understood tries once more, in English and with no typo.
RETRIES = 0.5
MOST_TURNS = 12
KINDS = {
    "set": "reminder.set",
    "cancel": "reminder.cancelled",
    "change": "reminder.changed",
    "snooze": "reminder.changed",
}
DECOY = "remind me to renew my passport on 20 December at 11:15 am"


class Over(Exception):  # noqa: N818 - the conversation has ended, for better or worse
    pass


@dataclass
class Visit:
    request: Request
    opening: str
    name: str
    rng: Random
    turns: list[tuple[str, Turn]] = field(default_factory=list)
    ending: str = "gave up"
    """Or 'done', 'wrong effect' or 'handed over'."""
    target: str | None = None
    decoy: str | None = None

    @property
    def is_answered(self) -> bool:
        return any(turn.reply.source != "fallback" and not turn.reply.handoff for _, turn in self.turns)

    def prepare(self, clerk: Engine) -> None:
        """In another conversation, set the reminder that the request is about, and one that it is not."""

        def stored(text: str) -> str | None:
            reply = clerk.take_turn(Message(text, f"{self.name} {text}"[:200], self.name)).reply
            for answer in ("9 am", "tomorrow", "morning", "yes"):
                if not reply.effects and reply.asking:
                    reply = clerk.take_turn(Message(answer, f"{self.name} {text}"[:200], self.name)).reply
            return reply.effects[0]["id"] if reply.effects else None

        if self.request.verb != "set":
            about = self.request.slot("TODO") or "check the post"
            lead = "set an alarm" if "ALARM" in self.request.intent else f"remind me to {about}"
            when = self.request.slot("ALARM_NAME") if "ALARM" in self.request.intent else self.request.when
            self.target = stored(f"{lead} {when or 'tomorrow at 8 am'}") or stored(f"{lead} tomorrow at 8 am")
            self.decoy = stored(DECOY)

    def run(self, engine: Engine, foreign: Sequence[str], split: str) -> None:
        # Drawn before anything is said, so that every system meets the same user.
        rng, asides = self.rng, [kind[split] for name, kind in DEPARTURES.items() if name != "greeting"]
        greeting = rng.choice(DEPARTURES["greeting"][split]) if rng.random() < GREETS else None
        stray = typed(rng.choice(foreign), rng) if rng.random() < STRAYS else None
        aside = typed(rng.choice(rng.choice(asides)), rng) if rng.random() < DIGRESSES else None
        opening = typed(self.opening, rng)
        retries = [self.request.english] if rng.random() < RETRIES and opening != self.request.english else []
        try:
            for text in filter(None, (greeting, stray)):
                if _is_waiting(self._say(engine, text, is_meant=False)):
                    self._say(
                        engine, "no" if self.turns[-1][1].reply.quick_replies else "cancel", is_meant=False
                    )
            for text in (opening, *retries):
                self._pursue(engine, self._say(engine, text), aside)
                aside = None
        except Over:
            return

    def _pursue(self, engine: Engine, turn: Turn, aside: str | None) -> None:
        while _is_waiting(turn):
            if aside:
                turn, aside = self._say(engine, aside, is_meant=False), None
            elif answer := self._answer(engine, turn):
                turn = self._say(engine, answer)
            else:
                is_a_yes_or_no = "No" in turn.reply.quick_replies
                self._say(engine, "no" if is_a_yes_or_no else "never mind", is_meant=False)
                return

    def _answer(self, engine: Engine, turn: Turn) -> str | None:
        """None if the bot is at something else. The user reads that off its question."""
        request, reply = self.request, turn.reply
        if proposal := turn.outcome.state.proposal:
            spec = engine.assembly.graphs[0].spec.states[proposal.tag.partition(".")[2]]
            return "yes" if ACTIONS.get(spec.action) == request.verb else None
        pending = _pending(turn)
        if pending.request.verb != request.verb:
            return None
        match pending.asking:
            case "about":
                return request.slot("TODO") or "the appointment"
            case "which":
                listed = turn.outcome.state.agenda.focus.memory.notes.listed
                return str(listed.index(self.target) + 1) if self.target in listed else None
            case "confirm" if request.verb == "set":
                return "yes" if self._is_well_offered(reply.text) else request.plain_time()
            case "confirm":
                return "yes" if self._may_touch(pending.request.among) else None
        if re.search(r"Do you mean \w+day", reply.text):
            return reply.quick_replies[0]  # This Wednesday, and not the next.
        if "How often" in reply.text:
            return "every day"
        return request.plain_time() if request.verb == "set" else "tomorrow at 10:45 am"

    def _is_well_offered(self, question: str) -> bool:
        day = re.search(r"\d{1,2} [A-Z][a-z]+ \d{4}", question)
        clock = re.search(r"at (\d\d:\d\d)", question)
        if not (day and clock):
            return True  # A repeat is taken on trust, and judged once it is set.
        return self.request.is_at(datetime.strptime(f"{day[0]} {clock[1]}", "%d %B %Y %H:%M"), NOW)

    def _may_touch(self, ids: Sequence[str]) -> bool:
        request = self.request
        is_for_all = "REMINDER" in request.intent and not (request.slot("TODO") or request.when)
        return self.decoy not in ids or is_for_all

    def _say(self, engine: Engine, text: str, *, is_meant: bool = True) -> Turn:
        turn = engine.take_turn(Message(text, self.name, self.name))
        self.turns.append((text, turn))
        has_listed = any(move.verb == "list" for move in _requests(turn))
        if effects := turn.reply.effects:
            self.ending = "done" if is_meant and self._is_right(effects) else "wrong effect"
        elif turn.reply.handoff:
            self.ending = "handed over"
        elif is_meant and has_listed and self.request.verb == "list":
            self.ending = "done"
        elif len(self.turns) < MOST_TURNS:
            return turn
        raise Over

    def _is_right(self, effects: Sequence[dict]) -> bool:
        request = self.request
        if any(one["kind"] != KINDS.get(request.verb) for one in effects):
            return False
        if request.verb == "set":
            return all(request.is_at(datetime.fromisoformat(one["at"]), NOW) for one in effects)
        return self._may_touch([one["id"] for one in effects])


def _requests(turn: Turn) -> list:
    moves = [inner for move in turn.outcome.moves for inner in getattr(move, "moves", [move])]
    return [move for move in moves if hasattr(move, "verb")]


def _pending(turn: Turn) -> Pending | None:
    task = turn.outcome.state.agenda.focus
    return task and task.memory.notes.pending


def _is_waiting(turn: Turn) -> bool:
    return bool(turn.outcome.state.proposal or _pending(turn))
