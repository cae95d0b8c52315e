import shutil
from pathlib import Path

import pytest
from publisher import Publisher

SKILL = "skills/products.yaml"
START = "kind: catalog\ntable: products.csv\n"

BROKEN = {
    "bad YAML": ("bot.yaml", "format: 1\nname: [a\n", "bot.yaml:", "not valid YAML"),
    "misspelt key": ("bot.yaml", "format: 1\nreplys: {}\n", "bot.yaml:2", "did you mean 'replies'"),
    "wrong type": ("bot.yaml", "max_message_length: lots\n", "bot.yaml:1", "'lots'"),
    "unknown reply": ("bot.yaml", "replies:\n  gret: Hi\n", "bot.yaml:2", "did you mean 'greet'"),
    "unknown fact": ("bot.yaml", "replies:\n  greet: '{{ shpo }}'\n", "bot.yaml:2", "did you mean 'shop'"),
    "bad template": ("bot.yaml", "replies:\n  greet: '{{ shop'\n", "bot.yaml:2", "not a valid template"),
    "unknown filter": ("bot.yaml", "replies:\n  greet: '{{ shop | loud }}'\n", "bot.yaml:2", "loud"),
    "unknown cue": ("bot.yaml", "cues:\n  belov: [south of]\n", "bot.yaml:2", "did you mean 'below'"),
    "unknown act": ("bot.yaml", "examples:\n  acept: {neutral: [ok]}\n", "bot.yaml:2", "mean 'accept'"),
    "no kind": (SKILL, "table: products.csv\n", "products.yaml:1", "'kind' is required"),
    "misspelt kind": (SKILL, "kind: catalogue\n", "products.yaml:1", "did you mean 'catalog'"),
    "no such table": (SKILL, "kind: catalog\ntable: gone.csv\n", "products.yaml:2", "gone.csv"),
    "misspelt column": (SKILL, START + "columns:\n  Color: {}\n", "products.yaml:4", "did you mean 'Colour'"),
    "misspelt key column": (SKILL, START + "key: SKUs\n", "products.yaml:3", "did you mean 'SKU'"),
    "column of a use": (SKILL, START + "uses: [{when: [tea], want: {Size: high}}]", "yaml:3", "'Size'"),
    "no such function": (SKILL, START + "on_accept: place\n", "products.yaml:3", "no function 'place'"),
    "two skills of one name": ("skills/products.yml", START, "products.yml", "another skill"),
    "bad Python": ("actions.py", "x = 1\ndef place(:\n", "actions.py:2", "not valid Python"),
    "failing import": ("actions.py", "x = 1\nimport no_such_module\n", "actions.py:2", "no_such_module"),
    "exit on import": ("actions.py", "raise SystemExit(0)\n", "actions.py:1", "SystemExit"),
    "binary Python": ("actions.py", "\0\0\0", "actions.py", "null bytes"),
    "empty catalog": ("products.csv", "", "products.csv", ""),
    "header-only catalog": ("products.csv", "Name,Price\n", "products.csv", ""),
    "binary catalog": ("products.csv", "\0\1\2\3" * 100, "products.csv", ""),
}


@pytest.mark.parametrize("case", BROKEN)
def test_a_fault_is_one_line_with_its_place_and_cause(run, folder, case):
    file, content, place, cause = BROKEN[case]
    (folder / file).write_text(content)
    line = run("check", folder).refusal(code=1)
    assert place in line and cause in line
    assert (folder / file).read_text() == content


@pytest.mark.parametrize("command", ["chat", "train"])
@pytest.mark.parametrize("case", ["bad YAML", "misspelt key column", "bad Python", "binary catalog"])
def test_to_other_commands_a_broken_bot_is_unusable_input(run, folder, command, case):
    file, content, place, _ = BROKEN[case]
    (folder / file).write_text(content)
    assert place in run(command, folder).refusal(code=2)


def test_a_bot_needs_a_skill(run, folder):
    shutil.rmtree(folder / "skills")
    assert "no skill" in run("check", folder).refusal(code=1)


def test_unreadable_cells_are_warnings_and_all_are_listed(run, make_folder):
    rows = (f"Kettle {row},{row + 10 if row % 10 else 'on request'}\n" for row in range(200))
    checked = run("check", make_folder("Name,Price\n" + "".join(rows)))
    assert checked.code == 0
    assert checked.out.count("on request") == 20 and "products.csv:192:" in checked.out


@pytest.mark.parametrize("command", ["chat", "check", "train", "orders"])
def test_a_folder_that_is_no_bot_is_unusable_input(run, tmp_path, command):
    assert "not a bot folder" in run(command, tmp_path).refusal(code=2)
    assert list(tmp_path.iterdir()) == []


def test_train_fetches_the_feeds_that_are_due(run, folder, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with Publisher() as publisher:
        (folder / "bot.yaml").write_text(f"format: 1\nfeeds: [{{url: '{publisher.url}'}}]")
        assert "new entries" in run("train", folder).err
        assert "new entries" not in run("train", folder).err and len(publisher.answered) == 1


def test_train_learns_a_bots_own_examples_once(run, folder):
    sentence = "purple monkey dishwasher"
    (folder / "bot.yaml").write_text(f"examples: {{thank: {{positive: [{sentence}, {sentence}!]}}}}")
    first, second = run("train", folder), run("train", folder)
    assert (first.code, second.code) == (0, 0)
    assert "Learning" in first.err and second.err == ""
    assert "(thank " in run("chat", folder, "--debug", say=[sentence]).out


@pytest.mark.parametrize("name", ["bot", "catalog", "plan", "faq", "tests", "reply"])
def test_the_published_schemas_are_current(run, name):
    published = Path(__file__).parents[2] / "docs" / "schemas" / f"{name}.json"
    assert run("schema", name).out == published.read_text(), "run `make schemas`"


@pytest.mark.parametrize("arguments", [["dance"], ["chat"], ["chat", ".", "--seed", "x"], ["schema", "x"]])
def test_a_wrong_command_line_is_unusable_input(run, arguments):
    assert run(*arguments).code == 2


def test_help_loads_no_heavy_library(spawn):
    block = "import sys; sys.modules.update(onnxruntime=None, sqlalchemy=None, sklearn=None, numpy=None)"
    helped = spawn("--help", first=block)
    assert helped.code == 0
    assert all(command in helped.out for command in ("new", "chat", "check", "train", "orders", "schema"))
