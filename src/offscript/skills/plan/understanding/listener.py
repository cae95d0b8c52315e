"""A whole message turned into a plan's moves, by whether the plan is idle, running or finished."""

import re
from dataclasses import replace

from offscript.dialogue.expectations import COMMON_MOVES
from offscript.dialogue.moves import Begin, Cancel, Move, Restart
from offscript.language.heads import Heads
from offscript.language.reading import LIKELY, POSSIBLE, SURE, Reading
from offscript.language.tokens import stem
from offscript.orders import REFERENCE, Unpicked
from offscript.skills.plan import wording
from offscript.skills.plan.agenda import Question, next_question
from offscript.skills.plan.memory import Memory
from offscript.skills.plan.moves import (
    Ambiguous,
    At,
    Explain,
    Give,
    Jump,
    MayBegin,
    Pause,
    Recall,
    Refuse,
    Revisit,
    TooLate,
)
from offscript.skills.plan.understanding.choosing import choice_in
from offscript.skills.plan.understanding.fitting import misfit
from offscript.skills.plan.understanding.hearing import moves_in
from offscript.skills.plan.understanding.message import Message
from offscript.skills.plan.understanding.scene import Scene
from offscript.skills.plan.understanding.short_answers import verdict
from offscript.skills.plan.understanding.stances import ENQUIRIES, stance_of
from offscript.skills.plan.understanding.vocabulary import Vocabulary

# The likeness to its examples from which a message starts a plan, and from which it may if nothing is afoot.
STARTS, MAY_START = 0.58, 0.33
_SOCIAL = ("greet", "thank", "goodbye", "help", "person", "service", *COMMON_MOVES)


class Listener:
    def __init__(self, vocabulary: Vocabulary, stances: Heads) -> None:
        self._vocabulary = vocabulary
        self._stances = stances
        self._plan = vocabulary.plan
        self.wordlist = vocabulary.wordlist

    def is_named(self, reading: Reading, memory: Memory) -> bool:
        return self._is_asked_for(reading) or bool(
            memory.stage == "running" and self._recalled(reading, memory)
        )

    def hear(self, reading: Reading, memory: Memory) -> list[Move]:
        """With the focus."""
        if re.search(REFERENCE, reading.text.upper()):
            return []  # It is about an order that is already placed.
        if memory.stage == "idle":
            return self._opening(reading)
        sheet = memory.sheet(self._plan)
        if memory.is_finished:
            return self._afterwards(
                self._message(reading, Scene(sheet, memory, Question("review", sheet.root)))
            )
        question = next_question(sheet, memory)
        if memory.asked != str(question):
            # The bot was edited, so a bare answer would be to a question that is gone.
            return moves_in(self._message(reading, Scene(sheet, memory, None))) or [MayBegin()]
        message = self._message(reading, Scene(sheet, memory, question))
        if question.kind == "which" and (choice := choice_in(message)):
            return [choice]
        return moves_in(message) or ([MayBegin()] if self._is_asked_for(reading) else _wrong_type(message))

    def overhear(self, reading: Reading, memory: Memory) -> list[Move]:
        """Without the focus, a message has to start the plan, call it back, or name one of its steps."""
        if memory.stage != "running" and self._is_asked_for(reading):
            return self._opening(reading)
        if memory.stage == "idle":
            return []
        if memory.stage == "running" and (moves := self._recalled(reading, memory)):
            return moves
        message = self._message(reading, Scene(memory.sheet(self._plan), memory, None))
        moves = [move for move in moves_in(message) if isinstance(move, At) and move.path and move.is_firm]
        if memory.stage == "committed":
            return [move for move in moves if move.is_question]
        return moves or ([Begin()] if memory.stage == "running" and self._is_asked_for(reading) else [])

    def _is_asked_for(self, reading: Reading) -> bool:
        """A checkout with no examples is started only by its catalog."""
        if (self._plan.orders and not self._plan.spec.examples) or self._vocabulary.likeness(
            reading
        ) < STARTS:
            return False
        stance = self._stances.classify(reading.vector, [token.word for token in reading.tokens])[0]
        return stance("cancel", "refuse", *ENQUIRIES) < LIKELY

    def _recalled(self, reading: Reading, memory: Memory) -> list[Move]:
        """What a message does to a running plan as a whole: 'back to my order', 'cancel the booking'."""
        if not self._vocabulary.may_be_about_the_whole(reading):
            return []
        message = self._message(reading, Scene(memory.sheet(self._plan), memory, None))
        stance, is_titled = (
            stance_of(message, message.whole),
            any(self._plan.root in one.weights for one in message.mentions),
        )
        if message.strays(message.whole) or message.findings or len(message.mentions) > is_titled:
            return []
        if stance == "resume" or (is_titled and stance in ("jump", "undo")):
            return [Unpicked()] if (memory.asked or "").startswith("item") else [Begin()]
        if is_titled and stance in ("cancel", "refuse"):
            return [Cancel()]
        return [Recall("")] if stance == "summary" or (is_titled and stance == "recall") else []

    def _opening(self, reading: Reading) -> list[Move]:
        """A message that may start the plan, with whatever it already says of the steps."""
        memory = Memory(at=reading.at)
        sheet = memory.sheet(self._plan)
        message = self._message(reading, Scene(sheet, memory, next_question(sheet, memory), is_opening=True))
        moves = [
            move
            for move in moves_in(message)
            if isinstance(move, Ambiguous) or (isinstance(move, At) and move.path)
        ]
        if self._is_asked_for(reading):
            return [Begin(), *(move for move in moves if not isinstance(move, Jump | Revisit | Recall))]
        if enquiries := [move for move in moves if isinstance(move, Explain) and message.mentions]:
            return [*enquiries]
        told = [
            move
            for move in moves
            if isinstance(move, Give | Refuse | Jump) and (move.is_firm or message.findings)
        ]
        is_ready = verdict(message, message.whole) or (
            message.has("ready") and not message.strays(message.whole)
        )
        is_near = self._vocabulary.likeness(reading) >= MAY_START and not reading.has("question")
        is_apt = (is_near and not _is_social(reading, LIKELY)) or any(move.is_firm for move in told)
        return [MayBegin(), *told] if is_apt or (is_ready and not self._vocabulary.has_rivals) else []

    def _afterwards(self, message: Message) -> list[Move]:
        """A finished plan can be run again, asked about and, unless it has had effects, changed."""
        reading, own = message.reading, self._vocabulary.own_stems
        names_a_step = any(
            one.is_strong and stem(reading.word(one.start)) not in own for one in message.mentions
        )
        is_a_change = names_a_step or message.has("restates", "wavers", "change", "up", "down")
        if self._is_asked_for(reading) and (message.has("again") or not is_a_change):
            return self._opening(reading)
        moves = [move for move in moves_in(message) if move.is_firm]
        if Restart() in moves or all(move.is_question for move in moves):
            return moves
        if verdict(message, message.whole) is not None and not (
            is_a_change or message.findings or Cancel() in moves
        ):
            return [Pause()]
        return [TooLate()] if message.scene.memory.stage == "committed" else moves

    def _message(self, reading: Reading, scene: Scene) -> Message:
        return Message(reading, scene, self._vocabulary, self._stances)


def _is_social(reading: Reading, least: float) -> bool:
    return reading.has("farewell") or (reading.act.top in _SOCIAL and reading.act(reading.act.top) > least)


def _wrong_type(message: Message) -> list[Move]:
    """A message that seems meant as the answer, and has no value of the kind that is asked for."""
    reading, slot, question = message.reading, message.scene.awaited, message.scene.question
    if slot is None or question is None or question.takes_yes or slot.node.type == "item":
        return []
    is_small_talk = len(reading.tokens) > 3 and message.stance(message.whole)("other") > SURE
    if _is_social(reading, POSSIBLE) or is_small_talk or any(map(reading.asks, reading.clauses)):
        return []
    if slot.node.type == "text" and message.scene.memory.misfit == slot.path and not slot.node.spec.pattern:
        return [Give(slot.path, reading.text.strip(), guessed=True)]  # The user knows their own name best.
    if slot.node.type in ("text", "choice"):
        move = misfit(slot, "choice" if slot.node.type == "choice" else "pattern", name=slot.node.label)
    else:
        move = misfit(slot, "type", expected=wording.expected(message.scene.sheet, slot))
    is_foreign = bool(message.strays(message.whole)) or message.says("below", "above", "than", "request")
    return [replace(move, guessed=is_foreign and len(reading.tokens) > 1)]
