"""Whether words can come from a bot, which has tastes and opinions but no body, family or past."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import takewhile

from offscript.language.tokens import Token, words_of
from offscript.responders.retrieval.gist import HOW_MUCH, STATEMENT, Gist, found, listed, lists

_TURNED = {"are you": ["am"], "were you": ["was"], "have you": ["have"]}


def claims_a_life(message: Gist, reply: Gist) -> bool:
    """Whether it tells of a life, or agrees to having one: 'I have a dog', 'me too'."""
    return _tells_of_a_life(reply) or bool(found("likewise", reply.tokens) and _tells_of_a_life(message))


def _tells_of_a_life(reply: Gist) -> bool:
    """Whether the speaker tells of anything but tastes and opinions, as in 'my wife and I saw it'."""
    words = [token.word for token in reply.tokens]
    for place, word in enumerate(words):
        before = words[place - 1] if place else ""
        if word in lists()["own voice"] and not _is_own_voice(word, _phrase(reply.tokens, place + 1)):
            return True
        is_speaker = before in listed("before me") or words[place + 1 : place + 2] in (["too"], ["neither"])
        if word in ("me", "us") and not (is_speaker or reply.tokens[place].capital):
            return True
        if (before, word) == ("of", "mine"):
            return True
        if word == "us" and before == "let" and "know" not in words and "talk" not in words:
            return True
    opening = _without_asides(words[:3])[:1]
    if not listed("told without a subject").isdisjoint(opening) and reply.form == STATEMENT:
        return True
    return "myself" in words or "ours" in words


def owns_to_a_life(message: Gist, reply: Gist) -> bool:
    """Whether it answers a question about the speaker's life, as '43' does 'how old are you?'."""
    words = [token.word for token in message.tokens]
    if message.form == STATEMENT or (reply.tokens[0].word == "i" and reply.has("likings")):
        return False
    if "you" in words and message.form in (HOW_MUCH, "when", "where") and not message.asks_a_fact:
        return True
    for place, word in enumerate(words):
        # The question is turned into what a yes would claim: 'have you been' into 'I have been'.
        verb = _TURNED.get(" ".join(words[place - 1 : place + 1]), [])
        speaker = {"you": "i", "your": "my"}.get(word)
        if speaker and not _is_own_voice(speaker, [*verb, *_phrase(message.tokens, place + 1)]):
            return True
    return bool(found("asking about a life", message.tokens))


@cache
def _own_voice(speaker: str) -> frozenset[tuple[str, ...]]:
    return frozenset(_without_asides(words_of(phrase)) for phrase in lists()["own voice"][speaker].split(","))


def _without_asides(words: Iterable[str]) -> tuple[str, ...]:
    return tuple(word for word in words if word not in listed("asides"))


def _phrase(tokens: Sequence[Token], start: int) -> list[str]:
    return [token.word for token in takewhile(lambda token: not token.pause, tokens[start:])]


def _is_own_voice(speaker: str, after: Sequence[str]) -> bool:
    words = _without_asides(after)
    if not words or " ".join(words) in lists()["said alone"].split(", "):
        return True
    if words[0] in listed("likings") and len(words) > 1:
        doing = words[2] if words[1] == "to" and len(words) > 2 else words[1]
        if words[1] == "to" or doing.endswith("ing"):
            return doing in listed("pastimes of a bot")
    return any(words[:length] in _own_voice(speaker) for length in range(1, 6))
