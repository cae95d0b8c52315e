"""Whether an exchange still makes sense outside its conversation (RubyStar, Table 2)."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, pairwise

from offscript.language.tokens import Token, is_capitalised
from offscript.responders.retrieval.gist import STATEMENT, Gist, found, listed, subjects_of, term
from offscript.responders.retrieval.names import GivenNames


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


def carries_on(message: Gist, reply: Gist, earlier: Sequence[Gist], names: GivenNames) -> bool:
    """Whether an exchange from the middle of a conversation needs what was said `earlier`."""
    opening = next(dropwhile(lambda token: token.word in ("oh", "well"), reply.tokens), reply.tokens[0])
    return (
        not message.subjects
        or message.reacts
        # A remark that names nothing and shows no taste is a comment on something: 'great team'.
        or (message.form == STATEMENT and not message.names and not message.has("likings"))
        or opening.word in ("and", "but", "or", "because", "plus")
        or any(not _is_part_of_a_name(message.tokens, place) for place in _named(message, names))
        # 'Who is the director?' and 'I liked the ending' are about something that they do not name.
        or (not message.names and (message.asks_a_fact or _has_a_definite(message)))
        or points_back(message)
        or any(found("continuations", gist.tokens) for gist in (message, reply))
        or any(turn.subjects & (reply.subjects - message.subjects) for turn in earlier)
    )


def _named(gist: Gist, names: GivenNames) -> Iterator[int]:
    return (place for place, token in enumerate(gist.tokens) if token in names)


def points_back(message: Gist) -> bool:
    """'Who directed it?' has a word before its pronoun, but only a name is surely what a pronoun means."""
    first = next(pronouns(message), None)
    if first is None:
        return False
    follows_a_name = any(map(is_capitalised, message.tokens[:first]))
    return message.tokens[first].word in ("this", "that") or not follows_a_name


def _has_a_definite(message: Gist) -> bool:
    pairs = pairwise(token.word for token in message.tokens)
    return any(first == "the" and second not in listed("after a plain the") for first, second in pairs)
