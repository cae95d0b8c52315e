"""Wishes mean together what each means alone, in any order and however they are joined."""

from uuid import uuid4

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

# One list for each column, so that no two of the wishes drawn compete.
WISHES = [
    ["under 400", "around 300", "for less than 600", "between 200 and 500", "up to 450", "max 350"],
    ["with a good camera", "with a camera of at least 50 MP"],
    ["with a big battery", "with good battery life", "with a 5000 mAh battery"],
    ["with lots of storage", "with plenty of storage", "with 128 GB of storage or more"],
    ["with a large screen", "with a screen over 6.5 inches"],
    ["with a decent rating", "with a rating above 4"],
    ["under 180 g", "not too heavy"],
    ["in blue"],
    ["from 2025"],
    ["with dual SIM"],
]


def goal_of(shop, message):
    return {str(wish) for wish in shop.send(message, uuid4().hex).goal}


@st.composite
def wish_lists(draw):
    columns = draw(st.lists(st.sampled_from(WISHES), min_size=2, max_size=3, unique_by=id))
    return [draw(st.sampled_from(column)) for column in columns]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(wishes=wish_lists(), joint=st.sampled_from([" ", ", ", " and ", " but "]))
def test_wishes_in_one_message_keep_to_their_own_columns(shop, wishes, joint):
    alone = [goal_of(shop, f"I need a phone {wish}") for wish in wishes]
    assert all(alone)
    assert goal_of(shop, f"I need a phone {joint.join(wishes)}") == set().union(*alone)


@pytest.mark.parametrize(
    ("message", "column"),
    [
        ("a light phone under 180", "Price"),
        ("light, under 180", "Weight"),
        ("lighter than 180", "Weight"),
        ("a big battery, at least 4000", "Battery"),
        ("a good camera under 100", "Price"),
        ("a good camera, at least 48", "Back camera"),
    ],
)
def test_a_bare_figure_is_a_price_unless_it_spells_out_the_wish_before(shopper, message, column):
    shopper.says(message)
    assert [header for header, _, value in shopper.goal if value] == [column]


@pytest.mark.parametrize(
    ("message", "goal"),
    [
        ("my budget is 900 and the battery is too small", {("Price", "<=", 900), ("Battery", ">", 4000)}),
        ("under 900 please the battery is too small", {("Price", "<", 900), ("Battery", ">", 4000)}),
        ("it's too heavy and a bigger battery", {("Weight", "<", 190), ("Battery", ">", 4000)}),
    ],
)
def test_a_complaint_keeps_apart_from_a_wish_with_no_comma_between(shopper, message, goal):
    shopper.says("show me the Aero", message)
    assert shopper.goal == goal


def test_also_adds_a_wish_and_not_always_a_value(at_aero):
    at_aero.says("under 900, also make it black")
    assert ("Colour", "in", frozenset({"Black"})) in at_aero.goal


def test_a_limit_is_no_part_of_a_name(make_bot, shopper_of):
    shopper = shopper_of(
        make_bot("Name,Price,Dual SIM\nOrsa 400 Dual,500,yes\nVelt Go,300,yes\nVelt Up,200,no")
    )
    shopper.says("under 400 dual sim")
    assert shopper.every_match() == {"Velt Go"}
