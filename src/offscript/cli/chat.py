"""`offscript chat`: a conversation in the terminal, or one JSON object for each line of input."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, redirect_stdout, suppress
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated, TextIO
from uuid import uuid4
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import typer

from offscript.cli.terminal import Database, Folder, out, printable, warn
from offscript.errors import MessageError, OffscriptError

if TYPE_CHECKING:
    from offscript.runtime.engine import Engine


def chat(
    folder: Folder,
    as_json: Annotated[
        bool, typer.Option("--json", help="Write one JSON object for each line read.")
    ] = False,
    debug: Annotated[bool, typer.Option("--debug", help="Show each turn's reading, moves and goal.")] = False,
    db: Database = None,
    user: Annotated[str | None, typer.Option(metavar="ID", help="Whose orders these are.")] = None,
    now: Annotated[
        str | None, typer.Option(metavar="ISO", help="Freeze the clock at this local time.")
    ] = None,
    tz: Annotated[str | None, typer.Option(metavar="ZONE", help="A time zone such as Europe/Paris.")] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Fix the choice of wording.")] = None,
) -> None:
    """Talk to a bot. Each run is a new conversation."""
    from offscript.runtime.assembly import Assembly
    from offscript.runtime.engine import Engine, check_id

    check_id("user", user)
    clock, replies = _clock(now, tz), sys.stdout
    # What actions.py prints must not get in among the JSON.
    with redirect_stdout(sys.stderr if as_json else replies):
        engine = Engine(Assembly(folder, warn), db, seed, clock)
        with closing(engine.store):
            if caveat := engine.assembly.caveat:
                warn(f"warning: {caveat}")
            if as_json:
                _chat_in_json(engine, uuid4().hex, user, debug, replies)
            else:
                _chat_in_terminal(engine, uuid4().hex, user, debug)


def _clock(now: str | None, tz: str | None) -> Callable[[], datetime]:
    try:
        zone = ZoneInfo(tz) if tz else None
    except (ZoneInfoNotFoundError, ValueError, OSError) as error:
        raise OffscriptError(f"--tz: no time zone is called {tz!r}; try one such as Europe/Paris") from error
    if now is None:
        return lambda: datetime.now().astimezone(zone)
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


def _chat_in_json(engine: "Engine", conversation: str, user: str | None, debug: bool, to: TextIO) -> None:
    from offscript.cli.trace import trace

    for text in _lines(engine.assembly.folder.spec.max_message_length):
        try:
            turn = engine.take_turn(text, conversation, user)
        except MessageError as error:
            warn(f"error: {error}")
            refusal = engine.standing(conversation, f"Sorry, {error}.").model_dump() | {"error": str(error)}
            print(json.dumps(refusal), file=to, flush=True)
            continue
        for line in trace(turn) if debug else ():
            warn(line)
        print(json.dumps(turn.reply.model_dump()), file=to, flush=True)


def _chat_in_terminal(engine: "Engine", conversation: str, user: str | None, debug: bool) -> None:
    from offscript.cli.trace import trace

    out.print("Type /debug to see how each message is understood, and /quit to leave.", style="dim")
    _say(engine.opening())
    for text in (
        _prompted() if sys.stdin.isatty() else _echoed(engine.assembly.folder.spec.max_message_length)
    ):
        if text.strip() in ("/quit", "/exit"):
            break
        if not text.strip():
            continue
        if text.strip() == "/debug":
            debug = not debug
            out.print(f"Debugging is {'on' if debug else 'off'}.", style="dim")
            continue
        try:
            turn = engine.take_turn(text, conversation, user)
        except MessageError as error:
            warn(f"error: {error}")
            continue
        for line in trace(turn) if debug else ():
            out.print(printable(f"      {line}"), style="dim", soft_wrap=True)
        _say(turn.reply.text)


def _prompted() -> Iterator[str]:
    with suppress(ImportError):
        import readline  # noqa: F401 - gives input() editing and history, where the platform has it
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            yield input("you › ")
    print()


def _echoed(limit: int) -> Iterator[str]:
    for text in _lines(limit):
        print(printable(f"you › {text}"))
        yield text


def _say(text: str) -> None:
    from rich.table import Table
    from rich.text import Text

    if not out.is_terminal:
        print(printable(f"bot › {text}").replace("\n", "\n      "), flush=True)
        return
    grid = Table.grid()
    grid.add_row(Text("bot › ", style="bold cyan"), Text(printable(text), style="cyan"))
    out.print(grid, "")
