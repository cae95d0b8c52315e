"""What a shopper takes from a reply: no more than the reply says."""

from dataclasses import dataclass

from offscript.dialogue.outcome import Outcome
from offscript.skills.catalog import wording
from offscript.skills.catalog.goal import Constraint
from offscript.skills.catalog.memory import Memory, Question
from offscript.skills.catalog.shelf import Shelf

OFFERS = ("offer.first", "offer.next", "offer.only", "offer.stands", "nearest", "nearest.stands", "selected")


@dataclass(frozen=True)
class Heard:
    offered: int | None = None
    """The item that the reply puts forward."""
    told: frozenset[str] = frozenset()
    """The columns that it states of the item on the table."""
    echoed: tuple[Constraint, ...] = ()
    """The wishes that it puts to the shopper as theirs."""
    is_echo_stressed: bool = False
    """Whether it asks about those, or blames them for finding nothing."""
    question: Question | None = None
    invites: bool = False
    """Whether it asks for needs in general."""
    greets: bool = False
    is_lost: bool = False
    leaves: bool = False
    ordered: int | None = None
    """The item that it orders, or takes to the checkout."""

    @property
    def requested(self) -> str | None:
        """The column on which it asks for a preference."""
        return self.question.column if self.question and self.question.kind == "column" else None


def hear(outcome: Outcome, memory: Memory, shelf: Shelf) -> Heard:
    names = {act.name.removeprefix("catalog.") for act in outcome.acts}
    if outcome.source == "fallback":
        return Heard(is_lost=True)
    row = shelf.rows_of([memory.offer])[0] if memory.offer else None
    is_offered = not names.isdisjoint(OFFERS)
    told = wording.columns_stated(outcome.acts)
    if is_offered:
        told += [*shelf.name_columns, *(column.header for column in filter(None, [shelf.price]))]
    question = memory.question if any(name.startswith(("ask.", "praised")) for name in names) else None
    checked = question.constraints if question and question.kind == "check" else ()
    echoed = (wish for header in wording.columns_echoed(outcome.acts) for wish in memory.goal.on(header))
    return Heard(
        offered=row if is_offered else None,
        told=frozenset(told),
        echoed=tuple(dict.fromkeys((*echoed, *checked))),
        is_echo_stressed=bool(checked) or "no_match" in names,
        question=question,
        invites="ask.or_needs" in names or bool(question and question.kind in ("needs", "objection")),
        greets="greet" in names,
        leaves="goodbye" in names,
        ordered=row if memory.order or memory.passed_on else None,
    )
