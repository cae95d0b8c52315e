"""Conversations made into what the model learns from, by the five steps of section 4.2."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from offscript.language.grammar import word_class
from offscript.language.tokens import words_of
from offscript.responders.claims import claims_an_effect
from offscript.responders.generation.masking import (
    JOIN,
    NAME,
    OF_TIME,
    PUNCTUATION,
    UNKNOWN,
    Piece,
    is_mark,
    is_sign,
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
        return [ASSISTANT, *(normal(token) for token in self.reply if not is_sign(token) and token != JOIN)]


@dataclass
class Preparation:
    tags: Collection[str]
    acknowledgements: Mapping[str, Sequence[str]]
    domains: Collection[str]
    topic_of: Callable[[str], str | None] = lambda message: None
    dropped: Counter[str] = field(default_factory=Counter)
    """How many of the operators' replies, by cause."""

    def pairs(self, transcript: Transcript) -> Iterator[Pair]:
        lines = list(self._one_reply_each(merged(map(self._tagged, transcript.lines))))
        own = {domain.casefold() for domain in self.domains}
        if other := min((one for one in transcript.domains if one.casefold() not in own), default=None):
            self.dropped[f"in the domain {other!r:.40}"] += sum(line.speaker == "operator" for line in lines)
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
            elif line.speaker == "operator":
                self.dropped["with no message just before them"] += 1
            context = [*context, *tokens][-CONTEXT_WORDS:]

    def _one_reply_each(self, lines: Sequence[Line]) -> Iterator[Line]:
        """Of the bot's failure, 'one moment' and the operator's answer, only the answer counts."""
        for is_a_reply, run in groupby(lines, lambda line: line.speaker in ("bot", "operator")):
            own = list(run)
            if operators := [line for line in own if is_a_reply and line.speaker == "operator"]:
                self.dropped["beside a fuller one to the same message"] += len(operators) - 1
                own = [max(operators, key=lambda line: (line.tag is not None, len(line.text)))]
            yield from own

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
            return (
                (token_of(line.tag),)
                if line.tag in self.tags
                else f"with the unknown action {line.tag!r:.40}"
            )
        if claims_an_effect(line.text):
            return "claiming an action that has no tag"
        pieces, tokens = masked(line.text, transcript.private), list[str]()
        for place, piece in enumerate(pieces):
            if piece.start and not line.text[piece.start - 1].isspace() and piece.token not in PUNCTUATION:
                tokens.append(JOIN)
            is_echoed = (piece.token, piece.written.casefold()) in said
            if not is_echoed and _is_a_detail(piece):
                return "with a figure or detail that the user had not given"
            if _is_the_users_name(pieces, place, transcript.name):
                tokens.append(NAME)
            else:
                tokens += [piece.token] if is_echoed else piece.written.split()
        return tuple(tokens) if 0 < len(tokens) <= LONGEST_REPLY else "too short or long"


def _is_a_detail(piece: Piece) -> bool:
    """The times in 'good morning' and 'how can I help today?' are none."""
    has_a_figure = any(
        not word.isalpha() or word in word_class("figures") for word in words_of(piece.written)
    )
    if not piece.is_entity:
        return piece.token.casefold() in word_class("figures")
    return piece.token not in OF_TIME or has_a_figure


def _is_the_users_name(pieces: Sequence[Piece], place: int, name: str | None) -> bool:
    """That of 'Hi Shyam!' is, though the log may not know it. That of 'Hello, Acme support here' is not."""
    word, before, after = pieces[place].token, pieces[:place][-1:], pieces[place + 1 :][:1]
    is_addressed = any(one.token.casefold() in _GREETINGS for one in before)
    stands_alone = all(one.token in PUNCTUATION for one in after)
    return word.casefold() in (name or "").casefold().split() or (
        is_addressed and stands_alone and word.istitle()
    )


def common_words(pairs: Iterable[Pair], is_a_name: Callable[[str], bool]) -> list[str]:
    """Those that are nobody's own, the commonest first."""
    users: dict[str, set[str]] = defaultdict(set)
    for pair in pairs:
        for token in (*pair.context, *pair.reply):
            users[normal(token)].add(pair.user)
    words = [
        word
        for word, own in users.items()
        if len(own) >= FEWEST_USERS and not (is_mark(word) or is_sign(word))
    ]
    return sorted((word for word in words if not is_a_name(word)), key=lambda word: -len(users[word]))[
        :MOST_WORDS
    ]


def within(words: Collection[str], pair: Pair) -> Pair | None:
    """The pair with no other word left in it. None if its reply would need one."""
    if not all(is_mark(token) or is_sign(token) or normal(token) in words for token in pair.reply):
        return None
    return replace(
        pair, context=tuple(one if one in words or is_mark(one) else UNKNOWN for one in pair.context)
    )
