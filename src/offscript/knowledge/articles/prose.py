"""Running text cut into sentences, and those gathered into what can be said in one reply."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from offscript.spec.documents import shipped

MOST_SENTENCES = 3
# A passage takes a further sentence only while it stays within this many characters.
COMFORTABLE = 360
# A single sentence that is longer is no reply.
LONGEST = 1000

_CLOSERS = "\"'”’)]»"
_OPENERS = "\"'“‘([«"
# Terminals act on the controls, and the others reorder or hide the text around them.
_UNSEEN = re.compile(
    r"\x1b\[[\d;]*m|"
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]"
)
_INITIALS = re.compile(r"(?:[^\W\d_]\.)+")


@cache
def listed(name: str) -> frozenset[str]:
    """One of the word lists of `words.yaml`."""
    return frozenset(shipped("knowledge/articles/data/words.yaml")[name].split())


def tidy(text: str) -> str:
    return " ".join(_UNSEEN.sub("", text).split())


def is_closed(text: str) -> bool:
    """Whether it ends as a sentence does."""
    return text.rstrip(_CLOSERS).endswith((".", "!", "?", "…"))


def closed(text: str) -> str:
    return text if is_closed(text) else f"{text.rstrip(',;: ')}."


def sentences_of(text: str) -> Iterator[str]:
    words, start = text.split(), 0
    for end, word in enumerate(words, 1):
        if end == len(words) or _ends_a_sentence(word, words[end].lstrip(_OPENERS)):
            yield " ".join(words[start:end])
            start = end


def _ends_a_sentence(word: str, following: str) -> bool:
    if not is_closed(word) or following[:1].islower():
        return False
    bare = word.lstrip(_OPENERS).casefold()
    if bare in listed("abbreviations") or _INITIALS.fullmatch(bare):
        # 'He moved to the U.S. There he stayed', but not 'the U.S. Navy'.
        return following.casefold().rstrip(",") in listed("open a sentence")
    return True


def gathered(sentences: Iterable[str]) -> Iterator[str]:
    """The sentences in order, a few at a time."""
    held: list[str] = []
    for sentence in sentences:
        if held and (len(held) == MOST_SENTENCES or len(" ".join([*held, sentence])) > COMFORTABLE):
            yield closed(" ".join(held))
            held = []
        if len(sentence) <= LONGEST and any(map(str.isalpha, sentence)):
            held.append(sentence)
    if held:
        yield closed(" ".join(held))
