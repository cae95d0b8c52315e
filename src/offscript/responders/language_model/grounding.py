"""What is kept of a language model's text: whole sentences, with no figure or name that it was not given."""

import re
from collections.abc import Iterator, Sequence

from offscript.language.encoder import Encoder
from offscript.language.grammar import word_class
from offscript.language.tokens import Token, is_capitalised, stem, tokenize, words_of
from offscript.responders.claims import claims_an_effect
from offscript.tables.cells.text import clean_text

MOST_SENTENCES, LONGEST_SENTENCE = 2, 40
_SIGNS = frozenset("€$£₹¥%")
# A sentence in which so few of the words differ is going round in circles.
VARIED = 0.6

_SENTENCE = re.compile(r"\S.*?[.?!]+(?=\s|$)")
# Addresses, code, markup, a transcript's labels and unfilled gaps.
_UNSPOKEN = re.compile(r"[@<>{}\[\]_*#|\\`=]|https?:|www\.|\w\.[a-z]{2,}|^\w+:")


class Ground:
    """The texts that a model has been given, and may repeat from."""

    def __init__(self, texts: Sequence[str], encoder: Encoder) -> None:
        self._text = " | ".join(_stems(words_of(text)) for text in texts)
        self._encoder = encoder

    def kept_of(self, text: str) -> str:
        """It ends at the first sentence that will not do, since what follows may lean on that one."""
        kept: list[str] = []
        for sentence in _SENTENCE.findall(clean_text(text[:2000]).strip('"“” '))[:MOST_SENTENCES]:
            if (
                sentence in kept
                or not is_sayable(sentence)
                or claims_an_effect(sentence)
                or not self._bears(sentence)
            ):
                break
            kept.append(sentence)
        return " ".join(kept)

    def _bears(self, sentence: str) -> bool:
        return all(_stems(run) in self._text for run in self._particulars(tokenize(sentence)))

    def _particulars(self, tokens: Sequence[Token]) -> Iterator[list[str]]:
        """Each run such as 'Lumet 6 Pro'. A figure comes with what it counts: 30 days are no 30 euros."""
        marks = [*map(self._is_particular, tokens), False]
        for place, token in enumerate(tokens):
            is_bare = _is_a_figure(token) and not (marks[place - 1] or marks[place + 1])
            if is_bare:
                is_last = place + 1 == len(tokens) or tokens[place + 1].pause
                yield [one.word for one in tokens[max(place - is_last, 0) :][:2]]
        run: list[str] = []
        for token, is_marked in zip(tokens, marks, strict=False):
            if run and (token.pause or not is_marked):
                yield run
                run = []
            run += [token.word] if is_marked else []
        yield from [run] if run else []

    def _is_particular(self, token: Token) -> bool:
        """A rare word may be a brand, in lower case or at the start of a sentence."""
        forms = (token.word, stem(token.word), token.word.removesuffix("est"), token.word.removesuffix("er"))
        is_rare = token.word.isalpha() and all(map(self._encoder.is_rare, forms))
        return is_rare or is_capitalised(token) or _is_a_figure(token) or token.word in _SIGNS


def _is_a_figure(token: Token) -> bool:
    return token.is_number or token.word in word_class("figures")


def _stems(words: Sequence[str]) -> str:
    return f" {' '.join(map(stem, words))} "


def is_sayable(sentence: str) -> bool:
    words = words_of(sentence)
    is_varied = len(set(words)) >= VARIED * len(words)
    return 0 < len(words) <= LONGEST_SENTENCE and is_varied and not _UNSPOKEN.search(sentence)
