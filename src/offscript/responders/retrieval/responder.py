"""The responder that offers the best few of what the passages and the corpora have to say."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from offscript.dialogue.acts import say
from offscript.dialogue.history import Past
from offscript.dialogue.responses import Response
from offscript.dialogue.skill import Context
from offscript.language.encoder import Encoder
from offscript.language.models import Models
from offscript.language.reading import Reading
from offscript.language.tokens import words_of
from offscript.responders.retrieval.gist import wording
from offscript.responders.retrieval.passages import Passages
from offscript.responders.retrieval.query import Found, Query
from offscript.responders.retrieval.replies import Replies

CANDIDATES, PASSAGES_IN_CHAT = 5, 2
REMEMBERED_WORDS = 15
# The reranker looks for what is engaging, so it is not shown what fits much worse than the best.
CHAT_MARGIN, ANSWER_MARGIN = 0.12, 0.03


@dataclass(frozen=True, eq=False)
class Retrieval:
    source = "retrieval"

    replies: Replies
    passages: Passages
    encoder: Encoder
    models: Models

    @classmethod
    def load(
        cls, corpora: Sequence[Path], passages: Sequence[str], encoder: Encoder, models: Models
    ) -> "Retrieval":
        return cls(Replies(corpora, encoder, models), Passages(passages, encoder, models), encoder, models)

    def with_passages(self, passages: Sequence[str]) -> "Retrieval":
        """With these in place of its own. Only the new ones are encoded."""
        return replace(self, passages=Passages(passages, self.encoder, self.models))

    def respond(self, reading: Reading, context: Context) -> list[Response]:
        if not reading.tokens or not (self.replies or self.passages):
            return []
        query = Query.of(reading, self.encoder)
        if query.is_vague:
            return []
        passages = list(self.passages.search(query))
        # The bot's own documents outrank hearsay, and an answer that is asked for again is given again.
        if query.gist.inquires and passages:
            found = _best(passages, ANSWER_MARGIN)
        elif query.gist.asks_a_fact:
            found = _best(list(self.replies.search(query)), ANSWER_MARGIN)
        else:
            replies = _unsaid(list(self.replies.search(query)), reading, context.recent)
            # The two fits are on different scales, so each kind is held against its own best.
            found = _best(_unsaid(passages, reading, context.recent), CHAT_MARGIN)[:PASSAGES_IN_CHAT]
            found = _best(replies, CHAT_MARGIN)[: CANDIDATES - len(found)] + found
        return [
            Response(
                (say("retrieval.text", text=one.text),),
                sure=one.is_sure,
                score=min(one.fit, 1),
                vector=one.vector,
            )
            for one in found
        ]


def _best(found: Sequence[Found], margin: float) -> list[Found]:
    distinct: dict[str, Found] = {}
    for one in sorted(found, key=lambda one: -one.fit):
        distinct.setdefault(wording(one.text), one)
    best = list(distinct.values())[:CANDIDATES]
    return [one for one in best if one.fit >= best[0].fit - margin]


def _unsaid(found: Sequence[Found], reading: Reading, recent: Sequence[Past]) -> list[Found]:
    """Without what the bot has said lately, or the user just now."""
    if not found:
        return []
    said = "|".join(f" {wording(past.reply)} " for past in recent)
    return [
        one for one in found if _ending(one.text) not in said and wording(one.text) != wording(reading.text)
    ]


def _ending(text: str) -> str:
    """Only the end of a long reply is remembered, and a question may have been added to that."""
    return f" {' '.join(words_of(text)[-REMEMBERED_WORDS:])} "
