"""Answers to factual questions, from the graph of facts and the labels of its relations."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from offscript.dialogue.acts import Act, say
from offscript.dialogue.history import Past
from offscript.dialogue.responses import Response
from offscript.dialogue.skill import Context
from offscript.knowledge.english import categories, word_list
from offscript.knowledge.graph import Entity, Graph, Value
from offscript.knowledge.linking import CONFIDENT, Linker, as_written
from offscript.knowledge.pronouns import REACH
from offscript.knowledge.questions.inquiry import Inquiries, Inquiry, Named
from offscript.knowledge.questions.matching import Match, Matcher
from offscript.knowledge.questions.profiles import SYNONYM, nouns_of
from offscript.knowledge.questions.wording import description, listed, statement
from offscript.knowledge.questions.words import phrases, root
from offscript.language.encoder import Encoder
from offscript.language.models import Models
from offscript.language.phrases import Span
from offscript.language.reading import Reading
from offscript.language.tokens import Token, tokenize

# The score at which an answer is given, as tuned by benchmarks/knowledge.py, and at which it overrules a skill.
ANSWER_FROM, SURE_FROM = 0.47, 0.75
# A name that may be an ordinary word needs this much evidence for its relation.
PLAINLY = 0.75
# A longer message is no question of the kind that one fact answers.
MAX_TOKENS = 60
# How many facts are told of something that has no description.
FACTS_TOLD = 2


class Facts:
    source = "knowledge"

    def __init__(self, graph: Graph, linker: Linker, encoder: Encoder, models: Models) -> None:
        self._graph = graph
        self._linker = linker
        self._matcher = Matcher(graph, encoder, models)
        self._inquiries = Inquiries(graph, self._matcher)

    def respond(self, reading: Reading, context: Context) -> list[Response]:
        """The reading has to have been through `Linker.read`."""
        tokens = as_written(reading)
        if not 0 < len(tokens) <= MAX_TOKENS:
            return []
        for part in _parts(tokens):
            implied = self._implied(context.recent)
            inquiries = list(self._inquiries.of(reading.text, tokens, reading.mentions, part, implied))
            named = [one for one in inquiries if one.subject.span and not one.other]
            if elliptic := [one.subject for one in named if one.question.is_elliptic]:
                response = self._answer(list(self._asked_again(elliptic, context.recent)))
            else:
                response = self._describe(named) or self._answer(inquiries)
            if response:
                # The rest of the message may be for a skill.
                return [response if len(part) == len(tokens) else replace(response, sure=False)]
        return []

    def _answer(self, inquiries: Sequence[Inquiry]) -> Response | None:
        if (best := self._inquiries.best(inquiries)) is None or best[1].score < ANSWER_FROM:
            return None
        inquiry, match = best
        subject, question = inquiry.subject, inquiry.question
        if _may_be_words(subject) and match.evidence < PLAINLY:
            return None
        values = self._matcher.values(subject.value, match.profile, backward=match.backward)
        acts: list[Act] = []
        if inquiry.other:
            is_so = inquiry.other.value in values
            if not is_so and any(map(_may_be_words, inquiry.names)):
                return None
            acts.append(say("knowledge.yes" if is_so else "knowledge.unconfirmed"))
            values = [inquiry.other.value] if is_so else values
        elif not (values := _narrowed(values, inquiry, match)):
            return None
        elif question.wants == "count" and not (
            match.profile.relation.sorts.get("number") and not match.backward
        ):
            acts.append(say("knowledge.count", count=len(values)))
        if values:
            acts.append(
                statement(_called(inquiry, inquiries), match.profile, values, backward=match.backward)
            )
        is_sure = match.score >= SURE_FROM and _is_clear(inquiry)
        about = [subject.value, *listed(values)]
        return Response(tuple(acts), sure=is_sure, score=min(match.score, 1), about=_iris(about))

    def _describe(self, inquiries: Sequence[Inquiry]) -> Response | None:
        for inquiry in inquiries:
            entity = inquiry.subject.value
            if not isinstance(entity, Entity) or _may_be_words(inquiry.subject):
                continue
            if inquiry.question.asks_what_it_is:
                acts = [description(entity), *([] if entity.description else self._told_of(entity))]
            elif kind := _confirmed_kind(inquiry, entity):
                acts = [say("knowledge.yes"), say("knowledge.kind", name=entity.name, kind=kind)]
            else:
                continue
            if said := tuple(filter(None, acts)):
                return Response(
                    said, sure=_is_clear(inquiry), score=inquiry.subject.confidence, about=(entity.iri,)
                )
        return None

    def _told_of(self, entity: Entity) -> list[Act]:
        held = [
            (profile, backward)
            for backward in (False, True)
            for profile in self._matcher.profiles
            if entity.iri in (profile.relation.objects if backward else profile.relation.subjects)
        ]
        return [
            statement(entity.name, profile, values, backward=backward)
            for profile, backward in held[:FACTS_TOLD]
            if (values := self._matcher.values(entity, profile, backward=backward))
        ]

    def _implied(self, recent: Sequence[Past]) -> Entity | None:
        """What 'and the director?' is about."""
        if recent and recent[-1].source in word_list("answerers") and recent[-1].entities:
            return self._graph.entity(recent[-1].entities[0])
        return None

    def _asked_again(self, subjects: Sequence[Named], recent: Sequence[Past]) -> Iterator[Inquiry]:
        """The last full question, with each of these in place of what it was about."""
        for age in range(1, min(REACH, len(recent)) + 1):
            turn, earlier = recent[-age], recent[:-age]
            if turn.source != self.source or not (tokens := tokenize(turn.message)):
                return
            mentions = self._linker.mentions(turn.message, tokens, earlier)
            for part in _parts(tokens):
                inquiries = list(
                    self._inquiries.of(turn.message, tokens, mentions, part, self._implied(earlier))
                )
                if any(one.question.is_elliptic for one in inquiries):
                    break
                if (best := self._inquiries.best(inquiries)) and best[1].score >= ANSWER_FROM:
                    for subject in subjects:
                        yield replace(best[0], subject=subject)
                        yield from [replace(best[0], other=subject)] if best[0].other else ()
                    return


def _parts(tokens: Sequence[Token]) -> list[Span]:
    """The whole message, then what follows each pause in it: 'I loved Jaws, who directed it?'."""
    return [Span(index, len(tokens)) for index, token in enumerate(tokens) if not index or token.pause][:4]


def _may_be_words(name: Named) -> bool:
    """Whether it may be no name, but the words that the name is borrowed from. 'Guitar' means the same either way."""
    if name.confidence >= CONFIDENT or not isinstance(name.value, Entity):
        return False
    is_work = any((noun,) in phrases("works") for noun in nouns_of(name.value))
    return name.span is None or (
        name.confidence < 0.49
        and (is_work or bool(categories(name.value.kinds)))
        and not name.value.name.islower()
        and not name.is_pronoun
    )


def _is_clear(inquiry: Inquiry) -> bool:
    is_asked = inquiry.question.form in ("open", "yes or no", "request")
    return is_asked and max(name.confidence for name in inquiry.names) >= CONFIDENT


def _confirmed_kind(inquiry: Inquiry, entity: Entity) -> str | None:
    """'Film' for 'is Jaws a film?'."""
    question = inquiry.question
    asked = " ".join(question.words[index] for index in question.content)
    is_plain = (
        question.form == "yes or no"
        and not {"a", "an"}.isdisjoint(question.words)
        and not question.is_possessor
    )
    return (
        asked if is_plain and asked in entity.kinds and not {"is", "was"}.isdisjoint(question.words) else None
    )


def _narrowed(values: Sequence[Value], inquiry: Inquiry, match: Match) -> list[Value]:
    """'Which films come from France?' leaves out the bands."""
    question = inquiry.question
    nouns = {root(question.words[index]) for index in question.content}
    nouns -= {
        roots[0]
        for roots, cues in match.profile.cues.items()
        if len(roots) == 1 and cues[0].strength >= SYNONYM
    }
    kept = [value for value in values if isinstance(value, Entity) and nouns & nouns_of(value)]
    return [*(kept or values)]


def _called(inquiry: Inquiry, rivals: Sequence[Inquiry]) -> str:
    """The subject's name, with its kind if a namesake is better known."""
    subject = inquiry.subject
    is_lesser = any(
        one.subject.span == subject.span
        and one.subject.confidence > subject.confidence
        and str(one.subject.value) == str(subject.value)
        for one in rivals
    )
    if (
        is_lesser
        and isinstance(entity := subject.value, Entity)
        and (gloss := entity.description or next(iter(entity.kinds), None))
    ):
        return f"{entity.name} ({gloss[:60]})"
    return str(subject.value)


def _iris(values: Sequence[Value]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(value.iri for value in values if isinstance(value, Entity)))
