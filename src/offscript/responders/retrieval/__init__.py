"""Replies that are found and not composed: passages of the bot's documents, and turns of its corpora."""

from offscript.responders.retrieval.corpus import SUFFIXES
from offscript.responders.retrieval.responder import Retrieval

__all__ = ["SUFFIXES", "Retrieval"]
