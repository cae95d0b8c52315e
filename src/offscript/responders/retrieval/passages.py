"""The passages of the bot's documents and feeds, which answer questions and remarks on their subject."""

from collections.abc import Iterator, Sequence

import numpy as np

from offscript.language.encoder import Encoder
from offscript.language.models import Models
from offscript.language.reading import Vectors
from offscript.responders.retrieval.gist import Gist, subjects_of
from offscript.responders.retrieval.index import Index
from offscript.responders.retrieval.query import Found, Query
from offscript.responders.retrieval.vectors import vectors_of

# The fits at which a passage answers a question, answers a remark, and overrules a skill.
# They were chosen with benchmarks/retrieval.py.
ANSWER_FROM, REMARK_FROM, SURE_FROM = 0.37, 0.38, 0.62
# What it costs if the passage has none of the message's subjects, and how far their meaning moves that.
MISSING_COST, LEAST_COST, SUPPORT_WEIGHT = 0.65, 0.2, 5
EXAMINED = 8
# For so many of the nearest, missing words are weighed by their meaning, which takes a pass of the encoder.
WEIGHED = 2


class Passages:
    def __init__(self, passages: Sequence[str], encoder: Encoder, models: Models) -> None:
        lines = (" ".join(passage.encode(errors="ignore").decode().split()) for passage in passages)
        self._texts = list(dict.fromkeys(filter(None, lines)))
        self._encoder = encoder
        if self._texts:
            self._vectors = vectors_of(self._texts, "passages", encoder, models)
            self._index = Index(self._vectors)

    def __len__(self) -> int:
        return len(self._texts)

    def search(self, query: Query) -> Iterator[Found]:
        message, asks = query.gist, query.gist.inquires
        # A fact is no reply to a complaint or to bad news.
        if not self or not message.subjects or (query.is_unhappy and not asks):
            return
        least = ANSWER_FROM if asks else REMARK_FROM
        for rank, (row, cosine) in enumerate(self._index.nearest(query.vector, EXAMINED)):
            if cosine < least:
                break
            passage = Gist.of(self._texts[row])
            if not query.is_named_in(passage.subjects) or (asks and not passage.may_answer(message)):
                continue
            vector, missing = self._vectors[row].astype(np.float32), _missing_share(message, passage)
            if missing and (rank >= WEIGHED or cosine - LEAST_COST * missing < least):
                continue
            fit = cosine - missing * self._cost(query, passage, vector, cosine) if missing else cosine
            if fit >= least:
                is_sure = asks and not missing and fit >= SURE_FROM and not query.has_pronoun
                yield Found(self._texts[row], fit, vector, is_sure)

    def _cost(self, query: Query, passage: Gist, vector: Vectors, cosine: float) -> float:
        """A missing word that draws the message toward the passage is probably there in other words."""
        missing = query.gist.subjects - passage.subjects
        rest = [word for word in query.words if missing.isdisjoint(subjects_of([word]))]
        support = cosine - float(self._encoder.encode(rest).vector @ vector)
        # But 'dogs' draws it toward a passage on cats too, so that has to be about the same thing.
        return max(
            MISSING_COST - SUPPORT_WEIGHT * support,
            LEAST_COST if _is_on(query.gist, passage) else MISSING_COST,
        )


def _missing_share(message: Gist, passage: Gist) -> float:
    """Of the message's subjects. A name counts once, or 'Eiffel Tower' would outweigh what is asked of it."""
    shared, missing = message.subjects & passage.subjects, message.subjects - passage.subjects
    names = passage.proper_names
    return len(missing) / (len(missing) + len(shared - names) + bool(shared & names))


def _is_on(message: Gist, passage: Gist) -> bool:
    """Whether the message has one of the passage's names or, if it has none, its first subject."""
    subjects = [term for token in passage.tokens for term in subjects_of([token.word])]
    return not message.subjects.isdisjoint(passage.proper_names or subjects[:1])
