"""Which files hold articles, and how large they may be."""

from collections.abc import Iterable
from pathlib import Path

from offscript.errors import BotError, Place
from offscript.knowledge.articles.documents import read_markdown, read_text
from offscript.knowledge.articles.passages import Excerpt
from offscript.knowledge.articles.syndication import MAX_BYTES, FeedError, read_feed
from offscript.spec.feeds import NEWS
from offscript.tables.files.decoding import open_text

MAX_PASSAGES = 100_000

_DOCUMENTS = {".txt": read_text, ".md": read_markdown, ".markdown": read_markdown}
SUFFIXES = frozenset({*_DOCUMENTS, ".rss", ".atom", ".xml"})
"""In lower case; a file's own may be in either."""


def read_files(paths: Iterable[Path]) -> list[Excerpt]:
    excerpts: list[Excerpt] = []
    for path in paths:
        excerpts += read_file(path)
        if len(excerpts) > MAX_PASSAGES:
            raise BotError(
                Place(path), f"a bot's documents may hold at most {MAX_PASSAGES:,} passages in all"
            )
    return excerpts


def read_file(path: Path) -> list[Excerpt]:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise BotError(Place(path), f"a document may hold at most {MAX_BYTES:,} bytes; split it")
        if read := _DOCUMENTS.get(path.suffix.lower()):
            return read(path, _text_of(path))
        return read_feed(path.read_bytes(), NEWS)
    except OSError as error:
        raise BotError(Place(path), f"cannot be read: {error.strerror}") from error
    except FeedError as error:
        raise BotError(Place(path, error.line), str(error)) from error


def _text_of(path: Path) -> str:
    try:
        with open_text(path, None) as text:
            return text.read()
    except BotError as error:  # Its advice is for catalogs, which can name their encoding.
        raise BotError(Place(path), "is not text in a known encoding; save it as UTF-8") from error
