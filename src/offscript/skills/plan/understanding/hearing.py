"""The moves of a marked-up message: its values, its deviations, and the yes or no that it opens with."""

from offscript.dialogue.distinct import distinct
from offscript.dialogue.moves import Move, Restart
from offscript.language.phrases import Span
from offscript.language.reading import LIKELY, SURE
from offscript.skills.plan.moves import At, Give, Jump, Refuse, Unsure, as_a_guess
from offscript.skills.plan.tree import Slot
from offscript.skills.plan.understanding import texts
from offscript.skills.plan.understanding.asides import wishes_beside
from offscript.skills.plan.understanding.binding import Binding
from offscript.skills.plan.understanding.deviations import deviations
from offscript.skills.plan.understanding.findings import Finding
from offscript.skills.plan.understanding.giving import by_elimination, given, unexplained, with_its_words
from offscript.skills.plan.understanding.message import Message
from offscript.skills.plan.understanding.short_answers import with_verdict
from offscript.skills.plan.understanding.stances import is_cued, stance_of

MOST_SEGMENTS = 24
BEYOND_DOUBT = 0.9
LONGEST_COMMAND = 8


def moves_in(message: Message) -> list[Move]:
    awaited = message.scene.awaited
    text_step = awaited if awaited and awaited.node.type == "text" else None
    bindings = given(message, text_step)
    if not bindings and (eliminated := by_elimination(message)):
        return eliminated
    others = _beside(message, bindings)
    if answer := _bare_text(message, bindings, others):
        bindings = [answer, *bindings]
        others = _beside(message, bindings)
    if Restart() in others:
        return others
    wishes = list(wishes_beside(message, bindings))
    settled = [move for one in wishes for move in (Jump(one.path), Unsure(one.path))]
    others = [_as_nothing(message, move) for move in others if move not in settled]
    moves = [*(one.move for one in bindings), *wishes, *others]
    moves = with_verdict(message, distinct(moves))
    return list(map(as_a_guess, moves)) if _may_be_for_another(message, bindings) else moves


def _bare_text(message: Message, bindings: list[Binding], others: list[Move]) -> Binding | None:
    """The text that was asked for or, as in 'yes, Ada King', the name that an entry begins with."""
    slot = message.scene.first_of_the_part or message.scene.awaited
    if not (slot and slot.node.type == "text") or any(one.slot == slot for one in bindings):
        return None
    is_asked = slot == message.scene.awaited
    if not (
        is_asked or (slot.node.shape == "person" and any(token.capital for token in message.reading.tokens))
    ):
        return None
    if not _may_be_the_text(message, slot, others):
        return None
    taken = [with_its_words(message, one) for one in bindings]
    if others and slot.node.shape != "free":
        taken += [one for one in message.segments[1:] if _is_a_deviation(message, one)]
    return texts.bare(message, slot, taken)


def _beside(message: Message, bindings: list[Binding]) -> list[Move]:
    """What the message does besides giving these values."""
    segments: list[Span] = message.segments[:MOST_SEGMENTS]
    moves = deviations(message, [one for one in segments if not any(one.overlaps(b.span) for b in bindings)])
    # A hidden text only names its part, and the user may be turning to that: 'let us talk about my kayak'.
    moves += [
        Jump(one.slot.subject.path)
        for one in bindings
        if one.slot.node.spec.hidden and stance_of(message, message.segment_of(one.span)) == "jump"
    ]
    decided = {slot.path for one in bindings for slot in (one.slot, one.slot.subject)}
    return [
        move
        for move in moves
        if move.is_question or isinstance(move, Jump) or not (isinstance(move, At) and move.path in decided)
    ]


def _as_nothing(message: Message, move: Move) -> Move:
    """'I do not pay rent' is an amount of nothing, where 'I would rather not say' is a refusal."""
    slot = message.scene.sheet.plan[move.path] if isinstance(move, Refuse) else None
    if slot is None or slot.node.type != "money" or not slot.node.is_given or not message.says("not"):
        return move
    is_a_refusal = slot.can_be_left_out or message.has("withheld") or message.scene.sheet.exceeded(slot, 0)
    return move if is_a_refusal else Give(slot.path, 0, guessed=True)


def _may_be_the_text(message: Message, slot: Slot, others: list[Move]) -> bool:
    """Whether the message is to be tried as the text that was asked for, and not as these other moves."""
    reading, strays, scores = message.reading, message.strays(message.whole), message.stance(message.whole)
    may_be_a_place = len(reading.tokens) == 1 and slot.node.shape == "place" and reading.is_only("approval")
    is_a_formula = reading.is_only("yes", "ok", "nay", "courtesy", "approval") and not may_be_a_place
    is_social = not strays and reading.act("greet", "thank", "person", "help", "complain") > SURE
    if is_a_formula or is_social or reading.has("farewell"):
        return False
    if reading.asks(reading.clauses[0]) and scores("inform") < LIKELY:
        return slot.node.shape == "free" and bool(strays) and not others and "question" in slot.node.label
    if not strays and scores("no", "refuse") > LIKELY:
        return False  # 'Not that I know of.'
    if not others:
        return True
    if slot.node.shape == "free":
        is_wordy = len(strays) > 1 or (
            len(reading.tokens) > LONGEST_COMMAND and not is_cued(message, message.whole)
        )
        return (is_wordy and scores(scores.top) < BEYOND_DOUBT) or scores("inform", "other") > LIKELY
    is_one_word = (
        len(reading.tokens) == 1 and not is_cued(message, message.whole) and scores(scores.top) < LIKELY
    )
    return (bool(strays) or is_one_word) and not _is_a_deviation(message, message.segments[0])


def _is_a_deviation(message: Message, segment: Span) -> bool:
    is_named = any(mention.is_strong for mention in message.mentions_in(segment))
    return is_named or is_cued(message, segment)


def _may_be_for_another(message: Message, bindings: list[Binding]) -> bool:
    """Words that the plan does not know may be another skill's, unless a step is plainly meant."""
    if any(_is_plainly_meant(message, one) for one in bindings):
        return False
    unknown = unexplained(message, bindings)
    # 'The Solith 7' is not the Solith 6 that the plan knows.
    named = [
        one for one in message.mentions if one.is_strong and not one.is_of_goods and one.end not in unknown
    ]
    is_bounded = bool(bindings) and message.says("below", "above", "than")
    return (is_bounded or bool(unknown)) and not (named and is_cued(message, message.whole))


def _is_plainly_meant(message: Message, binding: Binding) -> bool:
    span = binding.span
    is_distinct = isinstance(span, Finding) and (
        span.email or span.phone or (span.choices and binding.slot == message.scene.awaited)
    )
    return binding.is_anchored or bool(is_distinct and not message.is_question(span))
