"""The format of an entry under `feeds:` in `bot.yaml`."""

from pydantic import Field, HttpUrl

from offscript.spec.documents import Spec

NEWS = "news"
SHORTEST_WAIT = 5
"""In minutes. Publishers turn away readers that ask more often."""


class FeedSpec(Spec):
    """An RSS or Atom feed that is fetched on a schedule."""

    url: HttpUrl = Field(description="Its address, which begins with http or https.")
    every: float = Field(60, ge=SHORTEST_WAIT, le=30 * 24 * 60, description="Minutes between two fetches.")
    collection: str = Field(NEWS, pattern=r"\w", description="The collection that its entries belong to.")
