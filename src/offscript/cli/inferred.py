"""What `new` shows of a table that it has read."""

from collections import defaultdict
from pathlib import Path

from rich import box
from rich.table import Table as Grid

from offscript.cli.terminal import out, printable
from offscript.tables.table import Problem, Table

WORDS_SHOWN, PROBLEMS_SHOWN = 5, 3


def print_inferred(table: Table, folder: Path) -> None:
    spec, on_sale = table.spec, int(table.available.sum())
    count = f"{len(table):,} {spec.item if len(table) == 1 else spec.items}"
    stock = f" ({on_sale:,} on sale)" if on_sale < len(table) else ""
    out.print(
        printable(f"Read {count}{stock}, named {spec.name} and identified by {spec.key or 'name'}."),
        soft_wrap=True,
    )
    grid = Grid("Column", "Kind", "Unit", "Better", "Words", box=box.SIMPLE_HEAD)
    for header, column in table.columns.items():
        own = column.spec
        words = dict.fromkeys(
            [own.label or header, *(own.words or ())[:2], *(own.low or ())[:1], *(own.high or ())[:1]]
        )
        kind = f"{own.kind}, several" if own.split else own.kind
        better = own.better if own.better != "neither" else None
        grid.add_row(
            *(
                printable(cell or "")
                for cell in (header, kind, own.unit, better, ", ".join(list(words)[:WORDS_SHOWN]))
            )
        )
    out.print(grid)

    by_column = defaultdict[str | None, list[Problem]](list)
    for problem in table.problems:
        by_column[problem.column].append(problem)
    for name, problems in by_column.items():
        for problem in problems[:PROBLEMS_SHOWN]:
            print(printable(f"warning: {problem}"))
        if hidden := len(problems[PROBLEMS_SHOWN:]):
            print(
                printable(
                    f"  and {hidden:,} more{f' in {name}' if name else ''}; `offscript check` lists them all"
                )
            )
    print(printable(f"To correct any of this, edit the file in {folder / 'skills'}."))
