"""A conversation as its user saw it."""

from datetime import datetime

from pydantic import BaseModel, Field

from offscript.runtime.engine import Engine
from offscript.runtime.message import check_id
from offscript.runtime.reply import Notice, Reply
from offscript.store import conversations, notices

TURNS_SHOWN = 100


class Entry(BaseModel):
    """A turn, which has a message and a reply, or else a notice."""

    at: datetime
    message: str | None = None
    message_id: str | None = None
    reply: Reply | None = None
    notice: Notice | None = None


class Transcript(BaseModel):
    entries: list[Entry] = Field(description="The latest turns and their notices, oldest first.")
    cursor: int = Field(description="The number of the last notice so far, to ask for those after it.")
    handoff: bool


def transcript(engine: Engine, conversation: str, user: str | None = None) -> Transcript:
    check_id("conversation", conversation)
    with engine.store.reading() as db:
        owner = conversations.read(db, conversation, user)
        cursor = notices.last_number(db, owner)
        turns, posted = conversations.latest(db, conversation, TURNS_SHOWN), notices.shown_in(db, owner)
    entries = [
        Entry(
            at=one.at,
            message=one.message,
            message_id=one.message_id,
            reply=Reply.model_validate_json(one.reply),
        )
        for one in turns
    ]
    entries += [
        Entry(at=one.at, notice=engine.notices.worded(one))
        for one in posted
        if owner.turns <= TURNS_SHOWN or not turns or one.at >= turns[0].at
    ]
    return Transcript(
        entries=sorted(entries, key=lambda entry: entry.at), cursor=cursor, handoff=bool(owner.handoff)
    )
