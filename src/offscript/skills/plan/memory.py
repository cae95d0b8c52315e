"""What the plan skill remembers of one conversation. Slots are held by path."""

from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Literal

from pydantic import JsonValue

from offscript.dialogue.acts import Act
from offscript.skills.plan.sheet import Sheet
from offscript.skills.plan.tree import Plan

MAX_INTENTIONS = 30


@dataclass(frozen=True)
class Intention:
    """A node that a revision has put into the agenda, beside those that the plan expands to."""

    kind: Literal["visit", "ask", "repair", "return", "promise", "later"]
    """
    `visit`: go through this part now. `ask`: ask this step now, though it has a value or a proposal.
    `repair`: settle the conflict. `return` and `promise`: bring the part up in so many words when it comes.
    `later`: leave it to the end.
    """
    path: str
    value: JsonValue = None
    """For `ask`: a value to suggest."""


@dataclass(frozen=True)
class Option:
    """One thing that an ambiguous message may have meant."""

    kind: Literal["give", "half", "refuse", "revisit", "jump"]
    path: str
    value: JsonValue = None
    along: dict[str, JsonValue] = field(default_factory=dict)
    """Values that come with it, as a quantity does with an item."""


@dataclass(frozen=True)
class Memory:
    stage: Literal["idle", "running", "done", "committed"] = "idle"
    """A plan that is `done` can still be changed. One that is `committed` has had effects."""
    answers: dict[str, JsonValue] = field(default_factory=dict)
    """Oldest first. They break no constraint."""
    wishes: dict[str, JsonValue] = field(default_factory=dict)
    """Answers that would break one, kept while the user repairs the plan."""
    volunteered: tuple[str, ...] = ()
    """Answers given before their step came, and not yet confirmed."""
    halves: dict[str, str] = field(default_factory=dict)
    """The day or the time of a step that needs both."""
    results: dict[str, JsonValue] = field(default_factory=dict)
    told: dict[str, JsonValue] = field(default_factory=dict)
    """The values that the assistant has announced."""
    intentions: tuple[Intention, ...] = ()
    """Latest first."""
    doubts: tuple[tuple[Option, ...], ...] = ()
    recent: tuple[str, ...] = ()
    """The steps that the user last gave values for, which 'make that three' is about."""
    misfit: str | None = field(default=None, compare=False)
    """The step whose answer was just turned down."""
    reviewed: str | None = None
    """Stands for the values in the summary that was last shown. Only those can be confirmed."""
    has_ended: bool = False
    """Whether it was finished once, before it was changed."""
    placed: tuple[str, ...] = ()
    """The items that have been ordered, where finishing failed part of the way."""
    order_key: str | None = None
    """What their references came from, so that the rest keep theirs when they are tried again."""
    validated: dict[str, JsonValue] = field(default_factory=dict)
    """Answers as the plan's `validate` gave them back, which is how their variables are to have them."""
    prompt: tuple[Act, ...] = field(default=(), compare=False)
    """The last question as its step's `prompt` put it."""
    asked: str | None = None
    """The last question, by kind and path. It tells when an edit to the bot has pulled that away."""
    at: datetime = field(default=datetime(2000, 1, 1, tzinfo=UTC), compare=False)
    """The time of the last turn."""

    @property
    def is_finished(self) -> bool:
        return self.stage in ("done", "committed")

    def sheet(self, plan: Plan) -> Sheet:
        return Sheet(plan, self.answers, self.results, self.at)

    def intending(self, *intentions: Intention) -> "Memory":
        new = {(one.kind, one.path) for one in intentions}
        older = (one for one in self.intentions if (one.kind, one.path) not in new)
        return replace(self, intentions=(*intentions, *older)[:MAX_INTENTIONS])

    def dropping(self, intentions: "list[Intention]") -> "Memory":
        return replace(self, intentions=tuple(one for one in self.intentions if one not in intentions))

    def intended(self, *kinds: str) -> list[Intention]:
        return [one for one in self.intentions if one.kind in kinds]
