"""The passages of the bot's documents and feeds, which answer questions and remarks on their subject."""

from collections.abc import Iterator, Sequence

import numpy as np

from offscript.language.encoder import Encoder
from offscript.language.models import Models
from offscript.responders.retrieval.gist import HOW_MUCH, STATEMENT, Gist
from offscript.responders.retrieval.index import Index
from offscript.responders.retrieval.query import Found, Query
from offscript.responders.retrieval.vectors import vectors_of

# The fits at which a passage answers a question, answers a remark, and overrules a skill.
# They were chosen with benchmarks/retrieval.py.
ANSWER_FROM, REMARK_FROM, SURE_FROM = 0.35, 0.4, 0.62
# What it costs if the passage has none of the message's subjects.
MISSING_COST = 0.6
EXAMINED = 12


class Passages:
    def __init__(self, passages: Sequence[str], encoder: Encoder, models: Models) -> None:
        lines = (" ".join(passage.encode(errors="ignore").decode().split()) for passage in passages)
        self._texts = list(dict.fromkeys(filter(None, lines)))
        if self._texts:
            self._vectors = vectors_of(self._texts, "passages", encoder, models)
            self._index = Index(self._vectors)

    def __len__(self) -> int:
        return len(self._texts)

    def search(self, query: Query, least: float | None = None) -> Iterator[Found]:
        message = query.gist
        asks = message.form != STATEMENT and not message.asks_a_taste
        # A fact is no reply to a complaint or to bad news.
        if not self or not message.subjects or (query.is_unhappy and not asks):
            return
        if least is None:
            least = ANSWER_FROM if asks else REMARK_FROM
        for row, cosine in self._index.nearest(query.vector, EXAMINED):
            if cosine < least:
                break
            passage = Gist.of(self._texts[row])
            if not query.is_named_in(passage.subjects) or (asks and not has_what_is_asked(message, passage)):
                continue
            missing = len(message.subjects - passage.subjects) / len(message.subjects)
            if (fit := cosine - MISSING_COST * missing) >= least:
                is_sure = asks and not missing and fit >= SURE_FROM
                yield Found(self._texts[row], fit, self._vectors[row].astype(np.float32), is_sure)


def has_what_is_asked(question: Gist, answer: Gist) -> bool:
    """Whether it has the kind of thing that is asked for: a figure for 'how many', a name for 'who'."""
    has_figure = answer.has("figures") or any(token.is_number for token in answer.tokens)
    if question.form == HOW_MUCH:
        return has_figure
    if question.form == "when":
        return has_figure or answer.has("occasions")
    return True
