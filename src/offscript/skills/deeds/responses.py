"""The author's responses, as acts."""

import json
import re
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from random import Random
from typing import Any

from offscript.dialogue.acts import Act, say
from offscript.dialogue.widgets import button, data, image
from offscript.errors import BotError
from offscript.skills.deeds.templates import Names, fault_in, filled, holds
from offscript.spec.documents import MAX_EXAMPLE_BYTES, Document
from offscript.spec.responses import ResponsesSpec, VariantSpec

# A value may fill an address, so that must not be able to name a script.
LINKS = ("https://", "http://", "/", "tel:", "mailto:")
PICTURES = ("https://", "http://", "/", "data:image/png;", "data:image/jpeg;")


class Responses:
    def __init__(self, path: Path, variables: Collection[str]) -> None:
        self._variants: dict[str, tuple[VariantSpec, ...]] = {}
        if path.is_file():
            document = Document.read(path, MAX_EXAMPLE_BYTES)
            self._variants = document.parse(ResponsesSpec).responses
            for name, variants in self._variants.items():
                for index, variant in enumerate(variants):
                    if fault := next(filter(None, _faults(variant, variables)), None):
                        raise BotError(document.place("responses", name, index), f"{name}: {fault}")
        self.names = {name for full in self._variants for name in (full, full.partition("/")[0])}

    def wording(self, name: str) -> str:
        """Its first text, less whatever is filled in."""
        texts = (one.text for one in self._variants.get(name, ()) if one.text)
        return re.sub(r"{.*}|[{}]", "", next(texts, ""), flags=re.DOTALL)

    def give(self, name: str, names: Names, rng: Random) -> list[Act]:
        """With the intent `faq/shipping`, the response `answer` is `answer/shipping`."""
        own = f"{name}/{str(names.get('intent')).partition('/')[2]}"
        variants = self._variants.get(own) or self._variants.get(name, ())
        fitting = [one for one in variants if one.when is not None and holds(one.when, names)]
        if not (fitting := fitting or [one for one in variants if one.when is None]):
            return []
        return acts_of(rng.choice(fitting), lambda text: filled(text, names))


def acts_of(variant: VariantSpec, fill: Callable[[str], str] = str) -> list[Act]:
    acts = [say("response", text=text)] if (text := fill(variant.text or "").strip()) else []
    for one in variant.buttons:
        label, url = fill(one.label), fill(one.url or "")
        is_a_link = url.lower().startswith(LINKS)
        acts.append(button(label, url=url) if is_a_link else button(label, sends=fill(one.say or one.label)))
    if (url := fill(variant.image or "")).lower().startswith(PICTURES):
        acts.append(image(url))
    for kind, value in (("attachment", variant.attachment), ("custom", variant.custom)):
        if value not in (None, {}, [], ""):
            acts.append(data(kind, json.dumps(with_texts(value, fill))))
    return acts


def with_texts(value: Any, change: Callable[[str], object]) -> Any:
    if isinstance(value, dict):
        return {key: with_texts(inner, change) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [with_texts(inner, change) for inner in value]
    return change(value) if isinstance(value, str) else value


def _faults(variant: VariantSpec, variables: Collection[str]) -> Iterator[str | None]:
    """A text may use any name, since a function can add its own."""
    texts: list[str] = []
    with_texts(variant.model_dump(exclude={"when"}), texts.append)
    yield from (fault_in(text, None) for text in texts if "{" in text)
    if variant.when is not None:
        yield fault_in(variant.when, variables, is_condition=True)
