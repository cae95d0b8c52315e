"""What a shop's owner can learn from many visits: where they go wrong, and examples."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, pairwise, zip_longest

from offscript.language.reading import Reading
from offscript.simulation.shopper import Failure, Utterance
from offscript.simulation.visit import Visit
from offscript.skills.catalog.moves import AskAbout, column_in

SUCCESSES_SHOWN = 2


@dataclass(frozen=True)
class Trouble:
    column: str
    messages: int
    missed: int
    """How many of them the shopper had to repeat or put right."""
    example: str | None
    """The shortest of those, if they were typed."""


class Findings:
    def __init__(self, failures_shown: int) -> None:
        self._failures_shown = failures_shown
        self._kept = defaultdict[Failure | None, list[Visit]](list)
        self._causes = Counter[Failure | None]()
        self._messages, self._missed = Counter[str](), Counter[str]()
        self._examples: dict[str, str] = {}

    def noting(self, visits: Iterable[Visit]) -> Iterator[Visit]:
        for visit in visits:
            self._causes[visit.failure] += 1
            if self._causes[visit.failure] <= (self._failures_shown if visit.failure else SUCCESSES_SHOWN):
                self._kept[visit.failure].append(visit)
            self._note_columns(visit)
            yield visit

    @property
    def samples(self) -> list[Visit]:
        """Successes, then failures of each cause in turn, the commonest cause first."""
        by_cause = (self._kept[cause] for cause, _ in self._causes.most_common() if cause)
        failures = list(filter(None, chain.from_iterable(zip_longest(*by_cause))))
        return [*self._kept[None], *failures[: self._failures_shown]]

    @property
    def columns(self) -> list[Trouble]:
        """Each that came up, the most often missed first."""
        headers = sorted(self._messages, key=lambda header: -self._missed[header])
        return [
            Trouble(one, self._messages[one], self._missed[one], self._examples.get(one)) for one in headers
        ]

    def _note_columns(self, visit: Visit) -> None:
        for turn in visit.turns:
            self._messages.update(_columns(turn.utterance))
        for turn, following in pairwise(visit.turns):
            if following.utterance.annoyance not in ("misheard", "ignored"):
                continue
            for header in (one for one in _columns(turn.utterance) if one in _columns(following.utterance)):
                self._missed[header] += 1
                if isinstance(typed := turn.received.message, Reading):
                    self._examples[header] = min(self._examples.get(header, typed.text), typed.text, key=len)


def _columns(utterance: Utterance) -> list[str]:
    columns = (move.columns[0] if isinstance(move, AskAbout) else column_in(move) for move in utterance.moves)
    return list(dict.fromkeys(filter(None, columns)))
