"""A turn's moves carried out: first those that decide, then those that steer, then the next question."""

from collections.abc import Sequence

from offscript.dialogue.acts import say
from offscript.dialogue.moves import AskWhy, Begin, Complain, Move, Summarise
from offscript.orders import Picked, Unpicked
from offscript.skills.plan import revisions, shopping, validating
from offscript.skills.plan.agenda import expand
from offscript.skills.plan.closing import announce, finish
from offscript.skills.plan.deciding import decide
from offscript.skills.plan.exchange import Exchange
from offscript.skills.plan.memory import Intention, Memory
from offscript.skills.plan.moves import (
    Ambiguous,
    Approve,
    Choose,
    Deny,
    Explain,
    Give,
    GiveHalf,
    Jump,
    Justify,
    Keep,
    Misfit,
    NoMore,
    Pause,
    Postpone,
    Recall,
    Refuse,
    Revisit,
    TooLate,
    Unsure,
    meant_by,
    one_of,
)
from offscript.skills.plan.tree import Slot
from offscript.skills.plan.wording import authored

MAX_DOUBTS = 3


def advise(turn: Exchange, moves: Sequence[Move]) -> None:
    if _is_too_late(turn, moves):
        moves = [TooLate()]
    if all(move.is_question or isinstance(move, Complain) for move in moves):
        for move in moves:
            _answer(turn, move)
    elif Unpicked() in moves and not turn.memory.answers:
        turn.memory = Memory(at=turn.memory.at)
        turn.acts.append(say("cancelled", title=turn.plan.title))
    elif turn.memory.placed:
        finish(turn)
    else:
        _go_on(turn, moves)


def _is_too_late(turn: Exchange, moves: Sequence[Move]) -> bool:
    """What has had effects can be asked about and begun anew. If only some of them, it can be tried again."""
    if all(move.is_question or isinstance(move, Complain) for move in moves):
        return False
    if turn.memory.placed:
        return list(moves) != [Approve()]
    return turn.memory.stage == "committed" and not any(isinstance(move, Begin | Picked) for move in moves)


def _go_on(turn: Exchange, moves: Sequence[Move]) -> None:
    is_again = turn.memory.is_finished
    is_new, is_approving = _open(turn, moves), Approve() in moves
    if is_new:
        validating.prefill(turn, is_again=is_again)
    has_news = shopping.restock(turn)
    if is_approving:
        turn.remember(results={})  # What the actions said may no longer be so.
    moves = _without_a_stale_consent(turn, [plain for move in moves for plain in _made_plain(turn, move)])
    for move in moves:
        _decide(turn, move)
    edited = {*turn.edits}
    jumps = [revisions.take_up(turn, turn.plan[move.path]) for move in moves if isinstance(move, Jump)]
    wanted = validating.validate(turn, is_new=is_new)
    if turn.deeds.clears:
        return
    # A correction that was turned down leaves a value that the user no longer wants.
    has_news |= bool(edited - {*turn.edits})
    decide(turn)
    if wanted is not None:
        validating.steer(turn, wanted)
    if is_new:
        turn.quote(authored(turn.sheet, turn.sheet.root, "intro"))

    for move in moves:
        _steer(turn, move)
    # The part named first is pushed last, and so visited first.
    for slot in reversed([*filter(None, jumps)] or _brought_up(turn)):
        revisions.jump(turn, slot)
    for move in moves:
        _answer(turn, move)
    announce(turn)

    if turn.question.kind != "review":
        return
    if (is_approving and turn.memory.reviewed == turn.sheet.digest) or not (
        turn.plan.spec.confirm or has_news
    ):
        finish(turn)
    elif is_approving and not (has_news or turn.edits):
        turn.say("outdated")


def _open(turn: Exchange, moves: Sequence[Move]) -> bool:
    """A plan that is begun again starts clean. One that is only changed is open once more. Says which."""
    is_anew = turn.memory.is_finished and any(isinstance(move, Begin | Picked) for move in moves)
    if is_new := turn.memory.stage == "idle" or is_anew:
        turn.memory = Memory(at=turn.memory.at)
    doubts = turn.memory.doubts if any(isinstance(move, Choose | Begin) for move in moves) else ()
    turn.remember(stage="running", doubts=doubts, misfit=None)
    return is_new


def _made_plain(turn: Exchange, move: Move) -> list[Move]:
    """The moves that a choice among options, or a word from a catalog, comes to."""
    doubts = turn.memory.doubts
    match move:
        case Revisit(path) if _is_untouched(turn, turn.plan[path]):
            return [Jump(path)]
        case Choose(index) if doubts:
            turn.remember(doubts=doubts[1:])
            return meant_by(doubts[0][index]) if index is not None and index < len(doubts[0]) else []
        case Picked():
            return one_of(shopping.places_for(turn, move))
        case Unpicked() if turn.pending and turn.pending.kind == "item":
            return [
                Keep() if turn.pending.slot.path in turn.memory.answers else Refuse(turn.pending.slot.path)
            ]
    return [move]


def _without_a_stale_consent(turn: Exchange, moves: list[Move]) -> list[Move]:
    """A last step that takes yes or no stands for the summary. 'No, make it 60' has yet to answer it."""
    asked, answers = turn.pending and turn.pending.slot, turn.memory.answers
    if not asked or asked.node.type != "yes_no" or turn.plan.spec.confirm:
        return moves
    is_last = all(one.slot == asked for one in expand(turn.sheet.root, turn.sheet, turn.memory))
    others = [one for one in moves if not (isinstance(one, Give) and one.path == asked.path)]
    is_a_change = any(
        isinstance(one, Misfit | Ambiguous | Revisit)
        or (isinstance(one, Give) and answers.get(one.path, one.value) != one.value)
        for one in others
    )
    return others if is_last and is_a_change else moves


def _is_untouched(turn: Exchange, slot: Slot) -> bool:
    """To want to change a part that has no answer yet, or was refused, is to turn to it."""
    is_held = any(
        slot.holds(path) and value is not False
        for path, value in (turn.memory.answers | turn.memory.wishes).items()
    )
    return slot.is_part and slot.parent is not None and not is_held


def _decide(turn: Exchange, move: Move) -> None:
    match move:
        case Give(path, value):
            revisions.give(turn, turn.plan[path], value)
            turn.guesses += [] if move.is_firm else [path]
        case Refuse(path):
            revisions.refuse(turn, turn.plan[path])
        case NoMore(path):
            turn.edits[path] = False
        case Unsure(path):
            revisions.be_unsure(turn, turn.plan[path])
        case Deny(path):
            revisions.deny(turn, turn.plan[path])
        case Keep():
            revisions.keep(turn)


def _steer(turn: Exchange, move: Move) -> None:
    match move:
        case Revisit(path):
            revisions.revisit(turn, turn.plan[path])
        case Postpone(path):
            revisions.postpone(turn, turn.plan[path])
        case Ambiguous(options):
            turn.remember(doubts=(*turn.memory.doubts, options)[:MAX_DOUBTS])
        case GiveHalf(path, half):
            turn.remember(halves=turn.memory.halves | {path: half})
            _ask_again(turn, turn.plan[path], only_if_answered=True)
        case Misfit(path, reason):
            turn.acts.append(reason)
            turn.remember(misfit=path)
            _ask_again(turn, turn.plan[path], only_if_answered=False)


def _ask_again(turn: Exchange, slot: Slot, *, only_if_answered: bool) -> None:
    """A value that is not yet usable is asked for at once, if its step would not come up anyway."""
    is_answered = slot.path in turn.memory.answers
    may_follow = turn.pending is not None and turn.plan.spec.strategy == "follow" and not only_if_answered
    if turn.question.slot != slot and (is_answered or may_follow) and not slot.node.spec.hidden:
        turn.memory = turn.memory.intending(Intention("ask", slot.path))


def _brought_up(turn: Exchange) -> list[Slot]:
    """The sub-plan that the user turned to by giving a value of it in place of an answer."""
    pending, sheet, memory = turn.pending, turn.sheet, turn.memory
    if pending is None or not pending.is_on_the_path or turn.question != pending:
        return []
    parts = (turn.plan[path].subject for path in turn.edits if path in memory.volunteered)
    return [
        part
        for part in parts
        if part.is_part and not part.holds(pending.slot.path) and next(expand(part, sheet, memory), None)
    ][:1]


def _answer(turn: Exchange, move: Move) -> None:
    match move:
        case Explain(path):
            revisions.explain(turn, turn.plan[path])
        case Justify(path):
            revisions.justify(turn, turn.plan[path])
        case AskWhy():
            revisions.justify(turn, turn.question.slot)
        case Recall(path) if (
            turn.plan[path].parent or turn.question.kind != "review" or turn.memory.is_finished
        ):
            revisions.recall(turn, turn.plan[path])
        case Summarise():
            _answer(turn, Recall(""))
        case Complain():
            turn.say("sorry")
            _answer(turn, Recall(""))
        case Pause():
            turn.say("pause", is_review=turn.pending is not None and turn.pending.kind == "review")
        case TooLate():
            turn.say("too_late", orders=turn.plan.orders)
