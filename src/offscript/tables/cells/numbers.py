"""Numbers as the world writes them: 1.499,00 €, $1,499, 1 499, 17,5 kg, 1 h 30 min, 4.5/5."""

import math
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from offscript.tables.cells.text import UnreadableError
from offscript.tables.vocabulary import listed
from offscript.units import Unit, spellings

Mark = Literal[".", ","]

_AMOUNT = re.compile(
    r"""(?P<before> \D{0,20}? )
        (?P<digits> (?: \d+ (?: [.,'’]\d+ | [ ]\d{3}(?![\d/]) )* | (?<![^\W\d])[.,]\d+ )
                    (?: [eE][+-]?\d{1,2}(?!\w) )? )
        (?: [.,][-–]{1,2} | \.(?!\S) )?  # The dash for no cents in "599,-", or a full stop.
        (?P<after> .{0,60} )""",
    re.VERBOSE,
)
_FRACTION = re.compile(r"(?<![\d.,/])(?:(\d+)[ -])?(\d{1,2})[/⁄](2|3|4|8|16|32|64)(?![\d/])")
_FRACTION_SIGN = re.compile("[/⁄¼-¾⅛-⅞]")
_PER = re.compile(r"(?:/|\bper |\ba |\bout of )\s*([^\W\d]+|5|10|20|100)\.?(?: stars)?$", re.IGNORECASE)
_GROUPED = r"[1-9]\d{{0,2}}(?P<by>[{} '’])(?:\d{{3}}(?P=by))*\d{{3}}"
_LAKHS = r"[1-9]\d?(?:,\d\d)+,\d{3}"
_NUMBERS = {
    ".": re.compile(rf"(?:\d*|{_GROUPED.format(',')}|{_LAKHS})(?:\.\d+)?(?:[eE][+-]?\d+)?"),
    ",": re.compile(rf"(?:\d*|{_GROUPED.format('.')})(?:,\d+)?(?:[eE][+-]?\d+)?"),
}
_THOUSANDS = {".": str.maketrans("", "", ", '’"), ",": str.maketrans(",", ".", ". '’")}


class Amount(NamedTuple):
    """A cell taken apart, before its column's decimal mark and unit are known."""

    digits: str
    factor: float = 1
    """The sign, times a thousand for the k of '12k'."""
    unit: str = ""
    """As spelled; it may be any word, such as 'seats'."""
    per: str = ""
    """What a rate or score is measured against: 'month' in '$12/month', '5' in '4.5/5'."""
    rest: str = ""
    """What follows a known unit: 'SSD' in '512 GB SSD', '30 min' in '1 h 30 min'."""

    @property
    def units(self) -> tuple[Unit, ...]:
        return spellings().get(self.unit.lower(), ())


def split_amount(text: str) -> Amount | None:
    """The parts of a cell that holds one amount, or None if it holds something else."""
    if text.isascii() and text.replace(".", "", 1).isdigit() and text[-1] != ".":
        return Amount(text)
    if not (match := _AMOUNT.fullmatch(_without_fractions(text) if _FRACTION_SIGN.search(text) else text)):
        return None
    around = _read_surroundings(match["before"], match["after"])
    return around and Amount(match["digits"], *around[1:])


@lru_cache(maxsize=1024)
def _read_surroundings(before: str, after: str) -> Amount | None:
    """An amount without its digits. A column has few of these, however many numbers it holds."""
    before, after, factor = before.strip().lower(), after.strip(), 1.0
    if before:
        if before.startswith("(") and after.endswith(")"):
            before, after = "-" + before[1:], after[:-1]
        if before[0] in "-−–" or before[-1] in "-−–":
            factor = -1
        before = _without_hedge(before).strip("-−–+ ").removesuffix(".")
        if before and not _is_currency(before):
            return None
    if scaled := re.match(r"(k|K|M)\b(?!/)" if before else r"(k)\b(?!/)", after):
        factor, after = factor * (1e6 if scaled[1] == "M" else 1e3), after[1:].strip()
    after, per = after.removesuffix("/-").strip("+*- "), ""
    if after.lower() not in spellings() and (rate := _PER.search(after)):
        after, per = after[: rate.start()].strip(), rate[1].lower()
    unit, rest = _split_unit(after)
    if before:
        # In "$20 CAD" the code is the more exact.
        unit, rest = (unit, rest) if _is_currency(unit) else (before, after)
    elif not unit:
        unit, rest = after, ""
    if unit and unit.lower() not in spellings() and not re.fullmatch(r"[^\W\d][^\d,;|]{0,19}|[★*]|°", unit):
        return None
    return Amount("", factor, unit, per, rest)


def _without_fractions(text: str) -> str:
    def decimal(match: re.Match[str]) -> str:
        whole, above, below = int(match[1] or 0), int(match[2]), int(match[3])
        return f"{whole + above / below:.6f}" if above < below else match[0]

    text = re.sub(" ?([¼-¾⅛-⅞])", lambda sign: " " + unicodedata.normalize("NFKC", sign[1]), text)
    return _FRACTION.sub(decimal, text.strip())


def _without_hedge(before: str) -> str:
    if before in spellings():
        return before
    hedges = [hedge for hedge in listed("roughly") if before.startswith(hedge)]
    return before.removeprefix(max(hedges, key=len, default=""))


def _is_currency(spelling: str) -> bool:
    return any(unit.dimension == "money" for unit in spellings().get(spelling.lower(), ()))


def _split_unit(text: str) -> tuple[str, str]:
    """The longest known unit that the text starts with, and what follows it."""
    if text.lower() in spellings():
        return text, ""
    if re.match(r"in [a-z]", text):
        return "", text  # "5 in stock" is no length.
    for end in range(min(len(text), 20), 0, -1):
        if text[:end].lower() in spellings() and not text[end : end + 1].isalpha():
            return text[:end], text[end:].strip(". ")
    return "", text


def readings(digits: str) -> dict[Mark, float]:
    """What the digits come to under each decimal mark that they allow."""
    marks: tuple[Mark, ...] = (".", ",")
    return {
        mark: float(digits.translate(_THOUSANDS[mark])) for mark in marks if _NUMBERS[mark].fullmatch(digits)
    }


def decimal_mark(amounts: Iterable[Amount]) -> Mark | None:
    """The decimal mark that most of these amounts show, if any does."""
    votes = [next(iter(found)) for amount in amounts if len(found := readings(amount.digits)) == 1]
    points, commas = votes.count("."), votes.count(",")
    return None if points == commas else "." if points > commas else ","


def read_number(amount: Amount, mark: Mark | None) -> float:
    """The number in an amount. The mark only settles digits that can be read both ways."""
    digits = amount.digits
    if digits.isdigit():
        number = float(digits)
    elif mark and _NUMBERS[mark].fullmatch(digits):
        number = float(digits.translate(_THOUSANDS[mark]))
    elif len(values := set(readings(digits).values())) == 1:
        number = values.pop()
    elif not values:
        raise UnreadableError("is not a number; check its thousands marks")
    else:
        raise UnreadableError(f'may be {min(values):g} or {max(values):g}; set `decimal:` to "." or ","')
    if not math.isfinite(number):
        raise UnreadableError("is too large a number")
    return number if amount.factor == 1 else round(number * amount.factor, 9)


def read_amount(amount: Amount, mark: Mark | None, unit: Unit | None) -> float:
    """An amount in its column's unit."""
    number = read_number(amount, mark)
    if not amount.unit:
        return number
    if unit is None:
        raise UnreadableError("is not a plain number; write one, or set `unit:`")
    if unit not in amount.units and amount.unit.lower().rstrip("s") != unit.symbol.lower().rstrip("s"):
        converted = [value for own in amount.units if (value := own.convert(number, unit)) is not None]
        if not converted and unit.dimension == "money" and _is_currency(amount.unit):
            raise UnreadableError(f"is not in {unit.symbol}, and currencies are not converted; use one")
        if not converted:
            raise UnreadableError(f"is not an amount in {unit.symbol}; write one, or change `unit:`")
        number = converted[0]
    return number + _remainder(amount, mark, unit) if amount.rest else number


def _remainder(amount: Amount, mark: Mark | None, unit: Unit) -> float:
    """The 30 min of '1 h 30 min'. A remark such as 'SSD' or '(5.3 oz)' adds nothing."""
    if amount.rest.startswith("(") or not re.search(r"(?<![^\W\d])\d", amount.rest):
        return 0
    rest = re.sub(r"(?<=\d) ?m$", " min", amount.rest) if unit.dimension == "time" else amount.rest
    part = split_amount(rest) if rest[0].isdigit() else None
    if part and any((small.convert(1, large) or 1) < 1 for small in part.units for large in amount.units):
        return read_amount(part, mark, unit)
    raise UnreadableError("holds more than one number; keep one")
