"""What the network is told of a turn."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from offscript.language.reading import Reading, Vectors

# The encoder's vectors have unit length, so each component is faint beside a feature that is 0 or 1.
# Sentiment gains too, since a handful of examples cannot teach how much those few numbers matter.
GAIN = 4.0


@dataclass(frozen=True)
class Turn:
    reading: Reading
    previous: str | None
    """The last action. One that the network does not know counts as none."""
    allowed: Collection[str]
    """The action mask."""
    context: Sequence[float] = ()
    """Whatever else the caller's code knows, of the same length on every turn."""


Dialogue = Sequence[tuple[Turn, str]]
"""Each turn with the right action."""


@dataclass(frozen=True)
class Features:
    """The order of the network's inputs and outputs."""

    actions: list[str]
    acts: list[str]
    sentiments: list[str]
    words: list[str]
    """Those of the bag of words, if there is one."""

    @classmethod
    def of(cls, dialogues: Sequence[Dialogue], *, with_words: bool) -> "Features":
        turns = [one for dialogue in dialogues for one in dialogue]
        readings = {turn.reading for turn, _ in turns}
        return cls(
            sorted({one for turn, action in turns for one in (turn.previous, action) if one}),
            sorted({act for reading in readings for act in reading.act.of}),
            sorted({sentiment for reading in readings for sentiment in reading.sentiment.of}),
            sorted({token.word for reading in readings for token in reading.tokens}) if with_words else [],
        )

    def inputs(self, turn: Turn) -> Vectors:
        """All but the CNN's part, which is learnt."""
        reading = turn.reading
        parts = (
            GAIN * reading.vector,
            [GAIN * reading.sentiment(one) for one in self.sentiments],
            [*map(reading.act, self.acts), *turn.context],
            _marked(self._words, (token.word for token in reading.tokens)),
            _marked(self._actions, [turn.previous]),
        )
        return np.concatenate(parts, dtype=np.float32)

    def mask(self, allowed: Iterable[str]) -> NDArray[np.bool_]:
        return _marked(self._actions, allowed)

    @cached_property
    def _actions(self) -> dict[str, int]:
        return {action: place for place, action in enumerate(self.actions)}

    @cached_property
    def _words(self) -> dict[str, int]:
        return {word: place for place, word in enumerate(self.words)}


def _marked(places: Mapping[str, int], names: Iterable[str | None]) -> NDArray[np.bool_]:
    marks = np.zeros(len(places), dtype=np.bool_)
    marks[[places[name] for name in names if name is not None and name in places]] = True
    return marks
