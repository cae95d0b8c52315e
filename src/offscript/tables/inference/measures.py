"""A numeric column's unit and decimal mark."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from offscript.tables.cells.dates import DateOrder, date_order
from offscript.tables.cells.numbers import Mark, decimal_mark, readings
from offscript.tables.glossary.attributes import thing_counted
from offscript.tables.inference.kinds import Draft
from offscript.tables.inference.profile import NUMERIC
from offscript.units import Unit, unit_named


@dataclass(frozen=True)
class Conventions:
    """How the file as a whole writes numbers and dates: the evidence for a column that has none."""

    decimal: Mark | None
    dates: DateOrder | None
    separator: str | None

    @classmethod
    def of(cls, drafts: Iterable[Draft], separator: str | None) -> "Conventions":
        marks: set[Mark | None] = set()
        dates: list[str] = []
        for draft in drafts:
            if draft.kind in NUMERIC and not draft.profile.raw.has_numerals:
                marks.add(draft.given.decimal or decimal_mark(draft.profile.amounts.values()))
            elif draft.kind == "date":
                dates += draft.profile.raw.sample
        marks.discard(None)
        return cls(marks.pop() if len(marks) == 1 else None, date_order(dates), separator)


def column_mark(draft: Draft, conventions: Conventions) -> Mark | None:
    """What settles a cell such as 1.234: the column's other cells, or else the rest of the file."""
    profile = draft.profile
    amounts = profile.amounts.values()
    if mark := draft.given.decimal or ("." if profile.raw.has_numerals else decimal_mark(amounts)):
        return mark
    doubtful = [amount for amount in amounts if len(set(readings(amount.digits).values())) > 1]
    if not doubtful:
        return conventions.decimal
    as_thousands: Mark = "." if "," in doubtful[0].digits else ","
    whole = [float(a.digits) for a in amounts if a.digits.isdigit() and a.unit == doubtful[0].unit]
    if draft.kind == "year" or max(whole, default=0) >= 100:
        return as_thousands
    # No price has three places after a comma, and those who write decimal commas do not separate by them.
    comma_groups = as_thousands == "." and (draft.is_money or conventions.separator == ",")
    return conventions.decimal or ("." if comma_groups else None)


def column_unit(draft: Draft) -> str | None:
    """The header's unit, else the commonest in the cells, else one that the numbers give away."""
    profile, attribute = draft.profile, draft.attribute
    if draft.given.unit is not None or draft.kind == "year" or "counts" in attribute.traits:
        return draft.given.unit or None
    measures = set(attribute.measures) or profile.dimensions

    def likeliest(units: tuple[Unit, ...]) -> str:
        return next((unit for unit in units if unit.dimension in measures), units[0]).symbol

    usual = next((unit for unit, span in attribute.units.items() if profile.lies_within(*span)), None)
    if profile.header_units:
        unit = likeliest(profile.header_units)
        # A spreadsheet stores 5% as 0.05.
        stored = profile.raw.has_numerals or usual == "fraction"
        return "fraction" if unit == "%" and stored and profile.lies_within(0, 1) else unit
    counts: Counter[str] = Counter()
    for text, amount in profile.amounts.items():
        counts[likeliest(amount.units) if amount.units else amount.unit] += profile.raw.sample[text]
    bare = counts.pop("", 0)
    if bare > counts.total() and usual and (draft.role or "ratio" in attribute.measures):
        return usual
    if bare > counts.total():
        known = {likeliest(amount.units) for amount in profile.amounts.values() if amount.units}
        counts = Counter({unit: count for unit, count in counts.items() if unit in known})
    counted = thing_counted(draft.header) if draft.kind == "number" else None
    counted = None if counted and counted in (attribute.say or "") else counted
    return min(counts, key=lambda unit: (-counts[unit], unit_named(unit).factor or 0, unit), default=counted)
