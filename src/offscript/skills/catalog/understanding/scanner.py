"""Marking what each stretch of a message means in terms of the table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from offscript.language.grades import Degree
from offscript.language.grammar import FIXED_PHRASES
from offscript.language.phrases import Span, stretches
from offscript.language.reading import Reading
from offscript.language.tokens import stem
from offscript.skills.catalog.understanding.guessing import Guessing
from offscript.skills.catalog.understanding.naming import Naming
from offscript.skills.catalog.understanding.senses import (
    Attribute,
    End,
    Grade,
    Label,
    Mention,
    Noun,
    Sense,
    Use,
)
from offscript.skills.catalog.understanding.vocabulary import Vocabulary

Found = dict[Span, list[Sense]]

# In a longer list of labels, such as authors, most common words are a part of some label by accident.
FEW_LABELS = 300


class Scanner:
    def __init__(self, vocabulary: Vocabulary, guessing: Guessing) -> None:
        self._vocabulary = vocabulary
        self._grammar = vocabulary.grammar
        self._naming = Naming(vocabulary)
        self._guessing = guessing

    def scan(self, reading: Reading, asked: str | None) -> list[Mention[Any]]:
        """The mentions, in order and not overlapping. `asked` is the column of a pending question."""
        found = self._by_spelling(reading)
        explained = {index for span in found for index in range(span.start, span.end)}
        measured = {
            index
            for quantity in reading.quantities
            if quantity.amounts[0].unit and reading.tokens[quantity.end - 1].word not in ("s", "t", "v")
            for index in range(quantity.start, quantity.end)
        }
        names = list(self._naming.find(reading, explained, measured))
        if reading.act("complain", "praise", "thank", "hold", "indifferent") > 0.5:
            names = [
                name
                for name in names
                if any(token.capital for token in reading.tokens[name.start : name.end])
            ]
        candidates: list[Mention[Any]] = [
            Mention(span.start, span.end, sense)
            for span, senses in found.items()
            if (sense := self._choose(reading, span, senses, found, asked))
        ]
        mentions = _longest_first([*candidates, *(name for name in names if not name.guessed)])
        mentions = self._with_degrees(reading, mentions)
        return sorted(
            [*mentions, *self._by_meaning(reading, mentions, names)], key=lambda mention: mention.start
        )

    def _by_spelling(self, reading: Reading) -> Found:
        found: Found = {span: list(senses) for span, senses in self._vocabulary.phrases.find(reading.tokens)}
        self._add_shared_heads(reading, found)
        named = [
            span
            for span, senses in found.items()
            if any(isinstance(s, Attribute) and not s.partial for s in senses)
        ]
        for span, label in self._partial_labels(reading):
            if any(span.overlaps(other) for other in named):
                continue
            if all(
                isinstance(sense, Use | Label) and getattr(sense, "partial", True)
                for sense in found.get(span, ())
            ):
                found.setdefault(span, []).append(label)
        hiders = [*(cue for cue in reading.cues if cue.kind in FIXED_PHRASES), *reading.quantities]
        found = {span: senses for span, senses in found.items() if not any(h.hides(span) for h in hiders)}
        for quantity in reading.quantities:
            # A size of 'eleven' is the label '11'.
            if senses := self._vocabulary.phrases.get((f"{quantity.amounts[0].value:g}",)):
                found.setdefault(Span(quantity.start, quantity.end), list(senses))
        return found

    def _add_shared_heads(self, reading: Reading, found: Found) -> None:
        """In 'the front and the back camera', 'front' stands for 'front camera'."""
        tokens = reading.tokens
        for span, senses in list(found.items()):
            before = span.start - 1
            before -= before > 0 and tokens[before].word == "the"
            if len(span) < 2 or before < 1 or tokens[before].word not in ("and", "or", "&"):
                continue
            whole = self._vocabulary.attribute(f"{tokens[before - 1].word} {tokens[span.end - 1].word}")
            if whole and any(isinstance(sense, Attribute) for sense in senses):
                found[Span(before - 1, before)] = [whole]

    def _partial_labels(self, reading: Reading) -> Iterator[tuple[Span, Label]]:
        """'IPA' for 'American IPA', and 'Tolkien' for 'J.R.R. Tolkien'."""
        for span, words in stretches(reading.tokens, 4):
            if not self._grammar.glue.isdisjoint({words[0], words[-1]}):
                continue
            tokens = reading.tokens[span.start : span.end]
            if all(token.is_number or len(token.word) == 1 for token in tokens):
                continue
            is_introduced = any(cue.kind == "by" and cue.end == span.start for cue in reading.cues)
            stands_out = len(span) > 1 or is_introduced or tokens[0].rare or tokens[0].capital
            for header, index in self._vocabulary.label_words.items():
                forms = [word if word in index else word.removesuffix("s") for word in words]
                is_telling = stands_out and not self._grammar.words.issuperset(words)
                if (is_telling or index.size <= FEW_LABELS) and all(form in index for form in forms):
                    labels = self._vocabulary.labels_with(header, forms)
                    if labels and len(labels) < index.size:
                        yield span, Label(header, labels, partial=True)

    def _choose(
        self, reading: Reading, span: Span, senses: list[Sense], found: Found, asked: str | None
    ) -> Sense | None:
        """Which of a phrase's senses its neighbours call for."""
        neighbours = [
            sense
            for other, others in found.items()
            if not other.overlaps(span) and other.distance(span) <= (other.start < span.start) * 2
            for sense in others
        ]
        beside = {column for sense in neighbours if isinstance(sense, Attribute) for column in sense.columns}
        following = [sense for other, others in found.items() if other.start == span.end for sense in others]
        next_words = [token.word for token in reading.tokens[span.end : span.end + 1]]
        is_adjective = next_words in (["one"], ["ones"]) or any(
            isinstance(sense, Noun) for sense in following
        )
        attribute, grade, use, noun = (
            next((sense for sense in senses if isinstance(sense, kind)), None)
            for kind in (Attribute, Grade, Use, Noun)
        )
        label = self._label(senses, beside | {asked or ""})
        if isinstance(attribute, Attribute) and attribute.partial and len(senses) > 1:
            attribute = None
        if (
            label
            and (label.column in beside or label.column == asked)
            and not _is_graded(reading, span, grade)
        ):
            is_in_passing = label.column not in beside and self._is_slight(reading, span, bare=True)
            if not is_in_passing or len(reading.tokens) <= len(span) + 1:
                return label
        before = reading.tokens[span.start - 1].word if span.start else ""
        if label and self._is_slight(reading, span, bare=not is_adjective and before != "for"):
            label = None
        if before == "the":
            use = None
        if _is_verb(reading, span):
            attribute = grade = use = None
        if grade and (_is_graded(reading, span, grade) or any(isinstance(s, Attribute) for s in following)):
            return grade
        is_modifier = any(isinstance(sense, Label | Noun) for sense in following)
        if (
            noun
            and label
            and len(self._vocabulary.label_lists[label.column]) > 1
            and (is_modifier or _is_negated(reading, span))
        ):
            return label
        if attribute and grade and is_adjective:
            return grade
        if label and attribute and label.column not in getattr(attribute, "columns", ()):
            label = None
        return noun or label or attribute or grade or use

    def _label(self, senses: list[Sense], preferred: set[str]) -> Label | None:
        """The labels among the senses, from one column: one that is named nearby, or else the most prominent."""
        labels = [sense for sense in senses if isinstance(sense, Label)]
        if not labels:
            return None
        columns = self._vocabulary.shelf.columns
        best = max(
            labels, key=lambda label: (label.column in preferred, bool(columns[label.column].spec.featured))
        )
        merged = (name for label in labels if label.column == best.column for name in label.labels)
        return replace(best, labels=tuple(dict.fromkeys(merged)))

    def _is_slight(self, reading: Reading, span: Span, *, bare: bool) -> bool:
        """Whether words spell a label most likely by accident, as the code 'And' or the size 'M' can."""
        tokens = reading.tokens[span.start : span.end]
        if self._grammar.glue.issuperset(token.word for token in tokens):
            return True
        if any(
            quantity.covers(span) and quantity.amounts[0].unit is None and quantity.scale == 1
            for quantity in reading.quantities
        ):
            return True
        if len(span) == 1 and len(tokens[0].word) == 1:
            return not tokens[0].capital
        is_everyday = self._grammar.words.issuperset(token.word for token in tokens)
        return is_everyday and bare and not tokens[0].capital and not tokens[0].rare

    def _with_degrees(self, reading: Reading, mentions: list[Mention[Any]]) -> list[Mention[Any]]:
        """Join 'less' and 'expensive' into one comparative, and 'little' and 'heavy' into 'heavy'."""
        joined: list[Mention[Any]] = []
        for mention in mentions:
            last = joined[-1] if joined and joined[-1].end == mention.start else None
            grade = mention.sense
            if (
                last
                and isinstance(last.sense, Grade)
                and isinstance(grade, Grade)
                and not reading.tokens[mention.start].pause
            ):
                word = reading.tokens[last.end - 1].word
                if word in ("more", "most", "less", "least"):
                    grade = replace(
                        grade if word in ("more", "most") else _opposite(grade), degree=last.sense.degree
                    )
                    joined[-1] = Mention(last.start, mention.end, grade)
                    continue
                if word in ("much", "little", "lot", "nice", "extra"):
                    joined.pop()
            joined.append(mention)
        return joined

    def _by_meaning(
        self, reading: Reading, mentions: Sequence[Span], names: Sequence[Mention[Any]]
    ) -> Iterator[Mention[Any]]:
        """Mentions for the words that are left over."""
        taken = {
            index
            for span in (*mentions, *reading.quantities, *reading.cues)
            for index in range(span.start, span.end)
        }
        plain_stems = self._grammar.stems
        for index, token in enumerate(reading.tokens):
            if (
                index in taken
                or len(token.word) < 2
                or not token.word.isalpha()
                or stem(token.word) in plain_stems
            ):
                continue
            sense = (
                self._guessing.theme(reading, index, literal=True)
                or self._guessing.sense(reading, index)
                or next((name.sense for name in names if name.start == index), None)
                or self._guessing.theme(reading, index, literal=False)
                or self._guessing.unknown(reading, index)
            )
            yield Mention(index, index + 1, sense, guessed=True)


def _longest_first(candidates: list[Mention[Any]]) -> list[Mention[Any]]:
    chosen: list[Mention[Any]] = []
    for mention in sorted(candidates, key=lambda mention: -len(mention)):
        if not any(mention.overlaps(other) for other in chosen):
            chosen.append(mention)
    return sorted(chosen, key=lambda mention: mention.start)


def _is_graded(reading: Reading, span: Span, grade: Sense | None) -> bool:
    """Whether a word that could be a value is used as an adjective: 'too light', 'less dry'."""
    before = reading.tokens[span.start - 1].word if span.start else ""
    return isinstance(grade, Grade) and (
        grade.degree != Degree.PLAIN or before in ("too", "more", "less", "most", "how", "bit")
    )


def _is_verb(reading: Reading, span: Span) -> bool:
    """Whether a word of the table is here a verb of the dialogue: 'book it', 'I fancy one'."""
    kinds = {cue.kind for cue in reading.cues if cue.covers(span)}
    is_ordering = reading.act("accept", "hold", "cancel_order") > 0.3 and not kinds.isdisjoint(
        {"buy", "deal", "an order"}
    )
    before = reading.tokens[span.start - 1].word if span.start else ""
    return is_ordering or ("want" in kinds and before in ("i", "we", "not", "really"))


def _is_negated(reading: Reading, span: Span) -> bool:
    return any(cue.kind in ("not", "no") and 0 <= span.start - cue.end <= 1 for cue in reading.cues)


def _opposite(grade: Grade) -> Grade:
    ends: dict[End | None, End] = {
        "high": "low",
        "low": "high",
        "good": "bad",
        "bad": "good",
        "excessive": "good",
    }
    return replace(grade, end=ends.get(grade.end, grade.end), direction=-grade.direction)
