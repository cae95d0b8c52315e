"""Rasa's NLU data read into a corpus."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from ruamel.yaml.scalarstring import LiteralScalarString

from offscript.errors import BotError, Place
from offscript.language.nlu.corpus import Corpus
from offscript.spec.documents import Document

_KINDS = ("intent", "synonym", "regex", "lookup")


def read_nlu(documents: Sequence[Document], corpus: Corpus, entities: Collection[str] = ()) -> list[BotError]:
    """Gives what has no counterpart here. `entities` are those declared besides the ones that are marked."""
    items = [item for document in documents for item in _items(document, corpus)]
    for kind, name, place, examples in items:
        if kind == "intent":
            corpus.declare(name, place)
            for text, line in examples:
                corpus.add(name, text, line)
        elif kind == "synonym":
            corpus.add_synonyms(name, (text for text, _ in examples), place)

    known, left_out = {*entities, *corpus.roles}, []
    for kind, name, place, examples in items:
        if kind in ("regex", "lookup") and name not in known:
            left_out.append(
                BotError(place, f"the {kind} {name!r} is named after no entity, so it finds none")
            )
        elif kind == "lookup":
            corpus.values.setdefault(name, []).extend(text for text, _ in examples)
        elif kind == "regex":
            for text, line in examples:
                corpus.add_pattern(name, text, line)
    return left_out


def _items(document: Document, corpus: Corpus) -> Iterator[tuple[str, str, Place, list[tuple[str, Place]]]]:
    items = document.data.get("nlu") or []
    if not isinstance(items, list):
        return corpus.refuse(
            document.place("nlu"), "nlu: expected a list of entries such as '- intent: greet'"
        )
    for index, item in enumerate(items):
        kind = next((kind for kind in _KINDS if isinstance(item, dict) and item.get(kind) is not None), None)
        if kind is None:
            corpus.refuse(document.place("nlu", index), f"an entry needs one of {', '.join(_KINDS)}")
            continue
        examples = list(_examples(document, index, item.get("examples"), corpus))
        yield kind, _as_typed(item[kind]), document.place("nlu", index), examples
    return None


def _examples(document: Document, index: int, given: Any, corpus: Corpus) -> Iterator[tuple[str, Place]]:
    place = document.place("nlu", index, "examples")
    if isinstance(given, list):
        for number, entry in enumerate(given):
            text, line = (
                entry.get("text") if isinstance(entry, dict) else entry,
                document.place("nlu", index, "examples", number),
            )
            if text is None or isinstance(text, dict | list):
                corpus.refuse(line, "an example in a list needs a 'text'")
            else:
                yield _as_typed(text), line
        return
    for number, text in enumerate(str(given or "").split("\n"), start=1):
        line = (
            Place(place.file, (place.line or 0) + number) if isinstance(given, LiteralScalarString) else place
        )
        if (text := text.strip()).startswith("-"):
            yield text[1:].strip(), line
        elif text and not text.startswith("#"):
            corpus.refuse(line, "each example begins with '- '")


def _as_typed(scalar: object) -> str:
    return str(scalar).lower() if isinstance(scalar, bool) else str(scalar).strip()
