"""Entities, with their roles and groups: a CRF over the encoder's word vectors, steered by the lexicon."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

import numpy as np

from offscript.language.models import Model
from offscript.language.nlu import crf
from offscript.language.nlu.corpus import Example
from offscript.language.nlu.features import WIDTH, features_of
from offscript.language.nlu.lexicon import Lexicon, Match
from offscript.language.parse import Entity
from offscript.language.phrases import Span, covering
from offscript.language.reading import Vectors
from offscript.language.sentences import Sentence
from offscript.language.tokens import Token

# What a word's tag gains from lying in a listed value, and from one that is no everyday word.
LISTED, UNMISTAKABLE = 5.0, 12.0
# A list or pattern is only a feature if it matches this much that the examples leave unmarked.
UNRELIABLE = 0.3

Label = tuple[tuple[str, str | None, str | None], ...]
"""The entity, role and group of each mark on some words. Label n has the tags 2n + 1 to begin and 2n + 2."""
Tagged = tuple[Span, Label, float]


class Tagger:
    def __init__(self, model: Model, lexicon: Lexicon) -> None:
        self._crf = crf.Crf(**model.arrays)
        self._labels: list[Label] = [tuple(map(tuple, json.loads(one))) for one in model.lists["labels"]]
        self._features = {name: number for number, name in enumerate(model.lists["features"], start=1)}
        self._unreliable = set(model.lists["unreliable"])
        self._learned = {entity for label in self._labels for entity, _, _ in label}
        self._pairs = set(model.lists["pairs"])
        self._lexicon = lexicon

    def tag(self, sentence: Sentence, intent: str | None) -> list[Entity]:
        if not sentence.tokens:
            return []
        matches = self._lexicon.find(sentence)
        matches = [one for one in matches if not self._is_by_chance(one, sentence, intent)]
        sure = [one for one in matches if one.source != "marked" and _kind(one) not in self._unreliable]
        chain = _chain(sentence, features_of(sentence, intent, matches), self._features)
        tags, chances = self._crf.decode(self._crf.emissions(chain) + self._bonuses(sentence, sure))
        found = [
            (span, label, float(chances[span.start : span.end].min()))
            for span, label in _spans(tags, self._labels)
        ]
        return entities_of(sentence, _made_whole(found, matches), matches, self._lexicon, self._learned)

    def _is_by_chance(self, match: Match, sentence: Sentence, intent: str | None) -> bool:
        """The 1000 of 'send 1000 to Ann' fits the pattern of a PIN, which no example of sending has."""
        is_a_figure = len(match) == 1 < len(sentence.tokens) and sentence.tokens[match.start].is_number
        is_foreign = intent in self._pairs and f"{intent} {match.entity}" not in self._pairs
        return is_a_figure and match.entity in self._learned and is_foreign

    def _bonuses(self, sentence: Sentence, matches: Sequence[Match]) -> Vectors:
        bonuses = np.zeros((len(sentence.tokens), 2 * len(self._labels) + 1), np.float32)
        for match in matches:
            is_one_word = match.source == "listed" and len(match) == 1 < len(sentence.tokens)
            is_plain = is_one_word and not sentence.tokens[match.start].rare
            for number, label in enumerate(self._labels):
                if any(entity == match.entity for entity, _, _ in label):
                    tags = _tags(match, number)
                    bonuses[np.arange(match.start, match.end), tags] = LISTED if is_plain else UNMISTAKABLE
        return bonuses


def _made_whole(found: list[Tagged], matches: Sequence[Match]) -> list[Tagged]:
    """'New' and 'Delhi', or 'Delhi' alone, become the known value that they are parts of."""
    for match in sorted(matches, key=len):
        parts = [one for one in found if one[0].overlaps(match)]
        is_its_own = len({label for _, label, _ in parts}) == 1 and parts[0][1][0][0] == match.entity
        if is_its_own and all(match.hides(span) for span, _, _ in parts):
            whole = (Span(match.start, match.end), parts[0][1], max(chance for _, _, chance in parts))
            found = [*(one for one in found if one not in parts), whole]
    return found


def entities_of(
    sentence: Sentence,
    tagged: Sequence[Tagged],
    matches: Sequence[Match],
    lexicon: Lexicon,
    learned: set[str],
) -> list[Entity]:
    """Those that were tagged, and those that no example marks, wherever their lists and patterns match."""
    found = list(tagged)
    for match in sorted(matches, key=len, reverse=True):
        # Two entities may have the very same words.
        twins = [
            one[0]
            for one in found
            if one[0].covers(match) and match.covers(one[0]) and one[1][0][0] != match.entity
        ]
        rivals = [span for span, _, _ in found if span.overlaps(match) and span not in twins]
        if match.entity not in learned and all(map(match.hides, rivals)):
            found = [one for one in found if one[0] not in rivals]
            found.append((match, ((match.entity, None, None),), 1.0))
    entities = []
    for span, label, confidence in sorted(found, key=lambda one: one[0].start):
        for entity, role, group in label:
            known = [
                one for one in matches if (one.start, one.end, one.entity) == (span.start, span.end, entity)
            ]
            start, end = next(
                (one.characters for one in known if one.characters), _characters(sentence, span)
            )
            value = lexicon.value(entity, sentence.text[start:end], sentence.words[span.start : span.end])
            entities.append(Entity(entity, value, start, end, role, group, confidence, bool(known)))
    return entities


def train(sentences: Sequence[Sentence], examples: Sequence[Example], lexicon: Lexicon) -> Model:
    marked = [list(labelled(one.tokens, example)) for one, example in zip(sentences, examples, strict=True)]
    labels = sorted({label for own in marked for _, label in own}, key=str)
    features, tags, hits, misses = [], [], Counter[str](), Counter[str]()
    for sentence, example, spans in zip(sentences, examples, marked, strict=True):
        own = [(span, entity) for span, label in spans for entity, _, _ in label]
        matches = lexicon.find(sentence, own)
        for match in matches:
            # A value that two entities share is no miss where it is marked as the other.
            marks = [entity for span, entity in own if span.covers(match)]
            hits[_kind(match)] += match.entity in marks
            misses[_kind(match)] += not marks or (match.source == "pattern" and match.entity not in marks)
        features.append(features_of(sentence, example.intent, matches))
        tags.append(tags_of(len(sentence.tokens), spans, labels))
    counts = Counter(name for own in features for word in own for name in word)
    names = [name for name, count in counts.items() if count > (len(sentences) > 2000)]
    numbers = {name: number for number, name in enumerate(names, start=1)}
    chains = [_chain(sentence, own, numbers) for sentence, own in zip(sentences, features, strict=True)]
    unreliable = [kind for kind, count in misses.items() if count > UNRELIABLE * (count + hits[kind])]
    trained = crf.train(chains, tags, _parts(labels), _allowed(len(labels)))
    lists = {"labels": list(map(json.dumps, labels)), "features": names, "unreliable": unreliable}
    pairs = {(one.intent, f"{one.intent} {mark.entity}") for one in examples for mark in one.marks}
    return Model(vars(trained), lists | {"pairs": sorted({name for pair in pairs for name in pair})})


def labelled(tokens: Sequence[Token], example: Example) -> Iterator[tuple[Span, Label]]:
    """The example's marks by their tokens. Of two that fall in one word, the first stands."""
    reached = 0
    for characters, marks in groupby(example.marks, lambda mark: (mark.start, mark.end)):
        if (span := covering(tokens, *characters)) and span.start >= reached:
            reached = span.end
            yield span, tuple((mark.entity, mark.role, mark.group) for mark in marks)


def tags_of(length: int, spans: Sequence[tuple[Span, Label]], labels: Sequence[Label]) -> crf.Indices:
    tags = np.zeros(length, np.intp)
    for span, label in spans:
        tags[span.start : span.end] = _tags(span, labels.index(label))
    return tags


def _tags(span: Span, label: int) -> list[int]:
    return [2 * label + 1, *[2 * label + 2] * (len(span) - 1)]


def _spans(tags: Sequence[int], labels: Sequence[Label]) -> Iterator[tuple[Span, Label]]:
    for start, tag in enumerate(tags):
        if tag % 2:
            end = next((at for at in range(start + 1, len(tags)) if tags[at] != tag + 1), len(tags))
            yield Span(start, end), labels[tag // 2]


def _parts(labels: Sequence[Label]) -> Vectors:
    of_tags = [["outside"]]
    for label in labels:
        own = [f"{key} {name}" for one in label for key, name in zip("erg", one, strict=True) if name]
        of_tags += [[place, f"{place} {label}", *own] for place in ("begins", "continues")]
    names = dict.fromkeys(name for parts in of_tags for name in parts)
    return np.array([[name in parts for parts in of_tags] for name in names], np.float32)


def _allowed(labels: int) -> np.ndarray:
    """A label is continued only after itself."""
    before, after = np.indices((2 * labels + 1,) * 2)
    allowed: np.ndarray = (after == 0) | (after % 2 == 1) | (before == after) | (before == after - 1)
    return allowed


def _chain(sentence: Sentence, features: Sequence[Sequence[str]], numbers: Mapping[str, int]) -> crf.Chain:
    rows = [[numbers.get(name, 0) for name in word] + [0] * (WIDTH - len(word)) for word in features]
    return crf.Chain(sentence.word_vectors, np.array(rows, np.intp))


def _kind(match: Match) -> str:
    return f"{match.source} {match.entity}"


def _characters(sentence: Sentence, span: Span) -> tuple[int, int]:
    return sentence.tokens[span.start].start, sentence.tokens[span.end - 1].end
