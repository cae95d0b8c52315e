"""Bots over the public catalogs, as `offscript new --catalog` writes them, unedited."""

from pathlib import Path

from offscript import scaffold
from offscript.runtime.assembly import Assembly
from offscript.spec.catalog import CatalogSpec

TABLES = {"phones": "devva/phones.csv", "beers": "craft_beers/beers.csv", "books": "goodbooks/books.csv.gz"}


def open_shop(name: str, data: Path, scratch: Path) -> Assembly:
    if not (scratch / name).exists():
        table = data / TABLES[name]
        scaffold.from_catalog(scratch / name, table, CatalogSpec(table=table.name))
    return Assembly(scratch / name)
