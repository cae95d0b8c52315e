"""RSS and Atom as excerpts. A stranger wrote them, so nothing is kept but plain text and a date."""

import io
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any
from xml.sax import SAXParseException

from offscript.errors import OffscriptError
from offscript.knowledge.articles.blocks import blocks_of
from offscript.knowledge.articles.passages import LONGEST_HEADING, Excerpt
from offscript.knowledge.articles.prose import closed, gathered, is_closed, sentences_of

MAX_BYTES = 5_000_000
# Only an entry's opening is said, so no more of its markup than this is read.
OPENING = 10_000
# What is shorter and has no full stop is the text of a link, such as 'Read more'.
SHORTEST_UNCLOSED = 6

_CUT_OFF = re.compile(r"(?:…|\.\.\.)\]?$")
_LAST_TAG = re.compile(rb"</(?:\w+:)?(?:rss|feed|RDF)\s*>", re.I)


class FeedError(OffscriptError):
    """A feed could not be fetched or read."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.line = line


def read_feed(content: bytes, collection: str) -> list[Excerpt]:
    """One excerpt for each entry: its headline and the opening of its summary."""
    excerpts = []
    for entry in _entries(content):
        headline = " ".join(_paragraphs(entry.get("title_detail")))
        body = entry.get("summary_detail") or next(iter(entry.get("content", ())), None)
        sentences = [one for paragraph in _paragraphs(body) for one in _whole_sentences(paragraph)]
        if headline and not (sentences and sentences[0].casefold().startswith(headline.casefold())):
            sentences.insert(0, closed(headline))
        if text := next(gathered(sentences), None):
            headings = (headline[:LONGEST_HEADING],) if headline else ()
            excerpts.append(Excerpt(text, headings, collection, _published(entry), is_entry=True))
    return excerpts


def _entries(content: bytes) -> list[Any]:
    import feedparser

    recoded = feedparser.api.convert_to_utf8({}, content, {})
    # feedparser would spell each one out wherever it is used, however much text that makes.
    if b"<!ENTITY" in recoded:
        raise FeedError("declares XML entities of its own, which a feed may not")
    try:
        # Bare bytes would first be tried as the name of a file. No markup is kept, so none needs cleaning.
        feed = feedparser.parse(io.BytesIO(content), sanitize_html=False, resolve_relative_uris=False)
    except Exception as error:  # Its lenient parser lets errors of many kinds through.
        raise FeedError(f"cannot be read as a feed ({type(error).__name__})") from error
    if not feed.get("version"):
        raise FeedError("is not an RSS or Atom feed")
    # A bare '&' or '&nbsp;' is common and does no harm, but a copy that was cut off has lost entries.
    fault = feed.get("bozo_exception")
    if isinstance(fault, SAXParseException) and not (feed.entries and _LAST_TAG.search(recoded)):
        # feedparser gives a feed that has no XML declaration a line for one.
        line = (fault.getLineNumber() or 1) - (recoded.count(b"\n") > content.count(b"\n"))
        raise FeedError(f"is not well-formed XML: {fault.getMessage()}", line)
    return list(feed.entries)


def _paragraphs(detail: Any) -> list[str]:
    """Text that calls itself plain is stripped as well, since publishers put markup there too."""
    written = detail.get("value", "")[:OPENING] if detail else ""
    # Twice, for those who escape their markup once too often.
    return [inner.text for block in blocks_of(written) for inner in blocks_of(block.text)]


def _whole_sentences(paragraph: str) -> Iterator[str]:
    for sentence in sentences_of(paragraph):
        if not _CUT_OFF.search(sentence) and (
            is_closed(sentence) or len(sentence.split()) >= SHORTEST_UNCLOSED
        ):
            yield closed(sentence)


def _published(entry: Any) -> datetime | None:
    # feedparser's own `get` warns as it falls back from one date to the other.
    parsed = dict.get(entry, "published_parsed") or dict.get(entry, "updated_parsed")
    try:
        return datetime(*parsed[:6]).replace(tzinfo=UTC) if parsed else None
    except ValueError:
        return None
