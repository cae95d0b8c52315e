"""Retrieval that keeps up with the feeds."""

from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Lock

from offscript.dialogue.responses import Response
from offscript.dialogue.skill import Context
from offscript.knowledge.articles import Library
from offscript.language.encoder import Encoder
from offscript.language.models import Models
from offscript.language.reading import Reading
from offscript.responders.retrieval import Retrieval


class CurrentRetrieval:
    source = Retrieval.source

    def __init__(
        self, corpora: Sequence[Path], library: Callable[[], Library], encoder: Encoder, models: Models
    ) -> None:
        self._library, self._indexed, self._lock = library, library(), Lock()
        self._retrieval = Retrieval.load(corpora, _texts(self._indexed), encoder, models)

    def respond(self, reading: Reading, context: Context) -> list[Response]:
        return self.current().respond(reading, context)

    def current(self) -> Retrieval:
        """While one thread encodes new passages, the others go on with the old."""
        if (library := self._library()) is not self._indexed and self._lock.acquire(blocking=False):
            try:
                self._retrieval, self._indexed = self._retrieval.with_passages(_texts(library)), library
            finally:
                self._lock.release()
        return self._retrieval


def _texts(library: Library) -> list[str]:
    return [passage.text for passage in library.passages]
