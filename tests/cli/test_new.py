import shutil

import pytest
import xlsxwriter


@pytest.fixture
def catalog(tmp_path, kettles):
    path = tmp_path / "kettles.csv"
    path.write_text(kettles)
    return path


def test_a_catalog_becomes_a_bot_that_sells_with_no_file_edited(run, tmp_path, catalog):
    made = run("new", tmp_path / "bot", "--catalog", catalog)
    assert made.code == 0
    assert all(inferred in made.out for inferred in ("4 kettles", "Price (EUR)", "category", "stock"))
    catalog.unlink()

    _, accepted = run("chat", tmp_path / "bot", "--json", say=["under 30", "I'll take it"]).replies
    assert [(effect["kind"], effect["key"]) for effect in accepted["effects"]] == [("order", "K1")]
    assert ".offscript/" in (tmp_path / "bot" / ".gitignore").read_text()


def test_the_shop_template_has_no_faults_and_says_that_it_is_invented(run, tmp_path):
    assert run("new", tmp_path / "bot", "--template", "shop").code == 0
    checked = run("check", tmp_path / "bot")
    assert (checked.code, checked.err) == (0, "")
    assert "warning" not in checked.out
    assert "invented" in run("chat", tmp_path / "bot").out


def test_a_sheet_can_be_chosen(run, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "goods.xlsx") as book:
        for name, count in (("Summer", 5), ("Winter", 3)):
            sheet = book.add_worksheet(name)
            sheet.write_row(0, 0, ["Name", "Price"])
            for row in range(1, count + 1):
                sheet.write_row(row, 0, [f"{name} hat {'abcdef'[row]}", 10 * row])
    made = run("new", tmp_path / "bot", "--catalog", tmp_path / "goods.xlsx", "--sheet", "Winter")
    assert made.out.startswith("Read 3 ")
    assert "sheet: Winter" in (tmp_path / "bot" / "skills" / "goods.yaml").read_text()


def test_an_encoding_can_be_named(run, tmp_path, catalog, kettles):
    catalog.write_bytes(kettles.replace("Aldo Mini", "Чайник").encode("cp1251"))
    run("new", tmp_path / "bot", "--catalog", catalog, "--encoding", "cp1251")
    [reply] = run("chat", tmp_path / "bot", "--json", say=["under 30"]).replies
    assert reply["offer"]["name"] == "Чайник"


def test_a_few_unreadable_cells_are_each_shown_with_their_line(run, tmp_path, catalog, kettles):
    catalog.write_text(kettles + "K5,Elba,60,red,5\nK6,Faro,70,red,5\nK7,Gozo,on request,red,5\n")
    made = run("new", tmp_path / "bot", "--catalog", catalog)
    assert made.code == 0
    assert "kettles.csv:8: Price (EUR): 'on request'" in made.out


def test_many_unreadable_cells_take_one_line_for_each_column(run, tmp_path, catalog):
    rows = (f"Kettle {row},{row + 10 if row % 10 else 'on request'}\n" for row in range(200))
    catalog.write_text("Name,Price\n" + "".join(rows))
    made = run("new", tmp_path / "bot", "--catalog", catalog)
    [warning] = [line for line in made.out.splitlines() if line.startswith("warning")]
    assert "kettles.csv:2:" in warning and "19 more" in warning


@pytest.mark.parametrize("content", [b"", b"\n\n", b"Name,Price\n", bytes(range(256)) * 8, None])
def test_an_unusable_catalog_is_named_and_nothing_is_written(run, tmp_path, content):
    if content is not None:
        (tmp_path / "goods.csv").write_bytes(content)
    assert "goods.csv" in run("new", tmp_path / "bot", "--catalog", tmp_path / "goods.csv").refusal()
    assert not (tmp_path / "bot").exists()


@pytest.mark.parametrize("target", ["taken", "taken/notes.txt"])
def test_new_never_overwrites(run, tmp_path, catalog, target):
    notes = tmp_path / "taken" / "notes.txt"
    notes.parent.mkdir()
    notes.write_text("mine")
    for source in (["--catalog", catalog], ["--template", "shop"]):
        assert "already exists" in run("new", tmp_path / target, *source).refusal()
    assert list(notes.parent.iterdir()) == [notes] and notes.read_text() == "mine"


def test_an_empty_folder_may_be_filled(run, tmp_path):
    assert run("new", tmp_path, "--template", "shop").code == 0


@pytest.mark.parametrize("target", ["kettles.csv/bot", "x" * 300])
def test_a_folder_that_cannot_be_made_is_refused(run, tmp_path, catalog, target):
    assert "cannot be written" in run("new", tmp_path / target, "--template", "shop").refusal()


def test_half_a_bot_is_not_left_behind(run, tmp_path, catalog, monkeypatch):
    def fail(*arguments):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(shutil, "copyfile", fail)
    assert "No space left" in run("new", tmp_path / "bot", "--catalog", catalog).refusal()
    assert not (tmp_path / "bot").exists()


@pytest.mark.parametrize(
    ("options", "hint"),
    [
        ([], "either"),
        (["--template", "shop", "--catalog", "goods.csv"], "either"),
        (["--template", "shop", "--sheet", "Winter"], "--catalog"),
        (["--template", "shopp"], "did you mean 'shop'"),
        (["--template", "glossary"], "choose from advisor, concierge, reminders, shop, social"),
    ],
)
def test_new_needs_one_good_source(run, tmp_path, options, hint):
    assert hint in run("new", tmp_path / "bot", *options).refusal()
    assert not (tmp_path / "bot").exists()
