"""What is kept of a language model's text: whole sentences, with no figure or name that it was not given."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from offscript.language.encoder import Encoder
from offscript.language.grammar import word_class
from offscript.language.tokens import Token, is_capitalised, stem, tokenize, words_of
from offscript.responders.claims import claims_an_effect
from offscript.tables.cells.text import clean_text

MOST_SENTENCES, LONGEST_SENTENCE = 2, 40
# A sentence in which so few of the words differ is going round in circles.
VARIED = 0.6

_SENTENCE = re.compile(r"\S.*?[.?!]+(?=\s|$)")
# Addresses, code, markup, a transcript's labels and unfilled gaps.
_UNSPOKEN = re.compile(r"[@<>{}\[\]_*#|\\`=]|https?:|www\.|\w\.[a-z]{2,}|^\w+:")


class Ground:
    """The texts that a model has been given, and may repeat from."""

    def __init__(self, texts: Sequence[str], encoder: Encoder) -> None:
        self._text = " | ".join(f" {' '.join(words_of(text))} " for text in texts)
        self._encoder = encoder

    def kept_of(self, text: str) -> str:
        """It ends at the first sentence that will not do, since what follows may lean on that one."""
        kept: list[str] = []
        for sentence in _SENTENCE.findall(clean_text(text[:2000]).strip('"“” '))[:MOST_SENTENCES]:
            if (
                sentence in kept
                or not is_sayable(sentence)
                or claims_an_effect(sentence)
                or not self.bears(sentence)
            ):
                break
            kept.append(sentence)
        return " ".join(kept)

    def bears(self, text: str) -> bool:
        """A run such as 'Lumet 6 Pro' has to be there as a whole."""
        return all(f" {' '.join(run)} " in self._text for run in self._particulars(tokenize(text)))

    def _particulars(self, tokens: Sequence[Token]) -> Iterator[list[str]]:
        def is_particular(token: Token) -> bool:
            is_a_figure = token.is_number or token.word in word_class("figures")
            forms = (
                token.word,
                stem(token.word),
                token.word.removesuffix("est"),
                token.word.removesuffix("er"),
            )
            is_odd = token.word.isalpha() and not any(map(self._encoder.knows, forms))
            return is_a_figure or is_odd or is_capitalised(token)

        for is_run, own in groupby(tokens, is_particular):
            run: list[str] = []
            for token in own if is_run else ():
                if token.pause and run:
                    yield run
                    run = []
                run.append(token.word)
            if run:
                yield run


def is_sayable(sentence: str) -> bool:
    words = words_of(sentence)
    is_varied = len(set(words)) >= VARIED * len(words)
    return 0 < len(words) <= LONGEST_SENTENCE and is_varied and not _UNSPOKEN.search(sentence)
