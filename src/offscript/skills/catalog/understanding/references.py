"""Which items a clause points at: 'the second one', 'the Aero', 'the cheaper one'."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from offscript.language.grades import Degree
from offscript.language.grammar import word_class
from offscript.language.phrases import Span
from offscript.language.quantities import Quantity
from offscript.language.tokens import words_of
from offscript.skills.catalog.goal import Constraint
from offscript.skills.catalog.lexicon.senses import (
    Attribute,
    Grade,
    Label,
    Mention,
    Name,
    Theme,
    Unknown,
)
from offscript.skills.catalog.moves import Constrain, Keys
from offscript.skills.catalog.understanding.passage import Passage
from offscript.skills.catalog.understanding.scene import Scene
from offscript.skills.catalog.understanding.wishes import wishes
from offscript.skills.catalog.understanding.wishes.measuring import in_unit_of

ORDINALS = ("first", "second", "third", "fourth", "fifth")
MAX_NAMESAKES = 6


@dataclass(frozen=True)
class Reference(Span):
    items: Keys
    """One item, or those that the words could mean; none for a place in a list that has no such place."""
    described: bool = False
    """Whether it is by a value, as 'the black one' is, and so could be a wish instead."""


def references(passage: Passage, scene: Scene) -> list[Reference]:
    found: list[Reference] = []
    for find in (
        _by_name,
        _by_ordinal,
        _by_number,
        _by_recency,
        _by_trait,
        _by_value,
        _by_figure,
        _by_nickname,
    ):
        # One finder may give several in one place, as 'the first two' needs.
        found += [new for new in find(passage, scene) if not any(new.overlaps(old) for old in found)]
    return sorted(found, key=lambda reference: reference.start)


def _by_name(passage: Passage, scene: Scene) -> Iterator[Reference]:
    memory, table = scene.memory, scene.shelf.table
    for mention in passage.of(Name):
        is_a_kind = mention.sense.plural and not passage.before(mention, "the", within=1)
        if mention.guessed or is_a_kind or (memory.offer and _is_said_of_it(passage, mention)):
            continue
        keys = tuple(table.keys[row] for row in mention.sense.rows)
        if passage.before(mention, "the") or mention.sense.unique:
            pools = ((memory.offer,), memory.listed, memory.seen_keys)
            keys = next(filter(None, (tuple(key for key in keys if key in pool) for pool in pools)), keys)
        are_twins = len({table.names[table.rows[key]] for key in keys}) == 1
        if are_twins or (len(keys) <= MAX_NAMESAKES and not passage.heads_a_noun(mention)):
            yield _narrowed(passage, scene, Reference(mention.start, mention.end, keys))


def _is_said_of_it(passage: Passage, span: Span) -> bool:
    """'Does it have 4G?' is about the offer, though other items have 4G in their names."""
    opener = passage.opens_with("asks")
    is_about_it = opener and any(opener.covers(cue) or cue.start == opener.end for cue in passage.cues("it"))
    is_compared = passage.has("than", "compare", "similar", "same", "or") or "as" in passage.between(
        opener or span, span
    )
    return bool(is_about_it) and not is_compared


def _in_order_shown(passage: Passage, scene: Scene) -> Keys:
    memory = scene.memory
    is_earlier = passage.has("back") and memory.offer not in memory.listed
    return memory.listed if memory.listed and not is_earlier else memory.seen_keys


def _by_ordinal(passage: Passage, scene: Scene) -> Iterator[Reference]:
    order = _in_order_shown(passage, scene)
    for cue in passage.cues(*ORDINALS) if order else ():
        is_pointing = (
            len(cue) > 1
            or passage.preceding(cue) in word_class("before an ordinal")
            or passage.heads_a_noun(cue)
            or len(passage.clause) <= 2
        )
        if not is_pointing or isinstance(passage.at(cue.end), Attribute):
            continue
        several = [q for q in passage.quantities if q.start == cue.end and q.amounts[0].value in (2, 3, 4)]
        count, end = (int(several[0].amounts[0].value), several[0].end) if several else (1, cue.end)
        place = ORDINALS.index(cue.kind)
        yield from (Reference(cue.start, end, (key,)) for key in order[place : place + count])
        if place >= len(order):
            yield Reference(cue.start, end, ())


def _by_number(passage: Passage, scene: Scene) -> Iterator[Reference]:
    """'Number 2', 'compare 1 and 3', 'compare the top 3'."""
    listed = scene.memory.listed
    words = [passage.word(index) for index in range(passage.clause.start, passage.clause.end)]
    is_bare = scene.memory.offer is None and all(
        word.isdecimal() or word in word_class("around a list number") for word in words
    )
    for quantity in passage.quantities if listed else ():
        value = quantity.amounts[0].value
        if passage.has("compare") and passage.preceding(quantity) == "top":
            yield from (Reference(quantity.start - 1, quantity.end, (key,)) for key in listed[: int(value)])
        elif (
            (is_bare or passage.has("compare") or passage.before(quantity, "numbered"))
            and len(quantity) == 1
            and passage.word(quantity.start).isdecimal()
            and value in range(1, len(listed) + 1)
        ):
            yield Reference(quantity.start, quantity.end, (listed[int(value) - 1],))


def _by_recency(passage: Passage, scene: Scene) -> Iterator[Reference]:
    memory, order = scene.memory, _in_order_shown(passage, scene)
    for cue in passage.cues("last")[:1] if order and not passage.has("owned") else ():
        is_offer = memory.offer == order[-1] and order != memory.listed
        is_previous = is_offer and memory.trail and passage.has("back", "than", "above", "compare")
        yield Reference(cue.start, cue.end, memory.trail[-1:] if is_previous else order[-1:])
    for cue in passage.cues("previous"):
        others = tuple(key for key in scene.in_view if key != memory.offer)
        if items := others if len(others) == 1 else memory.trail[-1:]:
            yield Reference(cue.start, cue.end, items)


def _by_value(passage: Passage, scene: Scene) -> Iterator[Reference]:
    """'The black one', 'the lighter one'."""
    for mention in passage.mentions:
        # Neither 'the black case' nor 'the bigger the better' points at an item.
        is_modifier = isinstance(passage.at(mention.end), Attribute | Label | Unknown) or (
            passage.runs_on(mention) and passage.following(mention) == "the"
        )
        if (
            _is_definite(passage, mention)
            and not is_modifier
            and (items := _described(passage, scene, mention))
        ):
            yield Reference(mention.start, mention.end, items, described=True)


def _is_definite(passage: Passage, span: Span) -> bool:
    """'That Dell' is, but the 'that' of 'is that Intel?' is the offer."""
    article = passage.before(span, "the") or passage.has("compare")
    is_subject = passage.before(span, "asks") and passage.preceding(span) != "the"
    return bool(article) and not (is_subject and not passage.heads_a_noun(span))


def _described(passage: Passage, scene: Scene, mention: Mention[Any]) -> Keys:
    shelf, memory, shown = scene.shelf, scene.memory, scene.in_view
    match mention.sense:
        case Label(column, labels):
            wish = Constraint(column, "in", labels)
            return _shown_meeting(scene, wish) or _unseen(passage, scene, mention, wish)
        case Grade(degree=degree, column=str(column), direction=direction) if len(shown) > 1:
            is_on_show = shown in (memory.listed, memory.compared) and not passage.has("request", "overall")
            if degree != Degree.SUPERLATIVE or is_on_show:
                numbers = {key: shelf.number(column, shelf.table.rows[key]) for key in shown}
                known = {key: number * direction for key, number in numbers.items() if number is not None}
                return tuple(key for key in known if known[key] == max(known.values()))
    return ()


def _unseen(passage: Passage, scene: Scene, mention: Span, wish: Constraint) -> Keys:
    """'The Sony', when none has been shown, is that maker's item for the rest of the goal."""
    shelf = scene.shelf
    is_yardstick = passage.before(mention, "than", within=1)
    if not (is_yardstick or wish.column in (*shelf.name_columns, *scene.makers)):
        return ()
    others = [other for other in scene.memory.goal.hard if other.column != wish.column]
    rows = np.flatnonzero(shelf.matching([wish, *others]))
    if is_yardstick and not len(rows):
        rows = np.flatnonzero(shelf.matching([wish]))
    return tuple(
        shelf.table.keys[row] for row in rows[:MAX_NAMESAKES] if is_yardstick or len(rows) <= MAX_NAMESAKES
    )


def _by_trait(passage: Passage, scene: Scene) -> Iterator[Reference]:
    """'The one that takes dogs', of several on show."""
    for cue in passage.cues("the one")[:1] if len(scene.in_view) > 1 else ():
        items = scene.in_view
        rest = passage.without([Span(passage.clause.start, cue.end)])
        stated = [move.constraint for move in wishes(rest, scene) if isinstance(move, Constrain)]
        for wish in stated:
            items = () if wish.is_soft else _meeting(scene, wish, items)
        if stated and items:
            yield Reference(cue.start, passage.clause.end, items)


def _by_figure(passage: Passage, scene: Scene) -> Iterator[Reference]:
    """'The 450 one', 'the 2016 one'."""
    for quantity in passage.quantities:
        if passage.before(quantity, "the") and passage.heads_a_noun(quantity):
            shown = (_shown_meeting(scene, wish) for wish in _readings_of(quantity, scene))
            if items := next(filter(None, shown), ()):
                yield Reference(quantity.start, quantity.end, items, described=True)


def _readings_of(quantity: Quantity, scene: Scene) -> Iterator[Constraint]:
    """The figure as an exact value of each column that it could be one of."""
    for column in scene.shelf.of_kind("price", "year", "number"):
        if (value := in_unit_of(scene, column.header, quantity)) is not None:
            yield Constraint(column.header, "in", (value,))


def _narrowed(passage: Passage, scene: Scene, name: Reference) -> Reference:
    """A name that several items share, with the value beside it that tells which: 'the blue Aero'."""
    values: dict[Span, list[Constraint]] = {
        **{label: [Constraint(label.sense.column, "in", label.sense.labels)] for label in passage.of(Label)},
        **{quantity: list(_readings_of(quantity, scene)) for quantity in passage.quantities},
    }
    for span, readings in values.items():
        if len(name.items) < 2 or span.distance(name) > 0:
            continue
        if items := next(filter(None, (_meeting(scene, wish, name.items) for wish in readings)), ()):
            name = Reference(min(name.start, span.start), max(name.end, span.end), items)
    return name


def _meeting(scene: Scene, wish: Constraint, keys: Keys) -> Keys:
    return tuple(key for key in keys if scene.shelf.meets(wish, scene.shelf.table.rows[key]))


def _by_nickname(passage: Passage, scene: Scene) -> Iterator[Reference]:
    """'The Plus': any one word will do for an item that has just been shown."""
    table, glue = scene.shelf.table, scene.vocabulary.grammar.glue
    for index in range(passage.clause.start + 1, passage.clause.end):
        span, word = Span(index, index + 1), passage.word(index)
        is_whole = not passage.runs_on(span) or passage.following(span) in glue
        is_free = word not in glue and isinstance(passage.at(index), Name | Theme | Unknown | None)
        if passage.preceding(span) == "the" and is_whole and is_free:
            items = tuple(key for key in scene.in_view if word in words_of(table.names[table.rows[key]]))
            if len(items) == 1:
                yield Reference(index, index + 1, items)


def _shown_meeting(scene: Scene, wish: Constraint) -> Keys:
    """The items shown that meet a wish: the offer, else those in view, else any seen."""
    memory = scene.memory
    offer = (memory.offer,) if memory.offer and not memory.compared else ()
    for pool in (offer, scene.in_view, memory.seen_keys[::-1]):
        if items := _meeting(scene, wish, pool):
            return items
    return ()
