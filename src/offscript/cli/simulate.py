"""`offscript simulate`: how the bot does with simulated shoppers."""

import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console
from rich.progress import track

from offscript.cli.simulated import lines_of
from offscript.cli.terminal import Folder, out, printable, warn
from offscript.errors import OffscriptError

if TYPE_CHECKING:
    from offscript.simulation.findings import Findings
    from offscript.simulation.simulator import Simulator
    from offscript.simulation.tally import Tally

MAX_DIALOGUES, MAX_FAILURES = 1_000_000, 1000
NEVER_DISCUSSED = ("id", "stock", "link", "picture")

Skill = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="The catalog skill, if the bot has several. Default: the first."),
]
Seed = Annotated[int, typer.Option(metavar="N", min=0, max=2**32, help="The same seed gives the same run.")]


def a_chance(value: float) -> float:
    if not 0 <= value <= 1:
        raise typer.BadParameter("it is a fraction from 0 to 1, such as 0.1")
    return value


Noise = Annotated[
    float, typer.Option(metavar="P", callback=a_chance, help="The chance that a shopper's move is misheard.")
]


def simulate(
    folder: Folder,
    dialogues: Annotated[int, typer.Option(metavar="N", min=1, max=MAX_DIALOGUES)] = 1000,
    seed: Seed = 0,
    policy: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="written, random, or a trained one. Default: the bot's."),
    ] = None,
    text: Annotated[bool, typer.Option("--text", help="Have the shoppers type, and the bot read.")] = False,
    noise: Noise = 0.0,
    skill: Skill = None,
    failures: Annotated[
        int, typer.Option(metavar="N", min=0, max=MAX_FAILURES, help="How many to show.")
    ] = 3,
    as_json: Annotated[bool, typer.Option("--json", help="Write one JSON object.")] = False,
) -> None:
    """Send simulated shoppers to the bot, and report how many get what they came for. No order is kept."""
    from offscript.runtime.assembly import Assembly
    from offscript.simulation.findings import Findings
    from offscript.simulation.simulator import Simulator
    from offscript.simulation.tally import Tally

    if text and noise:
        raise OffscriptError("--noise stands in for the mistakes of reading; leave it out with --text")
    simulator = Simulator(Assembly(folder, warn, with_policies=policy is None), skill)
    if caveat := simulator.assembly.caveat:
        warn(f"warning: {caveat}")
    name = policy or simulator.skill.shelf.table.spec.policy
    channel = simulator.by_text() if text else simulator.by_moves(noise)
    visits = simulator.visits(simulator.policy(name), channel, dialogues, f"test {seed}")
    console = Console(stderr=True)
    shown = track(
        visits, "Shopping", dialogues, console=console, transient=True, disable=not console.is_terminal
    )
    found = {"skill": simulator.skill.name, "policy": name, "text": text, "noise": noise, "seed": seed}
    findings = Findings(failures)
    found |= _described(Tally.of(findings.noting(shown)), findings, simulator)
    if as_json:
        print(json.dumps(found, indent=2))
    else:
        out.print(printable("\n".join(lines_of(found))), soft_wrap=True)


def _described(tally: "Tally", findings: "Findings", simulator: "Simulator") -> dict[str, Any]:
    shelf, columns = simulator.skill.shelf, findings.columns
    passed_over = {*shelf.name_columns, *(column.column for column in columns)}
    facts = (column for column in shelf.columns.values() if column.spec.kind not in NEVER_DISCUSSED)
    return asdict(tally) | {
        "success_interval": tally.success_interval,
        "failures": [{"cause": cause, "count": count} for cause, count in tally.failures],
        "columns": list(map(asdict, columns)),
        "untested_columns": [column.header for column in facts if column.header not in passed_over],
        "samples": [
            {
                "failure": visit.failure,
                "needs": simulator.needs_of(visit),
                "turns": [
                    {"user": user, "bot": bot, "garbled": turn.received.is_garbled}
                    for turn, (user, bot) in zip(visit.turns, simulator.transcript(visit), strict=True)
                ],
            }
            for visit in findings.samples
        ],
    }
