"""What each column holds."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from offscript.spec.catalog import CatalogSpec, ColumnSpec, Kind
from offscript.tables.glossary.attributes import Attribute, Match, attributes_named
from offscript.tables.inference.profile import Profile
from offscript.tables.vocabulary import listed, split_words

_UNSET = ColumnSpec.model_validate({})
_PICTURE = r"\S+\.(jpe?g|png|gif|webp|avif|svg)([?,|; ].*)?"
_LINK = r"(https?://|www\.)\S+([,|; ]+https?://\S+)*"
_LIST = r".*(, |[;|]|,.*,).*"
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
    def is_money(self) -> bool:
        return (
            self.kind == "price"
            or self.attribute.measures == ("money",)
            or self.profile.dimensions == {"money"}
        )

    @property
    def role(self) -> str | None:
        """The attribute's name, if the header names it outright."""
        return self.attribute.name if self.match.label else None


def draft_columns(profiles: Mapping[str, Profile], spec: CatalogSpec, item: str | None) -> dict[str, Draft]:
    drafts = {}
    taken = {min(names) for names in map(attributes_named, profiles) if len(names) == 1}
    for header, profile in profiles.items():
        given, match = spec.columns.get(header, _UNSET), profile.match(item, taken)
        drafts[header] = Draft(profile, match, given, given.kind or _kind(profile, match, given))
    prices = [draft for draft in drafts.values() if draft.kind == "price"]
    selling = max(prices, key=_claim_to_be_the_price, default=None)
    for draft in prices:
        if draft is not selling and draft.given.kind is None:
            private = "private" in draft.attribute.traits
            drafts[draft.header] = replace(draft, kind="ignore" if private else "number")
    return drafts


def _claim_to_be_the_price(draft: Draft) -> tuple[bool, bool, float, int]:
    """A sale price is the selling price only where every item has one."""
    filled = round(draft.profile.filled, 1)
    rank = draft.attribute.rank if draft.role else None
    public = draft.role is not None and "private" not in draft.attribute.traits and filled > 0.5
    return draft.given.kind is not None, public, filled, -(rank or 9)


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
    if "several" in match.attribute.traits and profile.share_like(_LIST) > 0.1 and profile.length < 150:
        return "category"
    if profile.stock_words > 0.8 and profile.share(lambda text: "stock" in text.lower()):
        return "stock"
    if profile.flags >= 0.8 and _is_flag(profile):
        return "flag"
    if expected and (match.label or profile.numeric < 0.6):
        return "description" if expected == "category" and profile.length > 150 else expected
    return _kind_by_values(profile)


def _is_flag(profile: Profile) -> bool:
    """A column of nothing but ones may well be a count, and one of nothing but "standard" a grade."""
    words = split_words(profile.raw.header.lower())
    named_so = bool(words) and words[0] in listed("flag starts")
    if profile.numeric < 0.5:
        return named_so or not all(text.lower() in listed("weak flags") for text in profile.raw.sample)
    return profile.flags == 1 and (named_so or len(profile.raw.sample) > 1)


def _kind_by_values(profile: Profile) -> Kind:
    raw = profile.raw
    unique = raw.variety > 0.95 and raw.sample.total() > 1
    if profile.share_like(r"0\d{2,}|\+\d[\d ()-]{7,}|\d{11,}") > 0.1:
        return "text"
    if profile.quantities >= 0.6:
        if raw.is_unnamed and _counts_rows(profile):
            return "id"
        if profile.share_like(r"(19[5-9]|20[0-3])\d(\.0)?") >= profile.numeric and not profile.dimensions:
            return "year" if any(number % 50 for number in profile.bare_numbers) else "number"
        return "price" if profile.dimensions == {"money"} else "number"
    if profile.length > 60 and profile.share(lambda text: text.count(" ") > 4 * text.count(",")) > 0.5:
        return "description"
    if unique and raw.sample.total() >= 5 and profile.share_like(_CODE) > 0.95:
        return "id" if profile.share_like(r"[\d.]+x[\d.x]+\w*") < 0.5 else "text"
    listing = raw.has_lists or profile.share_like(r".*[,;|].*") > 0.5
    if profile.is_prose and raw.sample.total() >= 5 and not listing:
        return "description"
    return (
        "text" if unique and not listing and (raw.sample.total() > 30 or profile.length > 30) else "category"
    )


def _counts_rows(profile: Profile) -> bool:
    whole = profile.share_like(r"\d+") == 1 and profile.raw.variety == 1
    return whole and profile.bare_numbers[-1] <= 2 * len(profile.raw.codes)
