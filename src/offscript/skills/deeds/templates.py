"""Texts and conditions over the variables."""

from functools import partial
from typing import Any

from offscript.dialogue.skill import Context
from offscript.spec import templates
from offscript.spec.templates import Names, filled, holds
from offscript.spec.variables import OF_THE_TURN, identifier

__all__ = ["Names", "fault_in", "filled", "holds", "names_in"]

fault_in = partial(templates.fault_in, given=OF_THE_TURN)


def names_in(context: Context, variables: Names) -> dict[str, Any]:
    parse = context.reading.parse if context.reading else None
    entities = {one.entity: one.value for one in parse.entities} if parse else {}
    said = context.reading.text.strip() if context.reading else ""
    own = (
        parse and parse.intent,
        entities,
        list(context.running),
        context.asking,
        said,
        context.visitor.names,
    )
    names = dict(zip(OF_THE_TURN, own, strict=True))
    return names | {identifier(name): value for name, value in variables.items()} | dict(context.names)
