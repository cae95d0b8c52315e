import inspect

import pytest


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
def plan_bot(write_plans, open_frozen):
    return lambda files=None, **plans: open_frozen(write_plans(files, **plans))


@pytest.fixture(scope="session")
def advisor(template, open_frozen):
    return open_frozen(template("advisor"))
