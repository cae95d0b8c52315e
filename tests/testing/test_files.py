from datetime import datetime
from pathlib import Path

import pytest

from offscript.errors import Place
from offscript.runtime.assembly import Assembly
from offscript.spec.tests import TestsSpec
from offscript.testing import find_faults, read_cases


def one_turn(*lines):
    """A file whose fifth line is the first of these."""
    return "\n".join(["tests:", "- name: t", "  turns:", "  - say: hi", *(f"    {line}" for line in lines)])


@pytest.mark.parametrize(
    "typed",
    ["yes", "no", "4", "1.50", "007", "0x1F", "1e3", "1_000", "True", "null", "~", "=", "19:30", "2027-03-10",
     "2027-02-30", "2027-03-10 15:00:00", "7,500"],
)  # fmt: skip
def test_messages_and_phrases_stay_as_typed(assembly, write, typed):
    write(f"tests:\n- name: t\n  user: null\n  turns:\n  - {typed}\n  - say: {typed}\n    text: {typed}")
    [case] = read_cases(assembly)
    plain, full = case.spec.turns
    assert (case.spec.user, plain.say, full.say, full.text) == (None, typed, typed, (typed,))


def test_values_keep_their_types_but_keys_are_text(assembly, write):
    write(
        one_turn(
            "slots: {name: 3, day: 2027-03-10, at: 2027-03-10T15:00:00+01:00, gift: &yes true}",
            "offer: {key: 007, name: 1.50, values: {2024: 1.50}}",
            "effects: [{key: 1001, row: 1}]",
            "now: 2027-03-11",
        )
    )
    [turn] = read_cases(assembly)[0].spec.turns
    assert turn.slots == {"name": 3, "day": "2027-03-10", "at": "2027-03-10T15:00:00+01:00", "gift": True}
    assert turn.slots["gift"] is True
    assert (turn.offer.key, turn.offer.name, turn.offer.values) == ("007", "1.50", {"2024": 1.5})
    assert (turn.effects, turn.now) == (({"key": "1001", "row": 1},), datetime(2027, 3, 11))


def test_a_merged_turn_keeps_its_assertions(assembly, write):
    write("tests:\n- name: t\n  turns:\n  - &first {say: 1.50, offer: null}\n  - {<<: *first, text: 4}")
    merged = read_cases(assembly)[0].spec.turns[1]
    assert (merged.say, merged.assertions) == ("1.50", ["text", "offer"])


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (one_turn("txet: hi"), 5, "did you mean 'text'?"),
        (one_turn(), 2, "asserts nothing"),
        (one_turn("now: 2027-03-10"), 2, "asserts nothing"),
        (one_turn("text: ' '"), 5, "blank"),
        (one_turn("not_text: []"), 5, "not_text"),
        (one_turn("text:"), 5, "text"),
        (one_turn("slots:"), 5, "slots"),
        (one_turn("text: [three, €1,647]"), 5, "the comma splits €1,647"),
        (one_turn("slots: {total: 7,500}"), 5, "the comma splits 7,500"),
        (one_turn("source: catalogue"), 5, "'catalog'"),
        (one_turn("text: a", "text: b"), 6, "duplicate key"),
        (one_turn("text: a", "now: 2027-02-30"), 6, "not a time"),
        (one_turn("text: a", "now: 2027"), 6, "not a time"),
        (one_turn("calls: [place_ordr]"), 5, "did you mean 'place_order'?"),
        (one_turn("text: a", "actions: {plaec_order: {}}"), 6, "did you mean 'place_order'?"),
        (one_turn("text: a", "actions: {place_order: {returns: a, fails: true}}"), 6, "either"),
        (one_turn("text: a") + "\n  actions: {cancel: {}}", 6, "did you mean 'cancel_order'?"),
        (one_turn("text: a") + "\nactions: {cancel: {}}", 6, "did you mean 'cancel_order'?"),
        (one_turn("text: a") + "\ntz: Berlin", 6, "no time zone"),
        (one_turn("text: a") + "\n  user: ''", 6, "user id"),
        (one_turn("text: a") + "\n  -", 6, "say"),
        (one_turn("text: a") + "\n  - " + "a" * 1001, 6, "longer than 1,000"),
        (one_turn("text: a") + "\n- name: t\n  turns: [{say: a, text: a}]", 6, "line 2 is also called 't'"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_fault_names_its_file_and_line(assembly, write, text, line, cause):
    folder = write(text)
    [fault] = find_faults(assembly)
    assert fault.place.file == folder / "tests/a.yaml"
    assert fault.place.line == line and cause in fault.cause


def test_each_file_is_checked_and_having_none_is_no_fault(assembly, write):
    assert find_faults(assembly) == []
    write(one_turn(), "a.yaml")
    write(one_turn("text: a"), "b.yaml")
    write(one_turn(), "c.yml")
    assert [fault.place.file.name for fault in find_faults(assembly)] == ["a.yaml", "c.yml"]


def test_an_absent_slot_must_name_a_step(assembly, write, monkeypatch):
    steps = {("checkout", path): Place(Path("checkout.yaml")) for path in ("items.size", "address")}
    monkeypatch.setattr(Assembly, "steps", steps)
    write(one_turn("slots: {items.0.size: null, items.1: null, address: null}"))
    assert find_faults(assembly) == []
    write(one_turn("slots:", "  address: null", "  items.0.sise: null"))
    [fault] = find_faults(assembly)
    assert fault.place.line == 7 and "did you mean 'items.size'?" in fault.cause


def test_the_schema_describes_every_key():
    schema = TestsSpec.model_json_schema()
    for model in (schema, *schema["$defs"].values()):
        assert all("description" in field for field in model.get("properties", {}).values())
    assert not any("default" in field for field in schema["$defs"]["TurnSpec"]["properties"].values())
