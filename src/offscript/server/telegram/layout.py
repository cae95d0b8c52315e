"""A reply or a notice as Telegram messages. They are plain text, so nothing in them is read as markup."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from offscript.runtime.reply import Button
from offscript.runtime.reply import Part as Said
from offscript.server.messages import messages_of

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
    """Those of each message, in the order that they are numbered."""
    return [said.get("buttons", []) for said in _said(shown)]


def parts(shown: Shown, ticket: str) -> list[Part]:
    """A button carries the ticket and its own number, since its words may not fit in Telegram's 64 bytes."""
    numbers, laid_out = count(), list[Part]()
    for said in _said(shown):
        keys = [_key(one, f"{ticket}:{next(numbers)}") for one in said.get("buttons", ())]
        # Telegram would take anything but a web address for the id of a file that it holds.
        is_on_the_web = said.get("image", "").lower().startswith(("https://", "http://"))
        laid_out += _message(said.get("text", ""), keys, said["image"] if is_on_the_web else None)
    return laid_out


def _said(shown: Shown) -> Iterator[Said]:
    text = (f"{shown['operator']}: " if shown.get("operator") else "") + shown["text"]
    yield from messages_of(shown.get("parts", ()), text, shown.get("buttons", ()), shown["quick_replies"])
    for card in shown.get("cards", ()):
        lines = filter(None, (card["title"], card["subtitle"], *card["details"]))
        yield Said(text="\n".join(lines), buttons=card["buttons"], image=card["image"] or "")


def _key(button: Button, data: str) -> Key:
    return {"text": button["label"]} | ({"url": button["url"]} if button["url"] else {"callback_data": data})


def _message(text: str, keys: Sequence[Key], picture: str | None = None) -> Iterator[Part]:
    # Telegram takes no keyboard without a text.
    blank = ["…"] if keys else [""] if picture else []
    pieces = list(_pieces(text, CAPTION_LENGTH if picture else TEXT_LENGTH)) or blank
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
