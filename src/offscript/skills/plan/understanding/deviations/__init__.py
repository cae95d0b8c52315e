"""What a message does to a plan other than give it values."""

from offscript.dialogue.moves import Move
from offscript.language.phrases import Span
from offscript.skills.plan.understanding.deviations.named import on_the_named
from offscript.skills.plan.understanding.deviations.unnamed import (
    closing_a_list,
    of_the_unnamed,
    on_the_question,
)
from offscript.skills.plan.understanding.message import Message
from offscript.skills.plan.understanding.stances import ENQUIRIES, is_cued, stance_of
from offscript.skills.plan.understanding.targets import named_in

# These can stand beside a value with no name to them: 'two, and that is all'.
_STAND_ALONE = ("restart", "summary", "explain", "why", "enough", "more")


def deviations(message: Message, segments: list[Span]) -> list[Move]:
    """The moves of the segments that give no value."""
    moves: list[Move] = []
    previous, is_whole = None, len(segments) == len(message.segments)
    for segment in segments:
        stance = previous if _only_continues(message, segment) else stance_of(message, segment)
        if named := named_in(message, segment, by_a_hint=stance in ENQUIRIES):
            if not is_whole and _is_a_remark(message, segment):
                continue
            moves += [move for slots in named for move in on_the_named(message, segment, stance, slots)]
            previous = "refuse" if message.says("no", "not", within=segment) else stance
        elif (
            not is_whole
            and stance in _STAND_ALONE
            and is_cued(message, segment)
            and not message.strays(segment)
        ):
            moves += on_the_question(message, stance) if stance != "enough" else closing_a_list(message)
    return moves or (of_the_unnamed(message) if is_whole else [])


def _only_continues(message: Message, segment: Span) -> bool:
    """The second half of 'skip this and that'."""
    is_bare = len(segment) <= sum(map(len, message.mentions_in(segment))) + 2
    return is_bare and segment.start > 0 and message.reading.word(segment.start) == "and"


def _is_a_remark(message: Message, segment: Span) -> bool:
    """Beside a value, a step may be named in passing: '5000, in case the car breaks down'."""
    is_pointed = is_cued(message, segment) or message.says("no", "not", "want", "question", within=segment)
    return message.has("settled", within=segment) or (bool(message.strays(segment)) and not is_pointed)
