"""Headers that name the stock. They are too many to list, so they are known by their words."""

from offscript.tables.glossary.attributes import Match, matches, parse_header, words_listed
from offscript.tables.glossary.items import noun_named


def stock_match(header: str, item: str | None, *, holds_levels: bool) -> Match | None:
    """'Qty in stock' and 'Tents available' name the stock outright, and 'Stock Leeds' a part of it."""
    text = f" {' '.join(parse_header(header).words).lower()} "

    def found(name: str) -> set[str]:
        return {phrase for phrase in words_listed("stock", name) if f" {phrase} " in text}

    sure, likely = found("sure cues"), found("likely cues")
    cues = sure | likely | found("weak cues")
    if not cues or found("never"):
        return None
    stock = matches("stock")[0]
    others = set(text.split()).difference(" ".join(cues).split(), words_listed("stock", "counters"))
    if all((noun := noun_named(word)) and noun.name == item for word in others):
        return stock
    return Match(stock.attribute, None) if sure or (likely and holds_levels) else None
