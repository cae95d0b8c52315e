"""The messages and replies of a corpus that are fit to be used again."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field

from offscript.language.encoder import Encoder
from offscript.language.tokens import stem, words_of
from offscript.responders.retrieval import standalone, voice
from offscript.responders.retrieval.cleaning import FEWEST_WORDS, cleaned, is_misspelt
from offscript.responders.retrieval.corpus import POOR_UP_TO, Conversation
from offscript.responders.retrieval.gist import Gist, found
from offscript.responders.retrieval.names import GivenNames

# How many turns before a message are searched for what its reply takes up.
LOOK_BACK = 4
# A word that the encoder lacks is no slip if so many turns have it.
ESTABLISHED_FROM = 5


@dataclass
class Exchanges:
    messages: list[str] = field(default_factory=list)
    replies: list[str] = field(default_factory=list)
    dropped: Counter[str] = field(default_factory=Counter)
    """How many replies were left out, by cause."""


@dataclass(frozen=True)
class _Exchange:
    earlier: Sequence[Gist]
    message: Gist
    reply: Gist
    rating: float | None
    is_overheard: bool
    """Whether it is from a talk between people. A lone pair, or a user's message, was written for a bot."""


def sift(conversations: Sequence[Conversation], encoder: Encoder) -> Exchanges:
    texts = [[cleaned(turn.text) for turn in conversation] for conversation in conversations]
    uses = Counter(word for own in texts for text in own for word in set(words_of(text)))
    names = GivenNames(uses, encoder)
    known = {
        w for w, n in uses.items() if n >= ESTABLISHED_FROM or encoder.knows(w) or encoder.knows(stem(w))
    }

    kept, seen = Exchanges(), set()
    for conversation, own in zip(conversations, texts, strict=True):
        for exchange in _exchanges(conversation, own):
            key = exchange.message.wording, exchange.reply.wording
            if fault := "repeated" if key in seen else _fault(exchange, names, known):
                kept.dropped[fault] += 1
            else:
                seen.add(key)
                kept.messages.append(exchange.message.text)
                kept.replies.append(exchange.reply.text)
    return kept


def _exchanges(turns: Conversation, texts: Sequence[str]) -> Iterator[_Exchange]:
    gists = [Gist.of(text) for text in texts]
    is_overheard = len(turns) > 2 and not any(turn.is_users for turn in turns)
    for place, turn in enumerate(turns):
        if place and not turn.is_users:
            earlier = gists[max(place - 1 - LOOK_BACK, 0) : place - 1]
            yield _Exchange(earlier, gists[place - 1], gists[place], turn.rating, is_overheard)


def _fault(exchange: _Exchange, names: GivenNames, known: Container[str]) -> str | None:
    earlier, message, reply = exchange.earlier, exchange.message, exchange.reply
    # One word is a whole reply to an opening, such as 'hello' or 'who wrote Dracula?'.
    if not message.tokens or len(reply.tokens) < (FEWEST_WORDS if earlier else 1):
        return "too short or long"
    if exchange.rating is not None and exchange.rating <= POOR_UP_TO:
        return "rated poor"
    if is_misspelt(reply.tokens, known):
        return "misspelt"
    if voice.claims_a_life(message, reply) or (
        exchange.is_overheard and voice.owns_to_a_life(message, reply)
    ):
        return "about the speaker's life"
    if standalone.names_a_stranger(message, reply, names):
        return "about a private person"
    if (
        (earlier and standalone.carries_on(message, reply, earlier, names))
        or standalone.dangles(message, names)
        or standalone.dangles(reply, names, message.tokens)
        or found("moments", reply.tokens)
        or found("recollections", reply.tokens)
    ):
        return "tied to their conversation"
    return None
