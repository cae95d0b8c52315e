"""What a pressed button says. Old ones stay on the screen, and "I'll take it" may by then mean another item.

So each carries a ticket that names its message, and is good only until the conversation's next turn.
"""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import chain

from offscript.runtime.engine import Engine
from offscript.runtime.reply import Reply
from offscript.server.telegram.layout import Shown, buttons
from offscript.store import Transaction, conversations, notices
from offscript.store.conversations import Conversation, Record

_EPOCH = datetime.fromtimestamp(0, UTC)


@dataclass(frozen=True)
class Press:
    text: str
    follows: int | None


def of_reply(at: datetime) -> str:
    return f"r{(at - _EPOCH) // timedelta(microseconds=1)}"


def of_notice(number: int) -> str:
    return f"n{number}"


def of_opening(engine: Engine, conversation: str) -> str:
    with engine.store.reading() as db:
        return _opening_after(_last_turn(db, conversation))


def redeem(engine: Engine, conversation: str, data: str, message_id: str) -> Press | None:
    """None if the button has expired."""
    ticket, _, number = data.partition(":")
    with engine.store.reading() as db:
        if earlier := conversations.answered(db, conversation, message_id):
            return Press(earlier.message, None)
        owner = conversations.read(db, conversation)
        shown = _current(engine, db, owner, ticket)
    words = {str(place): one["say"] for place, one in enumerate(chain(*buttons(shown)))} if shown else {}
    return Press(text, owner.turns) if (text := words.get(number)) else None


def _current(engine: Engine, db: Transaction, owner: Conversation, ticket: str) -> Shown | None:
    turn = _last_turn(db, owner.id)
    if turn and ticket == of_reply(turn.at):
        return dict(Reply.model_validate_json(turn.reply))
    if ticket == _opening_after(turn):
        return dict(engine.opening())
    for notice in notices.shown_in(db, owner)[-1:]:
        if ticket == of_notice(notice.number) and not (turn and turn.at > notice.at):
            return engine.notices.worded(notice)
    return None


def _last_turn(db: Transaction, conversation: str) -> Record | None:
    return next(iter(conversations.latest(db, conversation, 1)), None)


def _opening_after(turn: Record | None) -> str:
    return f"o{of_reply(turn.at) if turn else ''}"
