"""An update as a turn. Once `receive` returns it can be confirmed; if it raises, it must come again."""

import logging
from collections.abc import Callable
from functools import partial
from random import Random

from anyio import CapacityLimiter, to_thread
from starlette.exceptions import HTTPException

from offscript.delivery.courier import NotNow, Undeliverable
from offscript.dialogue.acts import Fact, say
from offscript.errors import ConflictError, StoreError
from offscript.runtime.engine import Engine
from offscript.runtime.message import Message
from offscript.server.telegram import tickets
from offscript.server.telegram.api import Api
from offscript.server.telegram.layout import Part, parts
from offscript.server.telegram.sending import CHANNEL, PREFIX, Sending
from offscript.server.telegram.updates import CallbackQuery, Chat, Update
from offscript.server.turns import Turns

PASSING = (StoreError, HTTPException)
"""An outage, and a conversation with too many messages waiting."""
TOAST_LENGTH = 200
THREADS = 16

log = logging.getLogger("offscript")


class Receiving:
    def __init__(self, engine: Engine, turns: Turns, api: Api, sending: Sending) -> None:
        self._engine = engine
        self._turns = turns
        self._api = api
        self._sending = sending
        self._threads = CapacityLimiter(THREADS)

    async def receive(self, update: Update) -> None:
        if (chat := update.chat) is None:
            return
        try:
            if update.callback_query:
                await self._press(chat, update.callback_query, str(update.update_id))
            elif update.message:
                await self._hear(chat, update.message.text, str(update.update_id))
        except PASSING:
            raise
        except Exception:
            # It would fail again each time that it came, and hold up every update behind it.
            log.exception("a Telegram update failed")
            await self._remark(chat, "channel.failed")

    async def _hear(self, chat: Chat, text: str | None, id: str) -> None:
        limit = self._engine.assembly.folder.spec.max_message_length
        # A command may have the bot's name after it, and a parameter.
        is_start = (text or "").partition(" ")[0].partition("@")[0] == "/start"
        if chat.type != "private":
            # Orders and reminders are one person's, so a group is told only that.
            if is_start:
                await self._remark(chat, "channel.group")
        elif is_start:
            await self._aside(partial(self._open, chat))
        elif text is None:
            await self._remark(chat, "channel.not_text")
        elif len(text) > limit:
            await self._remark(chat, "channel.too_long", limit=f"{limit:,}")
        else:
            await self._take(chat, text, id)

    async def _press(self, chat: Chat, query: CallbackQuery, id: str) -> None:
        press = await to_thread.run_sync(tickets.redeem, self._engine, f"{PREFIX}{chat.id}", query.data, id)
        try:
            if press:
                await self._take(chat, press.text, id, press.follows)
        except ConflictError:
            press = None
        # Until it is answered, the button shows that it is waiting.
        toast = {} if press else {"text": self._worded("channel.expired")[:TOAST_LENGTH]}
        await self._aside(partial(self._api.call, "answerCallbackQuery", callback_query_id=query.id, **toast))

    async def _take(self, chat: Chat, text: str, id: str, follows: int | None = None) -> None:
        name = f"{PREFIX}{chat.id}"
        await self._turns.take(Message(text, name, name, id=id, channel=CHANNEL, follows=follows))

    def _open(self, chat: Chat) -> None:
        ticket = tickets.of_opening(self._engine, f"{PREFIX}{chat.id}")
        for part in parts(dict(self._engine.opening()), ticket):
            self._sending.post(chat.id, part)

    async def _remark(self, chat: Chat, act: str, **facts: Fact) -> None:
        await self._aside(partial(self._sending.post, chat.id, Part(self._worded(act, **facts))))

    async def _aside(self, post: Callable[[], object]) -> None:
        """What is no turn is stored nowhere and tried once, so that one throttled chat holds up no other."""
        try:
            await to_thread.run_sync(post, limiter=self._threads)
        except (NotNow, Undeliverable) as error:
            log.warning("%s", error)

    def _worded(self, act: str, **facts: Fact) -> str:
        return self._engine.assembly.renderer.render([say(act, **facts)], Random())
