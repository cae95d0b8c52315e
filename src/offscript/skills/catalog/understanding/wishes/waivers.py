"""Wishes given up: 'forget the brand', 'it needn't be black', 'any colour', 'older is fine'."""

from collections.abc import Iterator
from typing import Any

from offscript.language.grades import Degree
from offscript.language.phrases import Span
from offscript.language.reading import Cue
from offscript.skills.catalog.lexicon.senses import Attribute, Grade, Label, Mention, Name, Theme, Use
from offscript.skills.catalog.moves import Drop
from offscript.skills.catalog.understanding.passage import Passage
from offscript.skills.catalog.understanding.scene import Scene
from offscript.skills.catalog.understanding.wishes.amounts import amounts

Waiver = tuple[Drop, Span]


def waivers(passage: Passage, scene: Scene) -> Iterator[Waiver]:
    for attribute in passage.of(Attribute):
        header = scene.likeliest(attribute.sense)
        if scene.shelf.columns[header].spec.kind != "flag" and _is_left_open(passage, attribute):
            yield Drop(header), attribute
    for grade in passage.of(Grade):
        column = grade.sense.column
        is_a_concession = column and grade.sense.direction != scene.shelf.better(column)
        if column and is_a_concession and passage.after(grade, "tolerated", within=1):
            yield Drop(column), grade
    for cue in passage.cues("forget"):
        yield from _forgotten(passage, scene, cue)


def _is_left_open(passage: Passage, attribute: Span) -> bool:
    """'Any brand', 'no weight limit', 'other makes are fine'."""
    if passage.before(attribute, "no", "not") and passage.after(attribute, "restriction"):
        return True
    if passage.before(attribute, "different") and passage.after(attribute, "tolerated"):
        return True
    is_enquiry = passage.has("asks", "overall", "sells") and not passage.has("tolerated")
    return bool(passage.before(attribute, "any")) and not is_enquiry and not passage.has("not", "different")


def _forgotten(passage: Passage, scene: Scene, cue: Cue) -> Iterator[Waiver]:
    if any(not passage.paused(cue, quantity) for quantity in passage.quantities):
        # 'I don't mind paying up to 500' sets a limit, where 'forget the 500' lifts one.
        is_lifted = passage.following(cue) in ("the", "about", "my", "that")
        if is_lifted or not passage.has("at most", "below", "than", "paying"):
            for stated in amounts(passage, scene):
                yield from ((Drop(wish.column), span) for wish in stated.constraints for span in stated.used)
        return
    is_lenient = any(also.covers(cue) for also in passage.cues("also"))
    for mention in (mention for mention in passage.mentions if not passage.paused(cue, mention)):
        if "and" in passage.between(cue, mention) and passage.preceding(mention) != "and":
            break
        yield from ((drop, mention) for drop in _drops(passage, scene, mention, is_lenient=is_lenient))


def _drops(passage: Passage, scene: Scene, mention: Mention[Any], *, is_lenient: bool) -> list[Drop]:
    goal = scene.memory.goal
    match mention.sense:
        case Attribute(columns):
            return [
                Drop(header) for header in [header for header in columns if goal.on(header)] or columns[:1]
            ]
        case Grade(degree=degree) if degree != Degree.SUPERLATIVE:
            return [Drop(header) for header in filter(None, [_column_graded(passage, scene, mention)])]
        case Label(column, labels):
            # 'I don't mind blue', after asking for black, adds blue.
            wanted = [wish for wish in goal.on(column) if wish.op == "in"]
            is_addition = is_lenient and wanted and not set(labels) & set(wanted[0].choices)
            return [] if is_addition else [Drop(column, labels)]
        case Use(wished) | Name(wishes=wished):
            return [Drop(wish.column) for wish in wished if goal.on(wish.column)]
        case Theme(search):
            return [Drop(search.column)]
    return []


def _column_graded(passage: Passage, scene: Scene, grade: Mention[Grade]) -> str | None:
    if isinstance(named := passage.at(grade.end), Attribute):
        return named.columns[0]
    if len(passage.mentions) > 1:
        return grade.sense.column
    topic = scene.topic if grade.sense.end != "good" else None
    return grade.sense.column or topic or (scene.price if passage.word(grade.start) == "much" else None)
