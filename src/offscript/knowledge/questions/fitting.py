"""Whether the things at one end of a relation are the kind that a question names or wants."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from offscript.knowledge.english import categories, word_list
from offscript.knowledge.graph import Entity, Graph, Value
from offscript.knowledge.questions.profiles import End, Profile, nouns_of
from offscript.knowledge.questions.question import Question
from offscript.knowledge.questions.words import english, phrases, root, roots_of

# A kind is usual at an end from this share of its members, and is met there from the second.
USUAL, MET = 0.15, 0.02
# The fit of a thing whose kind is only met there, of one that is only of the same category, and of any other.
RARE, AKIN, FOREIGN = 0.8, 0.6, 0.3

# The fit of a noun for anything of the members' category, such as 'people', and of one for some such things.
VAGUE, KINDRED = 0.98, 0.75
# The factor for a subject that lacks the relation: if next to none of its kind has it, and if many do.
SELDOM_HELD, LACKING = 0.62, 0.83

# How well each sort of value answers each kind of question word. The last entry is for the sorts not listed.
_ANSWERS: Mapping[str | None, Mapping[str, float]] = {
    "agent": {
        "person": 1,
        "group": 0.95,
        "untyped": 0.92,
        "text": 0.8,
        "place": 0.72,
        "other": 0.48,
        "": 0.1,
    },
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
    def __init__(self, profiles: Sequence[Profile], graph: Graph) -> None:
        self._counts = Counter(kind for entity in graph.entities.values() for kind in entity.kinds)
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

    def holding(self, value: Value, end: End) -> float:
        """1 for a member. For anything else, the more the likelier it is that only a fact is missing."""
        if key(value) in end.members:
            return 1
        kinds = value.kinds if isinstance(value, Entity) else ()
        held = (end.kinds.get(kind, 0) * len(end.members) / self._counts[kind] for kind in kinds)
        return min(SELDOM_HELD + (LACKING - SELDOM_HELD) * max(held, default=1) / MET, LACKING)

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
                return VAGUE
            if word in (nouns := word_list("categories", category)) or word.removesuffix("s") in nouns:
                return KINDRED
    return 0


def names_the_subject(question: Question, index: int, entity: Entity) -> bool:
    """As 'movie' does in 'who made the movie X?'. In "X's movie" it would be something else."""
    word = root(question.words[index])
    is_vague = any((word,) in phrases("anything", one) for one in categories(entity.kinds))
    if (
        question.subject
        and all(at in question.content for at in range(index, question.subject.start))
        and index < question.subject.start
    ):
        described = " ".join((*entity.kinds, entity.description or ""))
        return is_vague or word in nouns_of(entity) or word in roots_of(described)
    return index not in question.focus and (is_vague or word in nouns_of(entity))
