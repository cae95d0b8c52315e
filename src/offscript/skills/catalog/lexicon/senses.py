"""What a stretch of a message can mean in terms of one table."""

from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from offscript.language.grades import Degree
from offscript.language.phrases import Span
from offscript.skills.catalog.goal import Constraint

End = Literal["high", "low", "fast", "slow", "good", "bad", "middle", "excessive"]


@dataclass(frozen=True)
class Attribute:
    """A word for a column: 'weigh'. 'Camera' may fit several, likeliest first."""

    columns: tuple[str, ...]
    partial: bool = False
    """Whether it is only a part of a column's name, or its unit, and so yields to any other sense."""


@dataclass(frozen=True)
class Grade:
    """An adjective. 'Light' names a column by itself, 'low' needs one named, and 'big' can do either."""

    degree: Degree
    end: End | None = None
    """Which way it points next to any column's name."""
    column: str | None = None
    direction: int = 0
    """Which way it points on its own `column`."""


@dataclass(frozen=True)
class Label:
    """Values of a category."""

    column: str
    labels: tuple[str, ...]
    partial: bool = False
    """Whether the words are only a part of each label."""


@dataclass(frozen=True)
class Use:
    """What the goods are wanted for: 'gaming'."""

    wishes: tuple[Constraint, ...]
    search: Constraint | None = None
    """For descriptions that speak of it."""


@dataclass(frozen=True)
class Noun:
    """A word for the things on sale."""

    plural: bool


@dataclass(frozen=True)
class Name:
    """All or part of the name of some items."""

    rows: tuple[int, ...]
    """The likeliest of them."""
    unique: bool
    wishes: tuple[Constraint, ...]
    """The same, as a filter on the columns that make up a name."""
    plural: bool = False
    """Whether it is said of a kind of item, as 'palms' is."""


@dataclass(frozen=True)
class Theme:
    """A word that the descriptions speak of."""

    search: Constraint


@dataclass(frozen=True)
class Unknown:
    """A word that seems to matter and matches nothing."""

    column: str | None = None
    """The category that it would belong to, as 'purple' would to colours."""


Sense = Attribute | Grade | Label | Use | Noun | Name | Theme | Unknown
S = TypeVar("S", bound=Sense, covariant=True)


@dataclass(frozen=True)
class Mention(Span, Generic[S]):
    sense: S
    guessed: bool = False
    """Whether it was matched by meaning and not by spelling."""
