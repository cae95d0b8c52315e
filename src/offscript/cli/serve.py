"""`offscript serve`: the HTTP API, the chat page and the channels."""

from typing import Annotated

import typer

from offscript.cli.terminal import Database, Folder
from offscript.server.settings import ADDRESS_RATE, RATE, STREAMS, Settings, origin


def serve(
    folder: Folder,
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65_535, help="0 takes any that is free.")
    ] = 8000,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Any but loopback needs OFFSCRIPT_API_TOKEN.")
    ] = "127.0.0.1",
    db: Database = None,
    workers: Annotated[int, typer.Option(metavar="N", min=1, max=256, help="How many processes.")] = 1,
    origins: Annotated[
        list[str] | None,
        typer.Option(
            "--origin", metavar="URL", help="A site that may embed the chat or call the API. Repeatable."
        ),
    ] = None,
    rate: Annotated[
        int, typer.Option(metavar="N", min=0, help="Requests a minute for each browser; 0 for no limit.")
    ] = RATE,
    address_rate: Annotated[
        int,
        typer.Option(metavar="N", min=0, help="The same for all browsers at one address, and their streams."),
    ] = ADDRESS_RATE,
    streams: Annotated[
        int, typer.Option(metavar="N", min=0, help="Open streams for each browser; 0 for no limit.")
    ] = STREAMS,
) -> None:
    """Serve a bot over HTTP, with its chat page. Edits to its files take effect as it runs."""
    sites = tuple(map(origin, origins or ()))
    settings = Settings(folder.absolute(), db, host, port, workers, sites, rate, address_rate, streams)

    from offscript.server import launching

    launching.serve(settings)
