"""Wishes for values of a category: 'black', 'not Acer or Dell', 'class B or better'."""

import re
from collections.abc import Iterator
from itertools import groupby

from offscript.language.grades import Degree
from offscript.language.tokens import words_of
from offscript.skills.catalog.goal import Constraint, Manner
from offscript.skills.catalog.lexicon.senses import Grade, Label, Mention
from offscript.skills.catalog.moves import Constrain
from offscript.skills.catalog.understanding.passage import Passage
from offscript.skills.catalog.understanding.scene import Scene
from offscript.skills.catalog.understanding.wishes.stated import Stated, describes

MAX_KIN = 100
_FIGURE = re.compile(r"\d+(?:\.\d+)?")


def ranks(passage: Passage, scene: Scene) -> Iterator[Stated]:
    """Bounds on ordered categories."""
    comparatives = {
        grade.start: grade for grade in passage.of(Grade) if grade.sense.degree == Degree.COMPARATIVE
    }
    for mention in passage.of(Label):
        column, label = mention.sense.column, mention.sense.labels[0]
        order = scene.shelf.columns[column].spec.order or _series(scene, column, label)
        grade = comparatives.get(mention.end + 1) if passage.following(mention) == "or" else None
        bounds = ("at least", "at most")
        cue = passage.before(mention, *bounds, within=2) or passage.after(mention, *bounds)
        if cue and any(figure.start == cue.end for figure in passage.quantities):
            cue = None  # 'Firm, max 700' limits the price.
        if label not in order:
            continue
        if grade:
            direction = scene.direction(grade.sense, column)
        elif cue:
            direction = (scene.shelf.better(column) or 1) * (1 if cue.kind == "at least" else -1)
        else:
            continue
        rank = order.index(label)
        allowed = order[rank:] if direction > 0 else order[: rank + 1]
        yield Stated((Constraint(column, "in", allowed),), (mention, grade or mention))


def _series(scene: Scene, column: str, label: str) -> tuple[str, ...]:
    """The labels that differ from this one only in their figures, lowest first: RTX 4050, RTX 4060."""
    kin = (other for other in scene.shelf.labels[column] if _FIGURE.sub("", other) == _FIGURE.sub("", label))
    ordered = sorted(kin, key=lambda other: list(map(float, _FIGURE.findall(other))))
    return tuple(ordered) if _FIGURE.search(label) else ()


def values(passage: Passage, labels: list[Mention[Label]], scene: Scene) -> Iterator[Constrain]:
    def key(mention: Mention[Label]) -> tuple[str, bool]:
        return mention.sense.column, _is_refused(passage, scene, mention)

    unowned = (mention for mention in labels if not passage.before(mention, "mine"))
    wanted = [mention for mention in unowned if not _is_remark(passage, scene, mention)]
    for (column, refused), group in groupby(sorted(wanted, key=key), key):
        mentions = list(group)
        # In 'something sporty, like a coupe', the value that is spelt out explains the one guessed at.
        mentions = [mention for mention in mentions if not mention.guessed or passage.has("or")] or mentions
        # 'With a pool and a gym' wants both, where 'black and white' of single colours can only want either.
        is_each = scene.shelf.is_multiple(column) and not refused and not passage.has("or")
        first, *others = [[mention] for mention in mentions] if is_each else [mentions]
        manner: Manner = "and" if is_each and passage.preceding(first[0]) == "also" else "instead"
        manner = "or" if _is_addition(passage, mentions) else manner
        yield Constrain(_choice(passage, scene, first, refused=refused), manner)
        yield from (Constrain(_choice(passage, scene, other, refused=refused), "and") for other in others)


def _choice(passage: Passage, scene: Scene, mentions: list[Mention[Label]], *, refused: bool) -> Constraint:
    column = mentions[0].sense.column
    labels = tuple(dict.fromkeys(label for mention in mentions for label in mention.sense.labels))
    whole = [label for mention in mentions if not mention.sense.partial for label in mention.sense.labels]
    if scene.shelf.columns[column].spec.order:
        whole = []  # Light Blue is a blue, but Medium Firm is a step up from Medium.
    related = (other for label in whole for other in scene.vocabulary.labels_with(column, words_of(label)))
    kin = tuple(label for label in dict.fromkeys(related) if label not in labels)[:MAX_KIN]
    said = " or ".join(passage.reading.written(mention) for mention in mentions)
    if refused:
        return Constraint(column, "not in", labels + kin, said if len(labels + kin) > len(mentions) else None)
    return Constraint(column, "in", labels, said if len(labels) > len(mentions) else None, kin)


def _is_addition(passage: Passage, mentions: list[Mention[Label]]) -> bool:
    """'Or Dell' and 'blue is fine too' widen an earlier choice; 'Acer or Dell' replaces it."""
    first, last, start = mentions[0], mentions[-1], passage.clause.start
    if passage.word(start) == "either":
        return False
    for cue in (cue for cue in passage.cues("also") if not first.end <= cue.start < last.start):
        if passage.word(cue.start) in ("or", "either"):
            if (cue.start, cue.end) == (start, first.start):
                return True
        elif cue.start == start and passage.before(first, "it", within=2) and not passage.has("tolerated"):
            continue  # 'Also, make it white' is one more thing, and not one more colour.
        elif len(cue) > 1 or not isinstance(passage.at(cue.end), Grade):
            return True
    return False


def _is_said_of_the_offer(passage: Passage, scene: Scene, mention: Mention[Label]) -> bool:
    return passage.has("it") and describes(passage, scene, mention)


def _is_had(scene: Scene, mention: Mention[Label]) -> bool:
    wish = Constraint(mention.sense.column, "in", mention.sense.labels)
    return len(scene.yardstick) == 1 and scene.shelf.meets(wish, scene.yardstick[0])


def _is_refused(passage: Passage, scene: Scene, mention: Mention[Label]) -> bool:
    if _is_said_of_the_offer(passage, scene, mention):
        # 'Oh, it's white' turns white down; 'but it isn't black' asks for black.
        return _is_had(scene, mention)
    is_contrasted = passage.has("different", "another") and passage.before(mention, "than", within=1)
    return passage.negated(mention) or passage.vetoed(mention) or bool(is_contrasted)


def _is_remark(passage: Passage, scene: Scene, mention: Mention[Label]) -> bool:
    """'Nice, it's black' asks for nothing."""
    is_pleased = passage.reading.sentiment.top != "negative"
    return is_pleased and _is_said_of_the_offer(passage, scene, mention) and _is_had(scene, mention)
