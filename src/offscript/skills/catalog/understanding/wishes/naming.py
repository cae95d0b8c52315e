"""How strongly the words around a figure tie it to one column."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from offscript.language.grades import Degree
from offscript.language.phrases import Span
from offscript.language.quantities import Amount
from offscript.skills.catalog.lexicon.senses import Attribute, Grade, Label, Mention, Name, Noun
from offscript.skills.catalog.understanding.passage import Passage
from offscript.skills.catalog.understanding.scene import Scene
from offscript.skills.catalog.understanding.wishes.grading import graded_attributes

# On the scale of measuring.py: an elaboration outweighs the presumption that a bare figure is a price, and a
# hint only settles a tie between other columns.
NAMED, ELABORATION, HINT = 8.0, 1.8, 0.3
JOINTS = frozenset({"and", "with", "but", "that"})
RIVAL_REACH, GRADE_REACH = 3, 5


@dataclass(frozen=True)
class Candidate:
    """A figure, and a column that it might be about."""

    span: Span
    header: str
    value: float
    """In the column's unit."""
    has_unit: bool
    """Whether it was said with a unit that suits the column."""

    def lies_within(self, scene: Scene, low: int, high: int) -> bool:
        """Whether the value is between these two deciles of the column."""
        deciles = scene.shelf.quantiles(self.header)
        return bool(len(deciles) and deciles[low] <= self.value <= deciles[high])

    def fits(self, scene: Scene) -> bool:
        return self.has_unit or self.lies_within(scene, 0, 10)


def naming(passage: Passage, scene: Scene, candidate: Candidate) -> tuple[float, Mention[Any] | None]:
    """The strongest tie that a word of the passage makes, and that word."""
    named = (mention for mention in passage.mentions if candidate.header in columns_of(mention))
    ties = ((_tie(passage, scene, candidate, mention), mention) for mention in named)
    return max((tie for tie in ties if tie[0] > 0), key=lambda tie: tie[0], default=(0.0, None))


def columns_of(mention: Mention[Any]) -> Sequence[str]:
    match mention.sense:
        case Attribute(columns):
            return columns
        case Grade(column=str(column)):
            return (column,)
    return ()


def is_settled(passage: Passage, scene: Scene, candidate: Candidate) -> bool:
    """Whether the figure is bare and the column has another in its unit, as in '512 GB but around 800'."""
    unit = scene.shelf.unit(candidate.header)
    if unit is None or unit.dimension == "money" or candidate.has_unit:
        return False
    others = (
        other
        for other in passage.reading.quantities
        if other.amounts[0].unit and not other.overlaps(candidate.span)
    )
    values = (a.unit.convert(a.value, unit) for other in others for a in other.amounts if a.unit)
    # The offer's own figure, said back, asks for nothing.
    return any(value not in (None, scene.held(candidate.header)) for value in values)


def _tie(passage: Passage, scene: Scene, candidate: Candidate, mention: Mention[Any]) -> float:
    strength = _nearness(passage, candidate, mention)
    grade = _grade_of(passage, scene, candidate, mention)
    if _belongs_to_another_figure(passage, scene, candidate, mention):
        strength = min(strength, HINT)
    elif grade or _is_parted(passage, scene, candidate, mention):
        # The word has had its say, as in 'a good camera under 300', but a figure may still spell it out.
        elaborates = candidate.has_unit or (grade and _elaborates(passage, scene, candidate, grade))
        strength = min(strength, ELABORATION if elaborates else HINT)
    else:
        return strength
    return strength if candidate.fits(scene) else 0


def _nearness(passage: Passage, candidate: Candidate, mention: Mention[Any]) -> float:
    left, right = sorted((mention, candidate.span), key=lambda span: span.start)
    words = passage.between(left, right)
    inside = (other for other in passage.mentions if left.end <= other.start < right.start)
    strength = NAMED - 0.5 * min(len(words), 6) - 0.3 * columns_of(mention).index(candidate.header)
    strength -= 3.5 * (passage.paused(left, right) or not JOINTS.isdisjoint(words))
    strength -= 4 * any(isinstance(other.sense, Attribute | Label | Name) for other in inside)
    return strength + 0.2 * (right is mention and not words)


def _belongs_to_another_figure(passage: Passage, scene: Scene, candidate: Candidate, mention: Span) -> bool:
    """The 'screen' of 'under 400 6 inch screen' and of 'under 400 screen over 6' does."""
    left, right = sorted((mention, candidate.span), key=lambda span: span.start)
    others = [other for other in passage.quantities if not other.overlaps(candidate.span)]
    if any(left.end <= other.start < right.start for other in others):
        return True
    far_side = (other for other in others if (other.start > mention.start) == (right is mention))
    amounts = (a for other in far_side if other.distance(mention) <= RIVAL_REACH for a in other.amounts)
    return not candidate.has_unit and any(_outbids(scene, candidate, amount) for amount in amounts)


def _outbids(scene: Scene, candidate: Candidate, rival: Amount) -> bool:
    """Whether the rival is in the column's range, and either has its unit or meets an unusual figure."""
    unit = scene.shelf.unit(candidate.header)
    value = rival.value if rival.unit is None else rival.unit.convert(rival.value, unit) if unit else None
    is_in_range = value is not None and replace(candidate, value=value).lies_within(scene, 0, 10)
    return is_in_range and (rival.unit is not None or not candidate.lies_within(scene, 1, 9))


def _is_parted(passage: Passage, scene: Scene, candidate: Candidate, mention: Mention[Any]) -> bool:
    left, right = sorted((mention, candidate.span), key=lambda span: span.start)
    words = passage.between(left, right)
    if len(words) > 2 and (mention.guessed or (left is mention and "for" in words)):
        return True  # 'Storage for photos under 400'.
    # 'Battery: 9000' and 'mileage, under 50000' put a heading before its figure.
    is_a_heading = left is mention and (candidate.fits(scene) or not words)
    return not JOINTS.isdisjoint(words) or (passage.paused(left, right) and not is_a_heading)


def _grade_of(
    passage: Passage, scene: Scene, candidate: Candidate, mention: Mention[Any]
) -> Mention[Grade] | None:
    """The adjective that makes a whole wish of the word without the figure."""
    span = candidate.span
    leading = (grade for grade in passage.of(Grade) if 0 <= mention.start - grade.start <= GRADE_REACH)
    grade = next(
        (g for g in leading if g is mention or mention in graded_attributes(passage, scene, g)[:1]), None
    )
    if grade is None or grade.end <= span.start < mention.start:
        return None
    is_comparative = grade.sense.degree == Degree.COMPARATIVE
    if mention.end <= span.start:
        # 'Lighter than 180', 'a big screen of 6.5'.
        is_tied = passage.following(mention) == "of" or (
            is_comparative and "than" in passage.between(mention, span)
        )
    else:
        # '100 cheaper', '8 or more RAM', '60 cm wide'.
        is_tied = grade.start - span.end <= 1 and (
            is_comparative or (grade is mention and candidate.has_unit)
        )
    return None if is_tied else grade


def _elaborates(passage: Passage, scene: Scene, candidate: Candidate, grade: Mention[Grade]) -> bool:
    """'Low mileage, under 50000' and 'max 60 wide' do; 'a light phone under 200' does not."""
    span = candidate.span
    if grade.start >= span.end:
        is_next = (grade.start, len(grade)) == (span.end, 1) and not passage.paused(span, grade)
        is_a_dimension = grade.sense.column is not None and scene.measures(candidate.header) == "length"
        return is_next and is_a_dimension and not isinstance(passage.at(grade.end), Attribute)
    between = range(grade.end, span.start)
    if any(isinstance(passage.at(i), Noun) or passage.word(i) in {*JOINTS, "for", "one"} for i in between):
        return False
    is_a_fault = passage.negated(grade) or passage.before(grade, "too", within=1)
    wants_more = (scene.direction(grade.sense, candidate.header) > 0) != bool(is_a_fault)
    bounds = ("above", "at least") if wants_more else ("below", "at most")
    is_demanding = candidate.lies_within(scene, *((2, 10) if wants_more else (0, 8)))
    return is_demanding and bool(
        passage.before(span, *bounds, within=1) or passage.after(span, *bounds, within=1)
    )
