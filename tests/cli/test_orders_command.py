import csv
import io
import json

import pytest

ORDER = ["under 30", "I'll take it"]


def listed(run, folder, *options):
    return json.loads(run("orders", folder, "--json", *options).out)


def test_with_no_orders_every_form_is_still_well_formed(run, folder):
    assert "No orders" in run("orders", folder).out
    assert listed(run, folder) == []
    assert run("orders", folder, "--csv").out.startswith("reference,status,")


def test_orders_are_listed_and_exported_oldest_first(run, folder):
    first = run("chat", folder, "--json", "--user", "ann", say=ORDER).replies[1]["effects"][0]
    run("chat", folder, "--json", say=["over 100", "I'll take it"])

    orders = listed(run, folder)
    assert [(order["key"], order["price"], order["user"]) for order in orders] == [
        ("K1", 25, "ann"),
        ("K4", 120, None),
    ]
    assert orders[0]["reference"] == first["reference"] and orders[0]["values"]["Price (EUR)"] == 25
    rows = csv.DictReader(io.StringIO(run("orders", folder, "--csv").out))
    assert [(row["name"], row["currency"]) for row in rows] == [("Aldo Mini", "EUR"), ("Dunya Grand", "EUR")]
    assert first["reference"] in run("orders", folder).out


@pytest.mark.parametrize("formula", ["=1+1", "+1+1", "-1+1", "@SUM(A1)", " =1+1"])
def test_exported_cells_are_not_formulas(run, make_folder, kettles, formula):
    folder = make_folder(kettles.replace("Aldo Mini", "=Aldo()"))
    run("chat", folder, "--json", f"--user={formula}", say=ORDER)
    [row] = csv.DictReader(io.StringIO(run("orders", folder, "--csv").out))
    assert (row["name"], row["user"]) == ("'=Aldo()", f"'{formula}")
    assert listed(run, folder)[0]["user"] == formula


def test_only_the_same_user_can_cancel_in_a_later_run(run, folder):
    run("chat", folder, "--json", "--user", "ann", say=ORDER)
    for user, status in (("bob", "placed"), ("ann", "cancelled")):
        run("chat", folder, "--json", "--user", user, say=["cancel my order"])
        assert [order["status"] for order in listed(run, folder)] == [status]


def test_db_names_another_database(run, folder, tmp_path):
    url = f"sqlite:///{tmp_path / 'other.db'}"
    run("chat", folder, "--json", "--db", url, say=ORDER)
    assert len(listed(run, folder, "--db", url)) == 1
    assert listed(run, folder) == []


def test_orders_can_be_listed_while_the_catalog_is_broken(run, folder):
    run("chat", folder, "--json", say=ORDER)
    (folder / "products.csv").write_bytes(b"")
    assert "products.csv" in run("chat", folder).refusal()
    assert len(listed(run, folder)) == 1


def test_one_form_at_a_time(run, folder):
    assert "either" in run("orders", folder, "--csv", "--json").refusal()


@pytest.mark.parametrize("command", ["chat", "orders"])
@pytest.mark.parametrize(
    "url",
    [
        "shop.db",
        "nosuchdb://",
        "sqlite+nosuchdriver://",
        "sqlite:///{folder}",
        "sqlite:///{folder}/missing/shop.db",
        "sqlite:///{folder}/products.csv",
        "sqlite:///{folder}/shop.db?timeout=soon",
    ],
)
def test_a_bad_database_is_one_line_and_harms_nothing(run, folder, kettles, command, url):
    assert "database" in run(command, folder, "--db", url.format(folder=folder)).refusal()
    assert (folder / "products.csv").read_text() == kettles
