import inspect
import re
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture(scope="session")
def manual():
    """The files that the manual's two pages show, which make one bot."""
    pages = ((DOCS / name).read_text("utf-8") for name in ("nlu.md", "responses.md"))
    return {
        path: text for page in pages for path, text in re.findall(r"```\w+\n# (\S+)\n(.*?)```", page, re.S)
    }


@pytest.fixture(scope="session")
def write_bot(manual, tmp_path_factory):
    """The manual's bot, with some files replaced or added."""

    def write_bot(files=None):
        folder = tmp_path_factory.mktemp("parcels")
        own = {path: inspect.cleandoc(f"\n{text}") + "\n" for path, text in (files or {}).items()}
        for path, text in (manual | own).items():
            (folder / path).parent.mkdir(exist_ok=True)
            (folder / path).write_text(text, "utf-8")
        return folder

    return write_bot


@pytest.fixture(scope="session")
def parcels(write_bot, open_frozen):
    return open_frozen(write_bot())
