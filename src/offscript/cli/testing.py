"""`offscript test`: run a bot's conversation tests."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from offscript.cli.terminal import Folder, printable, warn
from offscript.errors import OffscriptError


def test(
    folder: Folder,
    junit_file: Annotated[
        Path | None, typer.Option("--junit", metavar="FILE", help="Also write the results as JUnit XML.")
    ] = None,
    only: Annotated[
        str, typer.Option(metavar="TEXT", help="Run the tests with this in their name.", show_default=False)
    ] = "",
    seed: Annotated[int, typer.Option(metavar="N", help="Another choice of wording.")] = 0,
) -> None:
    """Run the conversations in a bot's tests folder."""
    from offscript.testing import run_tests
    from offscript.testing.junit import junit
    from offscript.testing.report import summarise

    # What actions.py prints must not get in among the results.
    with redirect_stdout(sys.stderr):
        run = run_tests(folder, only=only, seed=seed, report=warn)
    print(printable(summarise(run)), flush=True)
    if junit_file:
        try:
            junit_file.parent.mkdir(parents=True, exist_ok=True)
            junit_file.write_bytes(junit(run))
        except OSError as error:
            raise OffscriptError(f"--junit: {junit_file} cannot be written: {error.strerror}") from error
    if run.failed:
        raise typer.Exit(1)
