"""Wishes that name a figure: 'under 500', 'between 2 and 3 kg', '8 GB or more'."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from offscript.language.grades import Degree
from offscript.language.phrases import Span
from offscript.language.quantities import Amount, Quantity
from offscript.skills.catalog.goal import Constraint, Op
from offscript.skills.catalog.understanding.measuring import Measure, in_unit_of, is_decade, measure
from offscript.skills.catalog.understanding.passage import Passage
from offscript.skills.catalog.understanding.scene import Scene, comparison
from offscript.skills.catalog.understanding.senses import Attribute, Grade, Mention

OPS: dict[str, Op] = {
    "below": "<",
    "above": ">",
    "at most": "<=",
    "at least": ">=",
    "around": "near",
    "exactly": "in",
}
NEGATED: dict[Op, Op] = {"<": ">=", ">": "<=", "<=": "<", ">=": ">=", "in": "not in", "near": "near"}
MIRRORED: dict[Op, Op] = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}
CUE_REACH = 4


@dataclass(frozen=True)
class Stated:
    constraints: tuple[Constraint, ...]
    used: tuple[Span, ...]


def amounts(passage: Passage, scene: Scene) -> Iterator[Stated]:
    quantities = [*passage.quantities, *_named_years(passage)]
    while quantities:
        first = quantities.pop(0)
        if quantities and (joint := _joint(passage, first, quantities[0])):
            stated = _pair(passage, scene, first, quantities[0], joint)
            if stated:
                quantities.pop(0)
        else:
            stated = None
        if stated := stated or _single(passage, scene, first):
            passage = passage.without(span for span in stated.used if isinstance(span, Mention))
            yield stated


def _named_years(passage: Passage) -> Iterator[Quantity]:
    for cue in passage.cues("this year", "last year"):
        year = passage.reading.at.year - (cue.kind == "last year")
        yield Quantity(cue.start, cue.end, (Amount(float(year)),))


def _joint(passage: Passage, first: Quantity, second: Quantity) -> str | None:
    """How two quantities are tied: 'to' for a range, 'or' for a choice."""
    words = passage.between(first, second)
    is_dashed = not words and any(dash in passage.reading.tokens[second.start].gap for dash in "-–—")
    if (
        is_dashed
        or any((cue.start, cue.end) == (first.end, second.start) for cue in passage.cues("range"))
        or (words == ["and"] and passage.before(first, "between", within=1))
    ):
        return "to"
    return "or" if words == ["or"] else None


def _pair(passage: Passage, scene: Scene, first: Quantity, second: Quantity, joint: str) -> Stated | None:
    span = Span(first.start, second.end)
    # The two share a unit and a multiplier: 'between 2 and 3k', '$200 to 300'.
    if first.scale == 1 and first.amounts[0].value * second.scale <= second.amounts[0].value:
        first = replace(first, amounts=tuple(replace(a, value=a.value * second.scale) for a in first.amounts))
    first, second = _sharing_unit(first, second), _sharing_unit(second, first)
    found = measure(passage, scene, second, span, bounded=joint == "to")
    other = in_unit_of(scene, found.column, first) if found and not found.is_age else None
    if found is None or other is None:
        return None
    low, high = sorted((other, found.value))
    bounds: tuple[Constraint, ...] = (
        Constraint(found.column, ">=", low),
        Constraint(found.column, "<=", high),
    )
    if passage.before(span, "below", "at most") and not passage.before(span, "between", within=1):
        bounds = bounds[1:] if passage.word(span.start - 1) not in ("budget", "within") else bounds
    if joint == "or" and scene.shelf.columns[found.column].spec.kind not in ("price", "date"):
        bounds = (Constraint(found.column, "in", (low, high)),)
    return Stated(bounds, (span, *filter(None, [found.named_by])))


def _sharing_unit(quantity: Quantity, other: Quantity) -> Quantity:
    if quantity.amounts[0].unit:
        return quantity
    shared = tuple(Amount(own.value, amount.unit) for own in quantity.amounts for amount in other.amounts)
    return replace(quantity, amounts=shared)


def _single(passage: Passage, scene: Scene, quantity: Quantity) -> Stated | None:
    trigger = _trigger(passage, quantity)
    found = measure(
        passage, scene, quantity, quantity, bounded=trigger is not None and not _is_vague(trigger)
    )
    if found is None:
        return None
    used = [quantity, *filter(None, [found.named_by]), *([trigger] if isinstance(trigger, Mention) else [])]
    if special := _relative(passage, scene, quantity, found):
        return Stated(special.constraints, (*used, *special.used))
    if is_decade(passage, quantity) and trigger is None:
        return Stated(
            (Constraint(found.column, ">=", found.value), Constraint(found.column, "<", found.value + 10)),
            (*used,),
        )

    op = _op(scene, found, trigger, trailing=trigger is not None and trigger.start >= quantity.end)
    if passage.negated(trigger if trigger and trigger.start < quantity.start else quantity):
        op = NEGATED[op]
    columns = [found.column]
    for twin in _twins(passage, scene, found):
        columns += [header for header in twin.sense.columns if header not in columns][:1]
        used.append(twin)
    if (
        passage.has("both")
        and isinstance(found.named_by, Mention)
        and isinstance(found.named_by.sense, Attribute)
    ):
        columns += [header for header in found.named_by.sense.columns if header not in columns][
            : len(columns) == 1
        ]
    constraints = [
        constraint
        for header in columns
        if scene.shelf.has_scale(header)
        and (value := found.value if header == found.column else in_unit_of(scene, header, quantity))
        is not None
        for constraint in _constraints(scene, header, op, value, firm=trigger is not None)
    ]
    return Stated(tuple(constraints), tuple(used))


def _is_vague(trigger: Span) -> bool:
    return getattr(trigger, "kind", "") == "around"


def _trigger(passage: Passage, quantity: Quantity) -> Span | None:
    """The cue or comparative that says how the quantity bounds its column."""
    comparatives = [m for m in passage.of(Grade) if m.sense.degree != Degree.PLAIN]
    tail = quantity.end
    while isinstance(passage.at(tail), Attribute) or passage.word(tail) == "of":
        tail += 1
    for end in dict.fromkeys((quantity.end, tail)):
        rest = Span(quantity.start, end)
        joined = passage.word(end) in ("or", "and", "&")
        following = [
            m for m in comparatives if m.start == end + 1 and joined and not passage.after(m, "than")
        ]
        cue = passage.after(rest, *OPS, within=int(joined))
        is_own = cue and not any(
            0 <= other.start - cue.end <= 1 and not passage.paused(cue, other) for other in passage.quantities
        )
        if following and (
            passage.word(end) == "or" or not isinstance(passage.at(following[0].end), Attribute)
        ):
            return following[0]
        if (
            cue
            and is_own
            and (cue.kind in ("at most", "at least", "around") or joined)
            and cue.start - end <= joined
        ):
            return cue

    start = max((other.end for other in passage.quantities if other.end <= quantity.start), default=0)
    if passage.before(quantity, "than", within=2) or passage.word(quantity.start - 1) == "of":
        earlier = [m for m in comparatives if start <= m.start < quantity.start]
        is_close = earlier and (passage.has("than") or earlier[-1].distance(quantity) == 1)
        if is_close and earlier[-1].sense.degree == Degree.COMPARATIVE:
            return earlier[-1]
    cues = [
        cue for cue in passage.cues(*OPS) if cue.start >= start and 0 <= quantity.start - cue.end <= CUE_REACH
    ]
    cues = [cue for cue in cues if not {"and", "with"} & set(passage.between(cue, quantity))]
    cues = [cue for cue in cues if not (start and passage.paused(cue, quantity))]
    # 'We are after a sofa for three' compares nothing.
    cues = [
        cue
        for cue in cues
        if cue.distance(quantity) <= (0 if passage.word(cue.start) in ("after", "past") else CUE_REACH)
    ]
    if cues:
        # 'Up to about 500' is a limit all the same.
        return max(
            cues, key=lambda cue: (cue.kind != "around" or passage.word(cues[0].start) == "budget", cue.end)
        )
    return (
        passage.after(quantity, "at most", "at least", within=CUE_REACH)
        if len(passage.quantities) == 1
        else None
    )


def _op(scene: Scene, found: Measure, trigger: Span | None, *, trailing: bool) -> Op:
    if isinstance(trigger, Mention):
        direction = scene.direction(trigger.sense, found.column) or 1
        op = comparison(direction, inclusive=trailing)
        return MIRRORED[op] if found.is_age and trigger.sense.column != found.column else op
    op = OPS.get(getattr(trigger, "kind", ""), ">=" if found.is_age else "in")
    if trailing and op in ("<", ">"):
        op = comparison(1 if op == ">" else -1, inclusive=True)
    return MIRRORED.get(op, op) if found.is_age and trigger else op


def _constraints(scene: Scene, header: str, op: Op, value: float, *, firm: bool) -> list[Constraint]:
    """The constraints for one comparison. A bare figure is a budget, or a value if any item has it."""
    kind = scene.shelf.columns[header].spec.kind
    if kind == "date":
        whole_year = [Constraint(header, ">=", value), Constraint(header, "<", value + 1)]
        return {"<=": whole_year[1:], ">": [Constraint(header, ">=", value + 1)], "in": whole_year}.get(
            op
        ) or [Constraint(header, "<" if op == "not in" else op, value)]
    if op == "not in" and kind == "price":
        return [Constraint(header, "<", value)]
    if op not in ("in", "not in"):
        return [Constraint(header, op, value)]
    equal = Constraint(header, op, (value,))
    unit, nominal = (
        scene.shelf.unit(header),
        [Constraint(header, ">", value), Constraint(header, "<", value + 1)],
    )
    if op == "in" and not firm and unit and unit.symbol == "in" and scene.shelf.matching(nominal).any():
        # A '15 inch' screen measures 15.6.
        return [Constraint(header, ">=", value), nominal[1]]
    if firm or op == "not in" or kind == "year" or (kind != "price" and scene.shelf.meeting(equal).any()):
        return [equal]
    better = -1 if kind == "price" else scene.shelf.better(header)
    return [Constraint(header, comparison(better, inclusive=True) if better else "near", value)]


def _twins(passage: Passage, scene: Scene, found: Measure) -> Iterator[Mention[Attribute]]:
    """Columns that share the quantity: '13 MP for the front and the back camera'."""
    if found.named_by is None or len(passage.quantities) > 1:
        return
    for other in passage.of(Attribute):
        left, right = sorted((other, found.named_by), key=lambda span: span.start)
        joints = set(passage.between(left, right)) - {"the"}
        if joints in ({"and"}, {"&"}) and scene.shelf.unit(other.sense.columns[0]) == scene.shelf.unit(
            found.column
        ):
            yield other


def _relative(passage: Passage, scene: Scene, quantity: Quantity, found: Measure) -> Stated | None:
    """'100 cheaper' is a step from the offer, and '700 is too much' and 'only 4 GB?' are complaints."""
    is_offers = [scene.shelf.number(found.column, row) for row in scene.yardstick] == [found.value]
    if (
        is_offers
        and passage.before(quantity, "only")
        and not passage.has("want")
        and scene.shelf.better(found.column) >= 0
    ):
        return Stated((scene.beyond(found.column, 1),), tuple(passage.of(Grade)))
    grade = next(
        (m for m in passage.of(Grade) if m.start >= quantity.end and not passage.paused(quantity, m)), None
    )
    if grade is None or not (direction := scene.direction(grade.sense, found.column)):
        return None
    if grade.start == quantity.end and grade.sense.degree == Degree.COMPARATIVE and scene.yardstick:
        limits = [
            wish
            for wish in scene.memory.goal.on(found.column)
            if wish.op in ("<", "<=") and not wish.relative
        ]
        if limits and direction > 0:
            return Stated((Constraint(found.column, "<=", limits[0].number + found.value),), (grade,))
        return Stated((scene.beyond(found.column, direction, by=found.value),), (grade,))
    copula = passage.after(quantity, "is", within=2)
    is_unwelcome = passage.has("too", "rather", "enough") or passage.reading.sentiment.top == "negative"
    if copula and copula.start < grade.start and grade.sense.end != "good" and is_unwelcome:
        is_denied = passage.negated(grade)
        wanted = direction if is_denied and passage.after(grade, "enough") else -direction
        if not is_denied or wanted == direction:
            return Stated(
                (Constraint(found.column, comparison(wanted, False), found.value, relative=True),), (grade,)
            )
    return None
