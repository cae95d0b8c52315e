"""Figures that are measured from the offer or the goal: '100 cheaper', '700 is too much'."""

from offscript.language.grades import Degree
from offscript.language.grammar import BOUNDS
from offscript.language.quantities import Quantity
from offscript.skills.catalog.goal import UPPER, Constraint
from offscript.skills.catalog.lexicon.senses import Grade
from offscript.skills.catalog.understanding.passage import Passage
from offscript.skills.catalog.understanding.scene import Scene, comparison
from offscript.skills.catalog.understanding.wishes.measuring import Measure
from offscript.skills.catalog.understanding.wishes.stated import Stated


def step(passage: Passage, scene: Scene, quantity: Quantity, found: Measure) -> Stated | None:
    """'100 cheaper' is a step from the offer, and '100 more' one from the budget."""
    grade = next((grade for grade in passage.of(Grade) if grade.start == quantity.end), None)
    if grade is None or grade.sense.degree != Degree.COMPARATIVE or not scene.yardstick:
        return None
    if passage.paused(quantity, grade) or not (direction := scene.direction(grade.sense, found.column)):
        return None
    if direction > 0 and (limit := _stated_limit(scene, found.column)) is not None:
        return Stated((Constraint(found.column, "<=", limit + found.value),), (grade,))
    return Stated((scene.beyond(found.column, direction, by=found.value),), (grade,))


def adjustment(passage: Passage, scene: Scene, quantity: Quantity, found: Measure) -> Stated | None:
    """'Lower the budget by 500', 'I can go up by another 500'."""
    limit = _stated_limit(scene, found.column)
    is_by = "by" in (passage.preceding(quantity), passage.word(quantity.start - 2))
    if limit is None or not is_by:
        return None
    direction = -1 if passage.has("lowering") else 1
    return Stated((Constraint(found.column, "<=", limit + direction * found.value),), (*passage.of(Grade),))


def _stated_limit(scene: Scene, header: str) -> float | None:
    return next(
        (wish.number for wish in scene.memory.goal.on(header) if wish.op in UPPER and not wish.relative), None
    )


def complaint(passage: Passage, scene: Scene, quantity: Quantity, found: Measure) -> Stated | None:
    """'700 is too much', '8 GB is not enough', 'only 4 GB?', 'yikes, 65 euros!'"""
    better, is_displeased = scene.shelf.better(found.column), passage.reading.sentiment.top == "negative"
    copula = passage.after(quantity, "is", within=3)
    grades = [
        m for m in passage.of(Grade) if copula and m.start > copula.start and not passage.paused(copula, m)
    ]
    direction, is_own = 0, scene.held(found.column) == found.value
    if copula and any(passage.negated(cue) for cue in passage.cues("enough")):
        direction = (scene.direction(grades[0].sense, found.column) if grades else better) or 1
    elif grades:
        said = scene.direction(grades[0].sense, found.column)
        is_a_fault = passage.has("too", "rather") or is_displeased or (said == -better and scene.yardstick)
        is_a_fault = is_a_fault or (is_own and not better and passage.reading.sentiment.top != "positive")
        if is_a_fault and grades[0].sense.end != "good" and not passage.negated(grades[0]):
            direction = -said
    elif _is_an_echo(passage, scene, found):
        grades = passage.of(Grade)
        direction = 1 if passage.before(quantity, "only") and better >= 0 else better * is_displeased
    wish = Constraint(found.column, comparison(direction, inclusive=False), found.value, relative=True)
    if direction:
        return Stated((wish,), tuple(grades))
    # '130 km is plenty' remarks on the offer, and asks for nothing.
    return Stated((), tuple(grades)) if is_own and copula and grades and not passage.has("want") else None


def _is_an_echo(passage: Passage, scene: Scene, found: Measure) -> bool:
    """Whether the figure is the offer's own, said back."""
    is_asked_for = passage.has("want", "request", *BOUNDS)
    is_incredulous = (
        scene.yardstick and passage.word(passage.clause.start) == "only" and passage.clause.question_mark
    )
    return (scene.held(found.column) == found.value or bool(is_incredulous)) and not is_asked_for
