"""Clauses that ask: about items, about the range, or for a comparison."""

from dataclasses import replace

from offscript.dialogue.moves import Move
from offscript.language.grades import Degree, asked_by
from offscript.skills.catalog.goal import Constraint
from offscript.skills.catalog.moves import AskAbout, AskRange, Compare, Constrain, Keys
from offscript.skills.catalog.understanding.adjectives import adjectives
from offscript.skills.catalog.understanding.guessing import Guessing
from offscript.skills.catalog.understanding.passage import Passage
from offscript.skills.catalog.understanding.references import Reference, in_view
from offscript.skills.catalog.understanding.scene import Scene
from offscript.skills.catalog.understanding.senses import (
    Attribute,
    Grade,
    Label,
    Name,
    Noun,
    Theme,
    Unknown,
    Use,
)
from offscript.skills.catalog.understanding.wishes import wishes

MAX_SHARING_A_WORD = 3
_AUXILIARIES = ("is", "are", "was", "can", "do", "does", "will", "has")


def comparison(passage: Passage, scene: Scene, pointed: list[Reference]) -> Compare | None:
    """'Compare the first two', 'which is lighter?', 'is it cheaper than the Aero?'"""
    items = tuple(dict.fromkeys(key for reference in pointed for key in reference.items))
    left = passage.without(pointed)
    graded = [m for m in left.of(Grade) if m.sense.degree != Degree.PLAIN]
    is_which = passage.word((passage.opens_with("question") or passage.clause).start) == "which"
    among_shown = is_which and len(in_view(scene)) > 1 and not passage.has("overall") and not left.quantities
    is_listed = in_view(scene) == scene.memory.listed or passage.has("all of them")
    asks_winner = bool(graded) and (
        (among_shown and (is_listed or graded[0].sense.degree == Degree.COMPARATIVE))
        or (len(pointed) > 1 and passage.has("or", "than", "question"))
        or bool(passage.opens_with("asks") and passage.has("than") and pointed and not passage.has("request"))
    )
    is_wish = bool(graded) and not (passage.opens_with("question", "asks") and not passage.has("request"))
    seems_to = passage.clause.act("compare") > 0.6 and not left.of(Label) and not is_wish
    if not (asks_winner or seems_to or (passage.has("compare") and not graded)):
        return None
    if len(items) == 1 and scene.memory.offer:
        items = tuple(dict.fromkeys((scene.memory.offer, *items)))
    if len(items) < 2:
        items = in_view(scene)
    if len(items) < 2 and graded:
        return None
    vague = replace(scene, yardstick=(), topic=None)
    by = next((wish for stated in adjectives(left, vague) for wish in stated.constraints), None)
    return Compare(items, by if by and by.op in ("high", "low") else None, _columns(left, scene))


def range_question(passage: Passage, scene: Scene) -> AskRange | None:
    """'What brands do you have?', 'what is the price range?'"""
    named = passage.of(Attribute)
    is_open = passage.opens_with("question", "list") or passage.has("list")
    if not named or not is_open or passage.has("it") or passage.of(Grade) or passage.quantities:
        return None
    header = named[0].sense.columns[0]
    word = passage.word(named[0].end - 1)
    is_plural = word.endswith("s") and header in scene.shelf.labels
    is_general = (
        passage.has("overall")
        or is_plural
        or "range" in (passage.word(named[0].end), passage.word(named[0].start - 2))
    )
    has_values = header in scene.shelf.labels or scene.shelf.has_scale(header)
    return (
        AskRange(header)
        if has_values and (is_general or not scene.yardstick) and not passage.of(Name)
        else None
    )


def is_question(passage: Passage, pointed: list[Reference]) -> bool:
    """Whether the clause asks about an item, as against asking for one: 'is it black?', 'is there a black one?'"""
    left = passage.without(pointed)
    graded = [m for m in left.of(Grade) if not (passage.word(m.start - 1) == "how" or m.sense.end == "good")]
    states_value = bool(
        left.of(Label)
        or left.quantities
        and not _only_pronouns(left)
        or graded
        or left.of(Use)
        or left.of(Name)
    )
    points = bool(pointed) or passage.has("it")
    if passage.clause.act("why") > 0.5 or (
        passage.clause.act("praise") > 0.6 and not passage.clause.question_mark
    ):
        return False
    if passage.has("details") and not states_value and not passage.has("not", "important"):
        return passage.clause.act("ask", "list", "compare") > 0.25 or len(passage.clause) <= 3
    if passage.has("too") or (
        passage.has("rather") and graded and passage.word(passage.clause.start + 1) == "not"
    ):
        return False
    if request := passage.opens_with("request"):
        is_about = passage.word(request.end - 1) == "about" or passage.word(request.start) in (
            "show",
            "give",
            "can",
        )
        is_bare = not (
            states_value
            or left.of(Noun)
            or left.of(Grade)
            or left.of(Theme)
            or passage.has("different", "another")
        )
        if not passage.opens_with("question") or is_about or passage.has("overall"):
            return (
                is_about
                and is_bare
                and bool(left.of(Attribute))
                and "with" not in passage.between(request, left.of(Attribute)[0])
            )
    if passage.opens_with("question"):
        is_superlative = any(m.sense.degree == Degree.SUPERLATIVE for m in left.of(Grade))
        return (
            (points or not (states_value or is_superlative))
            and not passage.has("another")
            and not _is_relative(passage)
        )
    if opener := passage.opens_with("asks"):
        if states_value and passage.clause.act("need") > 0.75:
            return False
        return not (
            passage.word(opener.end - 1) == "there"
            and (graded or left.of(Noun) or passage.has("another") or left.of(Label))
        )
    first, second = passage.word(passage.clause.start), passage.word(passage.clause.start + 1)
    if passage.clause.question_mark and first in _AUXILIARIES and second not in ("i", "we", "you"):
        return True
    if passage.has("want", "forget", "same", "different"):
        return False
    is_asked = passage.clause.question_mark and passage.clause.act("ask") > (
        0.2 if points or not states_value else 0.75
    )
    is_whole = len(passage.reading.clauses) == 1
    return is_asked or (
        passage.clause.act("ask") > 0.6 and not states_value and (is_whole or bool(left.of(Attribute)))
    )


def _only_pronouns(passage: Passage) -> bool:
    return all(passage.word(quantity.start) == "one" for quantity in passage.quantities)


def _is_relative(passage: Passage) -> bool:
    """'What I need is...' and '...which is light' ask nothing."""
    cue = passage.cues("question")[0]
    earlier = [passage.word(index) for index in range(passage.clause.start, cue.start)]
    is_inside = any(want.start < cue.start for want in passage.cues("want")) and "know" not in earlier
    return is_inside or passage.word(cue.end) in ("i", "we", "matters")


def question(passage: Passage, scene: Scene, items: Keys, guessing: Guessing) -> Move | None:
    """What a question about items asks for. `passage` no longer holds the words that point at them."""
    opener = passage.opens_with("question")
    stated = [] if opener else wishes(passage, replace(scene, yardstick=()))
    tests = tuple(move.constraint for move in stated if isinstance(move, Constrain))
    if not any(passage.of(kind) for kind in (Label, Grade, Use, Theme)) and not passage.quantities:
        tests = tuple(test for test in tests if test.op == "in")
    columns = tuple(dict.fromkeys((*(test.column for test in tests), *_columns(passage, scene))))
    themes = tuple(mention.sense.search for mention in passage.of(Theme))
    if (
        passage.has("availability")
        and all(scene.shelf.columns[header].spec.kind == "stock" for header in columns)
        and not passage.of(Unknown)
        and not themes
    ):
        return AskAbout(items, stock=True)
    if not columns and themes and not opener:
        return AskAbout(items, (themes[0].column,), themes[:1])
    if columns:
        return AskAbout(items, columns, tuple(test for test in tests if not test.terms or len(columns) == 1))
    if passage.has("details"):
        return AskAbout(items)
    unknown = [*passage.of(Unknown), *passage.of(Theme), *passage.of(Name)]
    kinds = [m.sense.column for m in passage.of(Unknown) if m.sense.column]
    if kinds and not opener:
        said = passage.reading.written(passage.of(Unknown)[0])
        return AskAbout(items, (kinds[0],), (Constraint(kinds[0], "in", (said,)),))
    if opener and (columns := _implied(passage, scene, opener.start, has_unknown=bool(unknown))):
        return AskAbout(items, columns)
    for mention in unknown:
        if columns := guessing.asked(passage.reading.word_vectors[mention.start]):
            return AskAbout(items, columns[:MAX_SHARING_A_WORD], unknown=passage.reading.written(mention))
    if unknown:
        return AskAbout(items, unknown=passage.reading.written(unknown[-1]))
    if passage.clause.act("ask") < 0.5 or not (opener or passage.opens_with("asks")):
        return None
    is_open = bool(passage.of(Grade)) or len(passage.clause) <= 4
    return AskAbout(items) if is_open else AskAbout(items, unknown="")


def _columns(passage: Passage, scene: Scene) -> tuple[str, ...]:
    """The columns that a clause names, by noun, value or adjective."""
    columns: list[str] = []
    for mention in passage.mentions:
        match mention.sense:
            case Attribute(headers) if not set(headers) & set(columns):
                columns += headers[:MAX_SHARING_A_WORD]
            case Label(column):
                columns.append(column)
            case Grade(column=str(column), end=end) if not (end and passage.of(Attribute)):
                columns.append(column)
            case Use(wished):
                columns += [wish.column for wish in wished]
    return tuple(dict.fromkeys(columns))


def _implied(passage: Passage, scene: Scene, start: int, *, has_unknown: bool) -> tuple[str, ...]:
    """What 'how much', 'where', 'when' and 'who' ask for by themselves."""
    if (passage.word(start), passage.word(start + 1)) == ("how", "much") and scene.price:
        return () if isinstance(passage.at(start + 2), Unknown | Theme) else (scene.price,)
    attributes = filter(None, map(scene.vocabulary.attribute, asked_by(passage.word(start))))
    return () if has_unknown else tuple(dict.fromkeys(attribute.columns[0] for attribute in attributes))[:2]
