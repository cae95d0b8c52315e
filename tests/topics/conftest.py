import shutil
from inspect import cleandoc
from pathlib import Path

import pytest

from offscript.runtime.assembly import Assembly

PARLOUR = Path(__file__).parents[1] / "support/parlour"


@pytest.fixture(scope="session")
def trained(tmp_path_factory):
    """A small bot that chats, whose sub-dialogues say their own names."""
    folder = shutil.copytree(PARLOUR, tmp_path_factory.mktemp("parlour") / "bot")
    Assembly(folder)
    return folder


@pytest.fixture(scope="session")
def edited(trained, tmp_path_factory):
    """A copy of it. Each file is given its new text, or a pair of an old and a new part."""

    def edited(files):
        folder = tmp_path_factory.mktemp("parlour") / "bot"
        shutil.copytree(trained, folder, ignore=shutil.ignore_patterns("bot.db*"))
        for name, change in files.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(change, tuple):
                assert change[0] in path.read_text("utf-8")
            text = path.read_text("utf-8").replace(*change) if isinstance(change, tuple) else cleandoc(change)
            path.write_text(text, "utf-8")
        return folder

    return edited


@pytest.fixture(scope="session")
def parlour(trained, open_bot):
    return open_bot(trained)
