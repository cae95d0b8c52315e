"""Conversations made into what the model learns from, by the five steps of section 4.2."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from offscript.language.tokens import words_of
from offscript.responders.claims import claims_an_effect
from offscript.responders.generation.masking import (
    NAME,
    OF_TIME,
    PUNCTUATION,
    UNKNOWN,
    Piece,
    is_mark,
    masked,
    normal,
)
from offscript.responders.generation.script import (
    ASSISTANT,
    CONTEXT_WORDS,
    Line,
    merged,
    part_of_day,
    token_of,
    tokens_of,
)

# A word is learnt only if so many users' conversations have it. What is rarer may be someone's own.
FEWEST_USERS = 3
MOST_WORDS, LONGEST_REPLY = 20_000, 36
_GREETINGS = frozenset({"hi", "hello", "hey", "dear", "namaste", "thanks", "welcome", "sure", "sorry", ","})


@dataclass(frozen=True)
class Transcript:
    lines: Sequence[Line]
    user: str
    """The same for all of one person's conversations."""
    domains: frozenset[str] = frozenset()
    """The skills that it is about, if that is known."""
    name: str | None = None
    private: frozenset[str] = frozenset()
    """Other details that are known to be personal, such as what the user has filled in."""


@dataclass(frozen=True)
class Pair:
    context: tuple[str, ...]
    reply: tuple[str, ...]
    part_of_day: int = 0
    is_operators: bool = True
    topic: str | None = None
    user: str = field(default="", compare=False)

    @property
    def as_context(self) -> list[str]:
        """Its reply, as the next turn would read it."""
        return [ASSISTANT, *(normal(token) for token in self.reply if token not in PUNCTUATION)]


@dataclass
class Preparation:
    tags: Collection[str]
    acknowledgements: Mapping[str, Sequence[str]]
    domains: Collection[str]
    topic_of: Callable[[str], str | None] = lambda message: None
    dropped: Counter[str] = field(default_factory=Counter)
    """How many of the operators' replies, by cause."""

    def pairs(self, transcript: Transcript) -> Iterator[Pair]:
        lines = merged(map(self._tagged, transcript.lines))
        if not all(domain in self.domains for domain in transcript.domains):
            self.dropped["in another domain"] += sum(line.speaker == "operator" for line in lines)
            return
        private = {*transcript.private, *(transcript.name or "").split()}
        context, said = list[str](), set[tuple[str, str]]()
        for before, line, tokens in zip([None, *lines], lines, tokens_of(lines, private), strict=False):
            if line.speaker == "user":
                said |= {(one.token, one.written.casefold()) for one in masked(line.text) if one.is_entity}
            elif before and before.speaker == "user" and line.speaker != "notification" and line.is_model:
                reply = self._reply(line, transcript, said)
                if isinstance(reply, str):
                    self.dropped[reply] += line.speaker == "operator"
                else:
                    when, topic = part_of_day(line.at or before.at), self.topic_of(before.text)
                    yield Pair(
                        tuple(context), reply, when, line.speaker == "operator", topic, transcript.user
                    )
            context = [*context, *tokens][-CONTEXT_WORDS:]

    def _tagged(self, line: Line) -> Line:
        """Step 4: an acknowledgement stands for its action."""
        if line.speaker != "operator" or line.tag:
            return line
        said = f" {' '.join(words_of(line.text))} "
        fitting = (
            (len(phrase), tag)
            for tag, phrases in self.acknowledgements.items()
            for phrase in phrases
            if f" {' '.join(words_of(phrase))} " in said
        )
        return replace(line, tag=max(fitting, default=(0, None))[1])

    def _reply(self, line: Line, transcript: Transcript, said: set[tuple[str, str]]) -> tuple[str, ...] | str:
        """Its tokens, or why it is not to be imitated."""
        if line.tag:
            return (token_of(line.tag),) if line.tag in self.tags else "with an action that the bot lacks"
        if claims_an_effect(line.text):
            return "claiming an action that has no tag"
        tokens: list[str] = []
        for piece in masked(line.text, transcript.private):
            if piece.is_entity and (piece.token, piece.written.casefold()) not in said:
                if piece.token not in OF_TIME or not all(map(str.isalpha, words_of(piece.written))):
                    return "with a figure or detail that the user had not given"
                tokens += piece.written.split()  # As in 'good morning' and 'how can I help today?'.
            else:
                tokens.append(NAME if _is_the_users_name(piece, tokens, transcript.name) else piece.token)
        return tuple(tokens) if 0 < len(tokens) <= LONGEST_REPLY else "too short or long"


def _is_the_users_name(piece: Piece, before: Sequence[str], name: str | None) -> bool:
    if piece.token.casefold() in (name or "").casefold().split():
        return True
    is_addressed = bool(before) and before[-1].casefold() in _GREETINGS
    return is_addressed and piece.token.istitle() and words_of(piece.token)[0] != "i"


def common_words(pairs: Iterable[Pair], is_a_name: Callable[[str], bool]) -> list[str]:
    """Those that are nobody's own, the commonest first."""
    users: dict[str, set[str]] = defaultdict(set)
    for pair in pairs:
        for token in (*pair.context, *pair.reply):
            users[normal(token)].add(pair.user)
    words = [word for word, own in users.items() if len(own) >= FEWEST_USERS and not is_mark(word)]
    return sorted((word for word in words if not is_a_name(word)), key=lambda word: -len(users[word]))[
        :MOST_WORDS
    ]


def within(words: Collection[str], pair: Pair) -> Pair | None:
    """The pair with no other word left in it. None if its reply would need one."""
    if not all(is_mark(token) or normal(token) in words for token in pair.reply):
        return None
    return replace(
        pair, context=tuple(one if one in words or is_mark(one) else UNKNOWN for one in pair.context)
    )
