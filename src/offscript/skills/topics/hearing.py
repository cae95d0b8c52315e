"""What a message does in a chat: answer the sub-dialogue, ask for a subject, or bring one up in passing."""

from collections.abc import Mapping, Sequence

from offscript.dialogue.moves import Move
from offscript.language.chat import Chat
from offscript.language.grammar import Grammar
from offscript.language.personal import says
from offscript.language.phrases import Span
from offscript.language.reading import LIKELY, Reading
from offscript.language.verdicts import is_an_answer, verdict
from offscript.skills.graph.matching import Matcher
from offscript.skills.graph.skill import GraphSkill
from offscript.skills.topics.answering import FEW, Answering
from offscript.skills.topics.atlas import Atlas
from offscript.skills.topics.memory import (
    AskFor,
    GoOn,
    Greet,
    Memory,
    MoveOn,
    Subject,
    TurnTo,
)
from offscript.skills.topics.naming import Naming
from offscript.skills.topics.subjects import Subjects
from offscript.skills.topics.switching import SwitchDetector

# How many words may stand beside a cue such as 'something else' before it is only a part of a remark.
SLACK = 4


class Hearing:
    def __init__(
        self,
        atlas: Atlas,
        subjects: Subjects,
        dialogues: Mapping[str, GraphSkill],
        openings: Matcher,
        detector: SwitchDetector,
        grammar: Grammar,
    ) -> None:
        """`openings` matches the messages that ask for a sub-dialogue, and has those for its states."""
        self._atlas = atlas
        self._subjects = subjects
        self._dialogues = dialogues
        self._openings = openings
        self._grammar = grammar
        self.naming = Naming(atlas, subjects, grammar)
        self._answering = Answering(atlas, dialogues, self.naming, detector, grammar)

    def request(self, reading: Reading) -> Sequence[Move]:
        """What it asks of the chat in so many words, whichever skill is in focus."""
        chat = Chat.of(reading, self._grammar)
        cue = chat.last("talk", "tell")
        if cue and _is_refused(reading, cue):
            return []
        match = self._openings.match(reading, self._dialogues)
        if match and match.is_sure:
            about = chat.last("about")
            subject = self.naming.after(chat, about.end) if about else None
            return [AskFor(match.state, subject, is_casual=not match.is_exact)]
        if cue and not chat.is_short("change", SLACK) and (subject := self.naming.after(chat, cue.end)):
            is_known = not subject.name or bool(self._subjects.articles(subject))
            is_plain = is_known and (cue.kind == "chat.talk" or chat.first("talk") is not None)
            return [TurnTo(subject, guessed=not is_known, is_casual=not is_plain)]
        by_intent = (
            name for name, node in self._atlas.topics.items() if reading.parse.is_one_of(node.intent)
        )
        if topic := next(by_intent, None):
            entity = self._subjects.named_in(reading, topic)
            return [TurnTo(self._subjects.of_entity(entity, topic) if entity else Subject(topic))]
        return [MoveOn()] if chat.is_short("invite", SLACK) else []

    def in_chat(self, reading: Reading, memory: Memory) -> Sequence[Move]:
        chat, running = Chat.of(reading, self._grammar), memory.running
        if running and self._answering.is_foreseen(reading, running):
            return self._answering.hear(chat, running, memory)
        if reading.has("farewell") or says(reading, "takes leave") or _gives_thanks(reading):
            return []
        cue, asked = chat.last("talk", "tell"), self.request(reading)
        if asked and asked[0].is_firm:
            return asked
        if (
            chat.is_short("change", SLACK)
            or chat.is_short("bored", SLACK)
            or (cue and _is_refused(reading, cue))
        ):
            return [MoveOn(is_weary=True)]
        if memory.last_trivia and chat.is_only("more"):
            return [AskFor(memory.last_trivia)]
        if asked:
            return asked
        if chat.is_short("yours", SLACK) and not (running and not self._atlas.topics[running.topic].role):
            return [MoveOn(is_casual=True)]
        if running:
            return self._answering.hear(chat, running, memory)
        if "name" in reading.told and memory == Memory():
            return [Greet(is_casual=True)]
        if reading.act("greet") >= LIKELY:
            return [Greet(guessed=True)]
        return self._between_dialogues(chat, memory)

    def _between_dialogues(self, chat: Chat, memory: Memory) -> Sequence[Move]:
        reading, subject = chat.reading, self.naming.brought_up(chat.reading)
        if chat.is_only("shrug", "more") or (verdict(reading) is not None and len(reading.tokens) <= 3):
            return [GoOn(guessed=True)]
        # After 'What got you interested in Italy?', 'the food' is no wish to talk about cooking.
        is_brief = len(reading.tokens) <= FEW and not (subject and subject.entity)
        if is_brief and self.after_a_question(reading, memory):
            return [GoOn(is_an_answer=True, guessed=True)]
        return self.in_passing(reading)

    def in_passing(self, reading: Reading) -> Sequence[Move]:
        if topic := self.naming.disliked(Chat.of(reading, self._grammar)):
            return [MoveOn(is_weary=True, disliked=topic, guessed=True)]
        return [TurnTo(subject, guessed=True)] if (subject := self.naming.brought_up(reading)) else []

    def after_a_question(self, reading: Reading, memory: Memory) -> Sequence[Move]:
        """Any sentence answers an open question."""
        is_english = any(not token.rare for token in reading.tokens)
        return [GoOn(is_an_answer=True)] if memory.is_open and is_english and is_an_answer(reading) else []


def _gives_thanks(reading: Reading) -> bool:
    """'Thanks for listening' is not about music."""
    is_all = len(reading.clauses) == 1
    return is_all and any(cue.kind == "thanks" and reading.word(cue.end) == "for" for cue in reading.cues)


def _is_refused(reading: Reading, cue: Span) -> bool:
    """'I do not want to talk about films', but not 'why not talk about films?'."""
    clause = next(one for one in reading.clauses if one.start <= cue.start < one.end)
    before = [token.word for token in reading.tokens[clause.start : cue.start + 2]]
    is_denied = bool({"not", "stop", "never", "tired", "sick", "enough"} & {*before})
    return (
        is_denied
        and "why" not in before
        and not any(token.pause for token in reading.tokens[clause.start + 1 : cue.start + 1])
    )
