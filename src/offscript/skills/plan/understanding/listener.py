"""A whole message turned into a plan's moves, by whether the plan is idle, running or finished."""

import re

from offscript.dialogue.moves import Begin, Cancel, Move, Restart
from offscript.language.heads import Heads
from offscript.language.reading import LIKELY, SURE, Reading, Scores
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
from offscript.skills.plan.tree import Slot
from offscript.skills.plan.understanding.calling_back import called_back
from offscript.skills.plan.understanding.choosing import choice_in
from offscript.skills.plan.understanding.elsewhere import is_about_another_task, is_ignored, is_telling
from offscript.skills.plan.understanding.findings.names import takes
from offscript.skills.plan.understanding.fitting import misfit
from offscript.skills.plan.understanding.hearing import moves_in
from offscript.skills.plan.understanding.last_resort import at_a_loss, is_social
from offscript.skills.plan.understanding.message import Message
from offscript.skills.plan.understanding.parsed import despite_ignoring, of_a_payload, with_intent
from offscript.skills.plan.understanding.scene import Scene
from offscript.skills.plan.understanding.short_answers import verdict
from offscript.skills.plan.understanding.stances import ENQUIRIES
from offscript.skills.plan.understanding.vocabulary import Vocabulary

# The likeness to its examples from which a message starts a plan; from which it does if no skill makes more
# of it; and from which it starts the plan that the bot opened with.
STARTS, MAY_START_UNBIDDEN, MAY_START = 0.58, 0.42, 0.33


class Listener:
    def __init__(self, vocabulary: Vocabulary, stances: Heads, verdicts: dict[bool, str]) -> None:
        """`verdicts` are the author's intents for yes and no."""
        self._verdicts = verdicts
        self._vocabulary = vocabulary
        self._stances = stances
        self._plan = vocabulary.plan
        self.wordlist = vocabulary.wordlist

    def is_named(self, reading: Reading, memory: Memory) -> bool:
        is_sure = not self._has_its_intent(reading) or is_telling(reading)
        return (is_sure and self._is_asked_for(reading)) or bool(self._recalled(reading, memory))

    def hear(self, reading: Reading, memory: Memory) -> list[Move]:
        """With the focus."""
        if not reading.tokens:
            return self._of_a_payload(reading, memory, has_focus=True)
        if re.search(REFERENCE, reading.text.upper()):
            return []  # It is about an order that is already placed.
        if memory.stage == "idle":
            return self._opening(reading)
        scene = self._scene(memory)
        if memory.is_finished:
            return self._afterwards(self._message(reading, scene))
        if reading.fields and (moves := filled_in(self._message(reading, scene))):
            return moves
        if is_ignored(reading, scene):
            return despite_ignoring(reading, scene)
        if scene.question and scene.question.kind == "which":
            if choice := choice_in(self._message(reading, scene)):
                return [choice]
            scene = scene.without_the_doubt()
        message = self._message(reading, scene)
        if message.has("as before") and scene.awaited and scene.awaited.node.type == "text":
            return [misfit(scene.awaited, "as_before")]
        if not (moves := with_intent(moves_in(message), message, self._verdicts)):
            is_ready = scene.question is None or self._is_asked_for(reading)
            moves = [MayBegin()] if is_ready else at_a_loss(message)
        return list(map(as_a_guess, moves)) if is_about_another_task(message) else moves

    def overhear(self, reading: Reading, memory: Memory) -> list[Move]:
        """Without the focus, a message has to start the plan, call it back, or name one of its steps."""
        if not reading.tokens:
            return self._of_a_payload(reading, memory, has_focus=False)
        if moves := self._afterthought(reading, memory):
            return moves
        if memory.stage != "running" and self._is_asked_for(reading):
            # One word, such as a name that an example has, is as likely the answer to another skill.
            is_firm = len(reading.tokens) > 1 or is_telling(reading) or not self._has_its_intent(reading)
            opening = self._opening(reading)
            return opening if is_firm else [MayBegin(), *map(as_a_guess, opening[1:])]
        if memory.stage == "idle":
            is_near = self._vocabulary.has_rivals and self._likeness(reading) >= MAY_START_UNBIDDEN
            opening = self._opening(reading) if is_near else []
            return [as_a_guess(move) for move in opening if isinstance(move, Begin | At)]
        scene = Scene(memory.sheet(self._plan), memory, None)
        if is_ignored(reading, scene):
            return []
        if moves := self._recalled(reading, memory):
            return moves
        message = self._message(reading, scene)
        moves = [move for move in moves_in(message) if isinstance(move, At) and move.path and move.is_firm]
        if memory.stage == "committed":
            return [move for move in moves if move.is_question]
        if memory.stage == "running" and not moves:
            moves = self._answer_owed(reading, memory)
        return moves or ([Begin()] if memory.stage == "running" and self._is_asked_for(reading) else [])

    def beginning(self, reading: Reading) -> list[Move]:
        """For a message that is known to start the plan. The 'no' of 'no internet' refuses no step."""
        if not reading.tokens:
            return [Begin(), *of_a_payload(reading.parse, self._first_scene(reading), self._verdicts)]
        message = self._first_message(reading)
        names_a_step = any(one.is_strong for one in message.mentions)
        told = [
            one
            for one in _told(moves_in(message))
            if not isinstance(one, Refuse) or (names_a_step and _is_refusable(self._plan[one.path]))
        ]
        return [Begin(), *with_intent(told, message, self._verdicts)]

    def _afterthought(self, reading: Reading, memory: Memory) -> list[Move]:
        """'Oh, make it small', when the plan has finished and handed on to a state that only reports it."""
        if not (memory.is_finished and reading.parse.entities and self._plan.spec.then):
            return []
        message = self._message(reading, self._scene(memory))
        moves = self._afterwards(message) if message.has("restates", "wavers", "change") else []
        return [one for one in moves if isinstance(one, Give | TooLate)]

    def _answer_owed(self, reading: Reading, memory: Memory) -> list[Move]:
        """A listed value of the step that was asked answers it, though another question has come between."""
        scene = self._scene(memory)
        slot, entities = scene.awaited, reading.parse.entities
        if slot is None or not any(one.is_known and takes(slot, one) for one in entities):
            return []
        message = self._message(reading, scene)
        if is_about_another_task(message):
            return []
        return [one for one in moves_in(message) if isinstance(one, Give)]

    def _of_a_payload(self, reading: Reading, memory: Memory, *, has_focus: bool) -> list[Move]:
        is_asked_for = self._has_its_intent(reading)
        if memory.stage != "running":
            return self.beginning(reading) if is_asked_for else []
        sheet = memory.sheet(self._plan)
        scene = Scene(sheet, memory, last_question(sheet, memory) if has_focus else None)
        moves = [] if is_ignored(reading, scene) else of_a_payload(reading.parse, scene, self._verdicts)
        return moves or ([Begin()] if is_asked_for else [])

    def _has_its_intent(self, reading: Reading) -> bool:
        return reading.parse.is_one_of(self._plan.spec.intent)

    def _likeness(self, reading: Reading) -> float:
        """A checkout with no examples is started only by its catalog."""
        spec = self._plan.spec
        is_silent = not spec.start or ((self._plan.orders or spec.intent) and not spec.examples)
        return 0 if is_silent else self._vocabulary.likeness(reading)

    def _is_asked_for(self, reading: Reading) -> bool:
        if self._has_its_intent(reading):
            return reading.parse.origin == "example" or self._stance(reading)("cancel") < SURE
        return (
            self._likeness(reading) >= STARTS
            and self._stance(reading)("cancel", "refuse", *ENQUIRIES) < LIKELY
        )

    def _stance(self, reading: Reading) -> Scores:
        return self._stances.classify(reading.vector, [token.word for token in reading.tokens])[0]

    def _recalled(self, reading: Reading, memory: Memory) -> list[Move]:
        """What a message does to the plan even while another skill could make something of it."""
        if memory.stage not in ("running", "committed") or not self._vocabulary.may_call_back(reading):
            return []
        return called_back(self._message(reading, Scene(memory.sheet(self._plan), memory, None)))

    def _opening(self, reading: Reading) -> list[Move]:
        """A message that may start the plan, with whatever it already says of the steps."""
        if self._has_its_intent(reading) and self._is_asked_for(reading):
            return self.beginning(reading)
        if self._plan.spec.intent and not self._plan.spec.examples:
            return []  # Its author has said what starts it.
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
        names_a_step = not self._has_its_intent(reading) and any(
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

    def _scene(self, memory: Memory) -> Scene:
        """With the question that was last put, which for a finished plan is its summary."""
        sheet = memory.sheet(self._plan)
        question = Question("review", sheet.root) if memory.is_finished else last_question(sheet, memory)
        return Scene(sheet, memory, question)

    def _first_message(self, reading: Reading) -> Message:
        return self._message(reading, self._first_scene(reading))

    def _first_scene(self, reading: Reading) -> Scene:
        memory = Memory(at=reading.at)
        sheet = memory.sheet(self._plan)
        return Scene(sheet, memory, next_question(sheet, memory), is_opening=True)

    def _message(self, reading: Reading, scene: Scene) -> Message:
        return Message(reading, scene, self._vocabulary, self._stances)


def _is_refusable(slot: Slot) -> bool:
    """'Block my card' does not turn down the step that asks which card."""
    return slot.can_be_left_out or slot.node.type == "yes_no"


def _told(moves: list[Move]) -> list[Move]:
    """What an opening message says of the steps. The plan still begins at its beginning."""
    return [
        move
        for move in moves
        if isinstance(move, Give | GiveHalf | Misfit | Refuse)
        or (isinstance(move, Ambiguous) and move.options[0].kind in ("give", "half"))
    ]
