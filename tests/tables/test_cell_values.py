import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from offscript.tables.cells.numbers import read_number, split_amount
from offscript.tables.columns import MAX_PROBLEMS


@pytest.mark.parametrize(
    ("header", "cells", "unit", "expected"),
    [
        ("Price", ["1.499,00 €", "€ 12", "599,-", "free"], "EUR", [1499, 12, 599, 0]),
        ("Price", ["$1,499.00", "USD 5", "$1.2k", "from $9"], "USD", [1499, 5, 1200, 9]),
        ("Price", ["1 499", "1'499.50", "1\u202f000", "n/a"], None, [1499, 1499.5, 1000, None]),
        ("Price", ["₹1,49,900", "Rs. 999/-"], "INR", [149900, 999]),
        ("Price", ["1.299", "899"], None, [1299, 899]),
        ("Altitude (m)", ["1,900", "1,650"], "m", [1900, 1650]),
        ("price_usd", ["5", "6.5"], "USD", [5, 6.5]),
        ("Price/kg", ["5", "6"], None, [5, 6]),
        ("Weight (kg)", ["2", "500 g", "ca. 1,5kg"], "kg", [2, 0.5, 1.5]),
        ("Weight", ["1 lb", "2 lb 8 oz", "3 lbs"], "lb", [1, 2.5, 3]),
        ("RAM GB", ["8", "512MB"], "GB", [8, 0.5]),
        ("Storage", ["512GB SSD", "256 GB", "1TB"], "GB", [512, 256, 1000]),
        ("Duration", ["1h 30m", "45 min", "50 mins"], "min", [90, 45, 50]),
        ("Width", ["1 1/2 in", "2¼ in"], "in", [1.5, 2.25]),
        ("Rating", ["4.5/5", "4 out of 5", "3"], None, [4.5, 4, 3]),
        ("Lowest", ["-5 °C", "−12°C"], "°C", [-5, -12]),
        ("Gauge", ["20 stitches", "18 stitches"], "stitches", [20, 18]),
        ("abv", ["0.05", "0.066"], "fraction", [0.05, 0.066]),
        ("abv", ["5", "6.6"], "%", [5, 6.6]),
        ("Bedroom(s)", ["1", "3"], None, [1, 3]),
    ],
)
def test_numbers_are_read_in_the_columns_unit(column_of, values, header, cells, unit, expected):
    table = column_of(header, cells)
    assert (values(table, header), table.columns[header].spec.unit) == (expected, unit)
    assert not table.problems


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("£7", "currencies are not converted"),
        ("7 kg", "is not an amount in USD"),
        ("$5-7", "more than one number"),
        ("1,23,4", "thousands marks"),
        ("ask us", "is not a number"),
    ],
)
def test_a_cell_that_does_not_fit_is_unknown_and_reported(column_of, cell, cause):
    table = column_of("Price", ["$5", "$6.50", cell])
    (problem,) = table.problems
    assert (table.columns["Price"].value(2), problem.place.line) == (None, 4)
    assert cell in problem.cause and cause in problem.cause


def test_rents_for_different_periods_are_not_compared(column_of, values):
    assert values(column_of("Rent", ["$900/mo", "$800 per month", "$300/week"]), "Rent") == [900, 800, None]


def test_an_ambiguous_number_asks_for_the_decimal_mark(column_of, values):
    table = column_of("Weight", ["1.234", "2.500"])
    assert values(table, "Weight") == [None, None]
    assert "'1.234'" in table.problems[0].cause and "`decimal:`" in table.problems[0].cause
    assert values(column_of("Weight", ["1.234"], decimal=","), "Weight") == [1234]


@pytest.mark.parametrize(("price", "weight"), [("9,5", 1234), ("9.5", 1.234)])
def test_another_column_settles_an_ambiguous_number(load, values, price, weight):
    assert values(load(f"Name;Price;Weight\nA;{price};1.234"), "Weight") == [weight]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["01/02/2024", "25/12/2023"], ["2024-02-01", "2023-12-25"]),
        (["01/02/2024", "12/25/23"], ["2024-01-02", "2023-12-25"]),
        (["01.02.2024", "2024-03-04T10:00:00Z"], ["2024-02-01", "2024-03-04"]),
        (["March 2020", "5th May, 2021", "1-Feb-24"], ["2020-03", "2021-05-05", "2024-02-01"]),
        (["45323", "20240304"], ["2024-02-01", "2024-03-04"]),
    ],
)
def test_dates_become_iso(column_of, values, cells, expected):
    table = column_of("Released", cells)
    assert values(table, "Released") == expected
    assert int(table.columns["Released"].numbers[0]) == int(expected[0][:4])


def test_an_ambiguous_date_asks_for_the_order(column_of, values):
    assert "`dates:" in column_of("Bottled", ["01/02/2024"]).problems[0].cause
    assert values(column_of("Bottled", ["01/02/2024"], dates="month first"), "Bottled") == ["2024-01-02"]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["Y", "no", "TRUE", "nein", "Yes (optional)", "?"], [True, False, True, False, True, None]),
        (["1", "0"], [True, False]),
        (["Y", "Y"], [True, True]),
        (["x", ""], [True, False]),
        (["✓", "x"], [True, False]),
    ],
)
def test_yes_and_no_have_many_spellings(column_of, values, cells, expected):
    table = column_of("Heated", cells)
    assert (table.columns["Heated"].spec.kind, values(table, "Heated")) == ("flag", expected)


@pytest.mark.parametrize(
    ("header", "cells", "available"),
    [
        ("Qty", ["3", "0", "", "10+", "1,200"], [True, False, True, True, True]),
        ("Availability", ["In Stock", "sold out", "only 2 left", "Discontinued"], [True, False, True, False]),
        ("In stock?", ["yes", "no"], [True, False]),
        ("Sold out", ["yes", "no"], [False, True]),
        ("Status", ["active", "draft"], [True, False]),
        ("Status", ["A", "D"], [True, True]),
        ("Quantity", ["500 g", "0 g"], [True, True]),
    ],
)
def test_stock_decides_what_is_available(column_of, header, cells, available):
    assert list(column_of(header, cells).available) == available


@pytest.mark.parametrize(
    ("header", "cells", "first"),
    [
        ("Authors", ["Ann Lee, Bo King, Jr.", "Cy Orr"], ("Ann Lee", "Bo King, Jr.")),
        ("Author", ["Austen, Jane", "Eliot, George", "Woolf, Virginia"], ("Austen, Jane",)),
        ("Style", ["Double / Imperial IPA", "Double / Imperial Stout", "Lager"], ("Double / Imperial IPA",)),
        ("Colour", ["Black/White", "Black", "White"], ("Black", "White")),
        ("Uses", ["camp; hike (day; night)", "camp"], ("camp", "hike (day; night)")),
        ("Genres", ["['Drama', 'Crime']", "['Drama']"], ("Drama", "Crime")),
        ("Sizes", ["38,39,40", "40,41", "42"], ("38", "39", "40")),
        ("Brand", ["acme inc.", "Acme  Inc", "Acme Inc"], ("Acme Inc",)),
    ],
)
def test_cells_are_split_into_labels_with_care(column_of, header, cells, first):
    assert column_of(header, cells).columns[header].value(0) == first


def test_a_column_of_faults_does_not_bury_the_report(load):
    table = load("Name,Price\n" + "A,ask\n" * (MAX_PROBLEMS + 5), columns={"Price": {"kind": "price"}})
    assert len(table.problems) == MAX_PROBLEMS + 1
    assert "5 more cells" in table.problems[-1].cause


@settings(derandomize=True, deadline=None)
@given(
    st.integers(-(10**12), 10**12),
    st.sampled_from([(",", "."), (".", ","), (" ", ","), ("'", "."), ("", ","), ("", ".")]),
    st.sampled_from(["{}", "€{}", "{} kg", "CHF {}", "{}€"]),
)
def test_two_decimals_are_read_back_in_any_style_without_help(cents, marks, pattern):
    digits = f"{cents / 100:,.2f}".translate(str.maketrans(dict(zip(",.", marks, strict=True))))
    assert read_number(split_amount(pattern.format(digits)), None) == cents / 100
