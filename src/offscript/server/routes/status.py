"""Health and metrics."""

from typing import Literal

from fastapi import APIRouter, Depends
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from pydantic import BaseModel, Field

from offscript.server import access
from offscript.server.refusals import Refusal, documented
from offscript.server.worker import ThisWorker
from offscript.store import conversations

router = APIRouter(tags=["status"], responses=documented(403))


class Health(BaseModel):
    status: Literal["ok"]
    version: str = Field(description="A hash of the bot's files, as this worker has them loaded.")


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz", responses={503: {"model": Refusal, "description": "The database does not answer."}})
def get_health(worker: ThisWorker) -> Health:
    """Whether this worker can take a turn."""
    with worker.engine.store.reading() as db:
        conversations.read(db, "")
    return Health(status="ok", version=worker.watcher.version.name)


@router.get(
    "/metrics",
    dependencies=[Depends(access.owner)],
    response_class=PlainTextResponse,
    responses=documented(401),
)
def get_metrics(worker: ThisWorker) -> PlainTextResponse:
    """For Prometheus, summed over this server's workers."""
    return PlainTextResponse(worker.metrics.exposed(), media_type=CONTENT_TYPE_PLAIN_0_0_4)
