"""The subject that a message names or brings up."""

from collections.abc import Sequence

from offscript.language.chat import Chat
from offscript.language.grammar import Grammar
from offscript.language.phrases import Phrases, Span
from offscript.language.reading import CONFIDENT, Mention, Reading
from offscript.language.topics import ON_TOPIC
from offscript.language.verdicts import is_an_answer
from offscript.skills.topics.atlas import Atlas
from offscript.skills.topics.memory import Subject
from offscript.skills.topics.subjects import Subjects

LONGEST_NAME = 5
# In a longer remark, the word for a topic may be used in passing.
LONGEST_MENTION = 4


def topic_in(reading: Reading) -> str | None:
    return next((topic for topic, evidence in reading.topics.items() if evidence >= ON_TOPIC), None)


class Naming:
    def __init__(self, atlas: Atlas, subjects: Subjects, grammar: Grammar) -> None:
        self._atlas = atlas
        self._subjects = subjects
        self._grammar = grammar
        self.words = Phrases[str](grammar.glue)
        """What the topics are called."""
        for topic in atlas.plain:
            for name in atlas.names(topic):
                self.words.add(name, topic)

    def brought_up(self, reading: Reading) -> Subject | None:
        """What a remark is about. A question of fact brings nothing up: it wants its answer or none."""
        if not is_an_answer(reading):
            chat = Chat.of(reading, self._grammar)
            subject = self.after(chat, cue.end) if (cue := chat.last("opinion")) else None
            return subject if subject and (subject.topic or not subject.name) else None
        whole = Span(0, len(reading.tokens))
        topic = topic_in(reading) or (
            self._topic_named(reading, whole) if len(whole) <= LONGEST_MENTION else None
        )
        if (entity := self._subjects.named_in(reading, None)) and not self._is_a_topic(reading, entity):
            is_a_search = self._subjects.is_searched_for(reading, entity)
            return None if is_a_search else self._subjects.of_entity(entity, topic)
        return Subject(topic) if topic else None

    def disliked(self, chat: Chat) -> str | None:
        """The topic of 'I hate sport'. To hate one film is to have something to say about films."""
        span = chat.subject_after(cue.end) if (cue := chat.last("averse")) else None
        return self._topic_named(chat.reading, span) if span and len(span) == 1 else None

    def after(self, chat: Chat, start: int) -> Subject | None:
        """What the rest of the sentence names, as it does after 'talk about'."""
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


def _fills(mention: Mention, span: Span) -> bool:
    """To be all that is asked for is evidence of its own."""
    return mention.confidence >= CONFIDENT or (mention.covers(span) and mention.confidence >= CONFIDENT / 2)
