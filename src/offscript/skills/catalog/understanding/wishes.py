"""All that one clause asks of the goal."""

from collections.abc import Iterator
from itertools import groupby

from offscript.dialogue.moves import Move
from offscript.language.grades import Degree
from offscript.language.phrases import Span
from offscript.language.tokens import words_of
from offscript.skills.catalog.goal import Constraint, Manner
from offscript.skills.catalog.memory import Question
from offscript.skills.catalog.moves import Constrain, Drop, Raise, WishUnknown
from offscript.skills.catalog.understanding.adjectives import adjectives, describes
from offscript.skills.catalog.understanding.amounts import Stated, amounts
from offscript.skills.catalog.understanding.measuring import columns_named
from offscript.skills.catalog.understanding.passage import Passage
from offscript.skills.catalog.understanding.scene import Scene
from offscript.skills.catalog.understanding.senses import (
    Attribute,
    Grade,
    Label,
    Mention,
    Name,
    Noun,
    Theme,
    Unknown,
    Use,
)

MAX_KIN = 100


def wishes(passage: Passage, scene: Scene) -> list[Move]:
    """Each step uses up the words that it explains, and the next reads what is left."""
    if passage.has("owned") and not passage.has("request", "than"):
        return []
    moves: list[Move] = []
    whole = passage
    for move, span in list(_waivers(passage, scene)):
        moves.append(move)
        passage = passage.without([span])
    for read in (_ranks, amounts, adjectives):
        for stated in list(read(passage, scene)):
            moves += map(Constrain, stated.constraints)
            passage = passage.without(stated.used)
    moves += _values(whole, passage.of(Label), scene)
    spoken_for = {mention.sense.column for mention in whole.of(Label)} | set(map(column_in, moves))
    for attribute in passage.of(Attribute):
        if spoken_for.isdisjoint(attribute.sense.columns):
            moves += _bare_attribute(whole, scene, attribute)
    return [*moves, *_loose_words(whole, passage, scene)]


def column_in(move: Move) -> str | None:
    return move.constraint.column if isinstance(move, Constrain) else getattr(move, "column", None)


def _waivers(passage: Passage, scene: Scene) -> Iterator[tuple[Move, Span]]:
    """'Forget the brand', 'it needn't be black', 'any colour'."""
    for mention in passage.of(Attribute):
        header = _likeliest(scene, mention)
        is_flag = scene.shelf.columns[header].spec.kind == "flag"
        if (
            passage.before(mention, "any")
            and not is_flag
            and not passage.has("request", "asks", "not", "different")
        ):
            yield Drop(header), mention
    for cue in passage.cues("forget"):
        near = [m for m in (*passage.mentions, *passage.quantities) if not passage.paused(cue, m)]
        is_lenient = any(also.covers(cue) for also in passage.cues("also"))
        figures = [quantity for quantity in passage.quantities if quantity in near]
        if (
            figures
            and passage.word(cue.end) not in ("the", "about", "my", "that")
            and passage.has("at most", "below", "than", "paying")
        ):
            continue
        for stated in amounts(passage, scene) if figures else ():
            yield from ((Drop(wish.column), span) for wish in stated.constraints for span in stated.used)
        for mention in (m for m in near if isinstance(m, Mention) and not figures):
            if "and" in passage.between(cue, mention) and passage.word(mention.start - 1) != "and":
                break
            yield from ((move, mention) for move in _waive(passage, scene, mention, lenient=is_lenient))


def _waive(
    passage: Passage,
    scene: Scene,
    mention: Mention[Attribute | Grade | Label | Use | Name | Theme],
    *,
    lenient: bool,
) -> list[Move]:
    goal = scene.memory.goal
    match mention.sense:
        case Attribute(columns):
            return [Drop(header) for header in [h for h in columns if goal.on(h)] or columns[:1]]
        case Grade(degree=degree, column=column, end=end) if degree != Degree.SUPERLATIVE:
            header = (
                column
                or (scene.topic if end != "good" else None)
                or (scene.price if passage.word(mention.start) == "much" else None)
            )
            named = passage.at(mention.end)
            header = named.columns[0] if isinstance(named, Attribute) else header
            return [Drop(header)] if header else []
        case Label(column, labels):
            wanted = [wish for wish in goal.on(column) if wish.op == "in"]
            if lenient and wanted and not set(labels) & set(wanted[0].choices):
                return []
            return [Drop(column, labels)]
        case Use(wished) | Name(wishes=wished):
            return [Drop(wish.column) for wish in wished if goal.on(wish.column)]
        case Theme(search):
            return [Drop(search.column)]
    return []


def _ranks(passage: Passage, scene: Scene) -> Iterator[Stated]:
    """A bound on an ordered category: 'class B or better', 'at most medium'."""
    for mention in passage.of(Label):
        column, labels = mention.sense.column, mention.sense.labels
        order = scene.shelf.columns[column].spec.order or ()
        grades = [m for m in passage.of(Grade) if m.sense.degree == Degree.COMPARATIVE]
        grade = next(
            (m for m in grades if m.start == mention.end + 1 and passage.word(mention.end) == "or"), None
        )
        cue = passage.before(mention, "at least", "at most", within=2) or passage.after(
            mention, "at least", "at most"
        )
        if labels[0] not in order or not (grade or cue):
            continue
        direction = (
            scene.direction(grade.sense, column)
            if grade
            else (scene.shelf.better(column) or 1) * (1 if cue and cue.kind == "at least" else -1)
        )
        rank = order.index(labels[0])
        yield Stated(
            (Constraint(column, "in", order[rank:] if direction > 0 else order[: rank + 1]),),
            (mention, grade or mention),
        )


def _values(passage: Passage, labels: list[Mention[Label]], scene: Scene) -> Iterator[Move]:
    def key(mention: Mention[Label]) -> tuple[str, bool]:
        return mention.sense.column, _is_refused(passage, scene, mention)

    wanted = [mention for mention in labels if not _is_remark(passage, scene, mention)]
    for (column, refused), group in groupby(sorted(wanted, key=key), key):
        mentions = list(group)
        is_addition = passage.has("also") and _is_addition(passage, mentions)
        # 'With a pool and a gym' wants both, where 'black and white' of single colours can only want either.
        is_each = scene.shelf.is_multiple(column) and not refused and not passage.has("or")
        for index, part in enumerate([[mention] for mention in mentions] if is_each else [mentions]):
            manner: Manner = (
                "and" if index or (is_each and passage.word(part[0].start - 1) == "also") else "instead"
            )
            yield Constrain(
                _choice(passage, scene, part, refused=refused), "or" if is_addition and not index else manner
            )


def _choice(passage: Passage, scene: Scene, mentions: list[Mention[Label]], *, refused: bool) -> Constraint:
    column = mentions[0].sense.column
    labels = tuple(dict.fromkeys(label for mention in mentions for label in mention.sense.labels))
    whole = [label for mention in mentions if not mention.sense.partial for label in mention.sense.labels]
    related = (other for label in whole for other in scene.vocabulary.labels_with(column, words_of(label)))
    kin = tuple(label for label in dict.fromkeys(related) if label not in labels)[:MAX_KIN]
    said = " or ".join(passage.reading.written(mention) for mention in mentions)
    if refused:
        return Constraint(column, "not in", labels + kin, said if len(labels + kin) > len(mentions) else None)
    return Constraint(column, "in", labels, said if len(labels) > len(mentions) else None, kin)


def _is_addition(passage: Passage, mentions: list[Mention[Label]]) -> bool:
    """'Or Dell' and 'blue is fine too' widen an earlier choice; 'Acer or Dell' replaces it."""
    first, last = mentions[0], mentions[-1]
    outside = [cue for cue in passage.cues("also") if not first.end <= cue.start < last.start]
    return (
        any(
            cue.end == first.start and cue.start == passage.clause.start
            if passage.word(cue.start) in ("or", "either")
            else not isinstance(passage.at(cue.end), Grade) or len(cue) > 1
            for cue in outside
        )
        and passage.word(passage.clause.start) != "either"
    )


def _is_had(scene: Scene, mention: Mention[Label]) -> bool:
    wish = Constraint(mention.sense.column, "in", mention.sense.labels)
    return len(scene.yardstick) == 1 and scene.shelf.meets(wish, scene.yardstick[0])


def _is_refused(passage: Passage, scene: Scene, mention: Mention[Label]) -> bool:
    if describes(passage, scene, mention) and passage.has("it"):
        # 'Oh, it's white' turns white down; 'but it isn't black' asks for black.
        return _is_had(scene, mention)
    return passage.negated(mention) or passage.vetoed(mention)


def _is_remark(passage: Passage, scene: Scene, mention: Mention[Label]) -> bool:
    """'Nice, it's black' asks for nothing."""
    is_pleased = passage.reading.sentiment.top != "negative"
    return is_pleased and describes(passage, scene, mention) and passage.has("it") and _is_had(scene, mention)


def _likeliest(scene: Scene, attribute: Mention[Attribute]) -> str:
    columns = attribute.sense.columns
    return scene.topic if scene.topic and scene.topic in columns else columns[0]


def _bare_attribute(passage: Passage, scene: Scene, attribute: Mention[Attribute]) -> list[Move]:
    """A column named with no value: 'with GPS', 'I care about the camera', 'another colour'."""
    flags = [header for header in attribute.sense.columns if scene.shelf.columns[header].spec.kind == "flag"]
    header = flags[0] if flags else _likeliest(scene, attribute)
    column, negated = scene.shelf.columns[header], passage.negated(attribute)
    held = column.value(scene.yardstick[0]) if len(scene.yardstick) == 1 else None
    if flags:
        # 'But it has no GPS' misses it.
        is_missed = negated and held is False and passage.has("it") and not passage.has("want")
        return [
            Constrain(Constraint(header, "in", (is_missed or not (negated or passage.vetoed(attribute)),)))
        ]
    if passage.before(attribute, "same") and held is not None:
        same = Constraint(header, "in", held) if isinstance(held, tuple) else None
        if number := scene.shelf.number(header, scene.yardstick[0]):
            same = same or Constraint(header, "near", number)
        return [Constrain(same)] if same else []
    is_disliked = (
        negated
        or passage.vetoed(attribute)
        or passage.clause.act.top == "feedback"
        or scene.memory.question == Question("objection")
    )
    if isinstance(held, tuple) and (
        is_disliked or passage.before(attribute, "different", "another", within=1)
    ):
        return [Constrain(Constraint(header, "not in", held))]
    if (
        any(unknown.distance(attribute) <= 1 for unknown in passage.of(Unknown))
        and header in scene.shelf.labels
    ):
        return []
    is_incidental = (
        attribute.guessed or attribute.sense.partial or passage.clause.act("need", "feedback") < 0.3
    )
    if is_incidental and not (passage.has("important") or scene.memory.question == Question("objection")):
        return []
    better = scene.shelf.better(header) if scene.shelf.has_scale(header) else 0
    if header == scene.price and not (is_disliked or passage.has("important")):
        return [] if describes(passage, scene, attribute) else [Raise(header)]
    if better:
        return [Constrain(scene.beyond(header, better) if is_disliked else scene.toward(header, better))]
    return [Raise(header)] if header in scene.shelf.labels or scene.shelf.has_scale(header) else []


def _loose_words(whole: Passage, left: Passage, scene: Scene) -> Iterator[Move]:
    """Uses, names, themes of the descriptions, and words that the table knows nothing of."""
    searches = 0
    for mention in left.mentions:
        is_refused = whole.negated(mention)
        match mention.sense:
            case Use(wished) if not is_refused:
                yield from (Constrain(wish, "unless stated") for wish in wished)
            case Name(wishes=wished) if not is_refused and (
                not mention.guessed or _is_called_for(whole, scene, mention) or _is_a_kind(whole, mention)
            ):
                yield from map(Constrain, wished)
            case Theme(search) if (
                not is_refused and whole.reading.act("need", "browse", "list", "other") > 0.3
            ):
                yield Constrain(search, "and" if searches else "instead")
                searches += 1
            case Unknown(column) if not is_refused and _is_called_for(whole, scene, mention):
                is_answer = len(whole.reading.tokens) <= 3 and not whole.has("question")
                beside = [
                    h for m in whole.of(Attribute) if m.distance(mention) <= 1 for h in columns_named(m)
                ]
                category = next(
                    (
                        h
                        for h in (*beside, column, scene.asked if is_answer else None)
                        if h in scene.shelf.labels
                    ),
                    None,
                )
                yield WishUnknown(whole.reading.written(mention), category)


def _is_a_kind(passage: Passage, span: Span) -> bool:
    """'A palm or a fern', where those are parts of names."""
    return (
        passage.word(span.start - 1) in ("a", "an")
        and passage.clause.act.top in ("need", "browse")
        and not passage.has("reason")
        and passage.word(span.start - 2) != "for"
    )


def _is_called_for(passage: Passage, scene: Scene, span: Span) -> bool:
    """Whether an unmatched word stands where a wish would: 'with X', 'an X one', or as the whole answer."""
    if passage.has("reason") or passage.word(span.start - 1) in ("my", "our", "his", "her"):
        return False
    if isinstance(passage.at(span.end), Label | Name):
        return False
    is_answer = (
        scene.asked in scene.shelf.labels
        and len(passage.reading.tokens) <= 3
        and passage.clause.act("need") > 0.3
    )
    is_wish = passage.clause.act("need", "browse", "list") > 0.4 or passage.has("condition", "request")
    if passage.word(span.start - 1) in ("for", "in", "on", "about") and any(
        not m.guessed and not isinstance(m.sense, Noun) for m in passage.mentions
    ) | bool(passage.quantities):
        # Beside a real wish, 'for a party' is more often scenery than a second one.
        return is_wish and bool(getattr(passage.at(span.start), "column", None))
    stands_out = passage.heads_a_noun(span) or isinstance(passage.at(span.end), Attribute)
    is_introduced = passage.before(
        span, "introduces", "want", "request", within=int(passage.word(span.start - 1) in ("a", "an", "some"))
    )
    return (is_answer and not passage.reading.tokens[span.start].rare) or (
        is_wish and bool(stands_out or is_introduced)
    )
