"""How the assistant and its shoppers speak of each column, and what the columns are good for."""

from collections.abc import Iterator, Mapping

from offscript.spec.catalog import ColumnSpec, UseSpec, Words
from offscript.tables.glossary.attributes import parse_header
from offscript.tables.glossary.items import uses
from offscript.tables.inference.kinds import Draft
from offscript.tables.inference.profile import NUMERIC
from offscript.tables.table import Column
from offscript.tables.vocabulary import listed, squash

FEWEST_FEATURED, MOST_FEATURED = 3, 6
SEARCHABLE = (*NUMERIC, "date", "category", "flag")
NOISE = 0
"""The rank of attributes that nobody would bring up."""


def describe(drafts: Mapping[str, Draft], columns: Mapping[str, Column]) -> dict[str, ColumnSpec]:
    """Each column's spec, with whatever wording the author left out."""
    leading, featured = _leading(drafts), _featured(drafts)
    specs, labels = {}, set()
    for header, draft in drafts.items():
        spec, attribute = columns[header].spec, draft.attribute
        leads = leading.get(attribute.name) == header
        label = draft.match.label if leads or draft.match.label not in labels else None
        if draft.kind == "date" and label:
            label = label.replace("year", "date")
        guess: dict[str, object] = {"label": label or _label(draft)}
        labels.add(guess["label"])
        if draft.kind != "ignore":
            guess["words"] = attribute.words if leads or not attribute.name else _shared_words(draft)
        if columns[header].numbers is not None:
            guess["better"] = attribute.better
            if leads:
                guess |= {"high": attribute.high, "low": attribute.low}
            elif draft.kind == "price":
                guess |= {"better": "lower"}
        guess = {key: value for key, value in guess.items() if value}
        if draft.kind in SEARCHABLE and (header in featured or _is_noise(draft)):
            guess["featured"] = header in featured
        specs[header] = spec.model_copy(update={k: v for k, v in guess.items() if getattr(spec, k) is None})
    return specs


def _leading(drafts: Mapping[str, Draft]) -> dict[str, str]:
    """For each attribute, the one column that 'cheap' or 'light' is about."""
    ranked = sorted(drafts.values(), key=lambda draft: (draft.kind != "price", draft.role is None))
    leading: dict[str, str] = {}
    for draft in ranked:
        if draft.kind != "ignore" and (draft.role or draft.kind == "price"):
            leading.setdefault(draft.attribute.name, draft.header)
    return leading


def _shared_words(draft: Draft) -> Words:
    """'Frame weight' answers to 'weight' too, but only after its own name, so that 'Weight' wins."""
    return tuple(dict.fromkeys((_label(draft), *draft.attribute.words[:1]))) if draft.attribute.words else ()


def _label(draft: Draft) -> str:
    header = parse_header(draft.header)
    words = list(header.bare if draft.kind in ("number", "price") else header.words)
    if "." in draft.header and len(words) == 2 and squash(words[0]) == squash(draft.attribute.name):
        words.reverse()
    while len(words) > 1 and words[0].lower() in listed("label fillers"):
        del words[0]
    if len(words) > 1 and words[-1].lower() == "in" and header.unit:
        del words[-1]
    shouted = draft.header.isupper()

    def cased(word: str) -> str:
        if word.lower() in listed("acronyms"):
            return word.upper()
        return word if word.isupper() and (len(word) < 4 or not shouted) and len(word) < 5 else word.lower()

    return " ".join(map(cased, words)) or draft.header


def _is_noise(draft: Draft) -> bool:
    return draft.attribute.rank == NOISE or len(draft.profile.raw.sample) < 2


def _featured(drafts: Mapping[str, Draft]) -> set[str]:
    def rank(draft: Draft) -> int:
        if draft.kind == "price":
            return 0
        if draft.role and draft.attribute.rank and draft.attribute.kind != "price":
            return draft.attribute.rank
        return 7 if draft.kind == "flag" else 5 if draft.profile.dimensions - {"money"} else 6

    usable = [
        draft
        for draft in drafts.values()
        if draft.kind == "price"
        or (draft.kind in SEARCHABLE and not _is_noise(draft) and draft.profile.raw.filled >= 0.5)
    ]
    ranked = sorted(usable, key=rank)[:MOST_FEATURED]
    return {d.header for index, d in enumerate(ranked) if index < FEWEST_FEATURED or rank(d) <= 5}


def infer_uses(
    drafts: Mapping[str, Draft], columns: Mapping[str, Column], item: str | None
) -> Iterator[UseSpec]:
    leading, taken = _leading(drafts), set[str]()
    for use in uses():
        if use.items and item not in use.items:
            continue
        wishes = ((leading[name], wish) for name, wish in use.want.items() if name in leading)
        want = {header: met for header, wish in wishes if (met := _wish(columns[header], wish)) is not None}
        if want and (when := tuple(word for word in use.when if word not in taken)):
            taken.update(when)
            yield UseSpec(when=when, want=want)


def _wish(column: Column, wish: str) -> bool | str | None:
    """A use's wish in the column's own terms, if the column can meet it."""
    if wish in ("high", "low"):
        return wish if column.numbers is not None else None
    if column.spec.kind == "flag":
        return {"yes": True, "no": False}.get(wish)
    if column.spec.kind != "category":
        return None
    labels = sorted({label for cell in column.cells if isinstance(cell, tuple) for label in cell})
    names = column.spec.values or {}
    return next((x for x in labels if squash(wish) in map(squash, (x, *names.get(x, ())))), None)
