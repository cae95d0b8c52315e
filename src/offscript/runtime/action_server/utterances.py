"""What an action has uttered, as things to say."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from offscript.spec.variables import identifier

_EMPTY: tuple[object, ...] = (None, "", [], {})
_NAMES = ("response", "template")
_SHOWN = ("text", "buttons", "quick_replies", "image", "attachment", "custom", "elements")


def said_by(utterance: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    """Each has the keys of a response's variant, or names a response."""
    given = {key: value for key, value in utterance.items() if value not in _EMPTY}
    if name := next((given[key] for key in _NAMES if key in given), None):
        values = {identifier(key): value for key, value in utterance.items() if key not in (*_NAMES, *_SHOWN)}
        yield values | {"response": _as_text(name)}
    own = {
        "text": _as_text(given.get("text")),
        "buttons": [*_buttons(given.get("buttons")), *_buttons(given.get("quick_replies"))],
        "image": _as_text(given.get("image")),
        "attachment": given.get("attachment"),
        "custom": given.get("custom"),
    }
    if variant := {key: value for key, value in own.items() if value not in _EMPTY}:
        yield variant
    if "elements" in given:
        yield {"custom": {"elements": given["elements"]}}


def _buttons(given: object) -> Iterator[dict[str, str]]:
    for one in given if isinstance(given, list) else ():
        button = one if isinstance(one, dict) else {"title": one}
        title, payload, url = (_as_text(button.get(key)) for key in ("title", "payload", "url"))
        if label := title or payload or url:
            yield {key: text for key, text in (("label", label), ("say", payload), ("url", url)) if text}


def _as_text(value: object) -> str:
    return value.strip() if isinstance(value, str) else "" if value is None else json.dumps(value)
