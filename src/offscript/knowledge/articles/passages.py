"""A piece of an article that can be said as a reply, before and after it has been studied."""

import re
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256

# Each passage carries its headings, so only so much of one is kept.
LONGEST_HEADING = 200


@dataclass(frozen=True)
class Excerpt:
    """What a reader cuts from a document."""

    text: str
    headings: tuple[str, ...]
    """Those that it stands under, outermost first."""
    collection: str
    published: datetime | None = None
    is_entry: bool = False
    """Whether it comes from a feed."""

    @property
    def key(self) -> str:
        return sha256("\n".join((self.collection, *self.headings, self.text)).encode()).hexdigest()[:12]


@dataclass(frozen=True)
class Passage:
    key: str
    """The same for as long as its words, its headings and its collection are."""
    text: str
    """Plain text. That of a feed's entry begins with its headline."""
    title: str
    """Its nearest heading or its headline; empty if it has none."""
    collection: str
    entities: tuple[str, ...] = ()
    """The IRIs of what its headings mention, then of what its text does."""
    published: datetime | None = None
    is_grave: bool = False
    sentiment: float = 0
    """From -1 to 1."""


def collection_name(name: str) -> str:
    """'Fun_Facts' and 'fun-facts' are both 'fun facts'."""
    return " ".join(re.split(r"[\s_-]+", name.casefold())).strip()
