import inspect
from datetime import datetime
from uuid import uuid4
from zoneinfo import ZoneInfo

import pytest

from offscript import scaffold

NOW = datetime(2027, 3, 10, 15, tzinfo=ZoneInfo("Europe/Berlin"))


class Talk:
    """One conversation. `says` takes turns and gives the last reply."""

    def __init__(self, bot, *messages):
        self.bot, self.conversation, self.replies = bot, uuid4().hex, []
        if messages:
            self.says(*messages)

    def says(self, *messages):
        self.replies += [self.bot.send(message, self.conversation) for message in messages]
        return self.replies[-1]

    def changes(self, message):
        """The slots that a message changes, with None for those that it clears."""
        before, after = self.replies[-1].slots, self.says(message).slots
        return {path: after.get(path) for path in before | after if before.get(path) != after.get(path)}

    def __getattr__(self, field):
        return getattr(self.replies[-1], field)


@pytest.fixture(scope="session")
def talk():
    return Talk


@pytest.fixture(scope="session")
def write_plans(tmp_path_factory):
    """Writes a bot folder of plans, given by name. `files` maps other paths to their text."""

    def write_plans(files=None, folder=None, **plans):
        folder = folder or tmp_path_factory.mktemp("plans")
        skills = {
            f"skills/{name}.yaml": f"kind: plan\n{inspect.cleandoc(text)}" for name, text in plans.items()
        }
        for path, text in ({"bot.yaml": "format: 1"} | skills | (files or {})).items():
            (folder / path).parent.mkdir(exist_ok=True)
            (folder / path).write_text(f"{inspect.cleandoc(text) if path not in skills else text}\n", "utf-8")
        return folder

    return write_plans


@pytest.fixture(scope="session")
def open_frozen(open_bot):
    """Opens a bot whose clock stands at Wednesday 10 March 2027, 15:00 in Berlin."""
    return lambda folder, **options: open_bot(folder, **{"clock": lambda: NOW} | options)


@pytest.fixture(scope="session")
def plan_bot(write_plans, open_frozen):
    return lambda files=None, **plans: open_frozen(write_plans(files, **plans))


@pytest.fixture(scope="session")
def template(tmp_path_factory):
    """Copies a template to a fresh folder."""

    def template(name):
        scaffold.from_template(folder := tmp_path_factory.mktemp(name), name)
        return folder

    return template


@pytest.fixture(scope="session")
def advisor(template, open_frozen):
    return open_frozen(template("advisor"))
