"""What a message does to an open conversation, as its cues show."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from offscript.language.grammar import Grammar
from offscript.language.phrases import Span
from offscript.language.reading import Clause, Cue, Reading
from offscript.language.verdicts import verdict

SHRUG, BARE_VERDICT, SHORT_ANSWER = 0.1, 0.3, 0.4
# So many words show as much interest as words alone can.
EAGER_FROM = 10


@dataclass(frozen=True)
class Chat:
    reading: Reading
    cues: tuple[Cue, ...]

    @classmethod
    def of(cls, reading: Reading, grammar: Grammar) -> "Chat":
        found = grammar.chat_cues.find(reading.tokens)
        return cls(reading, tuple(Cue(span.start, span.end, kind) for span, kinds in found for kind in kinds))

    def first(self, *kinds: str) -> Cue | None:
        """The longest of those that begin earliest."""
        return min(self._of(kinds), key=lambda cue: (cue.start, -len(cue)), default=None)

    def last(self, *kinds: str) -> Cue | None:
        return max(self._of(kinds), key=lambda cue: (cue.end, len(cue)), default=None)

    def is_short(self, kind: str, slack: int) -> bool:
        """Whether there is such a cue, in a clause with no more than so many other words."""
        return any(
            clause.overlaps(cue) and len(clause) - len(cue) <= slack
            for cue in self._of([kind])
            for clause in self.reading.clauses
        )

    def is_only(self, *kinds: str) -> bool:
        """Whether such cues make up the whole message, but for padding."""
        return self.first(*kinds) is not None and not self.besides(*kinds, "padding")

    def besides(self, *kinds: str) -> list[str]:
        """The words that are in no such cue."""
        covered = self._covered(*kinds)
        return [token.word for place, token in enumerate(self.reading.tokens) if place not in covered]

    def before_asking_back(self) -> list[Clause] | None:
        """The clauses before a closing 'and yours?'. None if it has no such close."""
        clauses, asking = self.reading.clauses, self._covered("and_you")
        idle = asking | self._covered("padding")
        if not clauses or not (self.reading.asks(clauses[-1]) or clauses[-1].start in asking):
            return None
        own = list(clauses)
        while own and idle.issuperset(range(own[-1].start, own[-1].end)):
            own.pop()
        return own if asking.intersection(range(own[-1].end if own else 0, clauses[-1].end)) else None

    def subject_after(self, start: int) -> Span | None:
        """The rest of the sentence, less its padding."""
        tokens, padding = self.reading.tokens, self._covered("padding")
        pauses = (place for place in range(start + 1, len(tokens)) if tokens[place].pause)
        kept = [place for place in range(start, next(pauses, len(tokens))) if place not in padding]
        return Span(kept[0], kept[-1] + 1) if kept else None

    @property
    def engagement(self) -> float:
        """From 0 to 1: people who are interested say more, ask things, and sound pleased."""
        reading = self.reading
        if self.first("bored"):
            return 0
        if self.is_only("shrug") or not reading.tokens:
            return SHRUG
        if len(reading.tokens) <= 2 and verdict(reading) is not None:
            return BARE_VERDICT
        asks = any(map(reading.asks, reading.clauses))
        signs = min(len(reading.tokens) / EAGER_FROM, 1), asks, reading.sentiment("positive")
        return round(SHORT_ANSWER + (1 - SHORT_ANSWER) * fmean(signs), 2)

    def _covered(self, *kinds: str) -> set[int]:
        return {place for cue in self._of(kinds) for place in range(cue.start, cue.end)}

    def _of(self, kinds: Sequence[str]) -> list[Cue]:
        return [cue for cue in self.cues if cue.kind.removeprefix("chat.") in kinds]
