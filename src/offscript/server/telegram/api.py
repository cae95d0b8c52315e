"""Calls on the Bot API. The token is in each URL, so no error here quotes one."""

from typing import Any

import httpx2

from offscript.delivery.courier import NotNow, Undeliverable

CALL_SECONDS = 5
POLL_SECONDS = 25


class Rejected(Undeliverable):
    """Telegram finds fault with the request, so a plainer one may still pass."""


class Api:
    def __init__(self, base: str, token: str) -> None:
        url = f"{base.rstrip('/')}/bot{token}/"
        self._client = httpx2.Client(base_url=url, timeout=CALL_SECONDS)
        self._patient = httpx2.AsyncClient(base_url=url, timeout=POLL_SECONDS + CALL_SECONDS)

    async def close(self) -> None:
        self._client.close()
        await self._patient.aclose()

    def call(self, method: str, **parameters: Any) -> Any:
        try:
            return _result(method, self._client.post(method, json=parameters))
        except httpx2.HTTPError as error:
            raise _unreachable(method, error) from None

    async def wait_for(self, method: str, **parameters: Any) -> Any:
        """For a call that may be long, and so has to be one that can be cancelled."""
        try:
            return _result(method, await self._patient.post(method, json=parameters))
        except httpx2.HTTPError as error:
            raise _unreachable(method, error) from None


def _unreachable(method: str, error: Exception) -> NotNow:
    return NotNow(f"Telegram did not answer {method} ({type(error).__name__})")


def _result(method: str, response: httpx2.Response) -> Any:
    try:
        answer = dict(response.json())
    except (ValueError, TypeError):
        raise NotNow(f"Telegram answered {method} with {response.status_code}, and not in JSON") from None
    if answer.get("ok"):
        return answer.get("result")
    cause = f"Telegram answered {method} with {response.status_code}: {answer.get('description')}"
    match response.status_code:
        case 400:
            raise Rejected(cause)
        case 403:  # The user has blocked the bot, or left Telegram.
            raise Undeliverable(cause)
    raise NotNow(cause, answer.get("parameters", {}).get("retry_after", 0))
