"""The checkout plan of a new bot: the demo shop's, fitted to the table and switched off."""

import json
from importlib.resources import files
from pathlib import Path

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap

from offscript.language.tokens import stem, words_of
from offscript.scaffold.writing import write_yaml
from offscript.spec.documents import shipped
from offscript.tables.table import Column, Table

_HEADING = """\
# What is asked once a shopper accepts an offer. Until `enabled` is true, acceptance orders at once.
# Change the steps to what you need to know, then run `offscript check`.
"""


def write_checkout(table: Table, catalog: str, path: Path) -> None:
    text = files("offscript").joinpath("templates/shop/skills/checkout.yaml").read_text("utf-8")
    plan = YAML().load(text[text.index("kind:") :])
    price = next((column for column in table.columns.values() if column.spec.kind == "price"), None)
    entry, variants = plan["steps"]["items"], _variants(table)
    steps = entry["steps"]

    plan["enabled"], plan["currency"] = False, price and price.spec.unit
    steps["item"]["catalog"] = catalog
    del steps["colour"]
    for place, (name, column) in enumerate(variants.items(), start=2):
        cell = f"item[{json.dumps(column.header, ensure_ascii=False)}]"
        steps.insert(place, name, CommentedMap(choices=cell, ask=f"Which {name} would you like?"))
    chosen = "".join(f"{{% if {name} %}}, {{{{ {name} }}}}{{% endif %}}" for name in variants)
    entry["summary"] = (
        "{{ quantity }} × {{ item }}" + chosen + "{% if subtotal %}: {{ subtotal }}{% endif %}" * bool(price)
    )
    if not plan["currency"]:
        del plan["currency"]
    if price is None:
        del steps["subtotal"], plan["steps"]["total"]
    if not any(column.spec.kind == "stock" for column in table.columns.values()):
        del entry["constraints"]
    write_yaml(plan, path, _HEADING)


def _variants(table: Table) -> dict[str, Column]:
    """The columns that list what one item comes in, as against those that list its features or genres."""
    known = {stem(word): word for word in shipped("language/data/steps.yaml")["variants"]}
    return {
        known[stem(word)]: column
        for column in table.columns.values()
        if column.spec.kind == "category" and column.spec.split
        for word in words_of(column.spec.label or column.header)[-1:]
        if stem(word) in known
    }
