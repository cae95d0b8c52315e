"""What a message does in a chat: answer the sub-dialogue, ask for a subject, or bring one up in passing."""

import re
from collections.abc import Mapping, Sequence

from offscript.dialogue.moves import Move
from offscript.language.chat import Chat
from offscript.language.grammar import Grammar
from offscript.language.phrases import Phrases, Span
from offscript.language.reading import CONFIDENT, LIKELY, Mention, Reading
from offscript.language.tokens import tokenize, words_of
from offscript.language.topics import ON_TOPIC
from offscript.language.verdicts import is_an_answer, verdict
from offscript.skills.graph.matching import Matcher
from offscript.skills.graph.memory import Enter
from offscript.skills.graph.skill import GraphSkill
from offscript.skills.topics.atlas import Atlas
from offscript.skills.topics.memory import (
    AskFor,
    GoOn,
    Greet,
    Memory,
    MoveOn,
    Reply,
    Running,
    Subject,
    TurnTo,
)
from offscript.skills.topics.subjects import Subjects
from offscript.skills.topics.switching import SwitchDetector

# How many words may stand beside a cue such as 'something else' before it is only a part of a remark.
SLACK = 4
LONGEST_NAME = 5
# The acts of someone who is back at a task.
BUSINESS = (
    "browse", "need", "feedback", "ask", "accept", "list", "compare", "back", "cancel_order", "order_status",
    "service",
)  # fmt: skip
_UNSAYABLE = re.compile(r"[^aeiouy\d]{5}|^[^aeiouy\d]{4}|(.)\1\1")


def entity_in(reading: Reading) -> str | None:
    """The IRI of the entity that it names most surely."""
    sure = (one for one in reading.mentions if one.confidence >= CONFIDENT and not one.is_pronoun)
    return next((one.entity for one in sure), None)


def topic_in(reading: Reading) -> str | None:
    return next((topic for topic, evidence in reading.topics.items() if evidence >= ON_TOPIC), None)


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
        self._detector = detector
        self._grammar = grammar
        self.words = Phrases[str](grammar.glue)
        """What the topics are called."""
        for topic in atlas.plain:
            for name in atlas.names(topic):
                self.words.add(name, topic)

    def request(self, reading: Reading) -> Sequence[Move]:
        """What it asks of the chat in so many words, whichever skill is in focus."""
        chat = Chat.of(reading, self._grammar)
        cue = chat.last("talk", "tell")
        if cue and _is_refused(reading, cue):
            return []
        match = self._openings.match(reading, self._dialogues)
        if match and match.is_sure:
            about = chat.last("about")
            subject = self._subject_after(chat, about.end) if about else None
            return [AskFor(match.state, subject, is_casual=not match.is_exact)]
        if cue and not chat.is_short("change", SLACK) and (subject := self._subject_after(chat, cue.end)):
            is_known = not subject.name or bool(self._subjects.articles(subject))
            is_plain = is_known and (cue.kind == "chat.talk" or chat.first("talk") is not None)
            return [TurnTo(subject, guessed=not is_known, is_casual=not is_plain)]
        by_intent = (
            name for name, node in self._atlas.topics.items() if reading.parse.is_one_of(node.intent)
        )
        if topic := next(by_intent, None):
            entity = entity_in(reading)
            return [TurnTo(self._subjects.of_entity(entity, topic) if entity else Subject(topic))]
        return [MoveOn()] if chat.is_short("invite", SLACK) else []

    def in_chat(self, reading: Reading, memory: Memory) -> Sequence[Move]:
        chat, running = Chat.of(reading, self._grammar), memory.running
        if running and tuple(token.word for token in reading.tokens) in self._examples(running):
            return self._answer(reading, running, memory)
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
            return self._answer(reading, running, memory)
        if reading.act("greet") >= LIKELY:
            return [Greet(guessed=True)]
        if subject := self._brought_up(reading):
            return [TurnTo(subject, guessed=True)]
        is_idle = chat.is_only("shrug", "more") or (verdict(reading) is not None and len(reading.tokens) <= 3)
        return [GoOn(guessed=True)] if is_idle else []

    def in_passing(self, reading: Reading) -> Sequence[Move]:
        return [TurnTo(subject, guessed=True)] if (subject := self._brought_up(reading)) else []

    def after_a_question(self, reading: Reading, memory: Memory) -> Sequence[Move]:
        """Any sentence answers an open question."""
        is_english = any(not token.rare for token in reading.tokens)
        return [GoOn(is_an_answer=True)] if memory.is_open and is_english and is_an_answer(reading) else []

    def _answer(self, reading: Reading, running: Running, memory: Memory) -> Sequence[Move]:
        graph, role = self._dialogues[running.dialogue], self._atlas.topics[running.topic].role
        heard = tuple(graph.expects(running.graph)[0].hear(reading))
        if not all(isinstance(move, Enter) for move in heard):
            return heard
        is_exact = any(isinstance(move, Enter) and move.is_exact for move in heard)
        subject = None if "name" in reading.told else self._brought_up(reading)
        if subject and role == "recommendation" and subject.topic != running.suggestion:
            return [TurnTo(subject, is_casual=True)]
        is_its_own = (
            subject is not None and subject.entity is not None and subject.entity == memory.subject.entity
        )
        may_switch = not (is_exact or is_its_own or role == "recommendation")
        # A few words on no topic may be any name, and a question with no topic takes any remark.
        may_switch &= subject is not None or (
            role is None and len(reading.tokens) > SLACK and not reading.told
        )
        if may_switch and self._detector.switches(running.dialogue, running.graph.state, reading):
            return [TurnTo(subject, guessed=True)] if subject else []
        if is_exact:
            return [Reply(heard)]
        if not is_an_answer(reading):
            # 'How big is Mars?' is like the answer 'Mars', but only a state that has questions takes it.
            states = (graph.spec.states[move.state] for move in heard if isinstance(move, Enter))
            is_foreseen = any(self._is_a_question(text) for state in states for text in state.examples)
            return [Reply(heard, guessed=True)] if is_foreseen else []
        if all(token.rare and _UNSAYABLE.search(token.word) for token in reading.tokens):
            return []
        return [Reply(heard, guessed=not heard, is_casual=reading.act(*BUSINESS) >= LIKELY)]

    def _examples(self, running: Running) -> list[tuple[str, ...]]:
        """The answers that its author has foreseen."""
        states = self._dialogues[running.dialogue].spec.states
        onward = states[running.graph.state].next if running.graph.state else ()
        return [words_of(text) for name in onward for text in states[name].examples]

    def _is_a_question(self, text: str) -> bool:
        return any(cue.kind == "question" for cue in self._grammar.cues(tokenize(text)[:1]))

    def _brought_up(self, reading: Reading) -> Subject | None:
        """What a remark is about. A question of fact brings nothing up: it wants its answer or none."""
        if not is_an_answer(reading):
            chat = Chat.of(reading, self._grammar)
            subject = self._subject_after(chat, cue.end) if (cue := chat.last("opinion")) else None
            return subject if subject and (subject.topic or not subject.name) else None
        whole = Span(0, len(reading.tokens))
        topic = topic_in(reading) or (self._topic_named(reading, whole) if len(whole) <= SLACK else None)
        if (entity := entity_in(reading)) and not self._is_a_topic(reading, entity):
            return self._subjects.of_entity(entity, topic)
        return Subject(topic) if topic else None

    def _subject_after(self, chat: Chat, start: int) -> Subject | None:
        reading = chat.reading
        if (span := chat.subject_after(start)) is None:
            return None
        topic = self._topic_named(reading, span)
        inside = [one for one in reading.mentions if one.overlaps(span) and _fills(one, span)]
        if inside and not self._is_a_topic(reading, inside[0].entity):
            return self._subjects.of_entity(self._meant(inside, topic), topic)
        if topic:
            return Subject(topic)
        words = [token.word for token in reading.tokens[span.start : span.end]]
        if self._grammar.plain.issuperset(words):
            return None
        return Subject(topic_in(reading), name=reading.written(span) if len(span) <= LONGEST_NAME else "that")

    def _meant(self, mentions: Sequence[Mention], topic: str | None) -> str:
        """'The book Dune' is not the film."""

        def is_under_it(mention: Mention) -> bool:
            node = self._subjects.of_entity(mention.entity).topic
            return node is not None and topic in self._atlas.lineage(node)

        return next(filter(is_under_it, mentions), mentions[0]).entity

    def _topic_named(self, reading: Reading, span: Span) -> str | None:
        found = [(one, topics[0]) for one, topics in self.words.find(reading.tokens) if span.covers(one)]
        return max(found, key=lambda one: (len(one[0]), one[0].start), default=(None, None))[1]

    def _is_a_topic(self, reading: Reading, entity: str) -> bool:
        """Whether its name is only the word for a topic, as a large graph has an entity for 'music' too."""
        spans = [one for one in reading.mentions if one.entity == entity]
        return any(span.covers(one) for span, _ in self.words.find(reading.tokens) for one in spans)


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


def _fills(mention: Mention, span: Span) -> bool:
    """To be all that is asked for is evidence of its own."""
    return mention.confidence >= CONFIDENT or (mention.covers(span) and mention.confidence >= CONFIDENT / 2)
