"""The question set's templates filled with seeded random facts, each with the answers that count as right."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

import yaml
from knowledge_parts.wikidata import Wikidata

# Spouse, sibling, partner, border and diplomatic relation hold both ways, whichever way the data has them.
SYMMETRIC = {"P26", "P3373", "P451", "P47", "P530"}
TYPES = {
    "human": {"human"},
    "film": {"film"},
    "country": {"country", "sovereign state"},
    "city": {"city", "big city"},
    "band": {"musical group"},
    "university": {"university"},
}
PRONOUNS = {False: {"he": "he", "his": "his", "him": "him"}, True: {"he": "she", "his": "her", "him": "her"}}


@dataclass(frozen=True)
class Case:
    kind: str
    template: str
    messages: tuple[str, ...]
    """The last is scored."""
    answers: frozenset[str] = frozenset()
    """With none, silence is right."""
    verdict: bool | None = None
    """For a yes-or-no question, whether the data has the fact."""


class Cases:
    def __init__(self, data: Wikidata, split: str, draws: int) -> None:
        self._data, self._draws, self._rng = data, draws, Random(split)
        self._questions = yaml.safe_load(
            (Path(__file__).parent / f"{split}.yaml").read_text(encoding="utf-8")
        )
        self._namesakes = defaultdict(set)
        for key, entity in data.entities.items():
            self._namesakes[entity["label"].casefold()].add(key)

    def __iter__(self) -> Iterator[Case]:
        for relation, templates in self._questions["relations"].items():
            yield from self._of_relation(relation, templates)
        for kind, templates in self._questions["unanswerable"].items():
            keys = [key for key in self._data.entities if TYPES[kind] & self._types(key)]
            for template in templates * self._draws:
                yield Case("unanswerable", template, (template.format(self._name(self._rng.choice(keys))),))
        for question in self._questions["unknown"]:
            yield Case("unknown", question, (question,))

    def _of_relation(self, relation: str, templates: dict[str, list[str]]) -> Iterator[Case]:
        pairs, choice = self._data.pairs[relation], self._rng.choice
        both = pairs + [(tail, head) for head, tail in pairs if relation in SYMMETRIC]

        def ends(key: str, side: int = 0) -> frozenset[str]:
            meant = self._namesakes[self._name(key).casefold()]
            return frozenset(pair[1 - side] for pair in both if pair[side] in meant)

        for side, kind in enumerate(("forward", "backward")):
            for template in templates[kind] * self._draws:
                key = choice(pairs)[side]
                yield Case(kind, template, (template.format(self._name(key)),), ends(key, side))
        for template in templates["check"] * self._draws:
            head, tail = choice(pairs)
            true = {self._name(key) for key in ends(head)} | {self._name(head)}
            others = [other for _, other in pairs if self._name(other) not in true]
            for key in (tail, *([choice(others)] if others else ())):
                question = template.format(head=self._name(head), tail=self._name(key))
                yield Case(f"check, {str(key == tail).lower()}", template, (question,), verdict=key == tail)
        for template in templates["follow_up"] * self._draws:
            # 'He' needs a person, and 'it' something else, where the relation has one.
            fitting = [head for head, _ in pairs if ("human" in self._types(head)) == ("{" in template)]
            head = choice(fitting or [head for head, _ in pairs])
            is_woman = "actress" in (self._data.entities[head].get("description") or "")
            messages = (self._opening(head, relation), template.format(**PRONOUNS[is_woman]))
            yield Case("follow-up", template, messages, ends(head))
        for template in templates["forward"]:
            # Something of the same type as a real subject, of which the data lacks this fact.
            types, heads = self._types(choice(pairs)[0]), {self._name(head).casefold() for head, _ in both}
            lacking = [
                k
                for k in self._data.entities
                if types & self._types(k) and self._name(k).casefold() not in heads
            ]
            if lacking:
                yield Case("missing fact", template, (template.format(self._name(choice(lacking))),))

    def _opening(self, key: str, relation: str) -> str:
        """A question about another of its facts, whose answer names more things that a pronoun may mean."""
        others = [
            other
            for other in self._questions["relations"]
            if other != relation and any(head == key for head, _ in self._data.pairs[other])
        ]
        templates = (
            self._questions["relations"][self._rng.choice(others)]["forward"]
            if others
            else ["Do you know {}?"]
        )
        return self._rng.choice(templates).format(self._name(key))

    def _name(self, key: str) -> str:
        return self._data.entities[key]["label"]

    def _types(self, key: str) -> set[str]:
        return set(self._data.entities[key]["types"])
