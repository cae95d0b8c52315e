"""What each column holds."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from offscript.spec.catalog import CatalogSpec, ColumnSpec, Kind
from offscript.tables.glossary.attributes import Attribute, Match
from offscript.tables.inference.profile import Profile
from offscript.tables.vocabulary import listed, split_words

_PICTURE = r"\S+\.(jpe?g|png|gif|webp|avif|svg)([?,|; ].*)?"
_LINK = r"(https?://|www\.)\S+([,|; ]+https?://\S+)*"
_CODE = r"(?=.*\d)[\w./#-]{4,}"


@dataclass(frozen=True, eq=False)
class Draft:
    """A column whose kind and meaning are settled, and whose cells are yet to be read."""

    profile: Profile
    match: Match
    given: ColumnSpec
    kind: Kind

    @property
    def header(self) -> str:
        return self.profile.raw.header

    @property
    def attribute(self) -> Attribute:
        return self.match.attribute

    @property
    def role(self) -> str | None:
        """The attribute's name, if the header names it outright."""
        return self.attribute.name if self.match.label else None


def draft_columns(profiles: Mapping[str, Profile], spec: CatalogSpec, item: str | None) -> dict[str, Draft]:
    drafts = {}
    for header, profile in profiles.items():
        given, match = spec.columns.get(header, ColumnSpec()), profile.match(item)
        drafts[header] = Draft(profile, match, given, given.kind or _kind(profile, match, given))
    prices = [draft for draft in drafts.values() if draft.kind == "price"]
    selling = max(prices, key=_claim_to_be_the_price, default=None)
    for draft in prices:
        if draft is not selling and draft.given.kind is None:
            drafts[draft.header] = replace(draft, kind="number")
    return drafts


def _claim_to_be_the_price(draft: Draft) -> tuple[bool, bool, float, int]:
    """A sale price is the selling price only where every item has one."""
    filled = round(draft.profile.raw.filled, 1)
    rank = draft.attribute.rank if draft.role else None
    return draft.given.kind is not None, draft.role is not None and filled > 0.5, filled, -(rank or 9)


def _kind(profile: Profile, match: Match, given: ColumnSpec) -> Kind:
    expected = match.attribute.kind
    if not profile.raw.sample or expected == "ignore":
        return "ignore"
    if given.values or given.order or given.split:
        return "category"
    if profile.share_like(_PICTURE) > 0.6:
        return "picture"
    if profile.share_like(_LINK) > 0.6:
        return "picture" if expected == "picture" else "link"
    if expected in ("id", "stock", "price", "link", "picture") or (expected == "text" and match.label):
        return expected
    if profile.dates > 0.6 or given.dates:
        return "date"
    if expected in ("number", "year", "flag"):
        return expected
    if given.unit or given.decimal:
        return "number"
    if profile.stock_words > 0.8 and profile.share(lambda text: "stock" in text.lower()):
        return "stock"
    if profile.flags >= 0.8 and _is_flag(profile):
        return "flag"
    if expected and (match.label or profile.numeric < 0.6):
        return "description" if expected == "category" and profile.length > 150 else expected
    return _kind_by_values(profile)


def _is_flag(profile: Profile) -> bool:
    """A column of nothing but ones may well be a count."""
    words = split_words(profile.raw.header.lower())
    named_so = bool(words) and words[0] in listed("flag starts")
    if profile.numeric < 0.5:
        return not set(profile.raw.sample) <= {"Standard", "standard", "F", "T"} or named_so
    return profile.flags == 1 and (named_so or len(profile.raw.sample) > 1)


def _kind_by_values(profile: Profile) -> Kind:
    raw = profile.raw
    unique = raw.variety > 0.95 and raw.sample.total() > 1
    if profile.share_like(r"0\d{2,}|\+\d[\d ()-]{7,}|\d{11,}") > 0.1:
        return "text"
    if _is_numeric(profile):
        if raw.header.startswith("column ") and _counts_rows(profile):
            return "id"
        if profile.share_like(r"(19[5-9]|20[0-3])\d(\.0)?") == 1 and not profile.dimensions:
            return "year" if any(number % 50 for number in profile.bare_numbers) else "number"
        return "price" if profile.dimensions == {"money"} else "number"
    if profile.length > 60 and profile.share(lambda text: text.count(" ") > 4 * text.count(",")) > 0.5:
        return "description"
    if unique and raw.sample.total() >= 5 and profile.share_like(_CODE) > 0.95:
        return "id" if profile.share_like(r"[\d.]+x[\d.x]+\w*") < 0.5 else "text"
    listing = raw.has_lists or profile.share_like(r".*[,;|].*") > 0.5
    return (
        "text" if unique and not listing and (raw.sample.total() > 30 or profile.length > 30) else "category"
    )


def _is_numeric(profile: Profile) -> bool:
    """Mostly numbers, and not labels that start with one, such as '4K', '5G' or '12 Main Street'."""
    words = {amount.unit.lower().rstrip("s") for amount in profile.amounts.values() if not amount.units}

    def is_quantity(text: str) -> bool:
        if (amount := profile.amounts.get(text)) is None:
            return False
        if len(amount.unit) == 1 and amount.unit.isupper():
            return any(unit.symbol == amount.unit for unit in amount.units) or len(amount.digits) > 2
        if amount.units or not amount.unit:
            return (
                not amount.rest or len(amount.unit) > 2 or amount.unit.isupper() or amount.rest[0].isdigit()
            )
        return len(words - {""}) == 1 and f" {amount.unit}" in text

    return profile.share(is_quantity) >= 0.6


def _counts_rows(profile: Profile) -> bool:
    whole = profile.share_like(r"\d+") == 1 and profile.raw.variety == 1
    return whole and profile.bare_numbers[-1] <= 2 * len(profile.raw.codes)
