"""Telegram's webhook."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException
from fastapi.security import APIKeyHeader

from offscript.server.access import matches
from offscript.server.refusals import documented
from offscript.server.telegram.channel import WEBHOOK, Telegram
from offscript.server.telegram.updates import Update
from offscript.server.worker import ThisWorker

router = APIRouter(tags=["telegram"], responses=documented(401, 403, 413, 422, 429, 503))

_secret = APIKeyHeader(name="X-Telegram-Bot-Api-Secret-Token", scheme_name="telegram", auto_error=False)


async def _channel(worker: ThisWorker, secret: Annotated[str | None, Depends(_secret)]) -> Telegram:
    if not (worker.telegram and matches(secret, worker.telegram.secret)):
        raise HTTPException(401, "This takes the secret token that Telegram was given")
    return worker.telegram


@router.post(WEBHOOK, status_code=204)
async def receive_update(update: Update, telegram: Annotated[Telegram, Depends(_channel)]) -> None:
    """Answered once the update's turn is committed. After an error, Telegram sends it again."""
    await telegram.receiving.receive(update)
