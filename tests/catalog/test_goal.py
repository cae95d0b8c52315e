import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from offscript.skills.catalog.goal import HISTORY_LENGTH, Constraint, Goal


def price(op, value=None):
    return Constraint("Price", op, value and float(value))


def brand(op, *labels):
    return Constraint("Brand", op, labels)


@pytest.mark.parametrize(
    ("old", "new", "kind", "left"),
    [
        (price("<", 500), price("<", 300), "tighten", [price("<", 300)]),
        (price("<", 300), price("<=", 300), "loosen", [price("<=", 300)]),
        (price("<", 500), price(">", 300), "add", [price("<", 500), price(">", 300)]),
        (price("<", 300), price(">", 500), "replace", [price(">", 500)]),
        (price("low"), price("high"), "replace", [price("high")]),
        (price("<", 300), price("near", 600), "replace", [price("near", 600)]),
        (brand("in", "A"), brand("in", "B"), "replace", [brand("in", "B")]),
        (brand("in", "A", "B"), brand("in", "B"), "tighten", [brand("in", "B")]),
        (brand("in", "A"), brand("not in", "A"), "replace", [brand("not in", "A")]),
        (brand("not in", "A"), brand("not in", "B"), "tighten", [brand("not in", "A", "B")]),
        (brand("not in", "A"), brand("in", "A"), "replace", [brand("in", "A")]),
    ],
)
def test_a_wish_revises_the_one_before_it(old, new, kind, left):
    goal = Goal().with_(old).with_(new)
    assert list(goal.constraints) == left
    assert [change.kind for change in goal.history] == ["add", kind]


def test_a_dropped_wish_stays_in_the_history():
    goal = Goal().with_(price("<", 300)).without("Price")
    assert goal.constraints == ()
    assert (goal.history[-1].kind, goal.history[-1].before) == ("drop", (price("<", 300),))


def test_a_wish_implied_by_use_yields_to_a_stated_one():
    goal = Goal().with_(price("high"))
    assert goal.with_(price("low"), "unless stated") == goal


bounds = st.builds(price, st.sampled_from(["<", "<=", ">", ">="]), st.integers(1, 9))
choices = st.builds(
    lambda op, labels: brand(op, *labels),
    st.sampled_from(["in", "not in"]),
    st.lists(st.sampled_from("ABCD"), min_size=1, max_size=2, unique=True),
)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(bounds | choices, min_size=1, max_size=40))
def test_the_goal_never_contradicts_itself_and_always_holds_the_last_wish(wishes):
    goal = Goal()
    for wish in wishes:
        goal = goal.with_(wish)
        assert any(
            kept == wish or (kept.op == wish.op == "not in" and set(wish.choices) <= set(kept.choices))
            for kept in goal.constraints
        )
        assert any(all(bound.admits(half / 2) for bound in goal.on("Price")) for half in range(21))
        wanted, refused = (
            {label for kept in goal.on("Brand") if kept.op == op for label in kept.choices}
            for op in ("in", "not in")
        )
        assert wanted.isdisjoint(refused)
    assert len(goal.history) <= HISTORY_LENGTH
