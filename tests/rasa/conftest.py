import inspect
from pathlib import Path

import pytest

from offscript import scaffold


@pytest.fixture(scope="session")
def imported(tmp_path_factory):
    """Imports a project, given as its files' texts. Gives the folder, and the omissions by relative path."""

    def imported(files):
        root = tmp_path_factory.mktemp("rasa")
        for path, text in files.items():
            (root / "project" / path).parent.mkdir(parents=True, exist_ok=True)
            (root / "project" / path).write_text(inspect.cleandoc(f"\n{text}") + "\n", "utf-8")
        omissions = scaffold.from_rasa(root / "bot", root / "project")
        return root / "bot", [line.replace(f"{root}/project/", "") for line in omissions]

    return imported


@pytest.fixture(scope="session")
def bikes(tmp_path_factory, open_frozen):
    scaffold.from_rasa(folder := tmp_path_factory.mktemp("bikes"), Path(__file__).parent / "projects/bikes")
    return open_frozen(folder)
