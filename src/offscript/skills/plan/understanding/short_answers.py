"""The top of the expectation stack: yes and no, and what each does to the question in hand."""

from offscript.dialogue.moves import Move, Repeat
from offscript.language.grammar import word_class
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
    Unsure,
)
from offscript.skills.plan.sheet import AS_PROPOSED
from offscript.skills.plan.understanding.message import Message
from offscript.skills.plan.understanding.stances import PROBABLE

_AGREEING = ("yes", "ok", "approval", "settled", "tolerated")


def with_verdict(message: Message, moves: list[Move]) -> list[Move]:
    """The moves with the message's yes or no, unless they settle the question themselves."""
    question = message.scene.question
    if question is None or message.scene.is_opening:
        return moves
    if all(isinstance(move, Pause | Keep | Unsure) for move in moves):
        return _by_itself(message, question, moves)
    opening = None if message.has("restates") else verdict(message, message.segments[0])
    if opening is None or not question.takes_yes or question.kind == "review" or _settle(moves, question):
        return moves
    return [_move(message, question, agrees=opening), *(move for move in moves if move != Repeat())]


def verdict(message: Message, span: Span) -> bool | None:
    """Whether a stretch says yes or no."""
    reading, question = message.reading, message.scene.question
    cues = [cue for cue in reading.cues if cue.kind in (*_AGREEING, "nay", "courtesy") and span.covers(cue)]
    if len({index for cue in cues for index in range(cue.start, cue.end)}) == len(span):
        if message.says("nay", within=span):
            return reading.word(span.start) == "keep"
        return message.says(*_AGREEING, within=span) or None
    is_due = question is not None and question.takes_yes
    if is_due and len(span) < 4 and message.has("did", within=span) and not message.strays(span):
        return not message.says("not", within=span)
    scores = message.stance(span)
    is_own_clause = span == message.whole or len(message.clause_of(span)) <= len(span) + 1
    is_clear = scores(scores.top) > (LIKELY if message.strays(span) and not is_due else PROBABLE)
    if scores.top in ("yes", "no") and is_clear and is_own_clause:
        return None if scores.top == "yes" and message.is_question(span) else scores.top == "yes"
    return _by_its_first_word(message, span) if is_due else None


def _by_its_first_word(message: Message, span: Span) -> bool | None:
    """'Yes 3000' and 'fine whatever' have no comma. 'No deposit' and 'no idea' are not a no."""
    first = Span(span.start, span.start + 1)
    if message.says("no", within=first):
        is_a_determiner = any(one.start == first.end for one in message.mentions) or message.has(
            "unsure", "enough"
        )
        return None if is_a_determiner else False
    is_mild = not (
        message.strays(span)
        or message.findings
        or message.says("not", "question", "want")
        or message.is_question(span)
    )
    return (
        message.says("yes", within=first)
        or (is_mild and message.says("ok", "approval", within=first))
        or None
    )


def _by_itself(message: Message, question: Question, moves: list[Move]) -> list[Move]:
    said = verdict(message, message.whole)
    if said is None and question.takes_yes:
        said = verdict(message, message.segments[0])
        is_content = not moves and question.kind != "whether" and message.has("keep", "enough")
        said = True if is_content and said is None else said
    if question.kind == "change" and not question.slot.parent and (said or message.says("buy", "deal")):
        return [Keep()]  # The user is content after all, and is shown the summary again.
    if question.kind == "review":
        return _at_the_summary(message, said, moves)
    if said is None or (moves and not isinstance(moves[0], Pause) and not question.takes_yes):
        return moves
    return [_move(message, question, agrees=said)]


def _at_the_summary(message: Message, said: bool | None, moves: list[Move]) -> list[Move]:
    plan, is_sure = message.scene.sheet.plan, message.stance(message.whole)("yes") > LIKELY
    is_put_off = Pause() in moves or (message.reading.act("hold") > LIKELY and not is_sure)
    if is_put_off or message.says("contrast", "condition") or (moves and said is None):
        return [Pause()]
    if said and (plan.orders or plan.spec.on_finish) and _is_half_hearted(message):
        return [Pause()]
    return [] if said is None else [Approve() if said else Revisit("")]


def _is_half_hearted(message: Message) -> bool:
    """What cannot be undone takes a plain yes, and not 'cool, thanks', 'I guess so' or 'yes?'"""
    reading, words = message.reading, {token.word for token in message.reading.tokens}
    is_only_thanks = reading.is_only("ok", "approval", "courtesy") and reading.has("thanks")
    is_a_remark = (
        len(words) == 1 and reading.is_only("approval") and words.isdisjoint(word_class("plain approval"))
    )
    is_unsure = reading.clauses[-1].question_mark or not words.isdisjoint(word_class("doubt"))
    return is_only_thanks or is_a_remark or is_unsure


def _settle(moves: list[Move], question: Question) -> bool:
    paths = [move.path for move in moves if isinstance(move, At) and not move.is_question]
    paths += [option.path for move in moves if isinstance(move, Ambiguous) for option in move.options]
    asked = question.slot
    return any(asked.holds(path) or path == asked.subject.path for path in paths) and question.kind != "more"


def _move(message: Message, question: Question, *, agrees: bool) -> Move:
    slot, sheet = question.slot, message.scene.sheet
    match question.kind:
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
