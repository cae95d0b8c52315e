"""Which of the states in reach a message leads to."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from offscript.language.reading import Reading
from offscript.language.verdicts import verdict
from offscript.skills.graph.patterns import Pattern
from offscript.skills.graph.similarity import Similarity, Words

# What a state gains from following the current one, as the likelier thing to be said.
EXPECTED = 0.05
# How far from the threshold to 1 a similarity has to be for the match to interrupt another skill's question.
SURE = 0.4


@dataclass(frozen=True)
class Match:
    state: str
    score: float = 1
    is_exact: bool = True
    """Whether it is by a pattern, or one of the examples word for word."""
    is_sure: bool = True


class Matcher:
    def __init__(
        self,
        examples: Sequence[tuple[Words, str]],
        patterns: Sequence[tuple[Pattern, str | None]],
        similarity: Similarity | None,
        threshold: float | None,
    ) -> None:
        """Each example and pattern comes with its state, which is None for a pattern to ignore."""
        self._states = [state for _, state in examples]
        self._exact: dict[Words, list[str]] = {}
        for words, state in examples:
            self._exact.setdefault(words, []).append(state)
        self._patterns = patterns
        self._similarity = similarity
        self._threshold = threshold or (similarity.threshold if similarity else 1)
        own = [word for words in self._exact for word in words]
        self.words = {*own, *(word for pattern, _ in patterns for word in pattern.words)}

    def match(
        self, reading: Reading, anywhere: Collection[str], expected: Collection[str] = ()
    ) -> Match | None:
        """Among equals, an expected state wins, and then the one that is written first."""
        reach = {None: 0.0} | dict.fromkeys(anywhere, 0.0) | dict.fromkeys(expected, EXPECTED)
        for words in (tuple(token.word for token in reading.tokens), _verdict(reading)):
            if states := [state for state in self._exact.get(words, ()) if state in reach]:
                return Match(max(states, key=reach.__getitem__))
        found = [
            (span, len(pattern), state)
            for pattern, state in self._patterns
            if state in reach
            for span in pattern.find(reading.tokens)
        ]
        ignored = [span for span, _, state in found if state is None]
        if kept := [
            (span, size, state)
            for span, size, state in found
            if state and not any(map(span.overlaps, ignored))
        ]:
            # What comes first in a message is the request, and the rest may be its free text.
            return Match(min(kept, key=lambda one: (one[0].start, -one[1], -reach[one[2]]))[2])
        if ignored:
            return None
        nearest = self.nearest(reading, reach)
        return nearest if nearest and nearest.score >= self._threshold else None

    def nearest(self, reading: Reading, reach: Mapping[str | None, float]) -> Match | None:
        """The state with the most similar example, however unlike that is."""
        if self._similarity is None or not reading.tokens:
            return None
        scores = self._similarity(reading) + np.array([reach.get(state, -np.inf) for state in self._states])
        score = float(scores.max())
        is_sure = score >= self._threshold + SURE * (1 - self._threshold)
        return Match(self._states[scores.argmax()], score, False, is_sure) if score > -np.inf else None


def _verdict(reading: Reading) -> Words:
    """Any way of saying yes or no stands for the plain word, since similarity cannot tell the two apart."""
    if (said := verdict(reading)) is None:
        return ()
    return ("yes",) if said else ("no",)
