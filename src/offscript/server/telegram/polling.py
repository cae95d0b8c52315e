"""Long polling. Asking from an offset confirms all the updates before it, so that waits for their commit."""

import logging
from typing import Any

from anyio import create_task_group
from pydantic import ValidationError

from offscript.delivery.courier import NotNow
from offscript.server.telegram.api import POLL_SECONDS, Api
from offscript.server.telegram.receiving import PASSING, Receiving
from offscript.server.telegram.updates import KINDS, Update

log = logging.getLogger("offscript")


class Polling:
    def __init__(self, api: Api, receiving: Receiving) -> None:
        self._api = api
        self._receiving = receiving
        self._offset: dict[str, int] = {}
        self._done: set[int] = set()

    async def poll(self) -> None:
        """One batch, with its chats side by side and each chat in order."""
        found = await self._api.wait_for(
            "getUpdates", timeout=POLL_SECONDS, allowed_updates=KINDS, **self._offset
        )
        updates = [_read(one) for one in found]
        self._done &= {update.update_id for update in updates}
        chats: dict[int | None, list[Update]] = {}
        for update in updates:
            if update.update_id not in self._done:
                chats.setdefault(update.chat.id if update.chat else None, []).append(update)
        async with create_task_group() as group:
            for of_one_chat in chats.values():
                group.start_soon(self._receive, of_one_chat)
        if left := [update.update_id for update in updates if update.update_id not in self._done]:
            self._offset = {"offset": min(left)}
            raise NotNow("Telegram's updates cannot be stored just now, and stay unconfirmed")
        # An offset is used once: after a quiet week the ids begin anywhere, and it might skip them.
        self._offset = {"offset": max(self._done) + 1} if updates else {}

    async def _receive(self, updates: list[Update]) -> None:
        for update in updates:
            try:
                await self._receiving.receive(update)
            except PASSING:
                return
            self._done.add(update.update_id)


def _read(update: dict[str, Any]) -> Update:
    try:
        return Update.model_validate(update)
    except ValidationError:
        log.warning("a Telegram update has a shape that is not known, and is passed over")
        return Update(update_id=update["update_id"])
