"""Cells as plain text, and as yes, no or a stock level."""

import html
import re
import unicodedata

from offscript.tables.vocabulary import listed

_HIDDEN_MARKUP = re.compile(r"<(script|style)\b.*?(?:</\1>|$)|<!--.*?(?:-->|$)", re.IGNORECASE | re.DOTALL)
_INLINE_TAG = re.compile(r"</?(?:a|b|i|u|em|strong|span|sup|sub|font)(?:\s[^<>]*)?>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][a-z0-9]*(?:\s[^<>]*)?/?>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w+;")
_INVISIBLE = re.compile(r"\x1b\[[\d;]*[A-Za-z]|[\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]|_x000[9AD]_")
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_TEXT_GUARD = re.compile(r"""="(.*)"|'([\d=+-][^']*)""")
_STOCK_COUNT = re.compile(
    r"(?:\D*\s|[>~≥]\s*)?(-?\d{1,3}(?:[,. ]\d{3})+|-?\d{1,12})(?:[.,]0+)?\+?(?:[\s)]\D*)?"
)


class UnreadableError(ValueError):
    """A cell is not what its column holds. The message goes on from the cell: 'is not a number'."""


def clean_text(cell: str) -> str:
    """One line of text, free of markup, control characters and the guards that spreadsheets add."""
    if "<" in cell:
        cell = _TAG.sub(" ", _INLINE_TAG.sub("", _HIDDEN_MARKUP.sub(" ", cell)))
    if "&" in cell:
        cell = _ENTITY.sub(lambda entity: html.unescape(entity[0]), cell)
    if not cell.isprintable() or "_x000" in cell:
        cell = _CONTROL.sub(" ", _INVISIBLE.sub("", cell))
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", cell).translate(_FULL_WIDTH)
    if cell.startswith(("=", "'")) and (guarded := _TEXT_GUARD.fullmatch(cell)):
        cell = guarded[1] or guarded[2] or ""
    return " ".join(cell.split())


def read_text(cell: str) -> str | None:
    """The cleaned text, or None for a blank and for the many ways to write 'unknown'."""
    text = clean_text(cell)
    return None if not text or (len(text) < 20 and text.lower() in listed("missing")) else text


def read_flag(text: str) -> bool:
    text = text.lower().rstrip(".!")
    # "Yes, with adapter" is a yes, and "No. 5" is not a no.
    for word in (text, re.split(r"\s*[,(:;]|\s-\s", text)[0] if text[:2].isalpha() else text):
        if word in listed("yes") or word in listed("ticks"):
            return True
        if word in listed("no"):
            return False
    raise UnreadableError("is neither yes nor no; write one of them")


def stock_phrase(text: str) -> str:
    """'Out_of_stock (until May)' and 'https://schema.org/OutOfStock' in the form that the lists have."""
    text = text.rpartition("schema.org/")[2].lower()
    return re.sub(r"[_-]", " ", re.split(r"\s*[,(:;.!]|\s[-–]\s|\s(?:until|in \d|within)", text)[0])


def read_stock(text: str) -> float | bool | None:
    phrase = stock_phrase(text)
    if phrase in listed("out of stock"):
        return False
    if phrase in listed("stock unsure"):
        return None
    if count := _STOCK_COUNT.fullmatch(text):
        return float(re.sub(r"[,. ]", "", count[1]))
    if phrase in listed("in stock"):
        return True
    try:
        return read_flag(text)
    except UnreadableError:
        raise UnreadableError("is not a stock level; write a count, 'in stock' or 'sold out'") from None
