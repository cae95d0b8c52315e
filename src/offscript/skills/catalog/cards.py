"""Items as cards."""

import re

from offscript.dialogue.acts import Act, say
from offscript.dialogue.widgets import button, card
from offscript.skills.catalog import wording
from offscript.skills.catalog.exchange import Exchange
from offscript.skills.catalog.memory import Memory

DETAILS = 3

# A cell may hold several, as shop exports do for pictures.
_ADDRESS = re.compile(r"https?://\S+?(?=[,|;]?(?:\s|$)|[,|;]https?://)", re.IGNORECASE)


def cards(turn: Exchange, before: Memory) -> list[Act]:
    """Of the offer or the list that this turn has brought up."""
    memory = turn.memory
    if memory.order or memory.passed_on:
        return []
    if turn.offer is not None:
        is_shown = memory.offer != before.offer or memory.goal != before.goal
        return [_card(turn, turn.offer, turn.offer)] if is_shown else []
    is_listed = memory.listed != before.listed or any(act.name == "catalog.list" for act in turn.acts)
    rows = turn.rows(memory.listed) if is_listed else []
    return [_card(turn, row, rows[0], number) for number, row in enumerate(rows, start=1)]


def _card(turn: Exchange, row: int, model: int, number: int | None = None) -> Act:
    """The cards of one list show the columns that tell most of its first item."""
    shelf, name = turn.shelf, turn.name(row)
    columns = [shelf.columns[header] for header in turn.telling_columns(model, DETAILS)]
    known = [column.header for column in columns if column.value(row) is not None]
    details = wording.entry(shelf, row, known, 0).facts["details"]
    assert isinstance(details, tuple)
    buttons = [
        button(say("catalog.button.buy"), sends=say("catalog.press.buy", name=name, number=number)),
        button(say("catalog.button.details"), sends=say("catalog.press.details", name=name, number=number)),
    ]
    if link := _address(turn, row, "link"):
        buttons.append(button(say("catalog.button.link"), url=link))
    on_sale = buttons if shelf.table.available[row] else buttons[1:]
    return card(name, wording.price(shelf, row), _address(turn, row, "picture"), details, on_sale)


def _address(turn: Exchange, row: int, kind: str) -> str | None:
    cells = (str(column.value(row) or "") for column in turn.shelf.of_kind(kind))
    return next((found.group() for cell in cells if (found := _ADDRESS.search(cell))), None)
