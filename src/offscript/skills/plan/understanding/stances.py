"""The stance of a stretch of a message: what it does to a plan, as cues and the classifier tell."""

from offscript.language.phrases import Span
from offscript.language.reading import LIKELY, SURE, Cue
from offscript.skills.plan.understanding.message import Message

ENQUIRIES = ("explain", "why", "recall", "summary")
PROBABLE = 0.4

# Where a stretch has cues of several stances, the first of these counts.
_CUED = (
    "restart", "why", "explain", "recall", "summary", "undo", "repeat", "postpone", "keep", "enough", "jump",
    "unsure", "refuse", "cancel", "change", "resume", "more", "wait",
)  # fmt: skip
# The classifier's labels for a message that takes no stance of its own.
_NEUTRAL = ("other", "inform", "yes", "no")
_DESTRUCTIVE = ("restart", "cancel", "undo")


def stance_of(message: Message, span: Span) -> str | None:
    """A cue decides, unless the classifier is sure of something else; without one, the classifier does."""
    if message.says("enough", within=span) and message.is_question(span):
        return "explain"  # 'Is 5000 enough?' decides nothing.
    scores, has_strays = message.stance(span), bool(message.strays(span))
    top, score = scores.top, scores(scores.top)
    cues = sorted(_live_cues(message, span), key=lambda cue: _CUED.index(cue.kind))
    if message.has("first", within=span):
        cues = [cue for cue in cues if cue.kind != "wait"]
    if any(cue.kind == top for cue in cues) and score > LIKELY:
        return top
    if cues and not (has_strays and top in ("other", "inform") and score > LIKELY):
        says_more = span == message.whole and len(span) > len(cues[0]) + 1 and cues[0].kind != "why"
        return top if says_more and score > SURE and top not in _NEUTRAL else cues[0].kind
    if message.has("first", within=span) and not message.says("no", "not", within=span) and len(span) > 1:
        return "jump"
    if span != message.whole and message.has(top, within=message.clause_of(span)) and not cues:
        return None  # The clause owes its stance to another of its segments.
    needed = LIKELY if has_strays else PROBABLE
    if top in _DESTRUCTIVE:
        needed = SURE if message.says("not", within=span) else LIKELY
    return top if score > needed else None


def is_cued(message: Message, span: Span) -> bool:
    return bool(_live_cues(message, span))


def _live_cues(message: Message, span: Span) -> list[Cue]:
    """Not those inside a longer cue, nor the 'cancel' of 'do not cancel'."""
    negations = {cue.end for cue in message.reading.cues if cue.kind == "not"}
    return [
        cue
        for cue in message.cues_of(*_CUED, within=span)
        if not any(other.hides(cue) for other in message.cues)
        if cue.kind in ENQUIRIES or negations.isdisjoint(range(cue.start - 2, cue.start + 1))
    ]
