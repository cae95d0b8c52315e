"""One request for a feed. Its address may hold a token, so no error quotes it."""

import asyncio
from collections.abc import Mapping
from contextlib import aclosing
from dataclasses import dataclass
from typing import TYPE_CHECKING

from offscript.knowledge.articles.syndication import MAX_BYTES, FeedError

if TYPE_CHECKING:
    import httpx2

SECONDS = 10.0
MAX_REDIRECTS = 5

_HEADERS = {
    "user-agent": "Offscript feed reader",
    "accept": "application/rss+xml, application/atom+xml, application/xml;q=0.9, */*;q=0.5",
    # A compressed answer could grow past any bound before it is counted.
    "accept-encoding": "identity",
}
_CONDITIONS = {"etag": "if-none-match", "last-modified": "if-modified-since"}


@dataclass(frozen=True)
class Fetched:
    content: bytes
    conditions: dict[str, str]
    """The headers with which to ask for it again only if it has changed."""


def fetch(url: str, conditions: Mapping[str, str]) -> Fetched | None:
    """The feed, or None if it has not changed."""
    import httpx2

    try:
        # The client's own limits are for each read, which a server that drips its answer never reaches.
        return asyncio.run(asyncio.wait_for(_follow(url, conditions), SECONDS))
    except TimeoutError:
        raise FeedError(f"took more than {SECONDS:g} seconds") from None
    except (httpx2.HTTPError, httpx2.InvalidURL, UnicodeError) as error:
        raise FeedError(f"cannot be reached ({type(error).__name__})") from None


async def _follow(url: str, conditions: Mapping[str, str]) -> Fetched | None:
    """Redirects are followed here, since the client would read the body of each without limit."""
    import httpx2

    async with httpx2.AsyncClient(timeout=None) as client:
        request = client.build_request("GET", url, headers={**_HEADERS, **conditions})
        for _ in range(MAX_REDIRECTS + 1):
            async with aclosing(await client.send(request, stream=True)) as response:
                if response.next_request is None:
                    return None if response.status_code == 304 and conditions else await _read(response)
                request = response.next_request
            if request.url.scheme not in ("http", "https"):
                raise FeedError("redirects to an address that is not http or https")
    raise FeedError(f"redirects more than {MAX_REDIRECTS} times")


async def _read(response: "httpx2.Response") -> Fetched:
    if not response.is_success:
        raise FeedError(f"answered {response.status_code}")
    content = bytearray()
    async for chunk in response.aiter_raw():
        content += chunk
        if len(content) > MAX_BYTES:
            raise FeedError(f"is larger than {MAX_BYTES:,} bytes")
    given = {asked: response.headers.get(name, "") for name, asked in _CONDITIONS.items()}
    return Fetched(
        bytes(content), {name: value for name, value in given.items() if value and value.isascii()}
    )
