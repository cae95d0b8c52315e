from typing import get_args, get_type_hints

import pytest

from offscript.runtime import reply as replies
from offscript.spec import tests as spec
from offscript.testing.assertions import differences
from offscript.testing.report import label
from offscript.testing.values import same

REPLY = replies.Reply(
    text="Three  shirts\ncome to €1,647.",
    source="plan",
    focus="checkout",
    asking="address",
    slots={"items.0.quantity": 3.0, "items.0.size": "M", "gift": True},
    goal=[
        {"column": "Price", "op": "<", "value": 500},
        {"column": "Colour", "op": "in", "value": ["red", "black"]},
        {"column": "Weight", "op": "low", "value": None},
    ],
    offer={"key": "K1", "row": 1, "name": "Aero", "match": True, "values": {"Year": 2024, "Size": None}},
    effects=[{"kind": "order", "id": "1", "key": "K1"}, {"kind": "order.cancelled", "id": "2"}],
)
GOAL = [
    {"column": "Weight", "op": "low"},
    {"column": "Colour", "op": "in", "value": ["black", "red"]},
    {"column": "Price", "op": "<", "value": 500.0},
]


def compare(asserted, reply=REPLY):
    return differences(spec.TurnSpec(say="", **asserted), reply, ["reserve", "charge"])


@pytest.mark.parametrize(
    ("asserted", "differing"),
    [
        ({}, []),
        ({"text": ["three shirts COME", "€1,647"], "not_text": "sorry"}, []),
        ({"text": ["three", "four"], "not_text": "SHIRTS"}, ["text.1", "not_text"]),
        ({"source": "plan", "focus": "checkout", "asking": "address"}, []),
        ({"source": "fallback", "focus": None, "asking": None}, ["source", "focus", "asking"]),
        ({"slots": {"items.0.quantity": 3, "address": None, "items.1": None, "gif": None}}, []),
        ({"slots": {"items.0.quantity": 3, "gift": 1, "address": "x"}}, ["slots.gift", "slots.address"]),
        ({"slots": {"gift": None, "items.0": None}}, ["slots.gift", "slots.items.0"]),
        ({"slots": {"items.size": None, "items.1.size": None}}, ["slots.items.size"]),
        ({"slots": {}}, ["slots"]),
        ({"goal": GOAL}, []),
        ({"goal": GOAL[1:]}, ["goal"]),
        ({"goal": [*GOAL, GOAL[0]]}, ["goal"]),
        ({"goal": []}, ["goal"]),
        ({"offer": {}}, []),
        ({"offer": {"name": "Aero", "values": {"Year": 2024, "Size": None}}}, []),
        (
            {"offer": {"key": "K1", "match": False, "values": {"Sise": None}}},
            ["offer.match", "offer.values.Sise"],
        ),
        ({"offer": None}, ["offer"]),
        ({"effects": [{"key": "K1"}, {}]}, []),
        ({"effects": [{"kind": "order.cancelled"}, {"kind": "order"}]}, ["effects.0.kind", "effects.1.kind"]),
        ({"effects": [{"kind": "order"}]}, ["effects"]),
        ({"effects": []}, ["effects"]),
        ({"calls": ["reserve", "charge"]}, []),
        ({"calls": ["charge", "reserve"]}, ["calls"]),
        ({"calls": []}, ["calls"]),
    ],
    ids=str,
)
def test_only_what_differs_is_reported(asserted, differing):
    assert list(map(label, compare(asserted))) == differing


def test_a_bare_reply_has_nothing_and_no_offer():
    bare = replies.Reply(text="", source="rule")
    nothing = {"focus": None, "asking": None, "slots": {}, "goal": [], "offer": None, "effects": []}
    assert compare(nothing, bare) == []
    assert [found.actual for found in compare({"offer": {}}, bare)] == ["no offer"]


def test_a_goal_shows_only_the_wishes_that_differ():
    [found] = compare({"goal": [*GOAL[:2], {"column": "Price", "op": "<=", "value": 500}]})
    assert (found.expected, found.actual) == ("Price <= 500 (besides the wishes that agree)", "Price < 500")


@pytest.mark.parametrize(
    ("expected", "actual", "equal"),
    [
        (7500, 7500.0, True),
        (0.3, 0.1 + 0.2, True),
        (1_000_000_000, 1_000_000_000.01, False),
        (True, 1, False),
        (0, False, False),
        ([{"a": True}], [{"a": 1}], False),
        ("4", 4, False),
        ("2027-03-11", "2027-03-11", True),
        ("2027-03-11", "2027-03-11T00:00:00", False),
        ("2027-03-11 07:00", "2027-03-11T07:00:00+01:00", True),
        ("2027-03-11T06:00:00Z", "2027-03-11T07:00:00+01:00", True),
        ("2027-03-11T07:00:00Z", "2027-03-11T07:00:00+01:00", False),
        ("19:00", "19:00:00", True),
    ],
)
def test_values_are_compared_by_meaning(expected, actual, equal):
    assert same(expected, actual) is equal


def test_a_test_can_name_every_source_and_op():
    assert get_args(spec.Source) == get_args(replies.Source)
    assert get_args(spec.Op) == get_args(get_type_hints(replies.Wish)["op"])
