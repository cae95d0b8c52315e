"""A message taken as a question: about whom, and for which relation."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import permutations

from offscript.knowledge.confidence import is_possessive
from offscript.knowledge.english import glue, word_list
from offscript.knowledge.graph import Entity, Graph, Value
from offscript.knowledge.linking import CONFIDENT
from offscript.knowledge.questions.matching import Match, Matcher
from offscript.knowledge.questions.question import Question
from offscript.language.phrases import Phrases, Span
from offscript.language.reading import Mention
from offscript.language.tokens import Token, words_of

# A mention below this is no subject, however well the question would suit it.
DOUBTFUL = 0.4
MOST_NAMES = 10
# The confidence of a value that is text, such as a job title, and of a subject that goes without saying.
OF_A_TEXT, IMPLIED = 0.6, 0.6
# What is left of a score for a pronoun's second choice, which is taken only if its first cannot be meant.
SECOND_CHOICE = 0.75


@dataclass(frozen=True)
class Named:
    value: Value
    span: Span | None
    confidence: float
    is_pronoun: bool = False

    @property
    def weight(self) -> float:
        if self.is_pronoun:
            return 0.98 if self.confidence >= CONFIDENT - 0.1 else SECOND_CHOICE
        return 0.8 + 0.2 * min(self.confidence / CONFIDENT, 1) + 0.01 * self.confidence


@dataclass(frozen=True)
class Inquiry:
    """One way to take a message."""

    question: Question
    subject: Named
    other: Named | None = None

    @property
    def names(self) -> tuple[Named, ...]:
        return (self.subject, self.other) if self.other else (self.subject,)


class Inquiries:
    def __init__(self, graph: Graph, matcher: Matcher) -> None:
        self._graph = graph
        self._matcher = matcher
        self._texts: Phrases[str] = Phrases(glue())
        for text in sorted({text for relation in graph.relations for text in relation.texts}):
            if not glue().issuperset(words_of(text)):
                self._texts.add(text, text)

    def of(
        self,
        text: str,
        tokens: Sequence[Token],
        mentions: Sequence[Mention],
        within: Span,
        implied: Entity | None,
    ) -> Iterator[Inquiry]:
        """Every way to take the tokens `within`."""
        words = [
            self._matcher.likeness.mended(token.word) if within.start <= index < within.end else ""
            for index, token in enumerate(tokens)
        ]
        has_mark = "?" in text[tokens[within.start].start :]
        names = [name for name in self._names(tokens, mentions) if name.span and within.covers(name.span)][
            :MOST_NAMES
        ]
        choices: list[tuple[Named, ...]] = [(name,) for name in names]
        choices += [
            (one, other)
            for one, other in permutations(names, 2)
            if one.span and other.span and one.span.end <= other.span.start
        ]
        is_unnamed = not any(name.confidence >= CONFIDENT for name in names) and not any(
            map(_is_pronoun, words)
        )
        if implied and is_unnamed:
            choices.append((Named(implied, None, IMPLIED),))
        for choice in choices:
            spans = [name.span for name in choice if name.span]
            last = tokens[spans[0].end - 1] if spans else None
            is_possessor = last is not None and (
                is_possessive(text, last) or last.word in word_list("possessives")
            )
            question = Question.parse(words, spans, is_possessor=is_possessor, has_mark=has_mark)
            if question and (len(choice) == 1 or question.form == "yes or no"):
                yield Inquiry(question, *choice)

    def best(self, inquiries: Sequence[Inquiry]) -> tuple[Inquiry, Match] | None:
        matches = [
            (inquiry, replace(match, score=match.score * min(name.weight for name in inquiry.names)))
            for inquiry in inquiries
            for match in self._matcher.matches(inquiry.question, *(name.value for name in inquiry.names))
        ]
        # Of equals, the relation that the graph has more of.
        return max(
            matches,
            key=lambda one: (round(one[1].score, 3), len(one[1].profile.relation.subjects)),
            default=None,
        )

    def _names(self, tokens: Sequence[Token], mentions: Sequence[Mention]) -> Iterator[Named]:
        for mention in mentions:
            if mention.confidence >= DOUBTFUL and (entity := self._graph.entity(mention.entity)):
                yield Named(entity, Span(mention.start, mention.end), mention.confidence, mention.is_pronoun)
        for span, texts in self._texts.find(tokens):
            yield from (Named(text, span, OF_A_TEXT) for text in texts)


def _is_pronoun(word: str) -> bool:
    return any(
        word in word_list("pronouns", kind) for kind in ("male", "female", "thing", "several", "place")
    )
