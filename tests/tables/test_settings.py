import io
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from offscript.errors import BotError, Place

BIKES = """
    Brand;Model;Type;Price;Cost;Weight;Sizes;Colours;Released;Stock
    Vélora;Città;City;1.499,00 €;900;17,5 kg;S;Grey, Blue;2021;3
    Vélora;Città;Cargo;ask;950;21000 g;M;Blue;2023;0
    Nordrad;Fjell;Mountain;2.100,00 €;1200;20 kg;L;Green;2022;1
"""


def locate(*keys):
    return Place(Path("/".join(map(str, keys))))


@pytest.mark.parametrize("text", [BIKES, "Thing,Hue\nA,Red\nB,Red", "id,n\n1,2\n2,3"])
def test_the_inferred_settings_give_the_same_table_again(load, values, text):
    first = load(text, "bikes.csv")
    written = io.StringIO()
    YAML().dump(first.spec.model_dump(mode="json", exclude_none=True), written)

    again = load(text, "bikes.csv", **YAML().load(written.getvalue()))

    assert (again.spec, list(again.keys), again.problems) == (first.spec, list(first.keys), first.problems)
    assert all(values(again, header) == values(first, header) for header in first.columns)


def test_the_authors_fields_win_and_the_rest_are_inferred(load, values):
    settings = {" weight ": {"unit": "g", "low": []}, "Colours": {"split": ""}, "Cost": {"kind": "price"}}
    table = load(BIKES, item="ride", columns=settings, uses=[])

    weight = table.spec.columns["Weight"]
    assert (weight.low, weight.high[0]) == ((), "heavy")
    assert values(table, "Weight") == [17500, 21000, 20000]
    assert values(table, "Colours")[0] == ("Grey, Blue",)
    assert [header for header, spec in table.spec.columns.items() if spec.kind == "price"] == ["Cost"]
    assert (table.spec.items, table.spec.uses) == ("rides", ())


def test_a_catalog_that_lost_a_column_keeps_working(load):
    uses = [{"when": ["stairs"], "want": {"Wieght": "low"}}, {"when": ["gift"], "want": {"price": "low"}}]
    table = load(BIKES, locate=locate, columns={"Prise": {"unit": "USD"}}, uses=uses)

    assert [str(problem.place) for problem in table.problems[:2]] == ["columns/Prise", "uses/0/want/Wieght"]
    assert "did you mean 'Price'?" in table.problems[0].cause
    assert [use.want for use in table.spec.uses] == [{"Price": "low"}]


@pytest.mark.parametrize("setting", [{"name": "{{ Modle }}"}, {"key": "Modle"}])
def test_a_name_or_key_that_the_file_lacks_is_an_error(load, setting):
    with pytest.raises(BotError, match="did you mean 'Model'") as refusal:
        load(BIKES, locate=locate, **setting)
    assert refusal.value.place == locate(*setting)
