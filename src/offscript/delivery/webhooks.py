"""Events posted to the owner's own systems, signed as the Standard Webhooks specification has it."""

import base64
import hmac
import json
import os
import time
from collections.abc import Callable
from contextlib import suppress
from threading import Lock
from typing import TYPE_CHECKING, Any

from offscript.delivery.courier import SEND_SECONDS, NotNow, Sender
from offscript.errors import OffscriptError
from offscript.spec.bot import WebhooksSpec
from offscript.store.outbox import Parcel

if TYPE_CHECKING:
    import httpx2

SECRET = "OFFSCRIPT_WEBHOOK_SECRET"


class Webhooks:
    def __init__(self, urls: Callable[[], WebhooksSpec]) -> None:
        """`urls` is asked at each attempt, so that mending a wrong address frees what has piled up."""
        self._urls = urls
        self._key = _key(os.environ.get(SECRET, ""))
        self._opened: httpx2.Client | None = None
        self._opening = Lock()

    @property
    def fault(self) -> str | None:
        """Why nothing can be sent, if that is so."""
        is_wanted = any(url for _, url in self._urls())
        return (
            f"bot.yaml has webhooks, but {SECRET} is not set to sign them with"
            if is_wanted and not self._key
            else None
        )

    @property
    def senders(self) -> dict[str, Sender]:
        return dict.fromkeys(WebhooksSpec.model_fields, self._send) if self._key else {}

    def close(self) -> None:
        if self._opened:
            self._opened.close()

    def _client(self) -> "httpx2.Client":
        import httpx2

        with self._opening:
            self._opened = self._opened or httpx2.Client(timeout=SEND_SECONDS)
            return self._opened

    def _send(self, parcel: Parcel, data: dict[str, Any]) -> None:
        if (url := getattr(self._urls(), parcel.channel)) is None:
            raise NotNow(f"bot.yaml no longer has the webhook {parcel.channel!r}")
        event = {"id": parcel.id, "type": parcel.event, "timestamp": parcel.at.isoformat(), "data": data}
        body, timestamp = json.dumps(event), str(int(time.time()))
        signature = hmac.digest(self._key, f"{parcel.id}.{timestamp}.{body}".encode(), "sha256")
        headers = {
            "content-type": "application/json",
            "idempotency-key": parcel.id,
            "webhook-id": parcel.id,
            "webhook-timestamp": timestamp,
            "webhook-signature": f"v1,{base64.b64encode(signature).decode()}",
        }
        response = self._client().post(str(url), content=body, headers=headers)
        if not response.is_success:
            wait = response.headers.get("retry-after", "")
            raise NotNow(f"it answered {response.status_code}", int(wait) if wait.isdecimal() else 0)


def _key(secret: str) -> bytes:
    if not secret.startswith("whsec_"):
        return secret.encode()
    encoded = secret.removeprefix("whsec_").strip().rstrip("=")
    with suppress(ValueError):
        if key := base64.b64decode(encoded + "=" * (-len(encoded) % 4), validate=True):
            return key
    raise OffscriptError(f"{SECRET} begins with whsec_, so the rest has to be base64")
