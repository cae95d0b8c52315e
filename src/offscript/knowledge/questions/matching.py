"""Which relation a question asks for, and in which direction.

Every relation is weighed, whether or not the subject has it, so that a missing fact is not answered with its neighbour.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import prod

from offscript.knowledge.english import glue
from offscript.knowledge.graph import Entity, Graph, Value
from offscript.knowledge.questions.fitting import Ends, answer_fit, key, kind_fit, names_the_subject
from offscript.knowledge.questions.likeness import Likeness
from offscript.knowledge.questions.profiles import HINT, SYNONYM, Cue, Profile
from offscript.knowledge.questions.question import Question
from offscript.knowledge.questions.words import Roots, phrases, root, roots_of, runs, spelt
from offscript.language.encoder import Encoder
from offscript.language.models import Models
from offscript.language.phrases import Span

# The evidence of a function word such as 'in', of a noun for the answers, and of a fact that joins two names.
BY_GLUE, BY_KIND, BY_FACT = 0.62, 0.6, 0.7
# What further evidence adds, as a share of its own strength.
FURTHER = 0.12
# What is left of a score for a word that needs no explaining, for a stray one, and for the wrong direction.
LIGHT, STRAY, REVERSED = 0.95, 0.3, 0.45
# And when the subject lacks the relation, though others of its kind have it.
LACKING = 0.9

Hit = tuple[Span, Cue]


@dataclass(frozen=True)
class Match:
    profile: Profile
    backward: bool
    score: float
    evidence: float
    """How plainly the question names the relation."""


class Matcher:
    def __init__(self, graph: Graph, encoder: Encoder, models: Models) -> None:
        self._graph = graph
        self.profiles = [Profile.of(relation, graph) for relation in graph.relations]
        self._ends = Ends(self.profiles)
        self._by_cue: dict[Roots, list[Profile]] = defaultdict(list)
        for profile in self.profiles:
            for roots in profile.cues:
                self._by_cue[roots].append(profile)
        self.likeness = Likeness(self.profiles, encoder, models)

    def values(self, subject: Value, profile: Profile, *, backward: bool) -> list[Value]:
        if isinstance(subject, str):
            return self._graph.holders(profile.relation, subject) if backward else []
        directions = (False, True) if profile.is_mutual and not profile.relation.is_symmetric else (backward,)
        values = (self._graph.values(subject, profile.relation, backward=one) for one in directions)
        return list(dict.fromkeys(value for some in values for value in some))

    def matches(self, question: Question, subject: Value, other: Value | None = None) -> Iterator[Match]:
        """`other` is the second name of a question such as 'did X direct Y?'."""
        hits = self._hits(question)
        for profile in self.profiles:
            for backward in (False,) if profile.is_mutual else (False, True):
                near, far = (
                    (profile.objects, profile.subjects) if backward else (profile.subjects, profile.objects)
                )
                is_held = key(subject) in near.members
                if not (is_held or profile in hits):
                    continue
                fit = 1 if is_held else LACKING * self._ends.fit(subject, near)
                if other is None:
                    fit *= answer_fit(question, far)
                elif (
                    is_held := is_held
                    and key(other) in far.members
                    and other in self.values(subject, profile, backward=backward)
                ):
                    fit = 1
                else:
                    fit = min(fit, LACKING) * self._ends.fit(other, far)
                if fit < STRAY:
                    continue
                own = hits.get(profile, [])
                kinds = {index: kind_fit(question.words[index], far) for index in question.content}
                evidence = _evidence(question, own, kinds, is_joined=other is not None and is_held)
                if evidence:
                    explained = self._explained(question, profile, own, kinds, [subject, other])
                    direction = (
                        1
                        if profile.is_mutual
                        else _direction(
                            question, own, backward, near is not far and self._ends.differ(near, far)
                        )
                    )
                    yield Match(profile, backward, evidence * fit * explained * direction, evidence)

    def _hits(self, question: Question) -> Mapping[Profile, list[Hit]]:
        hits: dict[Profile, list[Hit]] = defaultdict(list)
        spans = [*runs(question.words), *_indefinite(question)]
        for span, run in spans:
            written = " ".join(filter(None, question.words[span.start : span.end])).removesuffix("s")
            for profile in self._by_cue.get(run, ()):
                cues = profile.cues[run]
                hits[profile].append(
                    (
                        span,
                        max(
                            cues, key=lambda cue: (cue.strength >= SYNONYM, cue.text == written, cue.strength)
                        ),
                    )
                )
        # 'Play' is no sign of an instrument in 'play out', nor 'place' of a location in 'take place'.
        idioms = {
            span for own in hits.values() for span, cue in own if cue.strength >= SYNONYM and len(span) > 1
        }
        for index in question.content:
            for profile, strength in self.likeness.hints(question.words[index]):
                hits[profile].append((Span(index, index + 1), Cue(strength, None, 1, -1, "")))
        return {
            profile: [(span, _weakened(cue) if _is_hidden(span, idioms, own) else cue) for span, cue in own]
            for profile, own in hits.items()
        }

    def _explained(
        self,
        question: Question,
        profile: Profile,
        hits: Sequence[Hit],
        kinds: Mapping[int, float],
        names: Sequence[Value | None],
    ) -> float:
        """How well the relation accounts for every word that means something."""

        def share(index: int) -> float:
            word = question.words[index]
            strength = max((cue.strength for span, cue in hits if span.start <= index < span.end), default=0)
            if word in spelt("beyond facts") and strength < HINT:
                return 0
            is_in_focus = index in question.focus
            return max(
                0.7 + 0.3 * min(strength / SYNONYM, 1) if strength else 0,
                kinds[index],
                LIGHT * ((root(word),) in phrases("light")),
                LIGHT
                * any(isinstance(one, Entity) and names_the_subject(question, index, one) for one in names),
                STRAY if is_in_focus else max(STRAY, self.likeness.tolerance(word, profile)),
            )

        idle = {
            index
            for span, run in runs(question.words)
            if len(run) > 1 and run in phrases("light")
            for index in range(span.start, span.end)
        }
        return prod(share(index) for index in question.content if index not in idle)


def _indefinite(question: Question) -> Iterator[tuple[Span, Roots]]:
    """'Is X a singer?' and 'who is a singer?' have nothing else to go by."""
    if not spelt("copulas").isdisjoint(question.words) and not question.content:
        yield from (
            (Span(at, at + 1), roots_of("is a"))
            for at, word in enumerate(question.words)
            if word in ("a", "an")
        )


def _is_hidden(span: Span, idioms: set[Span], own: Sequence[Hit]) -> bool:
    return any(idiom.hides(span) and all(idiom != other for other, _ in own) for idiom in idioms)


def _weakened(cue: Cue) -> Cue:
    return Cue(cue.strength * 0.85, cue.subject_acts, cue.covers, cue.part, cue.text)


def _evidence(
    question: Question, hits: Sequence[Hit], kinds: Mapping[int, float], *, is_joined: bool
) -> float:
    """The strongest sign of the relation, and a little for each other word that is one."""
    signs: dict[int, float] = {index: BY_KIND for index, fit in kinds.items() if fit == 1}
    covered = {
        cue.part: cue.covers
        for _, cue in sorted(hits, key=lambda hit: hit[1].covers)
        if cue.strength >= HINT * 0.85
    }
    coverage = 0.8 + 0.2 * min(sum(covered.values()), 1)
    for span, cue in hits:
        is_glue = glue().issuperset(filter(None, question.words[span.start : span.end]))
        strength = (min(cue.strength, BY_GLUE) if is_glue else cue.strength) * coverage
        for index in range(span.start, span.end):
            if question.words[index]:
                signs[index] = max(signs.get(index, 0), strength)
    if is_joined:
        signs[-1] = BY_FACT
    if len(signs) == 1 and question.form == "fragment" and not question.content:
        return 0
    best, *rest = sorted(signs.values(), reverse=True) or [0]
    return best + FURTHER * sum(rest)


def _direction(question: Question, hits: Sequence[Hit], backward: bool, ends_differ: bool) -> float:
    """Word order decides between 'who influenced X' and 'whom did X influence'. Where types can, they do."""
    told = [(span, cue) for span, cue in hits if cue.subject_acts is not None]
    if not told:
        # 'What is in X?' looks for subjects, and 'what is X in?' for objects.
        is_object = question.follows_a_preposition
        return 1 if ends_differ or is_object == backward else REVERSED
    span, cue = max(
        told,
        key=lambda hit: (
            hit[1].strength >= SYNONYM,
            len(hit[0]),
            hit[0].start not in question.focus[:1] or question.is_possessor,
            hit[1].strength,
        ),
    )
    if (question.subject_acts(span) == cue.subject_acts) != backward:
        return 1
    return LIGHT if ends_differ else REVERSED
