"""All of a bot's articles, and what they show of each subject."""

import logging
from collections.abc import Sequence
from datetime import timedelta
from functools import lru_cache
from math import inf
from pathlib import Path
from statistics import fmean
from threading import Lock

from offscript.errors import BotError
from offscript.knowledge.articles.feeds import Feeds
from offscript.knowledge.articles.files import read_files
from offscript.knowledge.articles.passages import Passage, collection_name
from offscript.knowledge.articles.shelves import Shelf
from offscript.knowledge.articles.study import Study
from offscript.knowledge.articles.tones import Tones, cues_in, is_fiction
from offscript.knowledge.graph import Graph
from offscript.knowledge.linking import Linker
from offscript.language.encoder import Encoder
from offscript.language.models import Models
from offscript.language.tokens import tokenize

# A country is named in many texts, and one war among them does not make it a grave subject.
GRAVE_SHARE = 1 / 3
# But grave news does, until there is news of it that is newer by this much.
MOURNING = timedelta(days=30)

log = logging.getLogger("offscript")


class Library:
    """It never changes: a feed's new entries are in the library that `current` gives."""

    def __init__(self, shelves: Sequence[Shelf], graph: Graph, tones: Tones, editions: "_Editions") -> None:
        self._shelves = shelves
        self._graph = graph
        self._editions = editions
        self._is_grave = lru_cache(maxsize=4096)(self._weigh)
        self.tones = tones
        self.passages: Sequence[Passage] = [passage for shelf in shelves for passage in shelf.passages]
        """Those of the files in their order, then those of the feeds."""

    @classmethod
    def load(
        cls, files: Sequence[Path], feeds: Feeds, linker: Linker, encoder: Encoder, models: Models
    ) -> "Library":
        """Of the feeds it takes the stored copies, and so it never touches the network."""
        tones = Tones(encoder, models)
        study = Study(linker, tones, models)
        documents = Shelf(study.passages("articles", read_files(files)))
        return _Editions(documents, feeds, study, linker.graph, tones).latest()

    def current(self) -> "Library":
        return self._editions.latest()

    def about(self, subject: str, collection: str | None = None) -> Sequence[Passage]:
        """The passages on an IRI, or else on a plain name: the dated ones newest first, then the others."""
        search = Shelf.mentioning if subject in self._graph.entities else Shelf.containing
        found = [passage for shelf in self._shelves for passage in search(shelf, subject)]
        wanted = collection and collection_name(collection)
        return sorted(
            {one.key: one for one in found if wanted in (None, one.collection)}.values(),
            key=lambda one: -one.published.timestamp() if one.published else inf,
        )

    def sentiment(self, subject: str) -> float:
        """The mean of its passages, from -1 to 1; 0 if it has none."""
        return fmean([passage.sentiment for passage in self.about(subject)] or [0])

    def is_grave(self, subject: str) -> bool:
        """Whether a joke about it would be out of place."""
        return self._is_grave(subject)

    def _weigh(self, subject: str) -> bool:
        passages, entity = self.about(subject), self._graph.entity(subject)
        is_story = bool(entity and is_fiction(entity.kinds))
        # An entity's name says little of what it is: The Killers are a band.
        if entity and not is_story and "atrocity" in cues_in(tokenize(entity.name)):
            return True
        natures = [entity.description, ", ".join(entity.kinds)] if entity else [subject]
        # However many pleasant facts there are about a dictator, he is still one.
        if any(self.tones.defines_a_grave_thing(text, is_story=is_story) for text in natures if text):
            return True
        dated = [(one.published, one.is_grave) for one in passages if one.published]
        if any(is_grave and dated[0][0] - published <= MOURNING for published, is_grave in dated):
            return True
        graves = sum(passage.is_grave for passage in passages)
        return graves > 0 and graves >= GRAVE_SHARE * len(passages)


class _Editions:
    """Makes a new library when a feed's copy has changed. The documents' shelf is shared between them."""

    def __init__(self, documents: Shelf, feeds: Feeds, study: Study, graph: Graph, tones: Tones) -> None:
        self._documents, self._feeds, self._study = documents, feeds, study
        self._graph, self._tones = graph, tones
        self._making = Lock()
        self._version = feeds.version()
        self._library = self._make()

    def latest(self) -> Library:
        # While one thread reads the news, the others go on with the last library rather than wait.
        if self._feeds.version() != self._version and self._making.acquire(blocking=False):
            try:
                # Noted first, so that a copy which arrives meanwhile is not missed.
                self._version = self._feeds.version()
                self._library = self._make()
            except BotError as error:
                log.error("the feeds' new entries are left out: %s", error)
            finally:
                self._making.release()
        return self._library

    def _make(self) -> Library:
        news = Shelf(self._study.passages("news", self._feeds.excerpts()))
        return Library([self._documents, news], self._graph, self._tones, self)
