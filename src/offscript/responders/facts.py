"""Answers to factual questions, from the graph of facts and the labels of its relations."""

from collections.abc import Sequence
from dataclasses import replace

from offscript.dialogue.history import Past
from offscript.dialogue.responses import Response
from offscript.dialogue.skill import Context
from offscript.knowledge.english import word_list
from offscript.knowledge.graph import Entity, Graph
from offscript.knowledge.linking import Linker, as_written
from offscript.knowledge.pronouns import REACH
from offscript.knowledge.questions.answers import answer, introduction
from offscript.knowledge.questions.inquiry import Inquiries, Inquiry, Message
from offscript.knowledge.questions.matching import Matcher
from offscript.language.encoder import Encoder
from offscript.language.models import Models
from offscript.language.reading import Reading
from offscript.language.tokens import tokenize

# A longer message is no question of the kind that one fact answers.
MAX_TOKENS = 60


class Facts:
    source = "knowledge"

    def __init__(self, graph: Graph, linker: Linker, encoder: Encoder, models: Models) -> None:
        self._graph = graph
        self._linker = linker
        self._matcher = Matcher(graph, encoder, models)
        self._inquiries = Inquiries(graph, self._matcher)

    def respond(self, reading: Reading, context: Context) -> list[Response]:
        """The reading has to have been through `Linker.read`."""
        if not 0 < len(reading.tokens) <= MAX_TOKENS:
            return []
        message = Message(reading.text, as_written(reading), reading.mentions, self._implied(context.recent))
        for part in message.parts():
            inquiries = self._inquiries.of(message, part)
            if context.recent and context.recent[-1].source == "graph":
                # In a chat about Japan 'what is the capital?' is about it, but 'how big?' may not be.
                inquiries = [one for one in inquiries if one.subject.span or one.leaves_its_subject_out]
            introductions = (introduction(inquiry, self._matcher.ways) for inquiry in inquiries)
            response = (
                self._answer(self._asked_again(inquiries, context.recent))
                or self._answer([one for one in inquiries if one.leaves_its_subject_out])
                or next(filter(None, introductions), None)
                or self._answer(inquiries)
            )
            if response:
                # The rest of the message may be for a skill.
                return [response if len(part) == len(message.tokens) else replace(response, sure=False)]
        return []

    def _answer(self, inquiries: Sequence[Inquiry]) -> Response | None:
        return answer(*best) if (best := self._inquiries.best(inquiries)) else None

    def _implied(self, recent: Sequence[Past]) -> Entity | None:
        if recent and recent[-1].source in {"graph", *word_list("answerers")} and recent[-1].entities:
            return self._graph.entity(recent[-1].entities[0])
        return None

    def _asked_again(self, inquiries: Sequence[Inquiry], recent: Sequence[Past]) -> list[Inquiry]:
        """For 'and what about Y?': the last full question, with Y in place of either of its names."""
        names = [one.subject for one in inquiries if one.question.is_elliptic and one.subject.span]
        if not names or (last := self._last_question(recent)) is None:
            return []
        again = [replace(last, subject=name) for name in names]
        return again + [replace(last, other=name) for name in names if last.other]

    def _last_question(self, recent: Sequence[Past]) -> Inquiry | None:
        for age in range(1, min(REACH, len(recent)) + 1):
            turn, earlier = recent[-age], recent[:-age]
            if turn.source != self.source or not (tokens := tokenize(turn.message)):
                return None
            mentions = self._linker.mentions(turn.message, tokens, earlier)
            message = Message(turn.message, tokens, mentions, self._implied(earlier))
            inquiries = [one for part in message.parts() for one in self._inquiries.of(message, part)]
            if best := self._inquiries.best(inquiries):
                return best[0]
            if not any(one.question.is_elliptic for one in inquiries):
                return None
        return None
