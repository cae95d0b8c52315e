"""Which columns name an item, and which one identifies it."""

from collections.abc import Mapping

import numpy as np

from offscript.tables.glossary.items import noun_named
from offscript.tables.inference.kinds import Draft
from offscript.tables.vocabulary import split_words, squash

NAMING = ("name", "model")


def name_column(drafts: Mapping[str, Draft], item: str) -> Draft:
    """The column that best says what an item is called."""

    def merit(draft: Draft) -> tuple[bool, bool, float]:
        raw = draft.profile.raw
        worded = draft.kind in ("text", "category", "description") and draft.profile.length < 120
        named = draft.role in NAMING or _is_about(draft.header, item, ("", "name", "title", "model"))
        score = round(raw.variety * raw.filled, 1) + 0.3 * (draft.role == "name")
        if not named:
            # A column with a meaning of its own, such as an address, is a last resort.
            score += 0.3 * (draft.attribute.name in (*NAMING, "", "description", "brand"))
            score -= draft.attribute.name == "row number"
        return named and raw.filled > 0.3 and draft.kind != "ignore", worded, score

    shown = [draft for draft in drafts.values() if draft.kind != "ignore"]
    return max(shown or drafts.values(), key=merit)


def name_template(drafts: Mapping[str, Draft], main: Draft) -> str:
    """The main column, after the brand and before whatever tells an item's versions apart."""
    parts = [main]
    for draft in drafts.values():
        if (
            "maker" in draft.attribute.traits
            and draft.role
            and draft is not main
            and draft.kind == "category"
        ):
            if main.role == "model" or (len(draft.profile.raw.sample) > 1 and main.profile.length < 30):
                parts.insert(0, draft)
            break
    for draft in drafts.values():
        tells_apart = "version" in draft.attribute.traits and draft.role and draft.kind != "ignore"
        if tells_apart and draft not in parts and _distinct([*parts, draft]) > _distinct(parts):
            parts.append(draft)
    return " ".join(f"{{{{ {part.header} }}}}" for part in parts)


def key_column(drafts: Mapping[str, Draft], item: str) -> str | None:
    """An id of the item itself: neither a row number nor the id of its maker."""

    def is_own(draft: Draft) -> bool:
        return draft.role in ("ID", "barcode") or _is_about(
            draft.header, item, ("id", "no", "code", "number")
        )

    ids = [
        draft
        for draft in drafts.values()
        if draft.kind == "id"
        and (is_own(draft) or not (draft.attribute.name or draft.header.startswith("column ")))
        and draft.profile.raw.filled >= 0.9
        and draft.profile.raw.variety >= 0.9
        and _distinct([draft]) >= 0.9 * len(draft.profile.raw.codes)
        and not draft.profile.share_like(r"\d[.,]\d+e\+\d+")
    ]
    best = max(ids, key=lambda d: (is_own(d), _distinct([d]), d.role != "barcode"), default=None)
    return best.header if best else None


def _is_about(header: str, item: str, endings: tuple[str, ...]) -> bool:
    """Whether a header is the item's own noun with one of these endings, as 'Wine' and 'book_id' are."""
    text = squash("".join(split_words(header)))
    stems = {text.removesuffix(ending) for ending in endings if text.endswith(ending)}
    noun = noun_named(item)
    return any(stem == squash(item) or (noun and noun_named(stem) is noun) for stem in stems)


def _distinct(drafts: list[Draft]) -> int:
    combined = np.zeros(len(drafts[0].profile.raw.codes), np.int64)
    for draft in drafts:
        raw = draft.profile.raw
        combined = np.unique(combined * len(raw.written) + raw.codes, return_inverse=True)[1]
    return int(combined.max()) + 1
