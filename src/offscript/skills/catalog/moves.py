"""What a shopper can do. Items are named by key; where none is named, the offer is meant."""

from dataclasses import dataclass

from offscript.dialogue.moves import Move
from offscript.skills.catalog.goal import Choices, Constraint, Manner

Keys = tuple[str, ...]

MOST_LISTED = 10


@dataclass(frozen=True)
class Constrain(Move):
    constraint: Constraint
    manner: Manner = "instead"


@dataclass(frozen=True)
class Drop(Move):
    """Stop caring about a column, or about some of its values."""

    column: str
    choices: Choices = ()


@dataclass(frozen=True)
class WishUnknown(Move):
    """Ask for something that the table does not speak of."""

    said: str
    column: str | None = None
    """The column that it would be a value of."""


@dataclass(frozen=True)
class Raise(Move):
    """Bring up a column without saying what is wanted of it."""

    column: str


@dataclass(frozen=True)
class Object(Move):
    """Show displeasure with the offer: a goal discrepancy."""


@dataclass(frozen=True)
class Browse(Move):
    """Want help in choosing."""


@dataclass(frozen=True)
class Close(Move):
    """Have no more wishes to state."""


@dataclass(frozen=True)
class Reject(Move):
    items: Keys = ()


@dataclass(frozen=True)
class Select(Move):
    """Put an item on the table, or one of several if the words fit more than one."""

    items: Keys


@dataclass(frozen=True)
class GoBack(Move):
    """Return to the offer before this one."""


@dataclass(frozen=True)
class AskAbout(Move):
    """Ask for some columns of items, or with none, for all that there is to tell."""

    items: Keys = ()
    columns: tuple[str, ...] = ()
    tests: tuple[Constraint, ...] = ()
    """For a question that takes yes or no."""
    unknown: str | None = None
    """What was asked for, if no column is known by it. Any `columns` are then only a guess."""
    stock: bool = False


@dataclass(frozen=True)
class AskRange(Move):
    """Ask what values a column takes."""

    column: str


@dataclass(frozen=True)
class ListItems(Move):
    count: int | None = None
    further: bool = False
    """Whether those already shown are to be left out."""


@dataclass(frozen=True)
class Compare(Move):
    items: Keys
    by: Constraint | None = None
    """The `high` or `low` that picks a winner."""
    columns: tuple[str, ...] = ()


@dataclass(frozen=True)
class Praise(Move):
    """Like the offer without taking it."""


@dataclass(frozen=True)
class Hold(Move):
    """Not order, for now."""


@dataclass(frozen=True)
class Haggle(Move):
    """Ask for the offer at another price."""


@dataclass(frozen=True)
class Accept(Move):
    items: Keys = ()
    conditions: tuple[Constraint, ...] = ()
    clear: bool = True
    """If not, the shopper is asked to confirm."""
    figures: bool = False
    """Whether it came with a quantity or a time, which an order cannot hold."""


@dataclass(frozen=True)
class CancelOrder(Move):
    reference: str | None = None
    items: Keys = ()
    place: int | None = None
    """Among the open orders, oldest first; -1 for the latest."""
    clear: bool = True


@dataclass(frozen=True)
class AskOrders(Move):
    reference: str | None = None


def column_in(move: Move) -> str | None:
    match move:
        case Constrain(constraint):
            return constraint.column
        case Drop(column) | Raise(column) | AskRange(column) | WishUnknown(column=str(column)):
            return column
    return None
