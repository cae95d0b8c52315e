"""Assistants that keep working when people go off script."""

from importlib import import_module
from typing import TYPE_CHECKING

from offscript.errors import BotError, ConflictError, EncoderError, MessageError, OffscriptError, StoreError

if TYPE_CHECKING:
    from offscript.bot import Bot
    from offscript.orders import Order
    from offscript.runtime.reply import Reply
    from offscript.skills.deeds.calls import Answers, Result

__all__ = [
    "Answers",
    "Bot",
    "BotError",
    "ConflictError",
    "EncoderError",
    "MessageError",
    "OffscriptError",
    "Order",
    "Reply",
    "Result",
    "StoreError",
]

# Imported on first use, so that `offscript --help` does not load a neural runtime.
_HOMES = {
    "Answers": "offscript.skills.deeds.calls",
    "Bot": "offscript.bot",
    "Order": "offscript.orders",
    "Reply": "offscript.runtime.reply",
    "Result": "offscript.skills.deeds.calls",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'offscript' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
