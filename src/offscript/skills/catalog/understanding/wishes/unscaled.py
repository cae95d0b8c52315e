"""Figures that fit no scale: a size among labels, or a limit in a unit that no column has."""

from collections.abc import Iterator

from offscript.dialogue.moves import Move
from offscript.language.grammar import word_class
from offscript.language.quantities import Quantity
from offscript.skills.catalog.goal import Constraint
from offscript.skills.catalog.lexicon.senses import (
    Noun,
)
from offscript.skills.catalog.moves import Constrain, WishUnknown
from offscript.skills.catalog.understanding.passage import Passage
from offscript.skills.catalog.understanding.scene import Scene
from offscript.skills.catalog.understanding.wishes.measuring import category_beside, is_party


def unscaled(left: Passage, scene: Scene) -> Iterator[Move]:
    for quantity in left.quantities:
        unit = quantity.amounts[0].unit
        if unit is None:
            yield from _as_label(left, scene, quantity)
        elif unit.dimension == "money" and scene.shelf.price is None:
            yield WishUnknown("price")
        elif left.before(quantity, "below", "above", "at most", "at least", "than"):
            yield WishUnknown(left.reading.written(quantity))


def _as_label(left: Passage, scene: Scene, quantity: Quantity) -> Iterator[Move]:
    """'In a 10', 'UK 7', 'size 43'."""
    value, named = quantity.amounts[0].value, category_beside(left, scene, quantity)
    is_a_size = left.preceding(quantity) in word_class("before a size") or not value.is_integer()
    if named or is_a_size or isinstance(left.at(quantity.start - 1), Noun):
        headers = [named] if named else scene.shelf.numbered
    else:
        headers = [header for header in scene.shelf.numbered if is_party(left, scene, quantity, header)]
    found = ((header, scene.vocabulary.labels_for(header, value)) for header in headers)
    if wish := next((Constraint(h, "in", labels, f"{value:g}") for h, labels in found if labels), None):
        # '3 to 5 players' needs room for both ends.
        yield Constrain(wish, "and" if left.after(quantity, "range") else "instead")
    elif named:
        yield WishUnknown(left.reading.written(quantity), named)
