"""The top of the expectation stack: yes and no, and what each does to the question in hand."""

from offscript.dialogue.moves import Move
from offscript.language.phrases import Span
from offscript.language.reading import LIKELY
from offscript.skills.plan import values
from offscript.skills.plan.agenda import Question
from offscript.skills.plan.moves import (
    Ambiguous,
    Approve,
    At,
    Deny,
    Give,
    Jump,
    Keep,
    NoMore,
    Pause,
    Refuse,
    Revisit,
)
from offscript.skills.plan.sheet import AS_PROPOSED
from offscript.skills.plan.understanding.message import Message
from offscript.skills.plan.understanding.stances import PROBABLE

_AGREEING = ("yes", "ok", "approval", "settled", "tolerated")


def with_verdict(message: Message, moves: list[Move]) -> list[Move]:
    """The moves with the message's yes or no, unless they settle the question themselves."""
    question = message.scene.question
    if question is None or message.scene.is_opening or question.kind == "which":
        return moves
    if all(isinstance(move, Pause | Keep) for move in moves):
        return _by_itself(message, question, moves)
    opening = None if message.has("restates") else verdict(message, message.segments[0])
    if opening is None or not question.takes_yes or question.kind == "review" or _settle(moves, question):
        return moves
    return [_move(message, question, agrees=opening), *moves]


def verdict(message: Message, span: Span) -> bool | None:
    """Whether a stretch says yes or no."""
    reading = message.reading
    cues = [cue for cue in reading.cues if cue.kind in (*_AGREEING, "nay", "courtesy") and span.covers(cue)]
    if len({index for cue in cues for index in range(cue.start, cue.end)}) == len(span):
        if message.says("nay", within=span):
            return reading.word(span.start) == "keep"
        return message.says(*_AGREEING, within=span) or None
    scores = message.stance(span)
    is_own_clause = span == message.whole or len(message.clause_of(span)) <= len(span) + 1
    is_clear = scores(scores.top) > (LIKELY if message.strays(span) else PROBABLE)
    if scores.top in ("yes", "no") and is_clear and is_own_clause:
        return None if scores.top == "yes" and message.is_question(span) else scores.top == "yes"
    # 'Yes 3000' and 'no just the car' have no comma. 'No deposit' and 'no idea' are not a no.
    first = Span(span.start, span.start + 1)
    is_a_determiner = any(one.start == first.end for one in message.mentions) or message.has(
        "unsure", "enough"
    )
    if message.says("no", within=first) and not is_a_determiner:
        return False
    return message.says("yes", within=first) or None


def _by_itself(message: Message, question: Question, moves: list[Move]) -> list[Move]:
    said = verdict(message, message.whole)
    if said is None and question.takes_yes:
        said = verdict(message, message.segments[0])
        is_content = not moves and question.kind != "whether" and message.has("keep", "enough")
        said = True if is_content and said is None else said
    if question.kind == "review" and (Pause() in moves or message.reading.act("hold") > LIKELY):
        return [Pause()]
    if said is None or (Keep() in moves and not question.takes_yes):
        return moves
    if question.kind == "review" and message.says("contrast", "condition"):
        return [Revisit("", guessed=True)]  # 'Yes, but…' confirms nothing.
    return [_move(message, question, agrees=said)]


def _settle(moves: list[Move], question: Question) -> bool:
    paths = [move.path for move in moves if isinstance(move, At) and not move.is_question]
    paths += [option.path for move in moves if isinstance(move, Ambiguous) for option in move.options]
    asked = question.slot
    return any(asked.holds(path) or path == asked.subject.path for path in paths) and question.kind != "more"


def _move(message: Message, question: Question, *, agrees: bool) -> Move:
    slot, sheet = question.slot, message.scene.sheet
    match question.kind:
        case "review":
            return Approve() if agrees else Revisit("")
        case "whether":
            return Jump(slot.path) if agrees else Refuse(slot.path)
        case "more":
            return Jump(slot.path) if agrees else NoMore(slot.path)
        case "proposal" | "volunteered" if not agrees:
            return Give(slot.path, not question.value) if slot.node.type == "yes_no" else Deny(slot.path)
        case "proposal":
            is_own = question.value == sheet.proposal(slot)
            return Give(slot.path, AS_PROPOSED if is_own else values.stored(question.value))
        case "volunteered":
            return Give(slot.path, sheet.answers[slot.path])
        case _ if slot.node.type == "yes_no":
            return Give(slot.path, agrees)
        case "value" if slot.node.default is not None:
            return Give(slot.path, slot.node.default) if agrees else Pause()
        case "value" | "item" if not agrees:
            return Refuse(slot.path)
        case "revisit" | "change" if not agrees:
            return Keep()
    return Pause()
