import io
import json
import logging
import os
import subprocess
import sys
from dataclasses import dataclass

import pytest

from offscript.cli import main


@dataclass(frozen=True)
class Result:
    code: int
    out: str
    err: str

    @property
    def replies(self):
        assert self.code == 0, self.err
        return [json.loads(line) for line in self.out.splitlines()]

    def refusal(self, code=2):
        """The one line of a command that refused its input."""
        assert (self.code, self.out) == (code, ""), self.err
        [line] = self.err.splitlines()
        assert line.startswith("error: ")
        return line


def _typed(say):
    return say if isinstance(say, bytes) else "".join(f"{line}\n" for line in say).encode()


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs a command in this process. `say` is its input: lines, or bytes."""
    monkeypatch.setattr(logging.getLogger("offscript"), "handlers", [])

    def run(*arguments, say=()):
        monkeypatch.setattr(sys, "argv", ["offscript", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(_typed(say)), newline="\n"))
        capsys.readouterr()
        with pytest.raises(SystemExit) as ended:
            main()
        return Result(ended.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def spawn():
    """Runs a command in a process of its own, after the Python code `first`, with more in its environment."""

    def spawn(*arguments, say=(), first="", **environment):
        done = subprocess.run(
            [sys.executable, "-c", f"{first}\nfrom offscript.cli import main; main()", *map(str, arguments)],
            input=_typed(say),
            capture_output=True,
            env=os.environ | {name: str(value) for name, value in environment.items()},
        )
        return Result(done.returncode, done.stdout.decode(), done.stderr.decode())

    return spawn


@pytest.fixture
def folder(make_folder, kettles):
    return make_folder(kettles)
