"""The top of the expectation stack: yes and no, and what each does to the question in hand."""

from offscript.dialogue.moves import Move, Repeat
from offscript.language.grammar import word_class
from offscript.language.phrases import Span
from offscript.language.reading import LIKELY
from offscript.language.tokens import words_of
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
    Postpone,
    Recall,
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
    first = message.segments[0]
    # After a plain yes or no, a remark that names nothing changes nothing: 'yes, no later than that'.
    if (
        question.takes_yes
        and not (message.findings or _names_a_step(message))
        and _by_cues(message, first) is not None
    ):
        moves = [move for move in moves if not isinstance(move, Postpone | Repeat | Refuse | Jump)]
    if question.kind == "review" and message.says("yes") and not message.is_question(first):
        moves = [move for move in moves if move != Recall("")]
    if all(isinstance(move, Pause | Keep | Unsure) for move in moves):
        return _by_itself(message, question, moves)
    opening = None if message.has("restates") else verdict(message, first)
    if opening is None or not question.takes_yes or question.kind == "review" or _settle(moves, question):
        return moves
    return [_move(message, question, agrees=opening), *(move for move in moves if move != Repeat())]


def _names_a_step(message: Message) -> bool:
    return any(mention.is_strong for mention in message.mentions)


def verdict(message: Message, span: Span) -> bool | None:
    """Whether a stretch says yes or no."""
    question, scores = message.scene.question, message.stance(span)
    if (said := _by_cues(message, span)) is not None:
        return said
    is_due = question is not None and question.takes_yes
    if is_due and len(span) < 4 and message.has("did", within=span) and not message.strays(span):
        return not message.says("not", within=span)
    if is_due and _forbids_it(message, span):
        return False
    is_own_clause = span == message.whole or len(message.clause_of(span)) <= len(span) + 1
    is_clear = scores(scores.top) > (LIKELY if message.strays(span) and not is_due else PROBABLE)
    if scores.top in ("yes", "no") and is_clear and is_own_clause:
        return None if scores.top == "yes" and message.is_question(span) else scores.top == "yes"
    may_skip = (
        message.scene.awaited is not None and message.scene.awaited.node.spec.optional and len(span) < 3
    )
    return _by_its_first_word(message, span) if is_due or may_skip else None


def _forbids_it(message: Message, span: Span) -> bool:
    """'Do not send it', to 'shall I send it?'."""
    slot, words = message.scene.awaited, [message.reading.word(span.start + place) for place in range(3)]
    return slot is not None and words[:2] == ["do", "not"] and words[2] in words_of(slot.node.spec.ask or "")


def _by_cues(message: Message, span: Span) -> bool | None:
    """For a stretch that is nothing but a yes or a no, with its courtesies."""
    cues = [
        cue
        for cue in message.reading.cues
        if cue.kind in (*_AGREEING, "nay", "courtesy") and span.covers(cue)
    ]
    if len({index for cue in cues for index in range(cue.start, cue.end)}) < len(span):
        return None
    if message.says("nay", within=span):
        return message.reading.word(span.start) == "keep"
    return message.says(*_AGREEING, within=span) or None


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
    if message.scene.asked and all(token.word in word_class("doubt") for token in message.reading.tokens):
        return [Unsure(message.scene.asked.path)]
    said = _plainly(message, question) if question.takes_yes else None
    said = verdict(message, message.whole) if said is None else said
    if said is None and question.takes_yes:
        said = verdict(message, message.segments[0])
    if question.kind == "change" and not question.slot.parent and (said or message.says("buy", "deal")):
        return [Keep()]  # The user is content after all, and is shown the summary again.
    if question.kind == "review":
        return _at_the_summary(message, said, moves)
    if said is None or (moves and not isinstance(moves[0], Pause) and not question.takes_yes):
        return moves
    return [_move(message, question, agrees=said)]


def _plainly(message: Message, question: Question) -> bool | None:
    """'No changes' and 'that is all' are content with what there is: a yes to a summary, a no to more."""
    is_an_offer = question.kind in ("whether", "more")
    if message.has("keep", "enough") or (is_an_offer and message.has("alone")):
        return None if message.has("keep") and message.says("forget") else not is_an_offer
    first, last = message.segments[0], message.segments[-1]
    if is_an_offer and message.says("contrast", within=last) and message.says("not", "no", within=last):
        return False  # 'Kind of you, but not for me.'
    return _by_cues(message, first) if message.says("yes", "nay", within=first) else None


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
    is_a_remark = reading.is_only("ok", "approval", "courtesy") and (
        reading.has("thanks") or (len(words) == 1 and not reading.has("ok"))
    )
    is_unsure = any(map(reading.asks, reading.clauses)) or not words.isdisjoint(word_class("hesitant"))
    is_only_content = message.has("keep", "enough") and not reading.has("yes", "deal")
    return (is_a_remark and words.isdisjoint(word_class("plain approval"))) or is_unsure or is_only_content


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
