"""`offscript simulate`: how the bot does with simulated shoppers."""

import json
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console
from rich.progress import track

from offscript.cli.terminal import Folder, out, printable, warn
from offscript.errors import OffscriptError

if TYPE_CHECKING:
    from offscript.simulation.simulator import Simulator
    from offscript.simulation.tally import Tally

MAX_DIALOGUES = 1_000_000

CAUSES = {
    "misheard": "left after being misunderstood",
    "ignored": "left after questions or acceptances went unanswered",
    "repeated": "left after being asked or offered the same again",
    "irrelevant": "left after being told what they had not asked",
    "interrogated": "left after too many questions",
    "wrong item": "bought an item that fails one of their needs",
    "unasked order": "had an item ordered that they had not accepted",
    "closed early": "were sent away with nothing",
    "out of turns": "had nothing after 20 turns",
}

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
    as_json: Annotated[bool, typer.Option("--json", help="Write one JSON object.")] = False,
) -> None:
    """Send simulated shoppers to the bot, and report how many get what they came for. Nothing is stored."""
    from offscript.runtime.assembly import Assembly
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
    found |= _findings(Tally.of(shown), simulator)
    if as_json:
        print(json.dumps(found, indent=2))
    else:
        out.print(printable("\n".join(_lines(found))), soft_wrap=True)


def _findings(tally: "Tally", simulator: "Simulator") -> dict[str, Any]:
    return {
        "dialogues": tally.dialogues,
        "success_rate": tally.success_rate,
        "mean_turns": tally.mean_turns,
        "mean_reward": tally.mean_reward,
        "failures": [{"cause": cause, "count": count} for cause, count in tally.failures],
        "samples": [
            {
                "failure": visit.failure,
                "needs": simulator.needs_of(visit),
                "turns": [{"user": user, "bot": bot} for user, bot in simulator.transcript(visit)],
            }
            for visit in tally.samples
        ],
    }


def _lines(found: dict[str, Any]) -> list[str]:
    lines = []
    for sample in found["samples"]:
        ending = f"A failure ({sample['failure']})" if sample["failure"] else "A success"
        lines.append(f"{ending}. The shopper's real needs: {'; '.join(sample['needs']) or 'none'}.")
        for turn in sample["turns"]:
            lines += [f"  shopper: {turn['user']}", f"      bot: {' '.join(turn['bot'].split())}"]
        lines.append("")
    how = "in text" if found["text"] else f"as moves, {found['noise']:.0%} of them misheard"
    lines += [
        f"Shoppers: {found['dialogues']:,}, heard {how}. Skill: {found['skill']}. Policy: {found['policy']}.",
        f"Success rate  {found['success_rate']:.3f}",
        f"Mean turns    {found['mean_turns']:.2f}",
        f"Mean reward   {found['mean_reward']:.1f}",
    ]
    if found["failures"]:
        lines.append("Of those who failed:")
        lines += [f"  {one['count']:,} {CAUSES[one['cause']]} ({one['cause']})" for one in found["failures"]]
    if not (found["text"] or found["noise"]):
        lines.append("Here the bot understood every message. To test its reading too, add --text.")
    return lines
