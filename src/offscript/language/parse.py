"""What a message says in the author's own terms: its intent and its entities."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from pydantic import JsonValue


@dataclass(frozen=True)
class Entity:
    entity: str
    value: JsonValue
    """Its words, or what they are a synonym of. Only a payload gives anything but text."""
    start: int
    end: int
    """In characters."""
    role: str | None = None
    group: str | None = None
    confidence: float = 1.0
    is_known: bool = True
    """Whether the author has given this very value, or a pattern for it."""

    def is_one_of(self, kinds: Iterable[str]) -> bool:
        """Each kind is an entity, as `city`, or an entity in a role, as `city as origin`."""
        return any(kind in (self.entity, f"{self.entity} as {self.role}") for kind in kinds)


@dataclass(frozen=True)
class Parse:
    intent: str | None = None
    """None if it is like none of them."""
    ranking: tuple[tuple[str, float], ...] = ()
    """The likeliest intents, each with the probability that it is the right one."""
    entities: tuple[Entity, ...] = ()
    origin: Literal["model", "example", "payload"] = "model"
    """An `example` is word for word one of the author's. A `payload` names its intent, as `/greet` does."""

    @property
    def confidence(self) -> float:
        return self.ranking[0][1] if self.intent else 0.0

    def is_one_of(self, intents: Iterable[str]) -> bool:
        """`faq/shipping` is also a `faq`."""
        return self.intent is not None and not {self.intent, self.intent.partition("/")[0]}.isdisjoint(
            intents
        )
