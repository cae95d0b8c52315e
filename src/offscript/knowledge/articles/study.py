"""Excerpts made into passages: what each mentions, and its tone. Each is studied once, and that is stored."""

import json
from collections.abc import Sequence
from functools import cached_property, lru_cache
from hashlib import sha256

from offscript.knowledge.articles.passages import Excerpt, Passage
from offscript.knowledge.articles.tones import Tones, is_fiction
from offscript.knowledge.linking import Linker
from offscript.language.models import Model, Models
from offscript.language.reading import CONFIDENT

# Studying this many takes about a second.
NOTICEABLE = 200


class Study:
    def __init__(self, linker: Linker, tones: Tones, models: Models) -> None:
        self._linker = linker
        self._tones = tones
        self._models = models
        # Neighbouring passages stand under the same headings.
        self._named_in = lru_cache(maxsize=64)(self._link)

    def passages(self, name: str, excerpts: Sequence[Excerpt]) -> list[Passage]:
        """One for each, less the repeats. What is found out is stored under this name."""
        by_key = {excerpt.key: excerpt for excerpt in excerpts}
        if not by_key:
            return []
        stored = self._models.load(name, self._inputs)
        notes = dict(zip(stored.lists["keys"], stored.lists["notes"], strict=True)) if stored else {}
        if new := [key for key in by_key if key not in notes]:
            if len(new) >= NOTICEABLE:
                self._models.report(f"Reading {len(new):,} passages")
            notes |= {key: self._note(by_key[key]) for key in new}
            lists = {"keys": list(by_key), "notes": [notes[key] for key in by_key]}
            self._models.save(name, self._inputs, Model({}, lists))
        return [_passage(key, excerpt, notes[key]) for key, excerpt in by_key.items()]

    def _note(self, excerpt: Excerpt) -> str:
        headed = [iri for heading in reversed(excerpt.headings) for iri in self._named_in(heading)]
        entities = list(dict.fromkeys([*headed, *self._named_in(excerpt.text)]))
        # News of a film is about the real world, but a document on one tells its story.
        is_story = bool(entities) and not excerpt.is_entry and self._is_fiction(entities[0])
        title = next((one for one in excerpt.headings[-1:] if one not in excerpt.text), "")
        tone = self._tones.of(f"{title}. {excerpt.text}", is_story=is_story)
        return json.dumps([entities, tone.is_grave, tone.sentiment])

    def _link(self, text: str) -> list[str]:
        mentions = sorted(self._linker.link(text), key=lambda mention: mention.start)
        return [mention.entity for mention in mentions if mention.confidence >= CONFIDENT]

    def _is_fiction(self, iri: str) -> bool:
        return is_fiction(self._linker.graph.entities[iri].kinds)

    @cached_property
    def _inputs(self) -> list[object]:
        entities = self._linker.graph.entities.values()
        named = sorted(
            (one.iri, one.name, sorted(one.aliases), one.kinds, one.prominence) for one in entities
        )
        return [*self._tones.inputs, sha256(json.dumps(named).encode()).hexdigest(), CONFIDENT]


def _passage(key: str, excerpt: Excerpt, note: str) -> Passage:
    entities, is_grave, sentiment = json.loads(note)
    title = excerpt.headings[-1] if excerpt.headings else ""
    return Passage(
        key, excerpt.text, title, excerpt.collection, tuple(entities), excerpt.published, is_grave, sentiment
    )
