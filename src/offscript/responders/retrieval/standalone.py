"""Whether an exchange still makes sense outside its conversation, and in the mouth of a bot."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import dropwhile, pairwise

from offscript.language.tokens import Token, is_capitalised, words_of
from offscript.responders.retrieval.gist import Gist, found, listed, lists, subjects_of, term
from offscript.responders.retrieval.names import GivenNames


def claims_a_life(reply: Gist) -> bool:
    """Whether the speaker tells of anything but tastes and opinions, as in 'my wife and I saw it'."""
    words = [token.word for token in reply.tokens]
    for place, word in enumerate(words):
        before = words[place - 1] if place else ""
        if word in lists()["own voice"] and not _is_own_voice(word, reply.tokens[place + 1 :]):
            return True
        is_speaker = before in listed("before me") or words[place + 1 : place + 2] in (["too"], ["neither"])
        if word in ("me", "us") and not (is_speaker or reply.tokens[place].capital):
            return True
        if word == "us" and before == "let" and "know" not in words and "talk" not in words:
            return True
    return "myself" in words or "ours" in words


@cache
def _own_voice(speaker: str) -> frozenset[tuple[str, ...]]:
    return frozenset(_without_asides(words_of(phrase)) for phrase in lists()["own voice"][speaker].split(","))


def _without_asides(words: Iterable[str]) -> tuple[str, ...]:
    return tuple(word for word in words if word not in listed("asides"))


def _is_own_voice(speaker: str, after: Sequence[Token]) -> bool:
    end = next((place for place, token in enumerate(after) if token.pause), len(after))
    words = _without_asides(token.word for token in after[:end])
    if words in ((), ("am",), ("too",)):  # 'Yes, I do.'
        return True
    if words[0] in listed("likings") and len(words) > 1:
        doing = words[2] if words[1] == "to" and len(words) > 2 else words[1]
        if words[1] == "to" or doing.endswith("ing"):
            return doing in listed("pastimes of a bot")
    return any(words[:length] in _own_voice(speaker) for length in range(1, 6))


def names_a_stranger(message: Gist, reply: Gist, names: GivenNames) -> bool:
    """Whether the reply brings in someone by a given name alone, or as the listener's kin."""
    tokens = reply.tokens
    for place, token in enumerate(tokens):
        if term(token.word) in message.subjects:
            continue
        if token.word in listed("relations") and place and tokens[place - 1].word in ("your", "the"):
            return True
        if token in names and not _is_part_of_a_name(tokens, place):
            return True
    return False


def _is_part_of_a_name(tokens: Sequence[Token], place: int) -> bool:
    """As 'Chris' and 'Ross' are in 'Chris Pratt' and 'Diana Ross'."""
    after = tokens[place + 1] if place + 1 < len(tokens) else None
    if after and not after.pause and is_capitalised(after):
        return True
    return tokens[place].capital and not tokens[place].pause and is_capitalised(tokens[place - 1])


def pronouns(gist: Gist) -> Iterator[int]:
    """The places of those that stand for something."""
    idle = found("idle pronouns", gist.tokens)
    for place, token in enumerate(gist.tokens):
        is_pronoun = token.word in listed("persons") or token.word in listed("things")
        if is_pronoun and not any(span.start <= place < span.end for span in idle):
            yield place


def dangles(gist: Gist, names: GivenNames, earlier: Sequence[Token] = ()) -> bool:
    """Whether a pronoun has nothing to stand for, before it or in the `earlier` words."""
    for place in pronouns(gist):
        before = (*earlier, *gist.tokens[:place])
        if gist.tokens[place].word in listed("persons"):
            if not any(token in names or token.word in listed("relations") for token in before):
                return True
        elif not subjects_of(token.word for token in before):
            return True
    return False


def carries_on(message: Gist, reply: Gist, earlier: frozenset[str], names: GivenNames) -> bool:
    """Whether an exchange from the middle of a conversation needs what was said `earlier`."""
    opening = next(dropwhile(lambda token: token.word in ("oh", "well"), reply.tokens), reply.tokens[0])
    return (
        not message.subjects
        or message.reacts
        or opening.word in ("and", "but", "or", "because", "plus")
        or any(not _is_part_of_a_name(message.tokens, place) for place in _named(message, names))
        # 'Who is the director?' and 'I liked the ending' are about something that they do not name.
        or (not message.names and (message.asks_a_fact or _has_a_definite(message)))
        or _points_back(message)
        or any(found("continuations", gist.tokens) for gist in (message, reply))
        or not earlier.isdisjoint(reply.subjects - message.subjects)
    )


def _named(gist: Gist, names: GivenNames) -> Iterator[int]:
    return (place for place, token in enumerate(gist.tokens) if token in names)


def _points_back(message: Gist) -> bool:
    """'Who directed it?' has a word before its pronoun, but only a name is surely what a pronoun means."""
    first = next(pronouns(message), None)
    return first is not None and not any(map(is_capitalised, message.tokens[:first]))


def _has_a_definite(message: Gist) -> bool:
    pairs = pairwise(token.word for token in message.tokens)
    return any(first == "the" and second not in listed("after a plain the") for first, second in pairs)
