"""`offscript chat`: a conversation in the terminal, or one JSON object for each line of input."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, redirect_stdout
from dataclasses import replace
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated, TextIO
from uuid import uuid4

import typer

from offscript.cli.terminal import Database, Folder, out, printable, warn
from offscript.errors import MessageError, OffscriptError

if TYPE_CHECKING:
    from offscript.runtime.engine import Engine
    from offscript.runtime.message import Message


def chat(
    folder: Folder,
    as_json: Annotated[
        bool, typer.Option("--json", help="Write one JSON object for each line read.")
    ] = False,
    debug: Annotated[bool, typer.Option("--debug", help="Show each turn's reading, moves and goal.")] = False,
    db: Database = None,
    user: Annotated[
        str | None, typer.Option(metavar="ID", help="Whose orders and reminders these are.")
    ] = None,
    now: Annotated[
        str | None, typer.Option(metavar="ISO", help="Freeze the clock at this local time.")
    ] = None,
    tz: Annotated[str | None, typer.Option(metavar="ZONE", help="A time zone such as Europe/Paris.")] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Fix the choice of wording.")] = None,
) -> None:
    """Talk to a bot. Each run is a new conversation."""
    from offscript.delivery.rounds import drain, refresh_feeds, repeating, sending
    from offscript.runtime.assembly import Assembly
    from offscript.runtime.engine import Engine
    from offscript.runtime.message import Message, check_id
    from offscript.runtime.operators import has_operators

    check_id("user", user)
    clock, replies, first = _clock(now, tz), sys.stdout, Message("", uuid4().hex, user, tz)
    # What actions.py prints must not get in among the JSON.
    with redirect_stdout(sys.stderr if as_json else replies):
        engine = Engine(Assembly(folder, warn), db, seed, clock, is_staffed=has_operators())
        if caveat := engine.assembly.caveat:
            warn(f"warning: {caveat}")
        with closing(engine.store), sending(engine) as senders:
            with repeating(senders | {"refreshing feeds": lambda: refresh_feeds(engine)}):
                if as_json:
                    _chat_in_json(engine, first, debug, replies)
                else:
                    _chat_in_terminal(engine, first, debug)
            drain(senders)


def _clock(now: str | None, tz: str | None) -> Callable[[], datetime]:
    import tzlocal

    from offscript.spec.zones import zone_named

    try:
        zone = zone_named(tz) if tz else tzlocal.get_localzone()
    except ValueError as error:
        raise OffscriptError(f"--tz: {error}") from error
    if now is None:
        return lambda: datetime.now(zone)
    try:
        given = datetime.fromisoformat(now)
        frozen = given.replace(tzinfo=given.tzinfo or zone).astimezone(UTC).astimezone(zone)
    except (ValueError, OverflowError) as error:
        raise OffscriptError(f"--now: {now!r} is not a time such as 2027-03-10T09:00") from error
    return lambda: frozen


def _lines(limit: int) -> Iterator[str]:
    """Lines of input. One that is over the limit is cut just past it, so it is refused without being held."""
    while line := sys.stdin.readline(limit + 2):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(1 << 16)
        yield line.rstrip("\r\n")


def _chat_in_json(engine: "Engine", message: "Message", debug: bool, to: TextIO) -> None:
    from offscript.cli.trace import trace

    for text in _lines(engine.assembly.folder.spec.max_message_length):
        try:
            turn = engine.take_turn(replace(message, text=text))
        except MessageError as error:
            warn(f"error: {error}")
            refusal = {"text": f"Sorry, {error}.", "source": "fallback", "error": str(error)}
            print(
                json.dumps(engine.standing(message.conversation).model_dump() | refusal), file=to, flush=True
            )
            continue
        # The zone is remembered, and the user may go on to name another.
        message = replace(message, tz=None)
        for line in trace(turn) if debug else ():
            warn(line)
        print(json.dumps(turn.reply.model_dump()), file=to, flush=True)


def _chat_in_terminal(engine: "Engine", message: "Message", debug: bool) -> None:
    from offscript.cli.screen import Screen
    from offscript.cli.trace import trace
    from offscript.delivery.rounds import repeating

    screen, conversation, user = Screen(), message.conversation, message.user

    def push() -> int:
        engine.operators.expire(conversation)
        screen.announce(engine.notices.collect(conversation, user))
        return 0

    out.print("Type /debug to see how each message is understood, and /quit to leave.", style="dim")
    is_welcomed = engine.assembly.dialogue().opens_by_itself
    screen.show(engine.take_turn(message).reply if is_welcomed else engine.opening())
    push()
    with repeating({"showing notices": push}):
        for text in screen.messages(_lines(engine.assembly.folder.spec.max_message_length)):
            if text.strip() in ("/quit", "/exit"):
                break
            if text.strip() == "/debug":
                debug = not debug
                out.print(f"Debugging is {'on' if debug else 'off'}.", style="dim")
                continue
            try:
                turn = engine.take_turn(replace(message, text=screen.meant_by(text)))
            except MessageError as error:
                warn(f"error: {error}")
                continue
            message = replace(message, tz=None)
            for line in trace(turn) if debug else ():
                out.print(printable(f"      {line}"), style="dim", soft_wrap=True)
            screen.announce(turn.reply.notices)
            screen.show(turn.reply)
            if not user and any(effect["kind"] == "reminder.set" for effect in turn.reply.effects):
                screen.hint(
                    "It lasts while this chat is open. With --user NAME, reminders wait for your return."
                )
