"""The call itself. The address may hold a token, and an error a user's words, so neither is ever quoted."""

import json
import os
import time
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, HttpUrl, JsonValue, ValidationError

from offscript.errors import OffscriptError

if TYPE_CHECKING:
    from ssl import SSLContext

URL = "OFFSCRIPT_ACTION_SERVER"
MAX_ANSWER_BYTES = 1024 * 1024

# A compressed answer could grow past any bound before it is counted.
_HEADERS = {"content-type": "application/json", "accept-encoding": "identity"}
_MEANINGS = {
    400: ": the action rejected the turn",
    404: ": it has no such action, or the address does not end in /webhook",
    500: ": its own log has the cause",
}


class ActionServerError(OffscriptError):
    """An action server gave no answer that can be used."""


class Answer(BaseModel):
    events: list[dict[str, JsonValue]] | None = None
    responses: list[dict[str, JsonValue]] | None = None


class Endpoint:
    def __init__(self, url: str, timeout: float) -> None:
        try:
            self._url = str(HttpUrl(os.environ.get(URL, "").strip() or url))
        except ValidationError:
            raise OffscriptError(f"{URL} is not an address such as http://localhost:5055/webhook") from None
        self._timeout = timeout

    def post(self, request: Mapping[str, Any]) -> Answer:
        import httpx2

        try:
            return Answer.model_validate_json(self._exchange(json.dumps(request)))
        except httpx2.TimeoutException:
            raise self._late() from None
        except httpx2.HTTPError as error:
            raise ActionServerError(
                f"it cannot be reached ({type(error).__name__}); is it running?"
            ) from None
        except ValidationError:
            raise ActionServerError("its answer is not JSON with lists of events and responses") from None

    def _exchange(self, body: str) -> bytearray:
        """On a connection of its own: one kept open may be closing, and an action cannot be sent twice."""
        import httpx2

        deadline, content = time.monotonic() + self._timeout, bytearray()
        # The server is the owner's own, so a proxy that is meant for the internet is not used.
        with (
            httpx2.Client(timeout=self._timeout, verify=_trusted(), trust_env=False) as client,
            client.stream("POST", self._url, content=body, headers=_HEADERS) as response,
        ):
            if not response.is_success:
                status = response.status_code
                raise ActionServerError(f"it answered {status}{_MEANINGS.get(status, '')}")
            for chunk in response.iter_raw():
                content += chunk
                if len(content) > MAX_ANSWER_BYTES:
                    raise ActionServerError(f"its answer is larger than {MAX_ANSWER_BYTES:,} bytes")
                if time.monotonic() > deadline:
                    raise self._late()
        return content

    def _late(self) -> ActionServerError:
        return ActionServerError(f"it took more than {self._timeout:g} seconds")


@cache
def _trusted() -> "SSLContext":
    """Loading the certificates takes longer than most actions."""
    import httpx2

    return httpx2.create_ssl_context()
