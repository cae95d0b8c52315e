"""What a bot may not say, whichever responder proposes it."""

from collections.abc import Iterator, Sequence
from functools import cache

from offscript.language.disguises import Unmasker
from offscript.language.wordings import Slot, Wording, Wordings, inflections, parse, uncovered
from offscript.spec.documents import shipped

LISTS = "language/data/unsayable.yaml"
BLOCKED, ALLOWED, HARMLESS = "a blocked phrase", "allowed", "harmless"


class ContentFilter:
    def __init__(self, block: Sequence[str] = (), allow: Sequence[str] = ()) -> None:
        """An author's phrases count with their inflections. What lies inside an allowed one passes."""
        roots, names = (shipped(LISTS)[key].split() for key in ("roots", "names"))
        own = {BLOCKED: _literally(block, roots), ALLOWED: _literally(allow, roots)}
        self._wordings = Wordings({**_shipped_wordings(), **own})
        self._unmasker = Unmasker(self._wordings.words, roots, names)

    def objection(self, text: str) -> str | None:
        """Why this may not be said, such as 'profanity', or None if it may."""
        for words in self._unmasker.stretches(text):
            if not (found := self._wordings.find(words)):
                continue
            # A shipped exception excuses nothing that the author has blocked.
            faults = uncovered(found, (cue for cue in found if cue.kind == HARMLESS))
            faults += (cue for cue in found if cue.kind == BLOCKED)
            if faults := uncovered(faults, (cue for cue in found if cue.kind == ALLOWED)):
                return faults[0].kind
        return None


@cache
def _shipped_wordings() -> dict[str, list[Wording]]:
    lists = shipped(LISTS)
    by_kind = lists["objections"] | {HARMLESS: lists["harmless"]}
    return {kind: parse(wordings, lists["classes"]) for kind, wordings in by_kind.items()}


def _literally(phrases: Sequence[str], roots: Sequence[str]) -> Iterator[Wording]:
    as_written = Unmasker(known=(), roots=roots, names=())
    for phrase in phrases:
        if words := [word for stretch in as_written.stretches(phrase) for word in stretch]:
            yield tuple(Slot(frozenset({*inflections(word), word.title()})) for word in words)
