"""Turns made fit to say, as RubyStar cleans its tweets (section 3.4)."""

import re
from collections.abc import Container, Sequence

import regex

from offscript.language.tokens import Token
from offscript.tables.cells.text import clean_text

LONGEST = 300
"""In characters. What is longer is a speech, and no turn of a chat."""
FEWEST_WORDS = 2
MISSPELT_SHARE = 0.25

_LINK = re.compile(r"!?\[([^\[\]]*)\]\([^()]*\)")
_NOISE = regex.compile(
    r"""
    (?:https?://|www\.)\S+ | ^RT\b:? | (?<!\w)(?:@\w+:?|\#\p{L}\w*)
    | (?<!\S)(?:[:;=][-'^o]?[()\[\]DPpOo/\\|*3]+|[xX]D+|</?3+|\^_*\^|[-oOT]_+[-oOT])(?![^\s.,!?])
    | (?<=[\p{L}.!?])[:;]-?[()]+(?!\S)
    | (?![©®™])[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\ufe0f\u200d]
    | \*+(?=\S)|(?<=\S)\*+ | `+ | ~~ | (?<!\w)_+|_+(?!\w) | ^[>\#]+\s
    """,
    regex.VERBOSE,
)
_STRANDED = re.compile(r" (?=[,.!?;:](?:\s|$))|^[\s,.;:-]+|[\s,;:-]+$")
_DRAWN_OUT = re.compile(r"([a-hj-z])\1\1")


def cleaned(text: str) -> str:
    """Without markup, addresses, hashtags, mentions and emoticons. Empty if it is too long."""
    if len(text) > 10 * LONGEST:
        return ""
    text = _STRANDED.sub("", " ".join(_NOISE.sub("", _LINK.sub(r"\1", clean_text(text))).split()))
    return text if len(text) <= LONGEST else ""


def is_misspelt(tokens: Sequence[Token], known: Container[str]) -> bool:
    """Whether it has a 'sooooo', or too many unknown words. Those with a capital are names."""
    words = [token.word for token in tokens if token.word.isalpha() and not token.capital]
    unknown = sum(word not in known for word in words)
    return any(map(_DRAWN_OUT.search, words)) or unknown > max(1, MISSPELT_SHARE * len(tokens))
