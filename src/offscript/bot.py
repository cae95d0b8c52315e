"""The public face of a bot."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from datetime import datetime
from os import PathLike
from pathlib import Path
from typing import Self
from uuid import uuid4

from offscript.delivery.rounds import drain, sending, timers
from offscript.orders import Order
from offscript.runtime.assembly import Assembly
from offscript.runtime.engine import Engine
from offscript.runtime.message import Message
from offscript.runtime.operators import has_operators
from offscript.runtime.reply import Notice, Reply
from offscript.store import orders

log = logging.getLogger("offscript")


class Bot:
    """A loaded bot. It is safe to share between threads: the turns of one conversation run in order."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._own_conversation = uuid4().hex

    @classmethod
    def load(
        cls,
        folder: str | PathLike[str],
        *,
        db: str | None = None,
        seed: int | None = None,
        clock: Callable[[], datetime] | None = None,
    ) -> Self:
        """Open a bot folder, first training whatever is stale.

        `db` is a SQLAlchemy URL; the default is a SQLite file inside the folder. `seed` fixes the choice
        of wording, and `clock` gives the time.
        """
        assembly = Assembly(Path(folder).absolute())
        if assembly.caveat:
            log.warning("%s", assembly.caveat)
        return cls(Engine(assembly, db, seed, clock, is_staffed=has_operators()))

    def send(
        self,
        text: str,
        conversation: str | None = None,
        user: str | None = None,
        *,
        tz: str | None = None,
        message_id: str | None = None,
        fields: Mapping[str, str] | None = None,
    ) -> Reply:
        """Take one turn. With no `conversation`, messages go to one that belongs to this object alone.

        `tz` is the user's time zone, and is remembered. A message that is sent again with its `message_id`
        gets the same reply and does nothing more. `fields` are the answers to a form.
        """
        message = Message(text, self._or_own(conversation), user, tz, message_id, fields or {})
        return self._engine.take_turn(message).reply

    async def asend(
        self,
        text: str,
        conversation: str | None = None,
        user: str | None = None,
        *,
        tz: str | None = None,
        message_id: str | None = None,
        fields: Mapping[str, str] | None = None,
    ) -> Reply:
        """`send`, without blocking the event loop."""
        return await asyncio.to_thread(
            self.send, text, conversation, user, tz=tz, message_id=message_id, fields=fields
        )

    def orders(self) -> list[Order]:
        """Every order, oldest first."""
        with self._engine.store.reading() as db:
            return list(orders.every(db))

    def notices(self, conversation: str | None = None, user: str | None = None) -> list[Notice]:
        """The reminders and messages that wait for this conversation or its user. Each is given once."""
        return self._engine.notices.collect(self._or_own(conversation), user)

    def deliver(self) -> None:
        """Fire the reminders that are due, and send what waits for the webhooks, as a server does itself."""
        with sending(self._engine) as senders:
            drain(timers(self._engine) | senders)

    def close(self) -> None:
        self._engine.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _or_own(self, conversation: str | None) -> str:
        return self._own_conversation if conversation is None else conversation
