"""The messages and replies of a corpus that are fit to be used again."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from offscript.language.encoder import Encoder
from offscript.language.tokens import stem, words_of
from offscript.responders.retrieval import standalone
from offscript.responders.retrieval.cleaning import FEWEST_WORDS, cleaned, is_misspelt
from offscript.responders.retrieval.corpus import POOR_UP_TO, Conversation, Turn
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
class _Said:
    turn: Turn
    text: str
    gist: Gist

    @property
    def wording(self) -> str:
        return " ".join(token.word for token in self.gist.tokens)


def sift(conversations: Sequence[Conversation], encoder: Encoder) -> Exchanges:
    texts = [[cleaned(turn.text) for turn in conversation] for conversation in conversations]
    uses = Counter(word for own in texts for text in own for word in set(words_of(text)))
    names = GivenNames(uses, encoder)
    known = {
        w for w, n in uses.items() if n >= ESTABLISHED_FROM or encoder.knows(w) or encoder.knows(stem(w))
    }

    kept, seen = Exchanges(), set()
    for conversation, own in zip(conversations, texts, strict=True):
        for earlier, message, reply in _exchanges(conversation, own):
            key = message.wording, reply.wording
            if (
                fault := "repeated"
                if key in seen
                else _fault(earlier, message, reply, names, known.__contains__)
            ):
                kept.dropped[fault] += 1
            else:
                seen.add(key)
                kept.messages.append(message.text)
                kept.replies.append(reply.text)
    return kept


def _exchanges(turns: Conversation, texts: Sequence[str]) -> Iterator[tuple[Sequence[_Said], _Said, _Said]]:
    said = [_Said(turn, text, Gist.of(text)) for turn, text in zip(turns, texts, strict=True)]
    for place in range(1, len(said)):
        if not said[place].turn.is_users:
            yield said[max(place - 1 - LOOK_BACK, 0) : place - 1], said[place - 1], said[place]


def _fault(
    earlier: Sequence[_Said],
    asked: _Said,
    said: _Said,
    names: GivenNames,
    is_word: Callable[[str], bool],
) -> str | None:
    message, reply = asked.gist, said.gist
    # One word is a whole reply to an opening, such as 'hello' or 'who wrote Dracula?'.
    if not message.tokens or len(reply.tokens) < (FEWEST_WORDS if earlier else 1):
        return "too short or long"
    if said.turn.rating is not None and said.turn.rating <= POOR_UP_TO:
        return "rated poor"
    if is_misspelt(reply.tokens, is_word):
        return "misspelt"
    if standalone.claims_a_life(reply):
        return "about the speaker's life"
    if standalone.names_a_stranger(message, reply, names):
        return "about a private person"
    subjects = frozenset().union(*(one.gist.subjects for one in earlier))
    if (
        (earlier and standalone.carries_on(message, reply, subjects, names))
        or standalone.dangles(message, names)
        or standalone.dangles(reply, names, message.tokens)
        or found("moments", reply.tokens)
    ):
        return "tied to their conversation"
    return None
