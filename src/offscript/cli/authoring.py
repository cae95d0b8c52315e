"""The commands that make and check a bot folder."""

import json
import shlex
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from offscript.cli.terminal import Folder, complain, printable, warn
from offscript.errors import BotError, OffscriptError


def new(
    folder: Folder,
    template: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Start from shop, advisor, reminders, social or concierge."),
    ] = None,
    catalog: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Sell the rows of a CSV, Excel or JSON file.")
    ] = None,
    rasa: Annotated[
        Path | None, typer.Option(metavar="PROJECT", help="Import the folder of a Rasa project.")
    ] = None,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="The catalog's worksheet.")] = None,
    encoding: Annotated[str | None, typer.Option(metavar="NAME", help="The catalog's text encoding.")] = None,
) -> None:
    """Make a bot folder."""
    from offscript import scaffold
    from offscript.cli.inferred import print_inferred
    from offscript.spec.catalog import CatalogSpec

    if sum(map(bool, (catalog, template, rasa))) != 1:
        raise OffscriptError("give either --catalog FILE or --template NAME, or --rasa PROJECT")
    if (sheet or encoding) and not catalog:
        raise OffscriptError(
            f"--sheet and --encoding go with --catalog, not with --{'rasa' if rasa else 'template'}"
        )
    if catalog:
        given = CatalogSpec(table=catalog.name, sheet=sheet, encoding=encoding)
        print_inferred(scaffold.from_catalog(folder, catalog, given), folder)
        print("To ask for quantity and contact details, switch on skills/checkout.yaml. To answer questions")
        print("about shipping and returns, fill in faq.yaml.")
    elif template:
        scaffold.from_template(folder, template)
    elif rasa and (omissions := scaffold.from_rasa(folder, rasa)):
        print(printable(f"Not carried over, as {folder / scaffold.NOT_IMPORTED} also lists:"))
        for line in omissions:
            print(printable(f"  {line}"))
    print(printable(f"Made {folder}. Talk to it with: offscript chat {shlex.quote(str(folder))}"))


def check(folder: Folder) -> None:
    """Find faults in a bot's files, and list every cell and row that cannot be read."""
    from offscript.runtime.assembly import Assembly
    from offscript.spec.folder import bot_file
    from offscript.testing import find_faults

    bot_file(folder)
    try:
        assembly = Assembly(folder, warn)
    except BotError as error:
        complain(error)
        raise typer.Exit(1) from error
    for problem in assembly.unreadable:
        print(printable(f"warning: {problem}"), flush=True)
    faults = [*assembly.faults, *find_faults(assembly)]
    for fault in faults:
        warn(f"error: {fault}")
    if faults:
        raise typer.Exit(1)
    count = len(assembly.unreadable)
    warnings = f", with {count:,} warning{'s' * (count > 1)}" if count else ""
    print(printable(f"{folder} is ready{warnings}."))


class Format(StrEnum):
    BOT = "bot"
    CATALOG = "catalog"
    PLAN = "plan"
    GRAPH = "graph"
    TOPICS = "topics"
    FAQ = "faq"
    TALK = "talk"
    ENTITIES = "entities"
    NLU = "nlu"
    RESPONSES = "responses"
    TESTS = "tests"
    REPLY = "reply"


def schema(
    of: Annotated[Format, typer.Argument(help="One of a bot's files, or a reply.")],
) -> None:
    """Print a JSON Schema."""
    from offscript.runtime.reply import Reply
    from offscript.spec.bot import BotSpec
    from offscript.spec.catalog import CatalogSpec
    from offscript.spec.documents import Spec
    from offscript.spec.entities import EntitiesSpec
    from offscript.spec.faq import FaqSpec
    from offscript.spec.graph import GraphSpec
    from offscript.spec.nlu import NluSpec
    from offscript.spec.plan import PlanSpec
    from offscript.spec.responses import ResponsesSpec
    from offscript.spec.talk import TalkSpec
    from offscript.spec.tests import TestsSpec
    from offscript.spec.topics import TopicsSpec

    files: dict[str, type[Spec]] = {
        "bot": BotSpec, "catalog": CatalogSpec, "plan": PlanSpec, "graph": GraphSpec,
        "faq": FaqSpec, "nlu": NluSpec, "responses": ResponsesSpec, "tests": TestsSpec,
        "topics": TopicsSpec, "talk": TalkSpec, "entities": EntitiesSpec,
    }  # fmt: skip
    found = files[of].model_json_schema() if of in files else Reply.model_json_schema(mode="serialization")
    print(json.dumps(found, indent=2))
