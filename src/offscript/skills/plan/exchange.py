"""One turn of the plan skill while it is being worked out."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import JsonValue

from offscript.dialogue.acts import Act, Effect, Fact, say
from offscript.dialogue.skill import Context, Handover
from offscript.orders import Seller
from offscript.skills.deeds.performance import Performance
from offscript.skills.plan.agenda import Question, next_question
from offscript.skills.plan.memory import Memory
from offscript.skills.plan.sheet import Sheet
from offscript.skills.plan.tree import Plan


@dataclass
class Exchange:
    plan: Plan
    sellers: Mapping[str, Seller]
    context: Context
    memory: Memory
    pending: Question | None
    """What the assistant had asked when the turn began; None if the plan was not running."""
    deeds: Performance
    edits: dict[str, JsonValue] = field(default_factory=dict)
    """What this turn's moves decide. They are checked against the constraints together."""
    guesses: list[str] = field(default_factory=list)
    """The edits that were only guessed at, and so are said back."""
    acts: list[Act] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)
    handovers: list[Handover] = field(default_factory=list)
    _sheet: Sheet | None = None

    @property
    def sheet(self) -> Sheet:
        memory, sheet = self.memory, self._sheet
        if sheet is None or sheet.answers is not memory.answers or sheet.results is not memory.results:
            sheet = self._sheet = memory.sheet(self.plan)
        return sheet

    @property
    def question(self) -> Question:
        """What the assistant would ask now."""
        return next_question(self.sheet, self.memory)

    def remember(self, **changes: Any) -> None:
        self.memory = replace(self.memory, **changes)

    def say(self, name: str, /, **facts: Fact) -> None:
        self.acts.append(say(f"plan.{name}", **facts))

    def quote(self, text: str | None) -> None:
        """Say the author's own words, if there are any."""
        if text:
            self.say("text", text=text)
