"""A message marked up with the phrases that matter to reminders."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from offscript.language.grammar import Grammar
from offscript.language.phrases import Span
from offscript.language.reading import LIKELY, Cue, Reading
from offscript.language.times import Timing, find_times
from offscript.language.times.sentence import Expected

TRIGGERS = ("remind", "noun", "alarm", "wake")
SMALL_WORDS = (
    "filler", "opener", "correction", "not", "too", "once", "before a time", "after a time", "and", "or",
)  # fmt: skip
SOCIAL = (
    "greet", "thank", "goodbye", "why", "help", "repeat", "summarise", "complain", "restart", "undo",
    "person",
)  # fmt: skip


class Utterance:
    def __init__(self, reading: Reading, grammar: Grammar, expected: Expected = None) -> None:
        self.reading, self.grammar, self.tokens = reading, grammar, reading.tokens
        self.whole = Span(0, len(reading.tokens))
        self.cues = [
            Cue(span.start, span.end, kind.removeprefix("reminder."))
            for span, kinds in grammar.reminder_cues.find(reading.tokens)
            for kind in kinds
        ]
        self._expected = expected

    @cached_property
    def timings(self) -> Sequence[Timing]:
        """Less one that is only turned down, as in 'not tomorrow, Friday'."""
        found = self.timings_in(self.whole, self._expected)
        found = [
            one for one in found if not (len(one) == 1 and self.ending(one.end, "too"))
        ]  # 'Another one'.
        if found and self.ending(found[0].start, "not"):
            turns = (
                at
                for at in range(found[0].start + 1, found[0].end + 1)
                if at < self.whole.end and self.tokens[at].pause
            )
            return self.timings_in(Span(next(turns, found[0].end), self.whole.end), self._expected)
        return found

    @property
    def only_says_when(self) -> bool:
        denied = self.timings_in(self.whole, self._expected) if self.has("not") else ()
        return bool(self.timings) and not self.strays(
            [*self.timings, *denied], "later", "earlier", "request", *SMALL_WORDS
        )

    @property
    def adds(self) -> bool:
        """The 'and' of 'Monday and Friday' only joins them."""
        inner = Span(self.timings[0].start, self.timings[-1].end) if self.timings else Span(0, 0)
        return any(cue.kind == "too" and not inner.covers(cue) for cue in self.cues) and not self.has(
            "correction"
        )

    @property
    def is_an_aside(self) -> bool:
        return any(map(self.reading.asks, self.reading.clauses)) or self.reading.act(*SOCIAL) >= LIKELY

    @cached_property
    def trigger(self) -> Cue | None:
        """The words that ask for a reminder. 'Tell me' and 'remember' do only if nothing plainer does."""
        found = [cue for cue in self.cues if cue.kind in TRIGGERS]
        first = min(found, key=lambda cue: (cue.start, -len(cue)), default=None)
        if first and self.word(first.start) in ("remember", "not", "never", "always", "keep"):
            later = (cue for cue in found if cue.start >= first.end)
            is_plain = (
                cue
                for cue in later
                if self.word(cue.start) == "remind" or self.has_pause(first.end, cue.start)
            )
            return next(is_plain, first)
        return first

    def timings_in(self, span: Span, expected: Expected = None) -> list[Timing]:
        """Read apart from the other words, so that the '2 to 8' of 'move number 2 to 8' is no time."""
        found = find_times(
            self.reading.text, self.tokens[span.start : span.end], self.reading.at, expected=expected
        )
        return [replace(one, start=one.start + span.start, end=one.end + span.start) for one in found]

    def part(self, span: Span) -> "Utterance":
        clause = replace(self.reading.clauses[0], start=span.start, end=span.end)
        return Utterance(self.reading.part([clause]), self.grammar, self._expected)

    def says_only(self, kind: str, beside: tuple[str, ...] = ()) -> bool:
        return self.has(kind) and not self.strays((), kind, *beside, *SMALL_WORDS)

    def word(self, index: int) -> str:
        return self.reading.word(index)

    def has(self, *kinds: str, within: Span | None = None) -> bool:
        return any(cue.kind in kinds and (within is None or within.covers(cue)) for cue in self.cues)

    def has_pause(self, start: int, end: int) -> bool:
        return any(token.pause for token in self.tokens[start : end + 1])

    def starting(self, index: int, *kinds: str) -> Cue | None:
        """The longest cue of these kinds that begins at this word."""
        return max(
            (cue for cue in self.cues if cue.start == index and cue.kind in kinds), key=len, default=None
        )

    def ending(self, index: int, *kinds: str) -> Cue | None:
        """The longest that ends just before it."""
        return max(
            (cue for cue in self.cues if cue.end == index and cue.kind in kinds), key=len, default=None
        )

    def beyond(self, spans: Iterable[Span], *kinds: str, within: Span | None = None) -> list[int]:
        """The words that are in none of the spans and in no cue of these kinds."""
        covering = [*spans, *(cue for cue in self.cues if cue.kind in kinds)]
        taken = {index for span in covering for index in range(span.start, span.end)}
        within = self.whole if within is None else within
        return [index for index in range(within.start, within.end) if index not in taken]

    def strays(self, spans: Iterable[Span], *kinds: str, within: Span | None = None) -> list[str]:
        """Of those, the ones that say something."""
        words = map(self.reading.word, self.beyond(spans, *kinds, within=within))
        return [word for word in words if word and word not in self.grammar.glue]
