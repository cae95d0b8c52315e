"""All that one clause asks of the goal."""

from offscript.dialogue.moves import Move
from offscript.skills.catalog.lexicon.senses import Attribute, Label
from offscript.skills.catalog.moves import Constrain, column_in
from offscript.skills.catalog.understanding.passage import Passage
from offscript.skills.catalog.understanding.scene import Scene
from offscript.skills.catalog.understanding.wishes.adjectives import adjectives
from offscript.skills.catalog.understanding.wishes.amounts import amounts
from offscript.skills.catalog.understanding.wishes.attributes import bare_attribute, same_maker
from offscript.skills.catalog.understanding.wishes.leftovers import leftovers
from offscript.skills.catalog.understanding.wishes.people import people
from offscript.skills.catalog.understanding.wishes.unscaled import unscaled
from offscript.skills.catalog.understanding.wishes.values import ranks, values
from offscript.skills.catalog.understanding.wishes.waivers import waivers


def wishes(passage: Passage, scene: Scene) -> list[Move]:
    """Each step uses up the words that it explains, and the next reads what is left."""
    if passage.has("owned") and not passage.has("request", "than"):
        return []
    moves: list[Move] = []
    left = passage
    for move, span in list(waivers(left, scene)):
        moves.append(move)
        left = left.without([span])
    for read in (people, ranks, amounts, adjectives):
        for stated in list(read(left, scene)):
            moves += map(Constrain, stated.constraints)
            left = left.without(stated.used)
    moves += values(passage, left.of(Label), scene)
    moves += unscaled(left, scene)
    spoken_for = {mention.sense.column for mention in passage.of(Label)} | set(map(column_in, moves))
    for attribute in left.of(Attribute):
        if spoken_for.isdisjoint(attribute.sense.columns):
            moves += bare_attribute(passage, scene, attribute)
    return [*moves, *same_maker(passage, scene), *leftovers(passage, left, scene)]
