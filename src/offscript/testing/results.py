"""What running tests gives."""

from collections.abc import Mapping
from dataclasses import dataclass

from offscript.errors import Place
from offscript.testing.assertions import Difference
from offscript.testing.cases import Case


@dataclass(frozen=True)
class Exchange:
    message: str
    reply: str | None
    """None if the turn raised an error."""


@dataclass(frozen=True)
class Failure:
    """The turn at which a test stopped."""

    turn: int
    """Counted from 0."""
    differences: tuple[Difference, ...]
    logged: tuple[str, ...]


@dataclass(frozen=True)
class Result:
    case: Case
    conversation: tuple[Exchange, ...]
    failure: Failure | None
    reached: frozenset[tuple[str, str]]
    seconds: float

    @property
    def passed(self) -> bool:
        return self.failure is None


@dataclass(frozen=True)
class Run:
    results: tuple[Result, ...]
    unreached: Mapping[tuple[str, str], Place]
    """The steps that no test reached, by skill and dotted path. Empty if some tests were left out."""

    @property
    def failed(self) -> list[Result]:
        return [result for result in self.results if not result.passed]
