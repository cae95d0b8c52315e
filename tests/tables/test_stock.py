import pytest


@pytest.mark.parametrize(
    "header",
    [
        "Qty in stock",
        "Units On Hand",
        "QtyOnHand",
        "available_quantity",
        "No. in stock",
        "# left",
        "Current stock level",
        "Inventory count",
        "Avail.",
        "SOH",
        "Bottles Available",
        "Tents available",
        "Rolls in stock",
        "Stock Leeds",
    ],
)
def test_an_item_of_which_none_is_left_is_not_offered(column_of, header):
    assert list(column_of(header, ["4", "0", "12"], "tents.csv").available) == [True, False, True]


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Pack quantity", ["6", "12"]),
        ("Qty on order", ["0", "12"]),
        ("Qty sold", ["0", "12"]),
        ("Days in stock", ["0", "12"]),
        ("Minimum stock", ["0", "5"]),
        ("Sizes available", ["40", "41"]),
        ("Stock #", ["1001", "1002"]),
        ("Parking available", ["yes", "no"]),
        ("Bikes available", ["yes", "no"]),
        ("Stock Android", ["yes", "no"]),
        ("Left hand", ["yes", "no"]),
    ],
)
def test_other_columns_with_the_same_words_are_not_the_stock(column_of, header, cells):
    assert column_of(header, cells, "hotels.csv").columns[header].spec.kind != "stock"


@pytest.mark.parametrize("branches", ["Stock Leeds,Stock York", "Stock (Leeds),Stock (York)"])
def test_one_branch_with_stock_is_enough_unless_the_item_is_withdrawn(load, branches):
    table = load(f"Name,{branches},Status\nA,0,2,active\nB,0,0,active\nC,3,3,discontinued")
    assert list(table.available) == [True, False, False]
