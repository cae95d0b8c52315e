"""What every reader of wishes gives, and the question that they all ask."""

from dataclasses import dataclass

from offscript.language.phrases import Span
from offscript.skills.catalog.goal import Constraint
from offscript.skills.catalog.lexicon.senses import Attribute
from offscript.skills.catalog.understanding.passage import Passage
from offscript.skills.catalog.understanding.scene import Scene


@dataclass(frozen=True)
class Stated:
    constraints: tuple[Constraint, ...]
    used: tuple[Span, ...]
    """The words that the constraints explain."""


def describes(passage: Passage, scene: Scene, span: Span) -> bool:
    """Whether the words say what the offer is like, as against what is wanted."""
    if not scene.yardstick or passage.has("condition", "important") or passage.opens_with("question"):
        return False
    wanting = [cue for cue in passage.cues("want", "request", "mine") if cue.start < span.start]
    if any(not passage.paused(cue, span) for cue in wanting):
        return False
    # 'A bit heavy' describes, but 'a bit heavy one' and 'not so heavy' ask.
    is_softened = (
        passage.before(span, "rather") and not passage.heads_a_noun(span) and not passage.negated(span)
    )
    # 'It is too heavy and a bigger screen, please' has left the offer behind.
    reach = 2 if isinstance(passage.at(span.end), Attribute) else 5
    return bool(passage.before(span, "is", within=reach) or is_softened)
