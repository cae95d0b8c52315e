import re
import shutil
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

from offscript.errors import Place
from offscript.runtime.assembly import Assembly
from offscript.runtime.engine import Engine
from offscript.spec.tests import ConversationSpec, StubSpec, TestsSpec, TurnSpec
from offscript.testing import describe, read_cases, run_case

MANUAL = (Path(__file__).parents[2] / "docs/testing.md").read_text("utf-8")

ONE_OF_EACH = """
    tests:
      - name: A cheap kettle
        turns: [{say: under 30, offer: {key: K1}}]
      - name: A grand kettle
        turns:
          - hello
          - say: over 100
            offer:
              key: K4
              name: Aldo Mini
          - never said
"""


@pytest.fixture
def failures(assembly, write):
    def failures(text):
        write(text)
        results = [run_case(assembly, case) for case in read_cases(assembly)]
        return [describe(result) for result in results if not result.passed]

    return failures


def test_the_clock_and_the_stubs_are_set_by_file_test_and_turn(failures):
    assert not failures("""
        now: 2027-03-10T15:00
        tz: Europe/Berlin
        actions: {cancel_order: {returns: Stubbed.}}
        tests:
          - name: The file's
            turns: [under 30, {say: I'll take it, text: "2027-03-10T15:00:00+01:00", calls: [place_order]}]
          - name: The test's
            now: 2027-07-01T09:00
            tz: Asia/Tokyo
            turns: [under 30, {say: I'll take it, text: "2027-07-01T09:00:00+09:00"}]
          - name: A turn's
            turns:
              - {say: under 30, now: 2027-04-01T08:00, calls: []}
              - {say: I'll take it, text: "2027-04-01T08:00:00+02:00"}
          - name: Merged stubs
            actions: {place_order: {fails: true}}
            turns:
              - under 30
              - {say: I'll take it, effects: [], calls: [place_order]}
              - {say: hello, actions: {place_order: {returns: Ta.}}, calls: []}
              - {say: I'll take it, text: Ta., effects: [{kind: order, key: K1}]}
              - {say: cancel my order, text: Stubbed., calls: [cancel_order]}
    """)


def test_tests_share_neither_orders_nor_stubs_nor_the_real_clock(failures, assembly):
    assert not failures("""
        tests:
          - name: First
            user: u1
            actions: {place_order: {}}
            turns: [over 100, I'll take it, {say: show my orders, text: Dunya}]
          - name: Second
            user: u1
            turns:
              - {say: show my orders, not_text: Dunya, goal: []}
              - under 30
              - {say: I'll take it, text: "2027-01-04T12:00:00+00:00"}
    """)
    assert not assembly.folder.database.exists()


def test_a_failure_shows_what_its_turn_logged(failures):
    [report] = failures("""
        tests:
          - name: Cancelling
            turns: [under 30, I'll take it, {say: cancel my order, effects: [{kind: order.cancelled}]}]
    """)
    assert "error: cancel_order in actions.py failed: OSError('the warehouse is shut')" in report


def test_a_turn_that_raises_fails_only_its_test(failures, monkeypatch):
    monkeypatch.setattr(Engine, "take_turn", lambda *_: 1 / 0)
    assert ["ZeroDivisionError" in report for report in failures(ONE_OF_EACH)] == [True, True]


def test_a_failure_is_reported_with_its_line_and_its_conversation(command, write):
    folder = write(ONE_OF_EACH)
    code, out, err = command(folder)
    assert code == 1
    assert [line for line in out.splitlines() if not line.startswith("  bot › ")] == [
        "FAILED  A grand kettle",
        "  you › hello",
        "  you › over 100",
        f"  {folder / 'tests/a.yaml'}:10: offer.name",
        '    - expected  "Aldo Mini"',
        '    + actual    "Dunya Grand"',
        "",
        "1 passed, 1 failed.",
    ]
    assert err.splitlines() == ["[1/2] passed  A cheap kettle", "[2/2] FAILED  A grand kettle"]


def test_only_picks_tests_by_name(command, write):
    folder = write(ONE_OF_EACH)
    assert command(folder, "--only", "CHEAP")[:2] == (0, "1 passed.\n")
    assert command(folder, "--only", "teapot") == (2, "", "error: no test has 'teapot' in its name\n")


def test_the_seed_fixes_the_wording(command, write):
    folder = write(ONE_OF_EACH)
    assert command(folder) == command(folder)
    assert len({command(folder, "--seed", seed)[1] for seed in range(4)}) > 1


def test_what_an_action_prints_stays_out_of_the_results(command, write):
    _, out, err = command(write("tests: [{name: t, turns: [under 30, {say: I'll take it, text: placed}]}]"))
    assert out == "1 passed.\n" and "placing" in err


def test_a_bot_with_no_tests_is_shown_one_that_works(command, write, assembly):
    code, _, err = command(assembly.folder.root)
    assert code == 2
    assert command(write(err.split("`")[1]))[0] == 0


def test_nothing_runs_while_a_file_is_broken(command, write):
    write(ONE_OF_EACH)
    code, out, err = command(write("tests:\n- name: [", "b.yaml"))
    assert (code, out) == (2, "") and re.fullmatch(r"error: .*b\.yaml:\d: not valid YAML.*\n", err)


def test_junit_and_the_terminal_get_only_text(command, write, tmp_path):
    write(ONE_OF_EACH)
    folder = write(
        r'tests: [{name: "<b>\e", turns: [{say: "<a>&\e[31m\0\uffff [bold]", text: "\e"}]}]', "b.yaml"
    )
    code, out, err = command(folder, "--junit", tmp_path / "new/results.xml")
    assert code == 1 and "[bold]" in out and not re.search("[\x00\x1b]", out + err)
    root = ElementTree.parse(tmp_path / "new/results.xml").getroot()
    counts = [(suite.get("name"), suite.get("tests"), suite.get("failures")) for suite in (root, *root)]
    assert counts == [("offscript", "3", "2"), ("a", "2", "1"), ("b", "1", "1")]
    passed, failed, odd = root.iter("testcase")
    assert (len(passed), failed.get("name"), failed.get("line")) == (0, "A grand kettle", "4")
    assert failed[0].get("message") == 'offer.name: expected "Aldo Mini", got "Dunya Grand"'
    assert "you › <a>&" in odd[0].text


def test_a_junit_file_that_cannot_be_written_is_refused(command, write, tmp_path):
    code, _, err = command(write(ONE_OF_EACH), "--junit", tmp_path)
    assert code == 2 and "cannot be written" in err


def test_steps_that_no_test_reached_are_listed_and_fail_nothing(command, write, monkeypatch):
    paths = ("hello", "thanks", "items.size")
    folder = write("""
        tests:
          - {name: First, turns: [hello, {say: bye, effects: []}]}
          - {name: Second, turns: [{say: thanks, effects: []}]}
    """)
    file = folder / "skills/order.yaml"
    steps = {("order", path): Place(file, line) for line, path in enumerate(paths, start=1)}
    take_turn = Engine.take_turn

    def reaching(engine, message):
        return replace(take_turn(engine, message), reached=frozenset({("order", message.text)}))

    monkeypatch.setattr(Assembly, "steps", steps)
    monkeypatch.setattr(Engine, "take_turn", reaching)
    assert command(folder)[:2] == (
        0,
        f"1 step that no test reached:\n  {file}:3: items.size\n\n2 passed.\n",
    )
    assert command(folder, "--only", "First")[:2] == (0, "1 passed.\n")


def test_the_examples_of_the_manual_pass(shop_folder, tmp_path, monkeypatch):
    examples = dict(re.findall(r"^```(\w+)\n(.*?)^```", MANUAL, re.M | re.S))
    folder = shutil.copytree(shop_folder, tmp_path / "my-shop", ignore=shutil.ignore_patterns("bot.db*"))
    (folder / "tests").mkdir(exist_ok=True)
    (folder / "tests/ordering.yaml").write_text(examples["yaml"], "utf-8")
    monkeypatch.chdir(tmp_path)
    exec(examples["python"] + "test_conversations()", {})


def test_every_key_is_in_the_manual():
    keys = [key for model in (TestsSpec, ConversationSpec, TurnSpec, StubSpec) for key in model.model_fields]
    assert [key for key in keys if not re.search(rf"`{{?{key}[`:]", MANUAL)] == []
