"""Wishes and complaints that name no figure: 'light', 'a better camera', 'that's too much'."""

from collections.abc import Iterator, Sequence

from offscript.language.grades import Degree
from offscript.language.reading import SURE
from offscript.skills.catalog.goal import Constraint
from offscript.skills.catalog.lexicon.senses import Attribute, Grade, Mention
from offscript.skills.catalog.understanding.passage import Passage
from offscript.skills.catalog.understanding.scene import Scene
from offscript.skills.catalog.understanding.wishes.grading import graded_attributes, implied_column, scale_of
from offscript.skills.catalog.understanding.wishes.stated import Stated, describes


def adjectives(passage: Passage, scene: Scene) -> Iterator[Stated]:
    yield from (_graded(passage, scene, grade) for grade in passage.of(Grade) if _is_a_wish(passage, grade))
    if scene.price:
        yield from _about_money(passage, scene, scene.price)
    yield from _shortfalls(passage, scene)
    if scene.topic and scene.measures(scene.topic) == "length":
        yield from (Stated((scene.beyond(scene.topic, -1),), (cue,)) for cue in passage.cues("no room"))


def _is_a_wish(passage: Passage, grade: Mention[Grade]) -> bool:
    """'How heavy', 'matters more' and the end of 'the lighter the better' are not."""
    is_emphasis = grade.sense.column is None and passage.before(grade, "important")
    is_refrain = any(cue.end == grade.end == passage.clause.end for cue in passage.cues("the better"))
    return passage.preceding(grade) != "how" and not (is_emphasis or is_refrain)


def _graded(passage: Passage, scene: Scene, grade: Mention[Grade]) -> Stated:
    attributes = graded_attributes(passage, scene, grade)
    if attributes and scene.shelf.columns[attributes[0].sense.columns[0]].spec.kind == "flag":
        # 'Good noise cancelling' is a wish for noise cancelling, which is read later.
        attributes = attributes if scale_of(scene, attributes[0]) else []
    columns: Sequence[str | None]
    if not attributes:
        columns = [implied_column(passage, scene, grade)]
    elif passage.has("both") and len(attributes) == 1:
        columns = [header for header in attributes[0].sense.columns if scene.shelf.has_scale(header)][:2]
    else:
        columns = [scale_of(scene, attribute, grade.sense) for attribute in attributes]
    wishes = (_wish(passage, scene, grade, column) for column in dict.fromkeys(columns) if column)
    return Stated(tuple(filter(None, wishes)), (grade, *attributes))


def _about_money(passage: Passage, scene: Scene, price: str) -> Iterator[Stated]:
    """'I can't afford that', 'good value', 'half the price'."""
    for cue in passage.cues("too dear", "good value")[:1]:
        is_worry = passage.negated(cue) or cue.kind == "good value"
        yield Stated((scene.toward(price, -1) if is_worry else scene.beyond(price, -1),), (cue,))
    paid = [number for row in scene.yardstick if (number := scene.shelf.price_of(row))]
    for cue in passage.cues("half price")[:1]:
        half = Constraint(price, "<=", min(paid) / 2, relative=True) if paid else scene.toward(price, -1)
        yield Stated((half,), (cue,))


def _shortfalls(passage: Passage, scene: Scene) -> Iterator[Stated]:
    """'That's not enough', 'the battery is lacking'."""
    has_figure = any(map(passage.clause.covers, passage.reading.quantities))
    for cue in passage.cues("enough", "lacking") if scene.yardstick and not has_figure else ():
        if (cue.kind == "lacking" or passage.negated(cue)) and not isinstance(
            passage.at(cue.start - 1), Grade
        ):
            named = passage.of(Attribute)[:1]
            column = scale_of(scene, named[0]) if named else scene.topic
            if column and scene.shelf.has_scale(column):
                yield Stated((scene.beyond(column, scene.shelf.better(column) or 1),), tuple(named))


def _wish(passage: Passage, scene: Scene, grade: Mention[Grade], column: str) -> Constraint | None:
    sense = grade.sense
    direction, negated = scene.direction(sense, column), passage.negated(grade)
    is_description = describes(passage, scene, grade) or _is_an_exclamation(passage, scene, grade, column)
    if direction == 0:
        return None if is_description or negated or sense.end != "middle" else scene.toward(column, 0)
    before = passage.at(grade.start - 1)
    if passage.before(grade, "too", within=0 if isinstance(before, Grade) and before.column else 1):
        if negated:
            return None if is_description else scene.toward(column, -direction)
        return scene.beyond(column, -direction)
    # 'A bit cheaper' asks for something, where 'it is a bit heavier than I hoped' complains.
    if is_description and (sense.degree != Degree.COMPARATIVE or passage.before(grade, "is", within=4)):
        return _complaint(passage, scene, grade, column)
    if negated and passage.after(grade, "enough"):
        return scene.beyond(column, direction)
    if negated and passage.preceding(grade) in ("as", "so", "that", "this"):
        return scene.beyond(column, -direction)
    if passage.after(grade, "than usual", within=4) and not negated:
        return scene.toward(column, direction)
    if sense.degree == Degree.COMPARATIVE and not passage.after(grade, "the better", within=3):
        return scene.beyond(column, -direction if negated else direction, inclusive=negated)
    if negated:
        return scene.toward(column, -direction)
    if sense.end in ("bad", "excessive") and sense.degree == Degree.PLAIN:
        return scene.beyond(column, -direction)
    return scene.toward(column, direction, sense.degree)


def _is_an_exclamation(passage: Passage, scene: Scene, grade: Mention[Grade], column: str) -> bool:
    """'Wow, expensive' is no wish for a high price."""
    is_fault = grade.sense.degree == Degree.PLAIN and scene.direction(
        grade.sense, column
    ) == -scene.shelf.better(column)
    is_bare = not passage.has("want", "request", "not", "introduces") and not passage.heads_a_noun(grade)
    return (
        bool(scene.yardstick)
        and is_fault
        and is_bare
        and scene.asked != column
        and passage.act("need") < SURE
    )


def _complaint(passage: Passage, scene: Scene, grade: Mention[Grade], column: str) -> Constraint | None:
    """The wish behind a remark on the offer; none if the remark is praise."""
    direction, better = scene.direction(grade.sense, column), scene.shelf.better(column)
    is_displeased = "negative" in (passage.clause.sentiment.top, passage.reading.sentiment.top)
    is_desirable = grade.sense.end == "good" or direction == better
    if passage.negated(grade):
        wants_it = is_desirable or passage.after(grade, "enough") or (not better and is_displeased)
        return scene.beyond(column, direction) if wants_it else None
    if grade.sense.end == "good" or passage.after(grade, "enough"):
        return None
    if is_desirable:
        # A shopper who frowns at 'light' or 'cheap' wants the opposite, whatever most people want.
        is_complaint = passage.clause.sentiment("negative") > SURE
    else:
        is_complaint = bool(better or is_displeased or passage.before(grade, "rather"))
    return scene.beyond(column, -direction) if is_complaint else None
