"""Wishes and complaints that name no figure: 'light', 'a better camera', 'that's too much'."""

from collections.abc import Iterator

from offscript.language.grades import Degree
from offscript.language.phrases import Span
from offscript.skills.catalog.goal import Constraint
from offscript.skills.catalog.understanding.amounts import Stated
from offscript.skills.catalog.understanding.passage import Passage
from offscript.skills.catalog.understanding.scene import Scene
from offscript.skills.catalog.understanding.senses import (
    Attribute,
    Grade,
    Label,
    Mention,
    Noun,
    Theme,
    Unknown,
)

REACH_AFTER, REACH_BEFORE = 2, 6


def adjectives(passage: Passage, scene: Scene) -> Iterator[Stated]:
    for grade in (grade for grade in passage.of(Grade) if passage.word(grade.start - 1) != "how"):
        attributes = _graded_attributes(passage, scene, grade)
        columns = [column_of(scene, attribute, grade.sense) for attribute in attributes]
        if passage.has("both") and len(attributes) == 1:
            columns = [header for header in attributes[0].sense.columns if scene.shelf.has_scale(header)][:2]
        if not attributes:
            columns = [_implied_column(passage, scene, grade)]
        wishes = (_wish(passage, scene, grade, column) for column in dict.fromkeys(columns) if column)
        yield Stated(tuple(filter(None, wishes)), (grade, *attributes))
    if passage.has("too dear") and scene.price:
        cue = passage.cues("too dear")[0]
        is_worry = passage.negated(cue) or passage.has("want", "request") and not scene.yardstick
        yield Stated((scene.toward(scene.price, -1) if is_worry else scene.beyond(scene.price, -1),), ())
    for cue in passage.cues("enough", "lacking"):
        if (cue.kind == "lacking" or passage.negated(cue)) and not isinstance(
            passage.at(cue.start - 1), Grade
        ):
            named = passage.of(Attribute)[:1]
            column = column_of(scene, named[0]) if named else scene.topic
            if column and scene.shelf.has_scale(column) and scene.yardstick:
                yield Stated((scene.beyond(column, scene.shelf.better(column) or 1),), tuple(named))


def column_of(scene: Scene, attribute: Mention[Attribute], grade: Grade | None = None) -> str | None:
    """The one column with a scale that a word means here."""
    columns = [header for header in attribute.sense.columns if scene.shelf.has_scale(header)]
    preferred = [header for header in (grade and grade.column, scene.topic) if header in columns]
    return next(iter([*preferred, *columns]), None)


def describes(passage: Passage, scene: Scene, span: Span) -> bool:
    """Whether the words say what the offer is like, as against what is wanted."""
    if not scene.yardstick or passage.has("condition", "important") or passage.opens_with("question"):
        return False
    wanting = [cue for cue in passage.cues("want", "request", "mine") if cue.start < span.start]
    if any(not passage.paused(cue, span) for cue in wanting):
        return False
    is_softened = passage.before(span, "rather") and not passage.heads_a_noun(span)
    return bool(passage.before(span, "is", within=5) or is_softened)


def _graded_attributes(passage: Passage, scene: Scene, grade: Mention[Grade]) -> list[Mention[Attribute]]:
    """The columns that an adjective is said of: 'a good camera and battery', 'the screen should be big'."""
    named = [
        mention
        for mention in passage.of(Attribute)
        if not passage.paused(mention, grade)
        and (grade.sense.end or grade.sense.column in mention.sense.columns)
    ]
    ahead = [
        m for m in named if 0 <= m.start - grade.end <= REACH_AFTER and _is_one_phrase(passage, grade, m)
    ]
    behind = [
        mention
        for mention in named
        if 0 <= grade.start - mention.end <= REACH_BEFORE
        and not {"and", "with", "a", "an"} & set(passage.between(mention, grade)) - _softeners(passage, grade)
        and not (passage.heads_a_noun(grade) or isinstance(passage.at(mention.start - 1), Grade))
    ]
    if not ahead and not behind:
        return []
    chain = ahead[:1] or behind[-1:]
    if grade.sense.column and not column_of(scene, chain[0]):
        return []
    for mention in passage.of(Attribute) if ahead else reversed(passage.of(Attribute)):
        left, right = (chain[-1], mention) if ahead else (mention, chain[-1])
        joints = set(passage.between(left, right)) - {"the"}
        has_its_own = isinstance(passage.at(mention.start - 1), Grade) or (
            ahead and _is_subject(passage, mention)
        )
        is_listed = left.end <= right.start and joints <= {"and", "&"}
        if is_listed and not has_its_own and column_of(scene, mention):
            chain.append(mention)
    return chain


def _softeners(passage: Passage, grade: Span) -> set[str]:
    return (
        {"a"}
        if passage.before(grade, "rather", within=1) or passage.word(grade.start - 1) == "lot"
        else set()
    )


def _is_subject(passage: Passage, mention: Span) -> bool:
    return bool(passage.after(mention, "is", "want"))


def _is_one_phrase(passage: Passage, grade: Mention[Grade], attribute: Span) -> bool:
    inside = range(grade.end, attribute.start)
    if any(
        isinstance(passage.at(index), Noun) or passage.word(index) in ("one", "and", "with", "than")
        for index in inside
    ):
        return False
    return not any(quantity.start in inside for quantity in passage.quantities)


def _implied_column(passage: Passage, scene: Scene, grade: Mention[Grade]) -> str | None:
    """The column for an adjective that stands alone: its own, or the one just discussed."""
    sense = grade.sense
    topic = scene.topic if scene.topic and scene.shelf.has_scale(scene.topic) else None
    is_complaint = bool(passage.before(grade, "too", within=1)) or describes(passage, scene, grade)
    if sense.column:
        # After 'what does it weigh?', 'too big' is about size still, but 'too high' or 'too low' are not.
        return (
            topic
            if topic and sense.end and passage.word(grade.start) in _BLAND and is_complaint
            else sense.column
        )
    is_answer = len(passage.reading.tokens) <= 5 and sense.end != "good" and not is_complaint
    if scene.asked and scene.shelf.has_scale(scene.asked) and is_answer:
        return scene.asked
    copula = passage.before(grade, "is", within=4)
    if (
        copula
        and passage.word(copula.start - 1) not in ("", *scene.vocabulary.grammar.glue)
        and not isinstance(passage.at(copula.start - 1), Noun)
    ):
        return None  # 'Your suggestions are poor' is not said of the offer.
    following = passage.word(grade.end)
    if (
        following
        and following not in scene.vocabulary.grammar.glue
        and passage.word(grade.end - 1) in _QUANTIFIERS
    ):
        # 'More poke' and 'most helpful' grade something that the table does not have.
        return scene.price if following == "money" else None
    if isinstance(passage.at(grade.end), Unknown | Theme | Label | Attribute) or passage.word(
        grade.start - 1
    ) in ("matters", "care"):
        return None
    if (
        following
        and not (
            following in scene.vocabulary.grammar.glue
            or passage.heads_a_noun(grade)
            or passage.after(grade, "enough", "courtesy")
        )
        and not passage.paused(grade, Span(grade.end, grade.end + 1))
    ):
        return None
    if sense.end == "good" and not passage.negated(grade):
        is_wanted = passage.has("want", "request", "than") or passage.heads_a_noun(grade)
        return topic if sense.degree == Degree.COMPARATIVE and is_wanted else None
    if is_complaint or (sense.degree != Degree.PLAIN and not isinstance(passage.at(grade.end), Noun)):
        means_money = (
            sense.end == "excessive"
            or (is_complaint and sense.end == "high")
            or sense.end == "low"
            and not is_complaint
        )
        return topic or (scene.price if means_money else None)
    return topic if sense.end in ("high", "low") and passage.heads_a_noun(grade) else None


_QUANTIFIERS = ("more", "most", "less", "least", "much", "many", "few", "little", "of", "extra")
_BLAND = ("high", "low", "steep", "much")


def _wish(passage: Passage, scene: Scene, grade: Mention[Grade], column: str) -> Constraint | None:
    sense = grade.sense
    direction, negated = scene.direction(sense, column), passage.negated(grade)
    is_description = describes(passage, scene, grade)
    if direction == 0:
        return None if is_description or negated or sense.end != "middle" else scene.toward(column, 0)
    if passage.before(grade, "too", within=1):
        if negated:
            return None if is_description else scene.toward(column, -direction)
        return scene.beyond(column, -direction)
    if is_description and not (sense.degree == Degree.COMPARATIVE and _is_wished(passage, grade)):
        return _complaint(passage, scene, grade, column)
    if negated and (
        passage.after(grade, "enough") or passage.word(grade.start - 1) in ("as", "so", "that", "this")
    ):
        return scene.beyond(column, direction if passage.after(grade, "enough") else -direction)
    if sense.degree == Degree.COMPARATIVE:
        return scene.beyond(column, -direction if negated else direction, inclusive=negated)
    if sense.end in ("bad", "excessive") and not negated and sense.degree == Degree.PLAIN:
        return scene.beyond(column, -direction)
    return scene.toward(
        column, -direction if negated else direction, Degree.PLAIN if negated else sense.degree
    )


def _is_wished(passage: Passage, grade: Span) -> bool:
    """'A bit cheaper' asks for something, where 'it is a bit heavier than I hoped' complains."""
    return not passage.before(grade, "is", within=4)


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
    # A shopper who frowns at 'light' or 'cheap' wants the opposite, whatever most people want.
    is_complaint = passage.clause.sentiment("negative") > 0.7 if is_desirable else better or is_displeased
    return (
        scene.beyond(column, -direction)
        if is_complaint or passage.before(grade, "rather") and not is_desirable
        else None
    )
