import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from offscript.tables.files.grid import REMEMBERED_CELLS


def test_the_brand_is_not_said_twice(load):
    table = load("Brand,Model\nOrbi,One\nOrbi,ORBI Max\nOrbi,Orbit\n,3310")
    assert list(table.names) == ["Orbi One", "ORBI Max", "Orbi Orbit", "3310"]


def test_a_template_is_plain_substitution(load):
    table = load("Wine name,Year\n{{ 7*7 }},2019.0\nBrut,", name="{{ wine NAME }} ({{Year}})")
    assert list(table.names) == ["{{ 7*7 }} (2019)", "Brut"]
    assert table.spec.name == "{{ Wine name }} ({{Year}})"


def test_a_row_without_a_name_is_reported_and_not_offered(load):
    table = load("Name,Price,Colour\nA,1,Red\n,2,Blue")
    assert list(table.available) == [True, False]
    assert "has no name" in table.problems[0].cause


@pytest.mark.parametrize(
    ("header", "key"),
    [("SKU", "SKU"), ("beer_id", "beer_id"), ("brewery_id", None), ("#", None), ("", None)],
)
def test_only_the_items_own_id_is_its_key(load, header, key):
    assert load(f"{header},Name\n1,A\n2,B", "beers.csv").spec.key == key


def test_a_repeated_id_is_reported_and_told_apart(load):
    table = load("SKU,Name\n1,A\n1,B", key="SKU")
    assert len(set(table.keys)) == 2
    assert "also on line 2" in table.problems[0].cause


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.permutations(["Tee,Red", "Tee,Blue", "Tee,Green", "Cap,Red"]), st.integers(0, 99))
def test_keys_survive_sorting_and_new_prices_and_stock(load, things, shift):
    def keys(things, shift):
        rows = [f"{row},{thing},{row + shift},{shift}" for row, thing in enumerate(things)]
        return dict(zip(things, load("\n".join([",Name,Colour,Price,Stock", *rows])).keys, strict=True))

    assert keys(things, shift) == keys(sorted(things), 1)


def test_a_column_with_too_many_distinct_cells_to_share_is_still_read(load):
    size = REMEMBERED_CELLS * 2
    table = load("SKU,Name,Price\n" + "".join(f"k{row},N,{row % (size - 9)} \n" for row in range(size)))
    assert table.rows[f"k{size - 1}"] == size - 1
    assert list(table.columns["Price"].numbers) == [row % (size - 9) for row in range(size)]
    assert "k-1" not in table.rows
