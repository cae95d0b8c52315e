"""Which items a clause points at: 'the second one', 'the Aero', 'the cheaper one', 'both'."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from offscript.language.grades import Degree
from offscript.language.phrases import Span
from offscript.skills.catalog.goal import Constraint
from offscript.skills.catalog.moves import Keys
from offscript.skills.catalog.understanding.measuring import in_unit_of
from offscript.skills.catalog.understanding.passage import Passage
from offscript.skills.catalog.understanding.scene import Scene
from offscript.skills.catalog.understanding.senses import Attribute, Grade, Label, Name, Noun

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
    for reference in (*_by_name(passage, scene), *_by_place(passage, scene), *_by_value(passage, scene)):
        # 'The first two' is two references in one place.
        if not any(
            reference.overlaps(other)
            and (
                reference.described
                or not other.covers(reference)
                or len(other) != len(reference)
                or other.items == reference.items
            )
            for other in found
        ):
            found.append(reference)
    return sorted(found, key=lambda reference: reference.start)


def in_view(scene: Scene) -> Keys:
    """The items that 'them' and 'which' mean: the list on show, or else the last two offers."""
    memory = scene.memory
    if memory.listed and (memory.offer is None or memory.offer in memory.listed):
        return memory.listed
    return tuple(dict.fromkeys((*memory.trail[-1:], *filter(None, [memory.offer]))))


def _by_name(passage: Passage, scene: Scene) -> Iterator[Reference]:
    memory, table = scene.memory, scene.shelf.table
    for mention in passage.of(Name):
        keys = tuple(table.keys[row] for row in mention.sense.rows)
        is_definite = passage.before(mention, "the") or mention.sense.unique
        for pool in ((memory.offer,), memory.listed, memory.seen_keys) if is_definite else ():
            if known := tuple(key for key in keys if key in pool):
                keys = known
                break
        is_twins = len({table.names[table.rows[key]] for key in keys}) == 1
        if not mention.guessed and (
            is_twins or (len(keys) <= MAX_NAMESAKES and not passage.heads_a_noun(mention))
        ):
            yield Reference(mention.start, mention.end, keys)


def _by_place(passage: Passage, scene: Scene) -> Iterator[Reference]:
    memory = scene.memory
    is_earlier = passage.has("back") and memory.offer not in memory.listed
    order = memory.listed if memory.listed and not is_earlier else memory.seen_keys
    for cue in passage.cues(*ORDINALS) if order else ():
        after = passage.at(cue.end)
        is_pointing = (
            passage.word(cue.start - 1)
            in ("the", "that", "your", "very", "or", "and", "to", "with", "compare", "vs")
            or passage.heads_a_noun(cue)
            or len(passage.clause) <= 2
        )
        if (is_pointing or len(cue) > 1) and not isinstance(after, Attribute):
            several = next(
                (q for q in passage.quantities if q.start == cue.end and q.amounts[0].value in (2, 3, 4)),
                None,
            )
            place = ORDINALS.index(cue.kind)
            for key in order[place : place + (int(several.amounts[0].value) if several else 1)] or [""]:
                yield Reference(cue.start, several.end if several else cue.end, (key,) if key else ())
    for quantity in passage.quantities if memory.listed and passage.has("compare") else ():
        if passage.word(quantity.start - 1) == "top":
            for key in memory.listed[: int(quantity.amounts[0].value)]:
                yield Reference(quantity.start - 1, quantity.end, (key,))
    for cue in passage.cues("last") if order else ():
        is_previous = (
            passage.has("back", "than")
            and memory.trail
            and memory.offer == order[-1]
            and order != memory.listed
        )
        yield Reference(cue.start, cue.end, memory.trail[-1:] if is_previous else order[-1:])
    for cue in passage.cues("previous"):
        others = tuple(key for key in in_view(scene) if key != memory.offer)
        if items := others if len(others) == 1 else memory.trail[-1:]:
            yield Reference(cue.start, cue.end, items)
    for quantity in passage.quantities if memory.listed else ():
        value = quantity.amounts[0].value
        numbers_only = all(
            passage.word(i).isdecimal() or passage.word(i) in _AROUND_NUMBERS
            for i in range(passage.clause.start, passage.clause.end)
        )
        is_place = (
            passage.before(quantity, "numbered")
            or passage.has("compare")
            or (numbers_only and memory.offer is None)
        )
        if (
            is_place
            and len(quantity) == 1
            and value in range(1, len(memory.listed) + 1)
            and passage.word(quantity.start).isdecimal()
        ):
            yield Reference(quantity.start, quantity.end, (memory.listed[int(value) - 1],))


_AROUND_NUMBERS = (
    "and",
    "or",
    "please",
    "i",
    "will",
    "take",
    "about",
    "more",
    "tell",
    "me",
    "on",
    "buy",
    "order",
    "go",
    "with",
)


def _by_value(passage: Passage, scene: Scene) -> Iterator[Reference]:
    shelf, shown = scene.shelf, in_view(scene)
    for mention in (*passage.mentions, *passage.quantities):
        ends_phrase = passage.heads_a_noun(mention) or not isinstance(
            passage.at(mention.end), Attribute | Noun | Label
        )
        if not (passage.before(mention, "the") and ends_phrase):
            continue
        items: Sequence[str] = ()
        match getattr(mention, "sense", None):
            case Label(column, labels):
                items = _meeting(scene, Constraint(column, "in", labels))
            case Grade(degree=degree, column=str(column), direction=direction) if len(shown) > 1:
                if degree != Degree.SUPERLATIVE or (
                    shown == scene.memory.listed and not passage.has("request", "overall")
                ):
                    known = [
                        (n * direction, key)
                        for key in shown
                        if (n := shelf.number(column, shelf.table.rows[key])) is not None
                    ]
                    items = [max(known)[1]] if known else []
            case None if shelf.price and passage.heads_a_noun(mention):
                price = in_unit_of(scene, shelf.price.header, mention)  # type: ignore[arg-type]
                items = _meeting(scene, Constraint(shelf.price.header, "in", (price or 0.0,)))
        if items:
            yield Reference(mention.start, mention.end, tuple(items), described=True)


def _meeting(scene: Scene, wish: Constraint) -> Keys:
    """The items shown that meet a wish: the offer, else those in view, else any seen."""
    memory = scene.memory
    for pool in ((memory.offer,) if memory.offer else (), in_view(scene), memory.seen_keys[::-1]):
        if items := tuple(key for key in pool if scene.shelf.meets(wish, scene.shelf.table.rows[key])):
            return items
    return ()
