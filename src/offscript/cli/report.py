"""`offscript report`: how much the bot has done without a person."""

import json
from contextlib import closing
from dataclasses import asdict
from statistics import fmean
from typing import Annotated, Any

import typer
from rich import box
from rich.table import Column, Table
from rich.text import Text

from offscript.cli.terminal import Database, Folder, out, printable


def report(
    folder: Folder,
    as_json: Annotated[bool, typer.Option("--json", help="Write one JSON object.")] = False,
    db: Database = None,
) -> None:
    """Score the logged conversations: how many the bot completed (E2E), and answered at all (AOR)."""
    from offscript.spec.folder import BotFolder
    from offscript.store import Store, ratings, scores

    default = BotFolder.open(folder).database
    with closing(Store(db or default)) as store, store.reading() as log:
        found = asdict(scores.overall(log)) | {"handoffs": scores.handoff_counts(log)}
        found |= {"ratings": asdict(ratings.overall(log))}
        found |= {"variants": {name: asdict(one) for name, one in ratings.by_variant(log).items()}}
        days = [{"day": day, **asdict(one)} for day, one in scores.by_day(log).items()]
    means = {name: fmean(day[name] for day in days) if days else None for name in ("e2e", "aor")}
    found |= {"daily_mean": means, "days": days}
    if as_json:
        print(json.dumps(found, indent=2))
    elif found["conversations"] and days:
        _print(found)
        if found["ratings"]["rated"] or found["variants"]:
            _print_ratings(found["variants"] | {"Whole log": found["ratings"]})
    else:
        out.print("No conversations have been logged, so there are no scores yet.")


def _print(found: dict[str, Any]) -> None:
    figures = (Column(name, justify="right") for name in ("Conversations", "Turns", "E2E", "AOR"))
    table = Table("Day (UTC)", *figures, box=box.SIMPLE_HEAD)
    for day in found["days"]:
        table.add_row(day["day"], *_cells(day))
    table.add_row("Mean of the days", *_cells(found["daily_mean"]))
    table.add_row("Whole log", *_cells(found))
    out.print(table)
    out.print("E2E: the share of conversations in which a task was completed, with no operator.")
    out.print("AOR: the share in which the bot gave at least one answer of its own.")
    handoffs = found["handoffs"]
    out.print(f"Hand-offs: {handoffs['total']:,}, of which operators took {handoffs['claimed']:,}.")
    for kind in ("reason", "ending"):
        if counts := handoffs[f"by_{kind}"]:
            out.print(f"  By {kind}: {', '.join(f'{name} {count:,}' for name, count in counts.items())}")


def _print_ratings(rows: dict[str, dict[str, Any]]) -> None:
    figures = (
        Column(name, justify="right") for name in ("Conversations", "Rated", "Mean rating", "Standard error")
    )
    table = Table("Variant", *figures, box=box.SIMPLE_HEAD)
    for name, one in rows.items():
        means = ("" if one[key] is None else f"{one[key]:.2f}" for key in ("mean", "standard_error"))
        table.add_row(Text(printable(name)), f"{one['conversations']:,}", f"{one['rated']:,}", *means)
    out.print(table)


def _cells(scores: dict[str, Any]) -> list[str]:
    counts = [f"{scores[name]:,}" if name in scores else "" for name in ("conversations", "turns")]
    return [*counts, f"{scores['e2e']:.3f}", f"{scores['aor']:.3f}"]
