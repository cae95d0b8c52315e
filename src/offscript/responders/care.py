"""A caring, fixed reply to a message about suicide or self-harm."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from offscript.dialogue.acts import say
from offscript.dialogue.responses import Response
from offscript.dialogue.skill import Context
from offscript.language.encoder import Encoder
from offscript.language.heads import Heads
from offscript.language.models import Models
from offscript.language.phrases import Span
from offscript.language.reading import Cue, Reading
from offscript.language.spelling import Wordlist, respell
from offscript.language.tokens import Token
from offscript.language.wordings import Wordings, parse, uncovered
from offscript.spec.documents import shipped

CUES = "language/data/care_cues.yaml"
# The head's score from which words are concerning, with a hint among them and without.
HINTED_FROM, UNHINTED_FROM = 0.5, 0.9

_DRAWN_OUT = re.compile(r"(.)\1{2,}")


class Care:
    source = "rule"

    def __init__(self, encoder: Encoder, models: Models) -> None:
        self._encoder = encoder
        self._head = Heads.of_concern(encoder, models)
        self._wordings = _shipped_wordings()
        self._wordlist = Wordlist(self._wordings.words)
        self._slang: dict[str, str] = shipped(CUES)["slang"]

    def respond(self, reading: Reading, context: Context) -> list[Response]:
        if not self.is_concerned(reading):
            return []
        return [Response((say("care"),), leads_back=False, ends=True, sure=True)]

    def is_concerned(self, reading: Reading) -> bool:
        """A plain phrase decides. Failing that, the head judges the whole message and each of its clauses."""
        words = [self._mended(token.word) for token in reading.tokens]
        found = list(self._cues(reading.tokens, words))
        harmless = [cue for cue in found if cue.kind == "harmless"]
        cues = uncovered(found, harmless)
        if any(cue.kind == "plain" for cue in cues):
            return True

        hinted, excused = (
            {index for cue in some for index in range(cue.start, cue.end)} for some in (cues, harmless)
        )
        parts = {Span(one.start, one.end): one.vector for one in reading.clauses} | {
            Span(0, len(words)): reading.vector
        }
        for span, vector in parts.items():
            places = range(span.start, span.end)
            has_a_hint = not hinted.isdisjoint(places)
            if has_a_hint or (places and excused.isdisjoint(places)):
                (scores,) = self._head.classify(vector, words[span.start : span.end])
                if scores("concerning") >= (HINTED_FROM if has_a_hint else UNHINTED_FROM):
                    return True
        return False

    def _mended(self, word: str) -> str:
        """The reader mends typos toward the bot's own words, and these are not among them."""
        if word in self._slang or self._encoder.knows(word):
            return self._slang.get(word, word)
        return respell(_DRAWN_OUT.sub(r"\1", word), [self._wordlist])

    def _cues(self, tokens: Sequence[Token], words: Sequence[str]) -> Iterator[Cue]:
        pauses = [index for index, token in enumerate(tokens) if token.pause]
        for start, end in pairwise([0, *pauses, len(tokens)]):
            for cue in self._wordings.find(words[start:end]):
                yield Cue(start + cue.start, start + cue.end, cue.kind)


@cache
def _shipped_wordings() -> Wordings:
    lists = shipped(CUES)
    return Wordings({kind: parse(lists[kind], lists["classes"]) for kind in ("plain", "hints", "harmless")})
