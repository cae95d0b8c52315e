"""An order, and the two effects that place and cancel one."""

import hashlib
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from pydantic import JsonValue

from offscript.dialogue.acts import Effect

# Crockford's base 32, which has no letters that are taken for digits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
REFERENCE = rf"\b\d[{_ALPHABET}]{{4}}-[{_ALPHABET}]{{4}}\d\b"

FIND_ORDERS = "offscript.find_orders"
"""The call that gives a shopper's orders, latest first. Its argument is a reference to look for, or None."""


@dataclass(frozen=True)
class Order:
    """An item as it stood when a shopper accepted it."""

    reference: str
    """The same if the order is tried again, so it serves as an idempotency key."""
    skill: str
    key: str
    row: int
    name: str
    price: float | None
    currency: str | None
    values: dict[str, JsonValue]
    conversation: str
    user: str | None
    placed_at: datetime
    status: Literal["placed", "cancelled"] = "placed"


def reference_for(*parts: str) -> str:
    """A reference to read out or type. It has a digit at each end, so no pair of words looks like one."""
    digest = hashlib.sha256("\n".join(parts).encode()).digest()
    middle = "".join(_ALPHABET[byte % 32] for byte in digest[:8])
    return f"{digest[8] % 10}{middle[:4]}-{middle[4:]}{digest[9] % 10}"


@dataclass(frozen=True)
class OrderPlaced(Effect):
    order: Order

    def summary(self) -> dict[str, JsonValue]:
        return {"kind": "order", "id": self.id, **_identity(self.order)}


@dataclass(frozen=True)
class OrderCancelled(Effect):
    order: Order

    def summary(self) -> dict[str, JsonValue]:
        return {"kind": "order.cancelled", "id": self.id, **_identity(self.order)}


def _identity(order: Order) -> dict[str, JsonValue]:
    return {"reference": order.reference, "key": order.key, "row": order.row}
