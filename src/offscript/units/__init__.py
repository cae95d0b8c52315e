"""Units of measure and currencies, by every spelling that cells, headers and shoppers use."""

from dataclasses import dataclass
from functools import cache

from offscript.spec.documents import shipped


@dataclass(frozen=True)
class Unit:
    symbol: str
    dimension: str
    factor: float | None
    """The size in the dimension's base unit; None where there is no fixed rate, as between currencies."""
    pattern: str
    """How an amount is written, with `{}` for the number."""

    def convert(self, amount: float, to: "Unit") -> float | None:
        """The same amount in another unit, or None if there is no such conversion."""
        if self == to:
            return amount
        if self.dimension != to.dimension or self.factor is None or to.factor is None:
            return None
        return float(f"{amount * self.factor / to.factor:.12g}")


@cache
def spellings() -> dict[str, tuple[Unit, ...]]:
    """Each lower-case spelling with the units that it can mean, likeliest first: 'pounds' has two."""
    found: dict[str, tuple[Unit, ...]] = {}
    for dimension, units in shipped("units/units.yaml").items():
        for symbol, entry in units.items():
            unit = Unit(symbol, dimension, entry.get("factor"), entry.get("pattern", "{} " + symbol))
            for spelling in dict.fromkeys([symbol.lower(), *entry.get("words", ())]):
                found[spelling] = (*found.get(spelling, ()), unit)
    return found


def money(number: float, currency: str | None) -> str:
    """An amount as people write it. Four digits take a separator only in dollars, as is the custom."""
    is_grouped = abs(number) >= (1000 if currency == "USD" else 10_000)
    digits = f"{abs(number):{',' * is_grouped}.2f}".removesuffix(".00")
    return "-" * (number < 0) + (unit_named(currency).pattern.format(digits) if currency else digits)


def unit_named(name: str) -> Unit:
    """The unit that a column is in. One that is not listed, such as 'stitches', converts only to itself."""
    known = spellings().get(name.lower(), ())
    exact = [unit for unit in known if unit.symbol == name]
    return next(iter(exact or known), None) or Unit(name, name.lower(), 1.0, "{} " + name)
