"""Whether a clause asks about an item or for one: 'is it black?' against 'is there a black one?'"""

from offscript.language.grades import Degree
from offscript.language.grammar import word_class
from offscript.language.reading import FAINT, LIKELY, POSSIBLE, SURE, Cue
from offscript.skills.catalog.lexicon.senses import Attribute, Grade, Label, Mention, Name, Noun, Theme, Use
from offscript.skills.catalog.understanding.passage import Passage
from offscript.skills.catalog.understanding.references.reference import Reference


def is_question(passage: Passage, pointed: list[Reference]) -> bool:
    left, points = passage.without(pointed), bool(pointed) or passage.has("it")
    is_praise = passage.act("praise") > LIKELY and not (
        passage.clause.question_mark or passage.opens_with("asks")
    )
    if is_praise or passage.act("why") > LIKELY or passage.has("forget"):
        return False
    if passage.has("details") and not _states_a_value(left) and not passage.has("not", "important"):
        return passage.act("ask", "list", "compare") > POSSIBLE or len(passage.clause) <= 3
    if _is_rhetorical(left):
        return False
    if any(cue.end == passage.clause.end and cue.start > passage.clause.start for cue in passage.cues("tag")):
        return True
    if _is_elliptical(left):
        return True
    if passage.has("count") and passage.has("availability"):
        return True
    if passage.clause.question_mark and any(
        m.covers(passage.clause) and not m.guessed for m in left.of(Attribute)
    ):
        return True
    if request := passage.opens_with("request"):
        if passage.word(request.start + 1) == "ones":
            return False  # 'Which ones have a grinder?'
        is_about = passage.word(request.end - 1) == "about" or passage.word(request.start) in (
            "show",
            "give",
            "can",
        )
        if is_about or not passage.opens_with("question") or passage.has("overall"):
            return is_about and _requests_a_fact(left, request)
    if passage.opens_with("question"):
        is_superlative = any(grade.sense.degree == Degree.SUPERLATIVE for grade in left.of(Grade))
        is_search = not points and (_states_a_value(left) or is_superlative)
        return not (is_search or passage.has("another") or _is_relative(passage))
    if opener := passage.opens_with("asks"):
        return not _is_a_search(left, opener, points=points)
    return _sounds_like_one(left, points=points)


def _is_elliptical(left: Passage) -> bool:
    """'Battery on this one?', 'it has GPS, right?'"""
    endings = {cue.kind for cue in left.all_cues if cue.end == left.clause.end}
    is_checked = "checking" in endings and left.word(left.clause.start) in ("it", "this", "that")
    is_bare = "of this item" in endings and left.spells(Attribute) and not _states_a_value(left)
    return left.clause.question_mark and (is_checked or is_bare) and not left.has("want", "request")


def _grades(left: Passage) -> bool:
    """Whether there is an adjective that could be a wish, which the 'heavy' of 'how heavy' cannot."""
    spelt = (grade for grade in left.of(Grade) if not grade.guessed or grade.sense.degree != Degree.PLAIN)
    return any(
        left.preceding(grade) != "how" and grade.sense.end != "good" and not _is_in_a_name(left, grade)
        for grade in spelt
    )


def _is_in_a_name(left: Passage, grade: Mention[Grade]) -> bool:
    """The 'waterproof' of 'the waterproof rating'."""
    named = left.at(grade.end)
    is_definite = left.preceding(grade) in ("the", "its") and grade.sense.degree == Degree.PLAIN
    return is_definite and isinstance(named, Attribute) and grade.sense.column in named.columns


def _states_a_value(left: Passage) -> bool:
    has_figure = any(left.word(quantity.start) != "one" for quantity in left.quantities)
    return has_figure or _grades(left) or left.holds(Label, Use, Name)


def _is_rhetorical(left: Passage) -> bool:
    """'Isn't that a bit heavy?' complains."""
    return left.has("too") or (
        left.has("rather") and _grades(left) and left.word(left.clause.start + 1) == "not"
    )


def _requests_a_fact(left: Passage, request: Cue) -> bool:
    """'What about the battery?', but not 'what about one with a radio?'"""
    named = left.of(Attribute)
    is_bare = not (
        _states_a_value(left) or left.holds(Noun, Grade, Theme) or left.has("different", "another", "any")
    )
    return is_bare and bool(named) and "with" not in left.between(request, named[0])


def _is_relative(passage: Passage) -> bool:
    """'What I need is...' and '...which is light' ask nothing."""
    cue = passage.cues("question")[0]
    earlier = [passage.word(index) for index in range(passage.clause.start, cue.start)]
    is_inside = any(want.start < cue.start for want in passage.cues("want")) and "know" not in earlier
    return is_inside or passage.following(cue) in ("i", "we", "matters")


def _is_a_search(left: Passage, opener: Cue, *, points: bool) -> bool:
    """For a clause that opens like a question of yes or no."""
    if left.word(opener.end - 1) == "there":
        return (
            _grades(left)
            or left.holds(Noun, Label)
            or left.has("another")
            or left.word(left.clause.end - 1) in word_class("variants")
            or (left.holds(Theme) and not points)
        )
    return _states_a_value(left) and left.act("need") > SURE


def _sounds_like_one(left: Passage, *, points: bool) -> bool:
    """For a clause with no question word: 'weight?', 'and the camera'."""
    clause = left.clause
    is_inverted = left.word(clause.start) in word_class("auxiliaries")
    # 'Cheaper?' and 'and the Dell?' ask for another item.
    is_comparative = any(grade.sense.degree == Degree.COMPARATIVE for grade in left.of(Grade))
    if not points and (is_comparative or any(left.preceding(label) == "the" for label in left.of(Label))):
        return False
    is_asked = clause.question_mark or left.has("suffices") or left.word(clause.start) in ("is", "are")
    is_either_or = len(left.of(Label)) == 2 and left.has("or") and len(clause) <= 4
    if clause.question_mark and is_either_or and not left.has("want", "request"):
        return True
    if is_asked and is_inverted and left.word(clause.start + 1) not in ("i", "we", "you"):
        return True
    if left.has("want", "same", "different") or left.act("feedback") > SURE:
        return False
    if _states_a_value(left) and not points:
        return clause.question_mark and left.act("ask") > SURE
    if clause.question_mark and left.act("ask") > FAINT:
        return True
    is_about_a_column = left.holds(Attribute) and not left.has("not")
    is_whole = len(left.reading.clauses) == 1
    return left.act("ask") > LIKELY and not _states_a_value(left) and (is_whole or is_about_a_column)
