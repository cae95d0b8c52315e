"""Rasa's REST channel and parser, for the widgets and clients that were written for those."""

import json
from importlib.metadata import version
from typing import Annotated, Literal
from uuid import uuid4

from fastapi import APIRouter, Depends, Query, Response
from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, JsonValue

from offscript.runtime.message import Message
from offscript.runtime.rasa_parse import RASA_VERSION, RasaParse, rasa_parse
from offscript.runtime.senders import MAX_SENDER_LENGTH, conversation_of
from offscript.server.access import RasaCaller, rasa_caller, rasa_visitor
from offscript.server.inputs import AlwaysJson, Id, Text
from offscript.server.refusals import documented
from offscript.server.rest_elements import Element, elements
from offscript.server.worker import ThisWorker

MAX_METADATA_BYTES = 16 * 1024
_OWN_VERSION = version("offscript")

router = APIRouter(tags=["rasa"], responses=documented(401, 403, 429), route_class=AlwaysJson)
_OPEN: dict[str, object] = {"security": [{}]}


def _bounded(metadata: dict[str, JsonValue]) -> dict[str, JsonValue]:
    try:
        size = len(json.dumps(metadata, ensure_ascii=False, allow_nan=False).encode())
    except ValueError:
        raise ValueError("it has NaN, an infinity or half of a surrogate pair") from None
    if size > MAX_METADATA_BYTES:
        raise ValueError(f"it is larger than {MAX_METADATA_BYTES // 1024} KiB")
    return metadata


def _as_an_id(given: object) -> object:
    """Widgets make ids of `Date.now()` and `Math.random()`, and leave one that they lack empty."""
    return str(given) if type(given) in (int, float) else None if given == "" else given


def _unless_empty(given: object) -> object:
    """PHP writes an empty object as `[]`."""
    return None if given in ("", []) else given


_Sender = Annotated[str, Field(max_length=MAX_SENDER_LENGTH)]
_Metadata = Annotated[dict[str, JsonValue], AfterValidator(_bounded)]


class RestMessage(BaseModel):
    """Other keys are ignored, as widgets add their own."""

    message: Text = Field(examples=["hello"])
    sender: Annotated[_Sender | None, BeforeValidator(_as_an_id)] = Field(
        None, description="Names the conversation. Without it one is begun, and `recipient_id` names that."
    )
    metadata: Annotated[_Metadata | None, BeforeValidator(_unless_empty)] = Field(
        None, description="For actions. It is not stored."
    )
    message_id: Annotated[Id | None, BeforeValidator(_as_an_id)] = Field(
        None, description="Sent again with it and its `sender`, a message gets the same reply."
    )


class ToParse(BaseModel):
    text: Text = Field(examples=["a red bag"])


class Status(BaseModel):
    status: Literal["ok"]


class Versions(BaseModel):
    version: str = Field(description="The release of Rasa whose formats these routes follow.")
    minimum_compatible_version: str
    offscript: str


@router.post("/webhooks/rest/webhook/", response_model=list[Element], include_in_schema=False)
@router.post("/webhooks/rest/webhook", response_model=list[Element], responses=documented(409, 413, 422, 503))
async def send_as_rasa(
    body: RestMessage,
    worker: ThisWorker,
    browser: RasaCaller,
    stream: Annotated[bool, Query(description="Give one JSON object a line, and no list.")] = False,
) -> list[Element] | Response:
    """Take one turn, as Rasa's REST channel does."""
    sender, user = body.sender or uuid4().hex, browser.user if browser else None
    conversation = conversation_of(sender, user)
    message = Message(
        body.message, conversation, user or conversation, id=body.message_id, metadata=body.metadata or {}
    )
    said = elements(await worker.turns.take(message), sender)
    if stream:
        return Response("".join(f"{json.dumps(one)}\n" for one in said), media_type="application/x-ndjson")
    return said


@router.get("/webhooks/rest", dependencies=[Depends(rasa_visitor)], include_in_schema=False)
@router.get("/webhooks/rest/", dependencies=[Depends(rasa_visitor)], openapi_extra=_OPEN)
async def get_rest_status() -> Status:
    """That the REST channel is there."""
    return Status(status="ok")


@router.post("/model/parse/", dependencies=[Depends(rasa_caller)], include_in_schema=False)
@router.post("/model/parse", dependencies=[Depends(rasa_caller)], responses=documented(413, 422))
def parse_as_rasa(body: ToParse, worker: ThisWorker) -> RasaParse:
    """A text's intent and entities. No turn is taken, and nothing is stored."""
    assembly = worker.engine.assembly
    text = Message(body.text, "parse").admitted(assembly.folder.spec.max_message_length).text
    reading = assembly.reader.read(text, worker.engine.clock(), assembly.wordlists(assembly.dialogue()))
    parse = rasa_parse(text, reading.parse)
    parse["text_tokens"] = list(dict.fromkeys((token.start, token.end) for token in reading.tokens))
    return parse


@router.get("/version", dependencies=[Depends(rasa_visitor)], openapi_extra=_OPEN)
async def get_version() -> Versions:
    """Some clients ask for this first, to see that the server is up."""
    return Versions(version=RASA_VERSION, minimum_compatible_version="3.0.0", offscript=_OWN_VERSION)
