"""Reminders and operators' messages, fetched or pushed."""

from collections.abc import AsyncIterator
from contextlib import nullcontext
from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Depends, Header, Query
from fastapi.sse import EventSourceResponse, ServerSentEvent
from pydantic import BaseModel

from offscript.runtime.reply import Notice
from offscript.server.access import Caller, user_of
from offscript.server.inputs import Id, PathId
from offscript.server.refusals import documented
from offscript.server.streams import Stream
from offscript.server.worker import ThisWorker

LARGEST_NUMBER = 2**53 - 1

router = APIRouter(prefix="/v1", tags=["notices"], responses=documented(401, 403, 422, 429, 503))

After = Annotated[
    int | None,
    Query(
        ge=0, le=LARGEST_NUMBER, description="Also give all that are numbered above this, delivered or not."
    ),
]
User = Annotated[Id | None, Query(description="Also give this user's reminders from other conversations.")]


class Notices(BaseModel):
    notices: list[Notice]


@router.get("/conversations/{id:anything}/notices", responses=documented(409))
def poll_conversation(
    id: PathId, worker: ThisWorker, caller: Caller, after: After = None, user: User = None
) -> Notices:
    """The notices that wait for a conversation or its user, which then count as delivered."""
    return Notices(notices=worker.engine.notices.collect(id, user_of(caller, id, user), after))


@router.get("/users/{id:anything}/notices")
def poll_user(id: PathId, worker: ThisWorker, caller: Caller, after: After = None) -> Notices:
    """The reminders that wait for a user, which then count as delivered."""
    return Notices(notices=worker.engine.notices.collect(None, user_of(caller, None, id), after))


async def _stream(
    id: PathId,
    worker: ThisWorker,
    caller: Caller,
    after: After = None,
    user: User = None,
    last_event_id: Annotated[
        int | None, Header(ge=0, le=LARGEST_NUMBER, description="Replaces `after`.")
    ] = None,
) -> AsyncIterator[Stream]:
    user, after = user_of(caller, id, user), after if last_event_id is None else last_event_id
    with worker.limits.streaming(caller.address, caller.user) if caller else nullcontext():
        stream = await to_thread.run_sync(worker.streams.prepare, id, user, after)
        with worker.streams.opened(stream):
            yield stream


@router.get(
    "/conversations/{id:anything}/events", response_class=EventSourceResponse, responses=documented(409)
)
async def stream_notices(
    worker: ThisWorker, stream: Annotated[Stream, Depends(_stream)]
) -> AsyncIterator[ServerSentEvent]:
    """Each notice as an event called `notice`, with its number as the id. Reconnect when the stream ends."""
    # Some proxies hold the headers back until there is a body.
    yield ServerSentEvent(comment="open")
    async for notice in worker.streams.notices(stream):
        yield ServerSentEvent(event="notice", id=str(notice["number"]), data=notice)
