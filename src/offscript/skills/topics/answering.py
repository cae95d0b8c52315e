"""A message as the answer to a sub-dialogue's question, unless it turns to something else."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from offscript.dialogue.expectations import is_firm
from offscript.dialogue.moves import Move
from offscript.language.chat import Chat
from offscript.language.grammar import Grammar, word_class
from offscript.language.reading import LIKELY, Reading
from offscript.language.tokens import tokenize, words_of
from offscript.language.verdicts import ASIDE, is_an_answer
from offscript.skills.graph.memory import Enter
from offscript.skills.graph.skill import GraphSkill
from offscript.skills.topics.atlas import Atlas
from offscript.skills.topics.memory import AskBack, Memory, Reply, Running, Subject, TurnTo
from offscript.skills.topics.naming import Naming
from offscript.skills.topics.switching import SwitchDetector
from offscript.spec.graph import StateSpec

# So many words on no topic may be any name, and so many with a question mark a guess.
FEW = 4
LONGEST_GUESS = 6
# The acts of someone who is back at a task. A wish or a complaint may as well be about a film or a meal.
BUSINESS = ("browse", "ask", "accept", "list", "compare", "back", "cancel_order", "order_status", "service")
_UNSAYABLE = re.compile(r"[^aeiouy\d]{5}|^[^aeiouy\d]{4}|(.)\1\1")


class Answering:
    def __init__(
        self,
        atlas: Atlas,
        dialogues: Mapping[str, GraphSkill],
        naming: Naming,
        detector: SwitchDetector,
        grammar: Grammar,
    ) -> None:
        self._atlas = atlas
        self._dialogues = dialogues
        self._naming = naming
        self._detector = detector
        self._grammar = grammar

    def is_foreseen(self, reading: Reading, running: Running) -> bool:
        """Whether it is one of the author's own examples."""
        words = tuple(token.word for token in reading.tokens)
        return any(words == words_of(text) for text in self._examples(running))

    def hear(self, chat: Chat, running: Running, memory: Memory) -> Sequence[Move]:
        reading, own = chat.reading, chat.before_asking_back()
        if own is None:
            return self._answer(reading, running, memory)
        if not own:
            return [AskBack(guessed=not self._state(running).mine)]
        moves = self._answer(reading, running, memory)
        if not any(isinstance(move, Reply) and is_firm(move.moves) for move in moves):
            moves = self._answer(reading.part(own), running, memory)
        return [replace(move, asks_back=True) if isinstance(move, Reply) else move for move in moves]

    def _answer(self, reading: Reading, running: Running, memory: Memory) -> Sequence[Move]:
        graph, role = self._dialogues[running.dialogue], self._atlas.topics[running.topic].role
        heard = tuple(graph.expects(running.graph)[0].hear(reading))
        if not all(isinstance(move, Enter) for move in heard):
            return heard
        subject = None if "name" in reading.told else self._naming.brought_up(reading)
        if subject and role == "recommendation" and subject.topic != running.suggestion:
            return [TurnTo(subject, is_casual=True)]
        if any(isinstance(move, Enter) and move.is_exact for move in heard):
            return [Reply(heard)]
        if self._switches(reading, running, memory, subject):
            return [TurnTo(subject, guessed=True)] if subject else []
        if subject and subject.entity not in (None, memory.subject.entity) and self._is_deaf(running, heard):
            return [TurnTo(subject, guessed=True)]
        if not is_an_answer(reading):
            return self._as_a_guess(reading, running, heard)
        if all(token.rare and _UNSAYABLE.search(token.word) for token in reading.tokens):
            return []
        return [Reply(heard, guessed=not heard, is_casual=_is_business(reading, heard))]

    def _switches(self, reading: Reading, running: Running, memory: Memory, subject: Subject | None) -> bool:
        role = self._atlas.topics[running.topic].role
        if role == "recommendation" or (
            subject and subject.entity and subject.entity == memory.subject.entity
        ):
            return False
        if subject is None:
            # A question with no topic takes any remark.
            may_switch = role is None and len(reading.tokens) > FEW and not reading.told
        else:
            # To leave a question unanswered takes more than a stray word.
            is_clear = bool(subject.entity) or reading.topics.get(subject.topic or "", 1) >= LIKELY
            may_switch = is_clear or not is_an_answer(reading)
        return may_switch and self._detector.switches(running.dialogue, running.graph.state, reading)

    def _is_deaf(self, running: Running, heard: tuple[Move, ...]) -> bool:
        """Whether only a stock reply would take a name that is given to 'Do you give up on a book?'."""
        states, question = self._dialogues[running.dialogue].spec.states, self._state(running).ask or ""
        entered = [states[move.state] for move in heard if isinstance(move, Enter) and move.guessed]
        is_closed = " or " in question or not word_class("auxiliaries").isdisjoint(words_of(question)[:1])
        return is_closed and any(one.anything and "mention" not in " ".join(one.say) for one in entered)

    def _as_a_guess(self, reading: Reading, running: Running, heard: tuple[Move, ...]) -> Sequence[Move]:
        """'A sponge?' answers anything, and 'is it a sponge?' a quiz. 'How big is Mars?' answers nothing."""
        states = self._dialogues[running.dialogue].spec.states
        entered = [states[move.state] for move in heard if isinstance(move, Enter)]
        if any(self._is_a_question(text) for state in entered for text in state.examples):
            return [Reply(heard, guessed=True)]
        opening = reading.word(0), reading.word(1)
        is_a_quiz = opening == ("is", "it") and any(
            words_of(one)[:2] == opening for one in self._examples(running)
        )
        is_bare = not (reading.has("question", "asks", "request") or reading.act(*ASIDE) >= LIKELY)
        is_tentative = is_a_quiz or (is_bare and opening[0] not in (*word_class("auxiliaries"), "and", "any"))
        if not is_tentative or len(reading.tokens) > LONGEST_GUESS:
            return []
        takers = (name for name in self._state(running).next if states[name].anything)
        anything = tuple(Enter(name, guessed=True, is_exact=False) for name in takers)[:1]
        return [Reply(heard or anything, guessed=True)]

    def _state(self, running: Running) -> StateSpec:
        return self._dialogues[running.dialogue].spec.states.get(running.graph.state or "", StateSpec())

    def _examples(self, running: Running) -> list[str]:
        states = self._dialogues[running.dialogue].spec.states
        return [text for name in self._state(running).next for text in states[name].examples]

    def _is_a_question(self, text: str) -> bool:
        return any(cue.kind == "question" for cue in self._grammar.cues(tokenize(text)[:1]))


def _is_business(reading: Reading, heard: Sequence[Move]) -> bool:
    is_a_wish = reading.has("want", "request", "above", "below", "at most", "too dear", "buy")
    is_matched = any(move.is_firm for move in heard)
    is_a_complaint = reading.act("feedback") >= LIKELY and not is_matched
    return reading.act(*BUSINESS) >= LIKELY or is_a_complaint or (is_a_wish and reading.act("need") >= LIKELY)
