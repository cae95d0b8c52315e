"""Talking to the bot."""

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from offscript.runtime.message import Message
from offscript.runtime.reply import Reply
from offscript.runtime.transcripts import Transcript, transcript
from offscript.server.access import Browser, Caller, Visitor, address_of, user_of
from offscript.server.inputs import Body, Id, PathId, Text
from offscript.server.refusals import documented
from offscript.server.worker import ThisWorker

router = APIRouter(prefix="/v1", tags=["chat"], responses=documented(401, 403, 429))
_OPEN: dict[str, object] = {"security": [{}]}


class NewMessage(Body):
    text: Text = Field(examples=["anything under 500?"])
    user: Id | None = Field(None, description="Whose orders and reminders these are. A browser has its own.")
    tz: Text | None = Field(
        None, description="The user's time zone. It is remembered.", examples=["Europe/Paris"]
    )
    message_id: Id | None = Field(
        None, description="Sent again with it, a message gets the same reply, no more."
    )
    fields: dict[Text, Text] | None = Field(None, description="The answers to a form, by name.")


class Session(BaseModel):
    token: str
    user: str
    conversation: str


class About(BaseModel):
    name: str | None
    max_message_length: int
    opening: Reply


@router.post("/sessions", status_code=201, openapi_extra=_OPEN)
async def create_session(request: Request, browser: Visitor) -> Session:
    """A credential for a new visitor or, sent with a browser's own, a new conversation of the same user."""
    browser = browser or Browser.new(address_of(request))
    return Session(token=browser.token, user=browser.user, conversation=browser.new_conversation())


@router.get("/bot", openapi_extra=_OPEN)
def get_bot(worker: ThisWorker, _: Visitor) -> About:
    """What to show before anyone has spoken."""
    spec = worker.engine.assembly.folder.spec
    return About(name=spec.name, max_message_length=spec.max_message_length, opening=worker.engine.opening())


@router.post("/conversations/{id:anything}/messages", responses=documented(409, 413, 422, 503))
async def send_message(id: PathId, body: NewMessage, worker: ThisWorker, caller: Caller) -> Reply:
    """Take one turn. It is on disk before it is answered."""
    user = user_of(caller, id, body.user)
    return await worker.turns.take(Message(body.text, id, user, body.tz, body.message_id, body.fields or {}))


@router.get("/conversations/{id:anything}/messages", responses=documented(422, 503))
def get_transcript(id: PathId, worker: ThisWorker, caller: Caller) -> Transcript:
    """The latest 100 turns and their notices. It is empty for a conversation that has not begun."""
    return transcript(worker.engine, id, user_of(caller, id, None))
