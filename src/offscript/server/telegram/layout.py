"""A reply or a notice as Telegram messages. They are plain text, so nothing in them is read as markup."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from offscript.runtime.reply import Button

TEXT_LENGTH = 4096
CAPTION_LENGTH = 1024
ROW_BUTTONS = 3
ROW_LENGTH = 30
"""How much of a row's labels a phone shows before it cuts them."""

Shown = Mapping[str, Any]
"""The fields of a Reply or a Notice."""
Key = dict[str, str]


@dataclass(frozen=True)
class Part:
    """One message."""

    text: str
    keys: Sequence[Key] = ()
    picture: str | None = None

    @property
    def markup(self) -> dict[str, Any]:
        return {"reply_markup": {"inline_keyboard": _rows(self.keys)}} if self.keys else {}

    def without_links(self) -> "Part":
        return Part(self.text, [key for key in self.keys if "url" not in key])


def buttons(shown: Shown) -> list[list[Button]]:
    """Those under the text, and then each card's."""
    answers = [Button(label=answer, say=answer, url=None) for answer in shown["quick_replies"]]
    return [[*answers, *shown.get("buttons", ())], *(card["buttons"] for card in shown.get("cards", ()))]


def parts(shown: Shown, ticket: str) -> list[Part]:
    """A button carries the ticket and its own number, since its words may not fit in Telegram's 64 bytes."""
    numbers = count()
    own, *of_cards = [[_key(one, f"{ticket}:{next(numbers)}") for one in group] for group in buttons(shown)]
    speaker = f"{shown['operator']}: " if shown.get("operator") else ""
    laid_out = list(_message(speaker + shown["text"], own))
    for card, keys in zip(shown.get("cards", ()), of_cards, strict=True):
        lines = filter(None, (card["title"], card["subtitle"], *card["details"]))
        laid_out += _message("\n".join(lines), keys, card["image"])
    return laid_out


def _key(button: Button, data: str) -> Key:
    return {"text": button["label"]} | ({"url": button["url"]} if button["url"] else {"callback_data": data})


def _message(text: str, keys: Sequence[Key], picture: str | None = None) -> Iterator[Part]:
    # Telegram takes no keyboard without a text.
    pieces = list(_pieces(text, CAPTION_LENGTH if picture else TEXT_LENGTH)) or (["…"] if keys else [])
    for number, piece in enumerate(pieces, start=1):
        yield Part(piece, keys if number == len(pieces) else (), picture if number == 1 else None)


def _pieces(text: str, length: int) -> Iterator[str]:
    """Cut at a line's end, or else a word's. Lengths are in UTF-16 units, the stricter way to count."""
    while text := text.strip():
        piece = text.encode("utf-16-le")[: 2 * length].decode("utf-16-le", errors="ignore")
        if piece != text:
            breaks = (piece.rfind(mark, len(piece) // 2) for mark in "\n ")
            piece = piece[: next((place for place in breaks if place > 0), None)]
        yield piece
        text = text[len(piece) :]


def _rows(keys: Sequence[Key]) -> list[list[Key]]:
    rows: list[list[Key]] = []
    for key in keys:
        row = [*rows[-1], key] if rows else []
        if 0 < len(row) <= ROW_BUTTONS and len(row) * max(len(one["text"]) for one in row) <= ROW_LENGTH:
            rows[-1] = row
        else:
            rows.append([key])
    return rows
