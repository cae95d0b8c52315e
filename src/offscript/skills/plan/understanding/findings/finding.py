"""A value in a message, before it is known which step it is for."""

from dataclasses import dataclass, field
from typing import Any

from offscript.language.parse import Entity
from offscript.language.phrases import Span
from offscript.language.quantities import Quantity
from offscript.language.times import Timing


@dataclass(frozen=True)
class Finding(Span):
    """Words that give a value, with each way in which they can be read."""

    email: str | None = None
    phone: str | None = None
    timing: Timing | None = None
    quantity: Quantity | None = None
    choices: dict[str, tuple[Any, ...]] = field(default_factory=dict, hash=False)
    """By path of each step that has it among its choices. Several, if the words fit more than one."""
    tagged: dict[str, Entity] = field(default_factory=dict, hash=False)
    """By path of each step that names the entity which these words are."""
    factor: float | None = None
    """For 'halve' and 'double'."""
    share: float | None = None
    """For 'a third'."""
    is_the_rest: bool = False

    @property
    def is_a_day(self) -> bool:
        return bool(self.timing and self.timing.days and not self.timing.vague)

    @property
    def is_bare_number(self) -> bool:
        is_other = self.timing or self.choices or self.phone or self.email
        return bool(self.quantity and self.quantity.amounts[0].unit is None and not is_other)
