"""The headers that a spec names, checked against the file and put in its spelling."""

from collections.abc import Callable, Collection, Mapping
from typing import TypeVar

from offscript.errors import BotError, Place
from offscript.spec.catalog import NAME_FIELD, CatalogSpec
from offscript.spec.documents import suggest
from offscript.tables.table import Problem

Locate = Callable[..., Place]
"""Gives the place of a key path in the spec's file, such as ("columns", "Price")."""

T = TypeVar("T")


def resolve_headers(
    spec: CatalogSpec, headers: Collection[str], locate: Locate
) -> tuple[CatalogSpec, list[Problem]]:
    """A catalog that lost a column goes on without it, unless the column named or identified its items."""
    spelled = {_folded(header): header for header in headers}
    problems: list[Problem] = []

    def lacking(name: str) -> str:
        return f"{spec.table} has no column {name!r}; {suggest(name, headers)}"

    def required(name: str, key: str) -> str:
        if _folded(name) not in spelled:
            raise BotError(locate(key), f"{key}: {lacking(name)}")
        return spelled[_folded(name)]

    def present(entries: Mapping[str, T], *keys: str | int) -> dict[str, T]:
        problems.extend(
            Problem(locate(*keys, name), lacking(name)) for name in entries if _folded(name) not in spelled
        )
        return {spelled[_folded(name)]: entry for name, entry in entries.items() if _folded(name) in spelled}

    update: dict[str, object] = {"columns": present(spec.columns, "columns")}
    if spec.name is not None:
        update["name"] = NAME_FIELD.sub(lambda f: f[0].replace(f[1], required(f[1], "name")), spec.name)
    if spec.key:
        update["key"] = required(spec.key, "key")
    if spec.uses is not None:
        wants = ((use, present(use.want, "uses", index, "want")) for index, use in enumerate(spec.uses))
        update["uses"] = tuple(use.model_copy(update={"want": want}) for use, want in wants if want)
    return spec.model_copy(update=update), problems


def _folded(header: str) -> str:
    return " ".join(header.split()).casefold()
