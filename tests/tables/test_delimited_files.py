import csv
import gzip
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

EXPORT = """\
Sortiment, Frühjahr;;;;;;
Brand;Model;Type;Price;Weight;Colours;Lights
Vélora;Città;City;1.499,00 €;17,5 kg;Black, Light Blue;yes
;;;;;;
Nordrad;Fjell;Mountain;3.450,00 €;24,3 kg;Green;NO
Nordrad;Junior;mountain ;on request;15900 g;Black;
"""
PLAIN = "Name,Price,Colour\nCafé Crème,10,Red\nGröße,20.5,Blue\nCity,30,Red\n"


def lines_of_problems(table):
    return [problem.place.line for problem in table.problems]


def test_a_european_export_is_read_as_meant(load, values):
    table = load(EXPORT.encode("cp1252"), "ebikes.csv")

    assert list(table.names) == ["Vélora Città", "Nordrad Fjell", "Nordrad Junior"]
    assert values(table, "Price") == [1499, 3450, None]
    assert values(table, "Weight") == [17.5, 24.3, 15.9]
    assert values(table, "Type") == [("City",), ("Mountain",), ("Mountain",)]
    assert values(table, "Colours") == [("Black", "Light Blue"), ("Green",), ("Black",)]
    assert values(table, "Lights") == [True, False, None]
    assert table.columns["Price"].as_written(2) == "on request"
    assert [(problem.place.line, problem.column) for problem in table.problems] == [(6, "Price")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_common_encodings_are_detected(load, encoding):
    table = load(PLAIN.encode(encoding))
    assert list(table.columns) == ["Name", "Price", "Colour"]
    assert list(table.names) == ["Café Crème", "Größe", "City"]


@pytest.mark.parametrize("name", ["Ø", "Ñandú", "東京", "Москва", "™ ½ ° µ", "😀", "Łódź"])
def test_utf8_is_never_taken_for_a_code_page(load, name):
    assert load(f"Name,Price\n{name},1").names[0] == name


def test_another_encoding_can_be_named(load):
    assert load("Name,Price\nЧайник,5".encode("cp1251"), encoding="cp1251").names[0] == "Чайник"


def test_the_only_accent_may_come_late_in_a_long_file(load):
    text = "Name,Notes\n" + f"Plain,{'x' * 2000}\n" * 600 + "Café,last\n"
    assert load(text.encode("cp1252")).names[-1] == "Café"


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.replace(",", "\t"),
        PLAIN.replace(",", "|"),
        PLAIN.replace(",", ", "),
        PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\n", "\r"),
        "sep=^\n" + PLAIN.replace(",", "^"),
        "Spring list\nExported:,2024-05-01\n\n" + PLAIN,
        "# made by a script, do not edit\n" + PLAIN,
        "Product,,Looks\n" + PLAIN,
        PLAIN.replace("City", "Name,Price,Colour\nCity"),
        PLAIN.replace("\n", ",,\n"),
        "," + PLAIN.replace("\n", "\n,"),
    ],
)
def test_layout_does_not_change_the_table(load, values, text):
    table = load(text.encode())
    assert list(table.columns) == ["Name", "Price", "Colour"]
    assert values(table, "Price") == [10, 20.5, 30]
    assert not table.problems


def test_a_compressed_file_is_read(load):
    assert len(load(gzip.compress(PLAIN.encode()), "products.csv.gz")) == 3


def test_decimal_commas_do_not_make_the_comma_the_separator(load, values):
    assert values(load("Name;Price\nA;1,5\nB;2,5\nC;3,5"), "Price") == [1.5, 2.5, 3.5]


def test_a_single_column_is_a_table(load):
    assert list(load("Title\nEmma\nRed, White and Blue\nDune\nIvanhoe").names)[1] == "Red, White and Blue"


def test_a_header_of_two_rows_is_joined(load):
    table = load("Model,Camera,,Price\n,Front,Rear,\nA,5,12,100\nB,8,48,200")
    assert list(table.columns) == ["Model", "Camera Front", "Camera Rear", "Price"]
    assert table.columns["Camera Front"].spec.label == "front camera"


def test_a_row_of_units_belongs_to_the_header(load):
    table = load("Model,Weight,Price\n,kg,EUR\nA,5,100\nB,8,200")
    assert [column.spec.unit for column in table.columns.values()] == [None, "kg", "EUR"]
    assert len(table) == 2


def test_unnamed_and_duplicate_columns_get_names(load):
    table = load(",Name,Size,size\n0,A,S,big\n1,B,M,small")
    assert list(table.columns) == ["column 1", "Name", "Size", "size (2)"]


def test_totals_and_footnotes_are_skipped_and_reported(load):
    table = load(PLAIN + "Total,60.5,\n\nPrices include VAT,,\n")
    assert len(table) == 3
    assert lines_of_problems(table) == [5, 7]


def test_a_brand_called_total_is_an_item(load):
    assert load("Brand,Model,Price\nShell,Helix,30\nTotal,Quartz,28").names[1] == "Total Quartz"


def test_a_section_heading_is_not_for_sale(load):
    table = load("Name,Price,Colour,Weight\nTENTS,,,\nDome,90,Red,2\nSTOVES,,,\nJet,40,Grey,1")
    assert list(table.available) == [False, True, False, True]
    assert lines_of_problems(table) == [2, 4]


def test_a_row_with_too_many_cells_keeps_its_place_but_is_not_offered(load, values):
    table = load(PLAIN.replace("20.5", "20,5"))
    assert list(table.available) == [True, False, True]
    assert values(table, "Price") == [10, None, 30]
    assert lines_of_problems(table) == [3]


def test_a_short_row_is_padded_and_reported(load, values):
    table = load(PLAIN.replace(",Blue", ""))
    assert values(table, "Colour") == [("Red",), None, ("Red",)]
    assert lines_of_problems(table) == [3]


@pytest.mark.parametrize("later", ["City", '"City"', 'City 27"'])
def test_an_unclosed_quote_does_not_swallow_later_rows(load, values, later):
    table = load(PLAIN.replace("Café", '"Café').replace("City", later))
    assert values(table, "Price") == [10, 20.5, 30]
    assert lines_of_problems(table) == [2]


def test_lines_are_counted_through_cells_that_span_several(load):
    table = load('Name,Notes,Price\nA,"one\ntwo\nthree",1\nB,x,2\nC,y,soon')
    assert lines_of_problems(table) == [6]


def test_markup_and_control_characters_are_removed(load):
    table = load('Name,Description\nA\x07\u200b,"<p>Soft &amp; <b>warm</b>.</p><p>1 < 2</p>"')
    assert table.names[0] == "A"
    assert table.columns["Description"].value(0) == "Soft & warm. 1 < 2"


CELLS = st.text(st.sampled_from('abé ,;|\t"\n'), max_size=12)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=8), st.sampled_from(",;\t|"))
def test_whatever_the_csv_module_writes_is_read_back(load, rows, separator):
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerows(
        [("SKU", "Title", "Notes", "Price"), *((f"k{i}", *row, i) for i, row in enumerate(rows))]
    )

    table = load(text.getvalue().encode(), encoding="utf-8")

    written = [
        (table.columns["Title"].as_written(i), table.columns["Notes"].as_written(i))
        for i in range(len(table))
    ]
    assert written == [(title.strip(), notes.strip()) for title, notes in rows]
