import inspect
import re
from pathlib import Path

import pytest

MANUAL = (Path(__file__).parents[2] / "docs/graphs.md").read_text("utf-8")


@pytest.fixture(scope="session")
def write_graph(tmp_path_factory):
    """Writes a bot folder around one graph. `files` maps other paths to their text."""

    def write_graph(text, files=None, folder=None):
        folder = folder or tmp_path_factory.mktemp("graph")
        texts = {"bot.yaml": "format: 1", "skills/support.yaml": text} | (files or {})
        for path, content in texts.items():
            (folder / path).parent.mkdir(exist_ok=True)
            (folder / path).write_text(f"{inspect.cleandoc(chr(10) + content)}\n", "utf-8")
        return folder

    return write_graph


@pytest.fixture(scope="session")
def example():
    """The manual's graph, and its actions.py."""
    return [re.search(rf"```{language}\n(.*?)```", MANUAL, re.S)[1] for language in ("yaml", "python")]


@pytest.fixture(scope="session")
def support(example, write_graph, open_frozen):
    return open_frozen(write_graph(example[0], {"actions.py": example[1]}))
