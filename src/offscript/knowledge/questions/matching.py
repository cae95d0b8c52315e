"""Which relation a question asks for, and in which direction.

Every relation is weighed, whether or not the subject has it, so that a fact which is missing is not answered
with its neighbour. A score is the evidence, times a factor for each thing that speaks against it.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import prod

from offscript.knowledge.english import categories
from offscript.knowledge.graph import Entity, Graph, Value
from offscript.knowledge.questions.fitting import LACKING, Ends, answer_fit, key, kind_fit, names_the_subject
from offscript.knowledge.questions.labels import parse_label
from offscript.knowledge.questions.likeness import Likeness
from offscript.knowledge.questions.profiles import HINT, LABEL, SYNONYM, Profile, Way, nouns_of
from offscript.knowledge.questions.question import Question
from offscript.knowledge.questions.signs import SignFinder, Signs
from offscript.knowledge.questions.words import phrases, root, roots_of, spelt
from offscript.language.encoder import Encoder
from offscript.language.models import Models

# The evidence of a noun for the answers, and of the mere fact that the names are so related.
BY_KIND, BY_FACT = 0.6, 0.7
# What each further piece of evidence adds, as a share of its own strength.
FURTHER = 0.12
# The factors for a word that needs no explaining, for the faintest sign, and for one that nothing explains.
LIGHT, FAINT, STRAY = 0.95, 0.7, 0.3
# And for word order that points the other way.
REVERSED = 0.45


@dataclass(frozen=True)
class Match:
    way: Way
    score: float
    evidence: float
    """How plainly the question names the relation."""
    is_so: bool
    """Whether the question has two names, and the graph relates them in this way."""


class Matcher:
    def __init__(self, graph: Graph, encoder: Encoder, models: Models) -> None:
        profiles = [Profile.of(relation, graph) for relation in graph.relations]
        self.ways = [
            Way(one, back) for back in (False, True) for one in profiles if not (back and one.is_mutual)
        ]
        self.likeness = Likeness(profiles, encoder, models)
        self._ends = Ends(profiles, graph)
        self._signs = SignFinder(profiles, self.likeness)

    def matches(self, question: Question, subject: Value, other: Value | None = None) -> Iterator[Match]:
        """`other` is the second name of a question such as 'did X direct Y?'."""
        if question.form == "fragment" and not question.content:
            return
        found = self._signs.find(question)
        for way in self.ways:
            is_held = key(subject) in way.near.members
            if not is_held and way.profile not in found:
                continue
            is_so = (
                is_held
                and other is not None
                and key(other) in way.far.members
                and other in way.values(subject)
            )
            if (fit := 1 if is_so else self._fit(question, way, subject, other)) < STRAY:
                continue
            signs = found.get(way.profile) or Signs(question)
            if is_so and not self._is_as_asked(way, signs, subject, other):
                continue
            kinds = self._kinds(question, way, is_held=is_held)
            # That two countries have ties does not make one of them lie in the other.
            by_fact = is_so and not way.profile.is_mutual
            by_fact |= is_held and way.backward and _asks_for_examples(question, subject)
            if evidence := _evidence(signs, kinds, by_fact=by_fact):
                explained = prod(self._explained(way, signs, kinds, [subject, other]))
                score = evidence * fit * explained * self._direction(way, signs, subject)
                yield Match(way, score, evidence, is_so)

    def _is_as_asked(self, way: Way, signs: Signs, subject: Value, other: Value | None) -> bool:
        """Sydney is in Australia, and Paris is the capital of France. Neither is a yes to just any question
        with those names, such as 'is Sydney the capital of Australia?' or 'is France the capital of Paris?'.
        """
        question = signs.question
        nouns = {noun for one in (subject, other) if isinstance(one, Entity) for noun in nouns_of(one)}
        for index, word in ((index, question.words[index]) for index in question.content):
            is_placed = signs.strength(index) or index in question.light or root(word) in nouns
            if not is_placed and self.likeness.is_listed(word):
                return False
        is_reversed = signs.clearest and not way.profile.is_mutual and signs.point_backward() != way.backward
        return not (is_reversed and (self._ends.fit(subject, way.far) == 1 or _quotes_the_label(way, signs)))

    def _fit(self, question: Question, way: Way, subject: Value, other: Value | None) -> float:
        """How well the types at the two ends suit the subject, and the answer that is wanted."""
        fit = self._ends.fit(subject, way.near) * self._ends.holding(subject, way.near)
        if other is None:
            return fit * answer_fit(question, way.far)
        return min(fit, LACKING) * self._ends.fit(other, way.far)

    def _kinds(self, question: Question, way: Way, *, is_held: bool) -> dict[int, float]:
        """How well each word would do as a noun for the answers."""
        kinds = {index: kind_fit(question.words[index], way.far) for index in question.content}
        if way.backward and is_held and question.noun is not None and not kinds[question.noun]:
            kinds[question.noun] = self.likeness.as_a_class(question.words[question.noun], way.far)
        return kinds

    def _explained(
        self, way: Way, signs: Signs, kinds: Mapping[int, float], names: Sequence[Value | None]
    ) -> Iterator[float]:
        """For each word that means something, how well the relation accounts for it."""
        question = signs.question
        entities = [name for name in names if isinstance(name, Entity)]
        for index in question.content:
            word, strength, is_wanted = question.words[index], signs.strength(index), index in question.focus
            share = max(FAINT + (1 - FAINT) * min(strength / SYNONYM, 1) if strength else 0, kinds[index])
            if word in spelt("beyond facts") and strength < HINT:
                yield 0
            elif not kinds[index] and _asks_for_something_else(index, way, signs):
                yield STRAY
            elif share >= LIGHT:
                yield share
            elif (
                index in question.light
                or ((root(word),) in phrases("light in passing") and not is_wanted)
                or any(names_the_subject(question, index, entity) for entity in entities)
            ):
                yield LIGHT
            else:
                yield max(share, STRAY, 0 if is_wanted else self.likeness.tolerance(word, way.profile))

    def _direction(self, way: Way, signs: Signs, subject: Value) -> float:
        if way.profile.is_mutual or signs.point_backward() == way.backward:
            return 1
        # Where the subject could stand at one end only, its type decides, unless the order is beyond doubt.
        return REVERSED if _is_order_binding(way, signs) or self._ends.fit(subject, way.far) == 1 else LIGHT


def _is_order_binding(way: Way, signs: Signs) -> bool:
    """As it is in "who is X's boss?", 'which labels does X own?' and, between places, 'what is in X?'."""
    question = signs.question
    if question.is_possessor and question.wants == "agent":
        return True
    if signs.clearest:
        span, _ = signs.clearest
        opens = question.wants == "agent" and question.asking and question.asking.end == span.start
        is_first = span.start == question.noun or bool(opens and _quotes_the_label(way, signs))
        return is_first and question.subject is not None and span.end <= question.subject.start
    return question.is_of_containment and way.near.has("place") and way.far.has("place")


def _quotes_the_label(way: Way, signs: Signs) -> bool:
    """Whether the question has the label's own verb, or says 'is the capital of'. Then the order is plain."""
    if not signs.clearest:
        return False
    span, cue = signs.clearest
    before, after = signs.question.words[: span.start], signs.question.words[span.end :]
    is_a_role = after[:1] == ("of",) and spelt("prepositions").isdisjoint(before)
    return any(
        own.strength == LABEL and own.covers == 1 and (is_a_role or not parse_label(own.text).is_noun)
        for own in way.profile.cues.get(roots_of(cue.text), ())
    )


def _asks_for_something_else(index: int, way: Way, signs: Signs) -> bool:
    """Whether a word that goes with the relation still shows that its values are not what is wanted."""
    question = signs.question
    word = (root(question.words[index]),)
    if word in phrases("narrative") and signs.strength(index) < LABEL:
        return question.wants == "thing" and question.noun is None
    if signs.strength(index) >= SYNONYM:
        return False
    if index == question.noun:  # 'Which albums has X released?' wants no record label.
        return "untyped" not in way.far.sorts and word in phrases("works") | phrases("anything", "person")
    # Nor does "who was X's teacher?" want the school at which X taught.
    return (
        index in question.focus and question.wants == "agent" and not way.far.has("person", "untyped", "text")
    )


def _evidence(signs: Signs, kinds: Mapping[int, float], *, by_fact: bool) -> float:
    """The strongest sign of the relation, and a little for each other word that is one."""
    by_word = signs.evidence()
    by_word |= {index: max(by_word.get(index, 0), BY_KIND) for index, fit in kinds.items() if fit == 1}
    best, *rest = sorted([*by_word.values(), BY_FACT * by_fact], reverse=True)
    return best + FURTHER * sum(rest)


def _asks_for_examples(question: Question, subject: Value) -> bool:
    """As 'name some poets' does. A person or a place has no examples."""
    if question.form != "order":
        return False
    return isinstance(subject, str) or subject.name.islower() or not categories(subject.kinds)
