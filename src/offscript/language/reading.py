"""What the language layer makes of one message, before any dialogue context is applied."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

import numpy as np
from numpy.typing import NDArray

from offscript.language.phrases import Span
from offscript.language.quantities import Quantity
from offscript.language.tokens import Token

Vectors = NDArray[np.float32]

# The steps at which a score is acted on. The more that a cue word says already, the lower the step needed.
FAINT, POSSIBLE, LIKELY, SURE = 0.12, 0.3, 0.55, 0.75


@dataclass(frozen=True)
class Scores:
    """A probability for each label."""

    of: Mapping[str, float]

    @property
    def top(self) -> str:
        return max(self.of, key=self.of.__getitem__)

    def __call__(self, *labels: str) -> float:
        """The probability that it is one of these."""
        return sum(self.of.get(label, 0.0) for label in labels)


@dataclass(frozen=True)
class Cue(Span):
    """A phrase that steers how its neighbours are read, such as 'at most' or 'never mind'."""

    kind: str


@dataclass(frozen=True)
class Clause(Span):
    act: Scores
    sentiment: Scores
    question_mark: bool


@dataclass(frozen=True, eq=False)
class Reading:
    text: str
    at: datetime
    tokens: tuple[Token, ...]
    cues: tuple[Cue, ...]
    quantities: tuple[Quantity, ...]
    clauses: tuple[Clause, ...]
    act: Scores
    sentiment: Scores
    vector: Vectors
    """The meaning of the whole message, of unit length."""
    word_vectors: Vectors
    """The meaning of each token in its context, of unit length."""

    def has(self, *kinds: str) -> bool:
        """Whether there is a cue of one of these kinds."""
        return any(cue.kind in kinds for cue in self.cues)

    def is_only(self, *kinds: str) -> bool:
        """Whether cues of these kinds make up the whole message."""
        covered = {index for cue in self.cues if cue.kind in kinds for index in range(cue.start, cue.end)}
        return len(covered) == len(self.tokens)

    def word(self, index: int) -> str:
        """The word at this place; empty outside the message."""
        return self.tokens[index].word if 0 <= index < len(self.tokens) else ""

    def written(self, span: Span) -> str:
        return self.text[self.tokens[span.start].start : self.tokens[span.end - 1].end]
