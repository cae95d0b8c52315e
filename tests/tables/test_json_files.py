import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

RECORDS = [
    {
        "name": "Lodge",
        "price": {"double": 70, "single": 50.125},
        "at": [52.2013, 0.1548],
        "tags": ["a, b", "c"],
    },
    {"name": "Inn", "price": {"single": 40}, "parking": True, "tags": None},
]


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("a.json", json.dumps(RECORDS, indent=2)),
        ("a.json", json.dumps({"errors": [{"code": 1}], "data": {"count": 2, "hotels": RECORDS}})),
        ("a.json", "\n".join(map(json.dumps, RECORDS))),
        ("a.jsonl", "\n\n".join(map(json.dumps, RECORDS))),
        ("a.jsonl", json.dumps(RECORDS, indent=2)),
    ],
)
def test_records_are_found_and_flattened(load, values, file, text):
    table = load(text.encode(), file)
    assert list(table.columns) == ["name", "price.double", "price.single", "tags", "parking"]
    assert values(table, "price.single") == [50.125, 40]
    assert values(table, "tags") == [("a, b", "c"), None]
    assert values(table, "parking") == [None, True]
    assert not table.problems


def test_records_may_be_keyed_by_id(load):
    table = load(json.dumps({"h1": RECORDS[0], "h2": RECORDS[1]}), "a.json")
    assert list(table.keys) == ["h1", "h2"]


def test_rows_may_be_lists_under_a_header(load, values):
    assert values(load('[["Name", "Price"], ["A", 1.5], ["B", 2]]', "a.json"), "Price") == [1.5, 2]


def test_a_problem_names_the_line_of_its_record(load):
    table = load('[\n{"name": "A", "price": 1},\n\n{"name": "B", "price": "ask"}\n]', "a.json")
    assert [problem.place.line for problem in table.problems] == [4]


def test_a_broken_line_keeps_its_place(load):
    table = load('{"name": "A"}\n{"name": \n{"name": "C"}', "a.jsonl")
    assert list(table.available) == [True, False, True]
    assert [problem.place.line for problem in table.problems] == [2]


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.floats(0, 1e9).map(lambda number: round(number, 3)), min_size=1, max_size=6))
def test_stored_numbers_are_never_ambiguous(load, values, prices):
    text = json.dumps([{"name": f"n{row}", "price": price} for row, price in enumerate(prices)])
    assert values(load(text, "a.json"), "price") == prices


def test_comments_and_a_code_fence_around_records_are_passed_over(load):
    text = '```json\n// Spring\n[{"name": "# 1"},\n# sold {"name": "B"},\n{"name": "// C"}]\n```'
    assert list(load(text, "products.json").names) == ["# 1", "// C"]
