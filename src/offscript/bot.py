"""The public face of a bot."""

import asyncio
import logging
from collections.abc import Callable
from datetime import datetime
from os import PathLike
from pathlib import Path
from typing import Self
from uuid import uuid4

from offscript.orders import Order
from offscript.runtime.assembly import Assembly
from offscript.runtime.engine import Engine
from offscript.runtime.reply import Reply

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
        return cls(Engine(assembly, db, seed, clock))

    def send(self, text: str, conversation: str | None = None, user: str | None = None) -> Reply:
        """Take one turn. With no `conversation`, messages go to one that belongs to this object alone."""
        return self._engine.take_turn(
            text, self._own_conversation if conversation is None else conversation, user
        ).reply

    async def asend(self, text: str, conversation: str | None = None, user: str | None = None) -> Reply:
        """`send`, without blocking the event loop."""
        return await asyncio.to_thread(self.send, text, conversation, user)

    def orders(self) -> list[Order]:
        """Every order, oldest first."""
        return list(self._engine.store.orders())

    def close(self) -> None:
        self._engine.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
