"""Which columns name an item, and which one identifies it."""

from collections.abc import Mapping

import numpy as np

from offscript.tables.glossary.items import noun_named
from offscript.tables.inference.kinds import Draft
from offscript.tables.vocabulary import listed, squash

NAMING = ("name", "model")


def name_column(drafts: Mapping[str, Draft], item: str) -> Draft:
    """The column that best says what an item is called."""

    def merit(draft: Draft) -> tuple[bool, bool, float]:
        profile = draft.profile
        named = draft.role in NAMING or _is_about(draft.header, item)
        textual = draft.kind in ("text", "category", "description")
        score = round(profile.raw.variety * profile.filled * (0.2 + profile.share_like(r".*[^\W\d].*")), 1)
        score += 0.3 * (draft.role == "name") if named else _promise(draft)
        return named and textual and profile.filled > 0.3, textual and profile.length < 120, score

    shown = [draft for draft in drafts.values() if draft.kind != "ignore"]
    return max(shown or drafts.values(), key=merit)


def _promise(draft: Draft) -> float:
    """'Common name' is likely. A column with a meaning of its own, such as a colour, is a last resort."""
    if not draft.attribute.name:
        return 0.8 if squash(draft.header).endswith(tuple(listed("header endings"))) else 0.3
    is_brief = draft.attribute.name == "description" and draft.profile.length < 50
    return 0.3 if is_brief or "place" in draft.attribute.traits else 0


def name_template(drafts: Mapping[str, Draft], main: Draft) -> str:
    """The main column, after the brand and before whatever tells an item's versions apart."""
    parts = [main]
    others = [draft for draft in drafts.values() if draft is not main and draft.kind != "ignore"]
    if maker := next((draft for draft in others if _goes_before(draft, main)), None):
        parts.insert(0, maker)
    for draft in others:
        is_version = draft.profile.raw.is_option or (draft.role and "version" in draft.attribute.traits)
        if is_version and _distinct([*parts, draft]) > _distinct(parts):
            parts.append(draft)
    return " ".join(f"{{{{ {part.header} }}}}" for part in parts)


def _goes_before(draft: Draft, main: Draft) -> bool:
    if draft.role is None or draft.kind != "category":
        return False
    if "producer" in draft.attribute.traits:
        return _distinct([draft, main]) > 1.1 * _distinct([main])
    # The only brand in a list of full names is the shop's own.
    telling = main.role == "model" or (len(draft.profile.raw.sample) > 1 and main.profile.length < 30)
    return "maker" in draft.attribute.traits and telling


def key_column(drafts: Mapping[str, Draft], item: str) -> str | None:
    """An id of the item itself: neither a row number nor the id of its maker."""

    def is_own(draft: Draft) -> bool:
        return draft.role in ("ID", "barcode") or _is_about(draft.header, item)

    ids = [
        draft
        for draft in drafts.values()
        if draft.kind == "id"
        and (is_own(draft) or not (draft.attribute.name or draft.profile.raw.is_unnamed))
        and draft.profile.filled >= 0.9
        and _distinct([draft]) >= 0.75 * draft.profile.rows
        and not draft.profile.share_like(r"\d[.,]\d+e\+\d+")  # Rounded by a spreadsheet.
    ]
    best = max(ids, key=lambda d: (is_own(d), _distinct([d]), d.role != "barcode"), default=None)
    return best.header if best else None


def _is_about(header: str, item: str) -> bool:
    """Whether a header is the item's own noun, as 'Wine', 'Hotel name' and 'book_id' are."""
    text = squash(header)
    stems = {text.removesuffix(ending) for ending in listed("noun endings")}
    noun = noun_named(item)
    return any(stem == squash(item) or (noun and noun_named(stem) is noun) for stem in stems)


def _distinct(drafts: list[Draft]) -> int:
    combined = np.zeros(len(drafts[0].profile.raw.codes), np.int64)
    for draft in drafts:
        raw = draft.profile.raw
        combined = np.unique(combined * len(raw.written) + raw.codes, return_inverse=True)[1]
    return int(combined.max()) + 1
