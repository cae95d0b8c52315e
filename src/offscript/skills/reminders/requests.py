"""What a user asks of their reminders, as far as it has been said, and what is remembered meanwhile."""

from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from typing import Literal

from offscript.dialogue.acts import Act
from offscript.dialogue.moves import Move
from offscript.language.times import Duration
from offscript.reminders import Reminder

# How long a bare 'no, at 8' or 'never mind' is still about the last reminder.
ATTENTION = timedelta(minutes=10)

Verb = Literal["set", "list", "change", "snooze", "skip", "cancel", "zone", "undo", "acknowledge", "leave"]
Pick = Literal["all", "each", "any", "latest", "upcoming"]
"""`each` is for 'the bank and the dentist', and `any` for 'a reminder'."""
Asking = Literal["about", "when", "day", "which", "change", "confirm"]

ACTIONS: dict[str | None, Verb] = {
    "reminder.set": "set", "reminder.list": "list", "reminder.change": "change", "reminder.snooze": "snooze",
    "reminder.skip": "skip", "reminder.cancel": "cancel", "reminder.zone": "zone",
}  # fmt: skip


@dataclass(frozen=True)
class Occasion:
    """One time for a reminder, with every reading that is still open."""

    days: tuple[date, ...] = ()
    clocks: tuple[time, ...] = ()
    rule: str | None = None
    hours: tuple[int, int] | None = None
    """The part of the day, as in 'evening'."""
    closes: tuple[time, ...] = ()
    """The end of a stretch that `clocks` begins, as in 'from 9 to 6'."""
    delay: Duration | None = None
    """For 'in 20 minutes', which counts from when the reminder is set."""


@dataclass(frozen=True)
class When:
    occasions: tuple[Occasion, ...] = ()
    until: date | None = None
    lasting: Duration | None = None
    lead: Duration | None = None
    """For 'ten minutes before the meeting at 5'."""
    a_day: int = 0
    """How many times of day are wanted, for 'twice a day'."""
    once: bool = False
    repeats: bool = False
    """Whether it is to recur, though it may not have been said how."""
    needs_day: bool = False
    """Whether a stretch such as 'next week' was named, so that a time alone cannot mean today."""
    unclear: tuple[str, ...] = ()
    """Phrases that were only partly understood, or that compete."""
    invalid: str | None = None

    def __bool__(self) -> bool:
        return self != When()


@dataclass(frozen=True)
class Which:
    """A description of some of the user's reminders."""

    words: tuple[str, ...] = ()
    kind: str | None = None
    """The noun that was used, if it tells alarms from other reminders."""
    places: tuple[int, ...] = ()
    """Counted from 1; the last is -1."""
    occasions: tuple[Occasion, ...] = ()
    pick: Pick | None = None
    keep: "Which | None" = None
    """Those that are excepted."""

    @property
    def describes(self) -> bool:
        return bool(self.words or self.places or self.occasions or self.pick or self.keep)


@dataclass(frozen=True)
class Request(Move):
    """It is filled in over as many turns as it takes."""

    verb: Verb
    state: str
    about: str | None = None
    instead_of: str | None = None
    """The words that `about` replaces, if not all."""
    when: When = field(default_factory=When)
    which: Which = field(default_factory=Which)
    shift: Duration | None = None
    is_earlier: bool = False
    is_a_lead: bool = False
    """Whether `shift` counts back from the event, if the reminder was set to come before one."""
    adds: bool = False
    """Whether it says 'also' or 'again', and so asks for one more like the last."""
    zone: str | None = None
    among: tuple[str, ...] = ()
    """The reminders that it has been narrowed down to."""
    others: "tuple[Request, ...]" = ()
    """Further reminders that the same message asked for."""
    confirmed: bool = False
    silences: bool = False
    """Whether it says 'stop' or 'turn off', which may mean no more than the ringing."""
    unsure: bool = False
    """Whether it was not asked for in so many words, and so has to be confirmed."""
    guessed: bool = False
    verbatim: bool = False

    @property
    def is_firm(self) -> bool:
        return not self.guessed

    @property
    def is_question(self) -> bool:
        return self.verb == "list"

    @property
    def quotes(self) -> bool:
        return self.verbatim

    @property
    def is_miss(self) -> bool:
        return bool(self.when.unclear or self.when.invalid)


@dataclass(frozen=True)
class Pending:
    request: Request
    asking: Asking
    question: tuple[Act, ...]


@dataclass(frozen=True)
class Former:
    """A reminder as it was before the last change. JSON keeps a time's offset, and not its zone."""

    reminder: Reminder
    zone: str


@dataclass(frozen=True)
class Notes:
    pending: Pending | None = None
    listed: tuple[str, ...] = ()
    """The last list, as shown."""
    last: tuple[str, ...] = ()
    """What 'it' stands for."""
    former: tuple[Former, ...] = ()
    """What an undo puts back."""
    at: datetime = field(default=datetime(2000, 1, 1, tzinfo=UTC), compare=False)
    """When the last request was carried out."""
    verb: Verb | None = None
    lead: Duration | None = None
    """How long before its event the last one was set to go off."""

    def is_fresh(self, now: datetime) -> bool:
        return now - self.at < ATTENTION
