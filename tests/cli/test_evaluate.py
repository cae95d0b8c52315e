import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

PROJECT = Path(__file__).parents[1] / "rasa/projects/bikes"
TRAIN = {
    "weather": [
        "will it rain today",
        "is it sunny outside",
        "how cold is it tomorrow",
        "what's the forecast",
        "any snow this week",
    ],
    "music": [
        "play some jazz",
        "put on a song",
        "I want to hear the piano",
        "skip this track",
        "turn the music up",
    ],
    "food <&>": [
        "order a pizza",
        "I am hungry",
        "find me some lunch",
        "get me a burger",
        "what's for dinner",
    ],
}


def table(path, rows, header="text,label"):
    path.write_text("\n".join([header, *map(",".join, rows)]), "utf-8")
    return path


@pytest.fixture
def rows():
    return [(text, label) for label, texts in TRAIN.items() for text in texts]


def scores(result):
    assert result.code == 0, result.err
    return json.loads(result.out)


def test_a_test_file_gives_the_fixed_scores(run, rows, tmp_path):
    held_out = [
        ("is a storm coming", "weather"),
        ("play a rock song", "music"),
        ("will it rain today", "music"),
        ("I need a pizza", "food <&>"),
        ("how do I file my taxes", "out_of_scope"),
        ("play some jazz please", "out_of_scope"),
    ]
    found = scores(
        run(
            "evaluate",
            "--train",
            table(tmp_path / "a.csv", rows),
            "--test",
            table(tmp_path / "b.csv", held_out),
            "--json",
        )
    )
    assert (found["accuracy"], found["in_scope_accuracy"], found["out_of_scope_recall"]) == (0.75, 0.75, 0.5)
    assert found["train_seconds"] > 0 and found["entity_f1"] is None
    assert found["intents"]["music"] == {"precision": 0.5, "recall": 0.5, "f1": 0.5, "support": 2}
    assert found["suspects"][0]["place"] == f"{tmp_path / 'b.csv'}:4"


def test_cross_validation_finds_the_mislabelled_row_and_draws_it(run, rows, tmp_path):
    path = table(tmp_path / "a.csv", [*rows, ("will it be rainy or sunny tomorrow", "music")])
    result = run("evaluate", "--train", path, "--plot", tmp_path / "c.svg")
    assert (
        f"{path}:17: 'will it be rainy or sunny tomorrow' is under music, but reads as weather" in result.out
    )
    texts = [element.text for element in ElementTree.parse(tmp_path / "c.svg").iter()]
    assert "food <&>" in texts and "music taken for weather: 1" in texts


def test_repeats_are_not_scored_by_a_model_that_has_seen_them(run, tmp_path):
    odd = [
        ("red apples", "a"),
        ("quantum field theory", "a"),
        ("green apples", "b"),
        ("the treaty of Utrecht", "b"),
    ]
    assert scores(run("evaluate", "--train", table(tmp_path / "a.csv", odd * 5), "--json"))["accuracy"] <= 0.5


def test_a_spreadsheets_habits_change_nothing(run, rows, tmp_path):
    odd = tmp_path / "odd.csv"
    odd.write_text(
        "\r\n".join(["Our log", "", "Intent;Text", *(f"{label}; {text}" for text, label in rows), ";"]),
        "utf-16",
    )
    clean, other = (
        scores(run("evaluate", "--train", path, "--json")) for path in (table(tmp_path / "a.csv", rows), odd)
    )
    assert clean["confusions"] == other["confusions"]


def test_rasa_data_is_scored_with_its_entities(run):
    found = scores(run("evaluate", "--train", PROJECT, "--test", PROJECT / "data/nlu.yml", "--json"))
    assert (
        found["accuracy"] == 1 and found["entities"]["station"]["support"] == 9 and found["entity_f1"] > 0.9
    )


def test_a_label_is_one_whatever_its_case(run, rows, tmp_path):
    train = table(tmp_path / "a.csv", [*rows, ("any wind today", "Weather")])
    test = table(tmp_path / "b.csv", [("is it raining", "WEATHER"), ("fix my bicycle chain", "Out of scope")])
    found = scores(run("evaluate", "--train", train, "--test", test, "--json"))
    assert (found["accuracy"], found["out_of_scope_recall"]) == (1, 1)


def test_a_score_that_means_little_is_warned_of(run, rows, tmp_path):
    every, one = table(tmp_path / "a.csv", [*rows, ("hi", "greet")]), table(tmp_path / "b.csv", rows[:5])
    assert "a.csv:17: this is the only example of 'greet'" in run("evaluate", "--train", every).err
    assert "only one intent" in run("evaluate", "--train", one).err
    assert "5 of the 5 test sentences are also" in run("evaluate", "--train", every, "--test", one).err


def test_a_log_may_disagree_with_itself(run, rows, tmp_path):
    result = run("evaluate", "--train", table(tmp_path / "a.csv", [*rows, ("Play some jazz", "weather")]))
    assert result.code == 0 and "a.csv:17: 'Play some jazz' is under 'weather', and at" in result.err


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        (
            "a.csv",
            "words,label\nhi,greet\nho,greet",
            "needs a column headed 'text', but has 'words', 'label'",
        ),
        ("a.csv", "text,label\nhi,greet\nbye,\nho,greet", "a.csv:3: this example has no label"),
        ("a.csv", "text,label\nhi,greet\n,bye\nho,greet", "a.csv:3: the intent 'bye' has no examples"),
        ("a.csv", "text,label\nhi,greet\nbye,leave", "needs an intent with two examples"),
        ("a.yml", "version: '3.1'", "has no examples"),
        ("a.yml", "nlu:\n- intent: a\n  examples: |\n    - hi\n\n    - [x](y", "a.yml:6: the mark"),
        ("a.yml", "nlu:\n- intent: a\n  examples: |\n    - hi\n    ho", "a.yml:5: each example begins with"),
        (
            "a.yml",
            "nlu:\n- intent: a\n  examples: |\n    - hi\n- intent: b\n  examples: |\n    - hi",
            "a.yml:7: 'hi' is under 'b'",
        ),
        (
            "a.yml",
            "nlu:\n- intent: a\n  examples: |\n    - hi\n- intent: b",
            "a.yml:5: the intent 'b' has no examples",
        ),
    ],
)
def test_bad_examples_are_refused_by_line(run, tmp_path, name, content, cause):
    (tmp_path / name).write_text(content)
    assert cause in run("evaluate", "--train", tmp_path / name).refusal()


def test_new_imports_a_project_and_lists_the_rest(run, tmp_path):
    result = run("new", tmp_path / "bot", "--rasa", PROJECT)
    listed = (tmp_path / "bot/not-imported.txt").read_text().splitlines()
    assert result.code == 0 and len(listed) == 2 and all(line in result.out for line in listed)
    assert run("check", tmp_path / "bot").code == 0
    assert "not a Rasa project" in run("new", tmp_path / "other", "--rasa", tmp_path).refusal()
    assert not (tmp_path / "other").exists()
