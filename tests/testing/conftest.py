import inspect
import logging
import shutil
import sys

import pytest

from offscript.cli import main
from offscript.runtime.assembly import Assembly

ACTIONS = """
    def place_order(order):
        print("placing")
        return f"Placed at {order.placed_at.isoformat()}."

    def cancel_order(order):
        raise OSError("the warehouse is shut")
"""


@pytest.fixture(scope="session")
def assembly(make_folder, kettles):
    hooks = "on_accept: place_order\non_cancel: cancel_order"
    return Assembly(make_folder(kettles, skill_yaml=hooks, files={"actions.py": ACTIONS}))


@pytest.fixture
def write(assembly):
    """Writes a test file into the kettle shop, which starts with none, and gives the shop's folder."""
    tests = assembly.folder.root / "tests"
    shutil.rmtree(tests, ignore_errors=True)

    def write(text, name="a.yaml"):
        tests.mkdir(exist_ok=True)
        (tests / name).write_text(inspect.cleandoc(text) + "\n", "utf-8")
        return tests.parent

    return write


@pytest.fixture
def command(monkeypatch, capsys):
    """Runs `offscript test` in this process, and gives its exit code, stdout and stderr."""
    monkeypatch.setattr(logging.getLogger("offscript"), "handlers", [])

    def command(*arguments):
        monkeypatch.setattr(sys, "argv", ["offscript", "test", *map(str, arguments)])
        capsys.readouterr()
        with pytest.raises(SystemExit) as ended:
            main()
        return (ended.value.code or 0, *capsys.readouterr())

    return command
