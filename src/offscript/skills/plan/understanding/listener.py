"""A whole message turned into a plan's moves, by whether the plan is idle, running or finished."""

import re

from offscript.dialogue.moves import Begin, Cancel, Move, Restart
from offscript.language.heads import Heads
from offscript.language.reading import LIKELY, Reading
from offscript.language.tokens import stem
from offscript.orders import REFERENCE
from offscript.skills.plan.agenda import Question, last_question, next_question
from offscript.skills.plan.forms import filled_in
from offscript.skills.plan.memory import Memory
from offscript.skills.plan.moves import (
    Ambiguous,
    At,
    Explain,
    Give,
    GiveHalf,
    Jump,
    MayBegin,
    Misfit,
    Pause,
    Refuse,
    TooLate,
    as_a_guess,
)
from offscript.skills.plan.understanding.calling_back import called_back
from offscript.skills.plan.understanding.choosing import choice_in
from offscript.skills.plan.understanding.fitting import misfit
from offscript.skills.plan.understanding.hearing import moves_in
from offscript.skills.plan.understanding.last_resort import at_a_loss, is_social
from offscript.skills.plan.understanding.message import Message
from offscript.skills.plan.understanding.scene import Scene
from offscript.skills.plan.understanding.short_answers import verdict
from offscript.skills.plan.understanding.stances import ENQUIRIES
from offscript.skills.plan.understanding.vocabulary import Vocabulary

# The likeness to its examples from which a message starts a plan; from which it does if no skill makes more
# of it; and from which it starts the plan that the bot opened with.
STARTS, MAY_START_UNBIDDEN, MAY_START = 0.58, 0.42, 0.33


class Listener:
    def __init__(self, vocabulary: Vocabulary, stances: Heads) -> None:
        self._vocabulary = vocabulary
        self._stances = stances
        self._plan = vocabulary.plan
        self.wordlist = vocabulary.wordlist

    def is_named(self, reading: Reading, memory: Memory) -> bool:
        return self._is_asked_for(reading) or bool(self._recalled(reading, memory))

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
        scene = Scene(sheet, memory, last_question(sheet, memory))
        if reading.fields and (moves := filled_in(self._message(reading, scene))):
            return moves
        if scene.question and scene.question.kind == "which":
            if choice := choice_in(self._message(reading, scene)):
                return [choice]
            scene = scene.without_the_doubt()
        message = self._message(reading, scene)
        if message.has("as before") and scene.awaited and scene.awaited.node.type == "text":
            return [misfit(scene.awaited, "as_before")]
        if moves := moves_in(message):
            return moves
        return [MayBegin()] if scene.question is None or self._is_asked_for(reading) else at_a_loss(message)

    def overhear(self, reading: Reading, memory: Memory) -> list[Move]:
        """Without the focus, a message has to start the plan, call it back, or name one of its steps."""
        if memory.stage != "running" and self._is_asked_for(reading):
            return self._opening(reading)
        if memory.stage == "idle":
            is_near = self._vocabulary.has_rivals and self._likeness(reading) >= MAY_START_UNBIDDEN
            opening = self._opening(reading) if is_near else []
            return [as_a_guess(move) for move in opening if isinstance(move, Begin | At)]
        if moves := self._recalled(reading, memory):
            return moves
        message = self._message(reading, Scene(memory.sheet(self._plan), memory, None))
        moves = [move for move in moves_in(message) if isinstance(move, At) and move.path and move.is_firm]
        if memory.stage == "committed":
            return [move for move in moves if move.is_question]
        return moves or ([Begin()] if memory.stage == "running" and self._is_asked_for(reading) else [])

    def beginning(self, reading: Reading) -> list[Move]:
        """For a message that is known to start the plan. The 'no' of 'no internet' refuses no step."""
        message = self._first_message(reading)
        names_a_step = any(one.is_strong for one in message.mentions)
        return [
            Begin(),
            *(one for one in _told(moves_in(message)) if names_a_step or not isinstance(one, Refuse)),
        ]

    def _likeness(self, reading: Reading) -> float:
        """A checkout with no examples is started only by its catalog."""
        return 0 if self._plan.orders and not self._plan.spec.examples else self._vocabulary.likeness(reading)

    def _is_asked_for(self, reading: Reading) -> bool:
        if self._likeness(reading) < STARTS:
            return False
        stance = self._stances.classify(reading.vector, [token.word for token in reading.tokens])[0]
        return stance("cancel", "refuse", *ENQUIRIES) < LIKELY

    def _recalled(self, reading: Reading, memory: Memory) -> list[Move]:
        """What a message does to the plan even while another skill could make something of it."""
        if memory.stage not in ("running", "committed") or not self._vocabulary.may_call_back(reading):
            return []
        return called_back(self._message(reading, Scene(memory.sheet(self._plan), memory, None)))

    def _opening(self, reading: Reading) -> list[Move]:
        """A message that may start the plan, with whatever it already says of the steps."""
        message = self._first_message(reading)
        told = _told(moves := moves_in(message))
        if self._is_asked_for(reading):
            return [Begin(), *told]
        if enquiries := [
            move for move in moves if isinstance(move, Explain) and move.path and message.mentions
        ]:
            return [*enquiries]
        names_a_part = any(isinstance(move, Give | Refuse | Jump) and move.is_firm for move in moves)
        is_near = self._vocabulary.likeness(reading) >= MAY_START and not reading.has("question")
        is_ready = verdict(message, message.whole) or (
            message.has("ready") and not message.strays(message.whole)
        )
        is_apt = names_a_part or (is_near and not is_social(reading, LIKELY))
        return [MayBegin(), *told] if is_apt or (is_ready and not self._vocabulary.has_rivals) else []

    def _afterwards(self, message: Message) -> list[Move]:
        """A finished plan can be run again, asked about and, unless it has had effects, changed."""
        reading, own = message.reading, self._vocabulary.own_stems
        names_a_step = any(
            one.is_strong and stem(reading.word(one.start)) not in own for one in message.mentions
        )
        is_a_change = names_a_step or message.has("restates", "wavers", "change", "up", "down")
        is_committed = message.scene.memory.stage == "committed"
        moves = [move for move in moves_in(message) if move.is_firm]
        only_asks = bool(moves) and all(move.is_question for move in moves)
        if not only_asks and self._is_asked_for(reading) and (message.has("again") or not is_a_change):
            return self._opening(reading)
        if Restart() in moves or only_asks:
            return moves
        if verdict(message, message.whole) is not None and not (
            is_a_change or message.findings or Cancel() in moves
        ):
            return [Pause()]
        return [TooLate()] if is_committed and (moves or message.has("change")) else moves

    def _first_message(self, reading: Reading) -> Message:
        memory = Memory(at=reading.at)
        sheet = memory.sheet(self._plan)
        return self._message(reading, Scene(sheet, memory, next_question(sheet, memory), is_opening=True))

    def _message(self, reading: Reading, scene: Scene) -> Message:
        return Message(reading, scene, self._vocabulary, self._stances)


def _told(moves: list[Move]) -> list[Move]:
    """What an opening message says of the steps. The plan still begins at its beginning."""
    return [
        move
        for move in moves
        if isinstance(move, Give | GiveHalf | Misfit | Refuse)
        or (isinstance(move, Ambiguous) and move.options[0].kind in ("give", "half"))
    ]
