"""All of a bot's `knowledge/` folder and its feeds, loaded together."""

from collections.abc import Sequence
from pathlib import Path

from offscript.errors import BotError, Place
from offscript.knowledge import articles, files
from offscript.knowledge.articles import Feeds, Library
from offscript.knowledge.graph import Graph
from offscript.knowledge.linking import Linker
from offscript.language.encoder import Encoder
from offscript.language.models import Models


class Knowledge:
    def __init__(self, paths: Sequence[Path], feeds: Feeds, encoder: Encoder, models: Models) -> None:
        facts = [path for path in paths if files.holds_facts(path)]
        documents = [path for path in paths if path not in facts]
        for path in (path for path in documents if path.suffix.lower() not in articles.SUFFIXES):
            known = sorted({*(one for one in files.SUFFIXES if not one.endswith(".gz")), *articles.SUFFIXES})
            raise BotError(
                Place(path), f"this kind of file cannot be read; knowledge/ takes {' '.join(known)}"
            )
        self.feeds = feeds
        self.graph = Graph.load(facts)
        self.linker = Linker(self.graph, encoder)
        self._library = Library.load(documents, feeds, self.linker, encoder, models)

    @property
    def library(self) -> Library:
        """With the feeds as they were last fetched."""
        self._library = self._library.current()
        return self._library
