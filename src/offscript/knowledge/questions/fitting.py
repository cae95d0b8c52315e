"""Whether the things at one end of a relation are the kind that a question names or wants."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from offscript.knowledge.english import categories, word_list
from offscript.knowledge.graph import Entity, Value
from offscript.knowledge.questions.profiles import End, Profile, nouns_of
from offscript.knowledge.questions.question import Question
from offscript.knowledge.questions.words import english, phrases, root
from offscript.language.tokens import words_of

# A kind is usual at an end from this share of its members, and is met there from the second.
USUAL, MET = 0.15, 0.02
# The fit of a thing whose kind is only met there, of one that is only of the same category, and of any other.
RARE, AKIN, FOREIGN = 0.8, 0.6, 0.3

# How well each sort of value answers each kind of question word. The last entry is for the sorts not listed.
_ANSWERS: Mapping[str | None, Mapping[str, float]] = {
    "agent": {"person": 1, "group": 0.95, "untyped": 0.92, "text": 0.8, "place": 0.6, "other": 0.55, "": 0.1},
    "place": {"place": 1, "group": 0.95, "untyped": 0.85, "text": 0.8, "other": 0.4, "": 0.1},
    "time": {"date": 1, "year": 1, "period": 1, "number": 0.6, "": 0.1},
    "amount": {"number": 1, "year": 0.85, "date": 0.7, "text": 0.7, "untyped": 0.7, "": 0.1},
    "count": {"number": 1, "date": 0.1, "flag": 0.1, "": 0.95},
    "manner": {"other": 1, "untyped": 0.9, "text": 1, "person": 0.5, "": 0.3},
    "thing": {"person": 0.9, "place": 0.95, "": 1},
    None: {"": 1},
}


def key(value: Value) -> str:
    return value.iri if isinstance(value, Entity) else value


class Ends:
    def __init__(self, profiles: Sequence[Profile]) -> None:
        self._ends = [end for profile in profiles for end in (profile.subjects, profile.objects)]
        self._overlap = lru_cache(maxsize=100_000)(self._shared)

    def fit(self, value: Value, end: End) -> float:
        """How like the members it is."""
        if key(value) in end.members:
            return 1
        if isinstance(value, str) or not value.kinds:
            # A thing with no type is known by the company that it keeps.
            share = max(
                (self._overlap(own, end) for own in self._ends if key(value) in own.members), default=0
            )
            return 1 if share >= USUAL else FOREIGN
        share = max(end.kinds.get(kind, 0) for kind in value.kinds)
        if share >= MET:
            return 1 if share >= USUAL else RARE
        return AKIN if any(end.sorts.get(one, 0) >= USUAL for one in categories(value.kinds)) else FOREIGN

    def differ(self, one: End, other: End) -> bool:
        """Whether what stands at one end would be out of place at the other."""
        common = max((min(share, other.kinds.get(kind, 0)) for kind, share in one.kinds.items()), default=0)
        return max(common, self._overlap(one, other)) < USUAL

    @staticmethod
    def _shared(one: End, other: End) -> float:
        return len(one.members & other.members) / max(min(len(one.members), len(other.members)), 1)


def answer_fit(question: Question, end: End) -> float:
    fits = _ANSWERS[question.wants]
    usual = [sort for sort, share in end.sorts.items() if share >= min(USUAL, max(end.sorts.values()))]
    return max(fits.get(sort, fits[""]) for sort in usual)


def kind_fit(word: str, end: End) -> float:
    """1 if the word is a noun for the members, as 'movies' is; less if it is only one for their category."""
    if end.nouns.get(root(word), 0) >= MET:
        return 1
    for category in english("anything"):
        if end.sorts.get(category, 0) >= MET or "untyped" in end.sorts:
            if (root(word),) in phrases("anything", category):
                return 0.98
            if word in (nouns := word_list("categories", category)) or word.removesuffix("s") in nouns:
                return 0.85
    return 0


def names_the_subject(question: Question, index: int, entity: Entity) -> bool:
    """As 'movie' does in 'who made the movie X?'. In "X's movie" it would be something else."""
    described = (*entity.kinds, *(entity.description or "").split(" by ")[:1])
    own = nouns_of(entity) | {root(word) for text in described for word in words_of(text)}
    is_apposed = question.subject is not None and index + 1 == question.subject.start
    is_vague = any(
        (root(question.words[index]),) in phrases("anything", one) for one in categories(entity.kinds)
    )
    return (root(question.words[index]) in own or is_vague) and (is_apposed or index not in question.focus)
