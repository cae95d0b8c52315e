"""The author's own sentences, as templates over a plan's values. A value only ever fills one."""

import logging
from typing import Any

from jinja2 import ChainableUndefined, Template
from jinja2.sandbox import SandboxedEnvironment

from offscript.orders import Item
from offscript.skills.plan.expressions import Several, is_known
from offscript.skills.plan.expressions.functions import attribute
from offscript.skills.plan.expressions.partial import is_number
from offscript.skills.plan.sheet import Sheet
from offscript.skills.plan.tree import Node, Slot
from offscript.skills.plan.values import shown
from offscript.units import money

log = logging.getLogger("offscript")

JINJA = SandboxedEnvironment(
    undefined=ChainableUndefined,
    finalize=lambda value: value if isinstance(value, Figure | ChainableUndefined) else shown(value),
)
JINJA.globals.clear()


class Figure(float):
    """A number that can be compared and added, and is printed with its unit."""

    def __new__(cls, number: float, text: str) -> "Figure":
        figure = super().__new__(cls, number)
        figure._text = text
        return figure

    _text: str

    def __str__(self) -> str:
        return self._text


class _Part:
    """A sub-plan in a template: true if it is in the plan, with its steps as attributes."""

    def __init__(self, sheet: Sheet, slot: Slot) -> None:
        self._sheet, self._slot = sheet, slot

    def __getitem__(self, key: str) -> Any:
        return _seen(self._sheet, self._slot.child(key))

    def __bool__(self) -> bool:
        return bool(self._sheet.applies(self._slot))

    def __str__(self) -> str:
        return self._slot.node.label


class _Goods:
    def __init__(self, item: Item) -> None:
        self._item = item

    def __getitem__(self, key: str) -> Any:
        value = attribute(self._item, key)
        is_price = key == "price" and is_number(value)
        return Figure(value, money(value, self._item.currency)) if is_price else _plain(value, None)

    def __str__(self) -> str:
        return self._item.name


def rendered(template: Template, sheet: Sheet, slot: Slot, value: Any = None) -> str | None:
    """None if it fails, which is logged, so that the built-in wording can stand in."""
    steps = names(sheet, slot)
    own = _plain(sheet.value(slot) if value is None else value, slot.node)
    try:
        return template.render({"value": own, "today": sheet.now.date(), "now": sheet.now} | steps).strip()
    except Exception as error:  # Whatever a template raises, a slip in wording must not stop the plan.
        log.error("a text of %r in the plan %r failed: %s", slot.path, sheet.plan.name, error)
        return None


def names(sheet: Sheet, slot: Slot) -> dict[str, Any]:
    """The steps that a template can name from there."""
    scopes = [one for one in reversed(slot.lineage()) if one.is_part and not one.is_list]
    return {key: _seen(sheet, scope.child(key)) for scope in scopes for key in scope.node.children}


def _seen(sheet: Sheet, slot: Slot) -> Any:
    if slot.is_list:
        return [_Part(sheet, entry) for entry in sheet.entries(slot) if sheet.applies(entry)]
    return _Part(sheet, slot) if slot.is_part else _plain(sheet.value(slot), slot.node)


def _plain(value: Any, node: Node | None) -> Any:
    if not is_known(value) or isinstance(value, Several):
        return ChainableUndefined()
    if isinstance(value, Item):
        return _Goods(value)
    return Figure(value, shown(value, node)) if is_number(value) and not isinstance(value, bool) else value
