"""A reply as the separate messages that the author's responses make of it."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from offscript.dialogue.acts import Act
from offscript.runtime.reply import Part

_OWN_PART = ("response", "show.image", "show.data")


def parts_of(shown: Sequence[tuple[Act, Any]], tidy: Callable[[str], str]) -> list[Part]:
    """Each act comes with its text or widget. Built-in sentences that follow each other make one part."""
    parts, is_open = list[Part](), False
    for act, content in shown if any(act.name in _OWN_PART for act, _ in shown) else ():
        if isinstance(content, str) and content.strip():
            before = parts.pop()["text"] if is_open and act.name != "response" else ""
            parts.append({"text": tidy(f"{before} {content}")})
            is_open = act.name != "response"
        elif act.name == "show.button":
            parts += [] if parts and parts[-1].keys() & {"text", "buttons"} else [Part()]
            parts[-1].setdefault("buttons", []).append(content)
        elif act.name in _OWN_PART[1:]:
            own: Any = (
                {content["kind"]: json.loads(content["json"])}
                if "json" in content
                else {"image": content["url"]}
            )
            parts.append(own)
            is_open = False
    return parts
