"""Words that point at items, and what tells one item from its neighbours."""

from collections.abc import Iterator
from dataclasses import dataclass

from offscript.language.phrases import Span
from offscript.language.quantities import Quantity
from offscript.skills.catalog.goal import Constraint
from offscript.skills.catalog.moves import Keys
from offscript.skills.catalog.understanding.scene import Scene
from offscript.skills.catalog.understanding.wishes.measuring import in_unit_of

MAX_NAMESAKES = 6


@dataclass(frozen=True)
class Reference(Span):
    items: Keys
    """One item, or those that the words could mean; none for a place in a list that has no such place."""
    described: bool = False
    """Whether it is by a value, as 'the black one' is, and so could be a wish instead."""


def meeting(scene: Scene, wish: Constraint, keys: Keys) -> Keys:
    return scene.shelf.keys_meeting([wish], keys) if keys else ()


def readings_of(quantity: Quantity, scene: Scene) -> Iterator[Constraint]:
    """The figure as an exact value of each column that it could be one of."""
    for column in scene.shelf.of_kind("price", "year", "number"):
        if (value := in_unit_of(scene, column.header, quantity)) is not None:
            yield Constraint(column.header, "in", (value,))
