"""What `new` shows of a table that it has read."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from rich import box
from rich.table import Column
from rich.table import Table as Grid

from offscript.cli.terminal import out, printable
from offscript.spec.catalog import ColumnSpec
from offscript.tables.table import Problem, Table

PROBLEMS_SHOWN = 10


def print_inferred(table: Table, folder: Path) -> None:
    spec, on_sale = table.spec, int(table.available.sum())
    count = f"{len(table):,} {spec.item if len(table) == 1 else spec.items}"
    stock = f" ({on_sale:,} on sale)" if on_sale < len(table) else ""
    print(printable(f"Read {count}{stock}, named {spec.name} and identified by {spec.key or 'name'}."))

    grid = Grid(Column("Column", overflow="fold"), "Kind", "Unit", "Better", "Words", box=box.SIMPLE_HEAD)
    for header, column in table.columns.items():
        own = column.spec
        kind = f"{own.kind}, several" if own.split else own.kind
        better = own.better if own.better != "neither" else None
        grid.add_row(*(printable(cell or "") for cell in (header, kind, own.unit, better, _words(own))))
    out.print(grid)

    for line in _warnings(table.problems):
        print(printable(line))
    print(printable(f"To correct any of this, edit the file in {folder / 'skills'}."))


def _words(column: ColumnSpec) -> str:
    """A sample of the words for a column: two names, or one and a word for each end of its scale."""
    ends = [*(column.low or ())[:1], *(column.high or ())[:1]]
    return ", ".join(dict.fromkeys([*(column.words or ())[: 1 if ends else 2], *ends]))


def _warnings(problems: Sequence[Problem]) -> Iterator[str]:
    """Every problem if they are few, or else the first of each column."""
    if not problems:
        return
    groups = defaultdict[object, list[Problem]](list)
    for index, problem in enumerate(problems):
        groups[index if len(problems) <= PROBLEMS_SHOWN else problem.column].append(problem)
    for first, *rest in groups.values():
        more = f" (and {len(rest):,} more {'in this column' if first.column else 'rows'})" if rest else ""
        yield f"warning: {first.place.file.name}:{first.place.line or 1}: {first.cause}{more}"
    hint = " `offscript check` lists every warning." if len(groups) < len(problems) else ""
    yield f"The rest is usable, and a cell that cannot be read counts as unknown.{hint}\n"
