"""The hand-off queue, for the people who answer it."""

from datetime import datetime

from fastapi import APIRouter, Depends
from pydantic import BaseModel, Field, JsonValue

from offscript.runtime.engine import Engine
from offscript.runtime.operators import MAX_LENGTH, Case
from offscript.runtime.reply import Offer, Wish
from offscript.runtime.transcripts import Entry, transcript
from offscript.server import access
from offscript.server.inputs import Body, Id, PathId, Text
from offscript.server.refusals import documented
from offscript.server.worker import ThisWorker

router = APIRouter(
    prefix="/v1/operator",
    tags=["operators"],
    dependencies=[Depends(access.operator)],
    responses=documented(401, 403, 503),
)
_ERRORS = documented(409, 413, 422)


class Signed(Body):
    operator: Id | None = Field(None, description="A name, shown to the user. It keeps everyone else out.")


class OperatorMessage(Signed):
    text: Text = Field(min_length=1, max_length=MAX_LENGTH)
    message_id: Id | None = Field(None, description="Sent again with it, a message is not repeated.")


class Waiting(BaseModel):
    conversation: str
    user: str | None
    reason: str
    asked_at: datetime
    deadline: datetime = Field(description="When the bot takes it back, unless an operator acts.")
    operator: str | None
    claimed_at: datetime | None
    focus: str | None
    asking: str | None
    goal: list[Wish]
    offer: Offer | None
    slots: dict[str, JsonValue]


class Briefing(Waiting):
    transcript: list[Entry]


class Queue(BaseModel):
    queue: list[Waiting]


@router.get("/queue")
def get_queue(worker: ThisWorker) -> Queue:
    """The conversations that wait for a person or are with one, oldest first."""
    return Queue(queue=[_waiting(case) for case in worker.engine.operators.queue()])


@router.post("/conversations/{id:anything}/claim", responses=_ERRORS)
def claim(id: PathId, worker: ThisWorker, body: Signed | None = None) -> Briefing:
    """Take a conversation, so that the bot does not take it back for want of an operator."""
    return _briefing(worker.engine, worker.engine.operators.claim(id, body.operator if body else None))


@router.post("/conversations/{id:anything}/messages", status_code=204, responses=_ERRORS)
def reply(id: PathId, body: OperatorMessage, worker: ThisWorker) -> None:
    """Say something to the user. It claims the conversation too."""
    worker.engine.operators.say(id, body.operator, body.text, body.message_id)


@router.post("/conversations/{id:anything}/release", status_code=204, responses=_ERRORS)
def release(id: PathId, worker: ThisWorker, body: Signed | None = None) -> None:
    """Hand the conversation back. The bot resumes where it was."""
    worker.engine.operators.release(id, body.operator if body else None)


@router.get("/conversations/{id:anything}/messages", responses=documented(409, 422))
def get_briefing(id: PathId, worker: ThisWorker) -> Briefing:
    """A conversation in the queue, with its transcript. Poll it for the user's new messages."""
    return _briefing(worker.engine, worker.engine.operators.case(id))


def _waiting(case: Case) -> Waiting:
    facts = vars(case.handoff) | dict(case.standing)
    return Waiting.model_validate(facts | {"conversation": case.handoff.conversation_id, "user": case.user})


def _briefing(engine: Engine, case: Case) -> Briefing:
    return Briefing(
        **dict(_waiting(case)), transcript=transcript(engine, case.handoff.conversation_id).entries
    )
