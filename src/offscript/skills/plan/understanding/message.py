"""A reading marked up for one plan: its cues, the steps that it names, its values and its segments."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from offscript.language.heads import Heads
from offscript.language.phrases import Phrases, Span
from offscript.language.reading import Clause, Cue, Reading, Scores
from offscript.language.tokens import stem, words_of
from offscript.skills.plan.expressions import is_known
from offscript.skills.plan.tree import Node, Slot
from offscript.skills.plan.understanding.findings import ORDINALS, Finding, find
from offscript.skills.plan.understanding.scene import Scene
from offscript.skills.plan.understanding.vocabulary import NAMED, PARTLY, Vocabulary
from offscript.skills.plan.values import shown

# The cosine from which an unknown word is taken for a step's name, and the weight that it then has.
NEAR_IN_MEANING, GUESSED = 0.62, 0.5
LONGEST_SEGMENT = 30


@dataclass(frozen=True)
class Mention(Span):
    weights: dict[Node | str, float] = field(hash=False)
    """The nodes that it may name, and the paths of the slots that it names by their value or place."""

    def weight(self, slot: Slot) -> float:
        return max(0 if slot.is_entry else self.weights.get(slot.node, 0), self.weights.get(slot.path, 0))

    def weight_around(self, slot: Slot) -> float:
        """How strongly it names the slot or a sub-plan that holds it."""
        return max(map(self.weight, slot.lineage()[:-1]), default=0)

    @property
    def is_strong(self) -> bool:
        return max(self.weights.values()) >= GUESSED


class Message:
    def __init__(self, reading: Reading, scene: Scene, vocabulary: Vocabulary, stances: Heads) -> None:
        self.reading = reading
        self.scene = scene
        self.vocabulary = vocabulary
        self.whole = Span(0, len(reading.tokens))
        self._stances = stances
        self._scores: dict[Span, Scores] = {}
        cues = [
            Cue(span.start, span.end, kind.removeprefix("plan."))
            for span, kinds in vocabulary.grammar.plan_cues.find(reading.tokens)
            for kind in kinds
        ]
        self.findings = find(reading, cues, scene, vocabulary)
        self.mentions = _longest([one for one in self._mentions() if not self._is_inside(one, self.findings)])
        self.mentions += self._guessed(cues)
        # The 'check out' of a step's name, and the 'skip' of an email address, are no cues.
        sealed: list[Span] = [one for one in self.findings if one.email or one.choices]
        sealed += [one for one in self.mentions if one.is_strong and len(one) > 1]
        self.cues = [cue for cue in cues if not any(one.covers(cue) for one in sealed)]

    # --- Cues ---

    def has(self, *kinds: str, within: Span | None = None) -> bool:
        return bool(self.cues_of(*kinds, within=within))

    def cues_of(self, *kinds: str, within: Span | None = None) -> list[Cue]:
        return [cue for cue in self.cues if cue.kind in kinds and (within or self.whole).covers(cue)]

    def follows(self, span: Span, *kinds: str, skipping: int = 0) -> bool:
        """Whether one of these cues comes just before the span, with no pause between."""
        near = (cue for cue in self.cues if cue.kind in kinds and 0 <= span.start - cue.end <= skipping)
        return any(not self._is_paused(cue, span) for cue in near)

    def _is_paused(self, first: Span, second: Span) -> bool:
        return any(token.pause for token in self.reading.tokens[first.end : second.start + 1])

    def says(self, *kinds: str, within: Span | None = None) -> bool:
        """Whether it has one of the cues that every skill knows."""
        return any(cue.kind in kinds and (within or self.whole).covers(cue) for cue in self.reading.cues)

    def is_negated(self, span: Span) -> bool:
        """Whether a 'no' or 'not' comes before the span with no pause between."""
        segment = self.segment_of(span)
        return any(
            cue.kind in ("not", "no") and segment.start <= cue.start and 0 <= span.start - cue.end <= 4
            for cue in self.reading.cues
            if not self._is_paused(cue, span)
        )

    def leads_of(self, span: Span) -> list[Node]:
        """The steps whose values follow the words just before the span, or its own first word."""
        start = span.start - (self.reading.word(span.start - 1) in ("the", "about", "around"))
        return [
            node
            for lead, nodes in self.leads
            for node in nodes
            if lead.end == start or (lead.start == span.start and len(span) > len(lead))
        ]

    @cached_property
    def leads(self) -> list[tuple[Span, Sequence[Node]]]:
        return list(self.vocabulary.leads.find(self.reading.tokens))

    # --- Segments ---

    @cached_property
    def segments(self) -> list[Span]:
        """The clauses, cut again at each pause and 'and', but never inside a value or a name."""
        reading, units = self.reading, [*self.findings, *self.mentions]
        inner = {index for unit in units for index in range(unit.start + 1, unit.end)}
        cuts = {clause.start for clause in reading.clauses} | set(range(0, len(self.whole), LONGEST_SEGMENT))
        cuts |= {
            index for index, token in enumerate(reading.tokens) if token.pause or token.word in ("and", "but")
        }
        cuts |= {
            cue.start for cue in reading.cues if cue.kind == "no" and cue.start and self._is_named(cue.end)
        }
        return [Span(*ends) for ends in pairwise(sorted((cuts - inner) | {0, len(self.whole)}))]

    def segment_of(self, span: Span) -> Span:
        return next(segment for segment in self.segments if segment.start <= span.start < segment.end)

    def clause_of(self, span: Span) -> Clause:
        return next(clause for clause in self.reading.clauses if clause.start <= span.start < clause.end)

    def is_question(self, span: Span) -> bool:
        return self.reading.asks(self.clause_of(span))

    def mentions_in(self, span: Span) -> list[Mention]:
        return [mention for mention in self.mentions if span.overlaps(mention)]

    def strays(self, span: Span) -> list[int]:
        """The places of the words that neither the plan nor plain English accounts for."""
        return [index for index in range(span.start, span.end) if index not in self._accounted]

    def stance(self, span: Span) -> Scores:
        """What the classifier makes of the clause that holds a span, or of the whole message."""
        reading, is_whole = self.reading, len(span) == len(self.whole)
        read = self.whole if is_whole else self.clause_of(span)
        if read not in self._scores:
            vector = reading.vector if is_whole else self.clause_of(span).vector
            words = [token.word for token in reading.tokens[read.start : read.end]]
            self._scores[read] = self._stances.classify(vector, words)[0]
        return self._scores[read]

    @cached_property
    def _accounted(self) -> set[int]:
        grammar, spans = (
            self.vocabulary.grammar,
            [*self.cues, *self.reading.cues, *self.findings, *self.mentions],
        )
        covered = {
            index
            for span in (*spans, *(lead for lead, _ in self.leads))
            for index in range(span.start, span.end)
        }
        return covered | {
            index
            for index, token in enumerate(self.reading.tokens)
            if token.word in grammar.words
            or stem(token.word) in self.vocabulary.own_stems
            or len(token.word) < 2
        }

    # --- Mentions ---

    def _is_named(self, index: int) -> bool:
        return any(mention.start == index and mention.is_strong for mention in self.mentions)

    @staticmethod
    def _is_inside(mention: Mention, findings: list[Finding]) -> bool:
        """A value's own words name no step, but for the unit of a number: '3 nights'."""
        return any(
            one.overlaps(mention) and not (one.quantity and mention.start > one.start) and not one.choices
            for one in findings
        )

    def _mentions(self) -> Iterator[Mention]:
        reading, sheet = self.reading, self.scene.sheet
        for span, meanings in self.vocabulary.names.find(reading.tokens):
            yield Mention(span.start, span.end, dict(sorted(meanings, key=lambda meaning: meaning[1])))
        for span, paths in self._nicknames().find(reading.tokens):
            yield Mention(span.start, span.end, dict.fromkeys(paths, NAMED if len(paths) == 1 else PARTLY))
        lists = [entries for slot in sheet.slots if slot.is_list and len(entries := sheet.entries(slot)) > 1]
        for cue in reading.cues:
            if cue.kind in (*ORDINALS, "last") and reading.word(cue.start - 1) in ("the", "my"):
                place = ORDINALS.index(cue.kind) if cue.kind in ORDINALS else -1
                if paths := [entries[place].path for entries in lists if place < len(entries)]:
                    yield Mention(cue.start, cue.end, dict.fromkeys(paths, NAMED))

    def _nicknames(self) -> Phrases[str]:
        """A sub-plan goes by what the user put in it: 'my car', 'the Aero'."""
        grammar, sheet = self.vocabulary.grammar, self.scene.sheet
        phrases = Phrases[str](grammar.glue)
        for slot in sheet.slots:
            is_telling = slot.node.type in ("text", "item") and (
                slot.node.spec.hidden or slot.subject.is_entry
            )
            if is_telling and slot.subject.is_part and is_known(value := sheet.value(slot)):
                words = words_of(shown(value))[:6]
                runs = (
                    words[start:end]
                    for start in range(len(words))
                    for end in range(start + 1, len(words) + 1)
                )
                for run in runs:
                    if run[0] not in grammar.words and run[0].isalpha():
                        phrases.add(" ".join(run), slot.subject.path)
        return phrases

    def _guessed(self, cues: list[Cue]) -> list[Mention]:
        reading, vocabulary = self.reading, self.vocabulary
        taken = {i for one in (*self.mentions, *self.findings, *cues) for i in range(one.start, one.end)}
        guessed = []
        for index, token in enumerate(reading.tokens[:LONGEST_SEGMENT]):
            is_known_word = token.word in vocabulary.grammar.words or stem(token.word) in vocabulary.own_stems
            if index not in taken and not (is_known_word or token.capital or token.rare):
                for nearest, cosine in vocabulary.meanings.nearest(reading.word_vectors[index], 1):
                    if cosine >= NEAR_IN_MEANING:
                        guessed.append(Mention(index, index + 1, {vocabulary.named_nodes[nearest]: GUESSED}))
        return guessed


def _longest(mentions: list[Mention]) -> list[Mention]:
    return [one for one in mentions if not any(other.hides(one) for other in mentions)]
