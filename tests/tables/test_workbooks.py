import io
from datetime import date

import pytest
import xlsxwriter

from offscript.errors import BotError

WINES = [
    ["Spring list"],
    [],
    ["Name", "Price", "ABV", "Bottled", "Organic"],
    ["Rosso", 12.125, 0.135, date(2022, 2, 1), True],
    ["Bianco", "ask", 0.12, date(2023, 4, 3), False],
]


def workbook(sheets, finish=lambda sheet: None):
    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream, {"default_date_format": "dd/mm/yyyy"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for index, row in enumerate(rows):
                sheet.write_row(index + 1, 1, row)
        finish(sheet)
    return stream.getvalue()


def test_the_sheet_with_the_table_is_read_with_its_types(load, values):
    table = load(workbook({"Read me": [["Call us"]], "Empty": [], "Wines": WINES}), "list.xlsx")

    assert table.spec.item == "wine"
    assert values(table, "Price") == [12.125, None]
    assert (values(table, "ABV"), table.columns["ABV"].spec.unit) == ([0.135, 0.12], "fraction")
    assert values(table, "Bottled") == ["2022-02-01", "2023-04-03"]
    assert values(table, "Organic") == [True, False]
    assert [problem.place.line for problem in table.problems] == [6]


def test_a_sheet_can_be_named(load):
    book = workbook({"Wines": WINES, "Glasses": [["Name"], ["Flute"]]})
    assert list(load(book, "list.xlsx", sheet="glasses").names) == ["Flute"]
    with pytest.raises(BotError, match="did you mean 'Glasses'"):
        load(book, "list.xlsx", sheet="Glases")


def test_a_cell_merged_downwards_holds_for_each_row(load):
    rows = [["Brand", "Model"], ["", "One"], ["", "Two"], ["Other", "Three"]]
    book = workbook({"Sheet1": rows}, lambda sheet: sheet.merge_range("B3:B4", "Acme"))
    assert list(load(book, "list.xlsx").names) == ["Acme One", "Acme Two", "Other Three"]


def test_a_stray_cell_in_a_far_corner_is_refused_before_it_takes_all_memory(load):
    with pytest.raises(BotError, match="reaches to XFD900000"):
        load(workbook({"Wines": WINES}, lambda sheet: sheet.write("XFD900000", "x")), "list.xlsx")
