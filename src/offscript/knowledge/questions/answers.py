"""What the graph says to a question that has been understood."""

from collections.abc import Sequence
from itertools import islice

from offscript.dialogue.acts import Act, say
from offscript.dialogue.responses import Response
from offscript.knowledge.english import word_list
from offscript.knowledge.graph import Entity, Value
from offscript.knowledge.questions.fitting import kind_fit
from offscript.knowledge.questions.inquiry import Inquiry, Named
from offscript.knowledge.questions.matching import LIGHT, Match
from offscript.knowledge.questions.profiles import Way, nouns_of
from offscript.knowledge.questions.question import Question
from offscript.knowledge.questions.wording import description, listed, statement
from offscript.knowledge.questions.words import phrases, root, roots_of

# The score at which an answer overrules a skill.
SURE_FROM = 0.75
# A subject that may not have been meant needs this much evidence for its relation.
PLAINLY = 0.75
# How many facts are told of something that has no description.
FACTS_TOLD = 2


def answer(inquiry: Inquiry, match: Match) -> Response | None:
    """None if the graph lacks the fact."""
    question, subject, way = inquiry.question, inquiry.subject, match.way
    if subject.may_be_unmeant and match.evidence < PLAINLY:
        return None
    values = way.values(subject.value)
    acts: list[Act] = []
    if inquiry.other and inquiry.other.value in values:
        acts, values = [say("knowledge.yes")], [inquiry.other.value]
    elif inquiry.other:
        if any(name.may_be_unmeant for name in inquiry.names):
            return None
        acts = [say("knowledge.unconfirmed")]
    elif not (values := _narrowed(values, question, way)):
        return None
    elif question.wants == "count" and "number" not in way.far.sorts:
        if not _can_count(question, way):
            return None
        acts = [say("knowledge.count", count=len(values))]
    if values:
        acts.append(statement(_called(subject), way, values))
    about = dict.fromkeys(one.iri for one in (subject.value, *listed(values)) if isinstance(one, Entity))
    is_sure = match.score >= SURE_FROM and inquiry.is_clear
    return Response(tuple(acts), sure=is_sure, score=min(match.score, 1), about=tuple(about))


def introduction(inquiry: Inquiry, ways: Sequence[Way]) -> Response | None:
    """The answer to 'who is X?' or 'is X a film?', if that is the question."""
    entity = inquiry.subject.value
    if not isinstance(entity, Entity) or inquiry.other or inquiry.subject.may_be_unmeant:
        return None
    acts: list[Act] = []
    if inquiry.question.asks_what_it_is:
        acts += filter(None, [description(entity)])
        held = (way for way in ways if entity.iri in way.near.members and not entity.description)
        facts = (statement(entity.name, way, values) for way in held if (values := way.values(entity)))
        acts += islice(facts, FACTS_TOLD)
    elif (kind := inquiry.question.supposed_kind) in entity.kinds:
        acts = [say("knowledge.yes"), say("knowledge.kind", name=entity.name, kind=kind)]
    if not acts:
        return None
    return Response(tuple(acts), sure=inquiry.is_clear, score=inquiry.subject.confidence, about=(entity.iri,))


def _narrowed(values: list[Value], question: Question, way: Way) -> list[Value]:
    """'Which films come from France?' leaves out the bands."""
    nouns = {root(question.words[index]) for index in question.content}
    nouns = {noun for noun in nouns if (noun,) not in way.profile.synonyms}
    entities = [value for value in values if isinstance(value, Entity)] if nouns else []
    kept = [one for one in entities if nouns & nouns_of(one)]
    # A graph with no type for writers may still describe some of its people so.
    callings = nouns.intersection(map(root, word_list("categories", "person")))
    callings = {noun for noun in callings if (noun,) not in phrases("anything", "person")}
    if not kept and way.backward and callings:
        kept = [one for one in entities if not callings.isdisjoint(roots_of(one.description or ""))]
    return [*(kept or values)]


def _can_count(question: Question, way: Way) -> bool:
    """The graph can count the films that X directed, but its few alumni are not 'how many students'."""
    label = roots_of(way.profile.relation.label)
    words = [question.words[index] for index in question.focus]
    return not way.backward or any(root(word) in label or kind_fit(word, way.far) > LIGHT for word in words)


def _called(subject: Named) -> str:
    """Its name, and what it is if a namesake is better known."""
    if subject.is_lesser_namesake and isinstance(entity := subject.value, Entity) and entity.kinds:
        return f"{entity.name} ({entity.description or entity.kinds[0]})"
    return str(subject.value)
