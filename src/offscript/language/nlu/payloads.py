"""Messages that name their intent and entities outright, as buttons send them: `/order{"size": "large"}`."""

import re
from collections.abc import Collection

from pydantic_core import from_json

from offscript.language.parse import Entity, Parse

_PAYLOAD = re.compile(r"\s*/([^\s{@]+)(?:@[\d.]+)?\s*(\{.*\})?\s*", re.DOTALL)


def payload_in(text: str, intents: Collection[str], entities: Collection[str]) -> Parse | None:
    """Anyone can type one, so it sets only what the bot has declared."""
    found = _PAYLOAD.fullmatch(text)
    if not found:
        return None
    if found[1] not in intents:
        return Parse(origin="payload") if found[1].isidentifier() else None
    try:
        given = from_json(found[2] or "{}", allow_inf_nan=False)
    except ValueError:
        given = {}
    values = tuple(
        Entity(name, value, *found.span(2))
        for name, several in given.items()
        for value in (several if isinstance(several, list) else [several])
        if name in entities
    )
    return Parse(found[1], ((found[1], 1.0),), values, "payload")
