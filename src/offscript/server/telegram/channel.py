"""The channel as a whole. Every worker sends, and one of them registers the webhook or polls."""

import hmac
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import ExitStack, asynccontextmanager
from functools import partial

import filelock
from anyio import create_task_group, sleep, sleep_forever

from offscript.delivery.courier import NotNow, Sender, Undeliverable
from offscript.runtime.engine import Engine
from offscript.server.settings import Settings
from offscript.server.telegram.api import Api
from offscript.server.telegram.polling import Polling
from offscript.server.telegram.receiving import Receiving
from offscript.server.telegram.sending import CHANNEL, Sending
from offscript.server.telegram.updates import KINDS
from offscript.server.turns import Turns

WEBHOOK = "/v1/telegram"
FIRST_PAUSE = 0.5
LONGEST_PAUSE = 15

log = logging.getLogger("offscript")


class Telegram:
    def __init__(self, settings: Settings, engine: Engine, turns: Turns) -> None:
        assert settings.telegram_token
        self._settings = settings
        self._api = Api(settings.telegram_api, settings.telegram_token)
        self._sending = Sending(self._api)
        self.receiving = Receiving(engine, turns, self._api, self._sending)
        self.secret = hmac.digest(settings.telegram_token.encode(), b"webhook", "sha256").hex()
        """Telegram sends it with each update. It is derived, so that every host has the same."""

    @asynccontextmanager
    async def running(self) -> AsyncIterator[dict[str, Sender]]:
        try:
            async with create_task_group() as group:
                group.start_soon(self._lead)
                yield {CHANNEL: self._sending.send}
                group.cancel_scope.cancel()
        finally:
            await self._api.close()

    async def _lead(self) -> None:
        with ExitStack() as stack:
            # The system frees the lock of a worker that dies, and another then takes over.
            while shared := self._settings.shared:
                try:
                    stack.enter_context(filelock.FileLock(shared / "telegram.lock", timeout=0))
                    break
                except filelock.Timeout:
                    await sleep(1)
            if url := self._settings.public_url:
                webhook = {"url": url.rstrip("/") + WEBHOOK, "secret_token": self.secret}
                await _persist(partial(self._api.wait_for, "setWebhook", allowed_updates=KINDS, **webhook))
                log.info("Telegram has been given the webhook")
                await sleep_forever()
            # Telegram refuses to be polled while it has a webhook.
            await _persist(partial(self._api.wait_for, "deleteWebhook"))
            log.info("polling Telegram")
            polling = Polling(self._api, self.receiving)
            while True:
                await _persist(polling.poll)


async def _persist(attempt: Callable[[], Awaitable[object]]) -> None:
    """Until it works. Each new cause of failure is logged once."""
    pause, cause = FIRST_PAUSE, None
    while True:
        try:
            await attempt()
            return
        except Exception as error:
            if str(error) != cause:
                log.error("%s", error, exc_info=not isinstance(error, NotNow | Undeliverable))
            await sleep(max(pause, error.seconds if isinstance(error, NotNow) else 0))
            pause, cause = min(2 * pause, LONGEST_PAUSE), str(error)
