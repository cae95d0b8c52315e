"""Conversations, turns and orders in SQL."""

from offscript.store.store import Conversation, Overtaken, Store

__all__ = ["Conversation", "Overtaken", "Store"]
