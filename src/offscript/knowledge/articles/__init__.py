"""Documents and feeds, cut into passages and linked to the entities that they mention."""

from offscript.knowledge.articles.feeds import Feeds
from offscript.knowledge.articles.files import SUFFIXES
from offscript.knowledge.articles.library import Library
from offscript.knowledge.articles.passages import Passage

__all__ = ["SUFFIXES", "Feeds", "Library", "Passage"]
