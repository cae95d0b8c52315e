"""Text to Reading, with one pass of the encoder."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

import numpy as np

from offscript.language.encoder import Encoder, unit_length
from offscript.language.grammar import Grammar
from offscript.language.heads import Heads
from offscript.language.quantities import find_quantities
from offscript.language.reading import Clause, Reading
from offscript.language.spelling import Wordlist, respell
from offscript.language.tokens import Token, tokenize


class Reader:
    def __init__(self, encoder: Encoder, heads: Heads, grammar: Grammar) -> None:
        self._encoder = encoder
        self._heads = heads
        self._grammar = grammar
        self._english = Wordlist(grammar.spellings)

    def read(self, text: str, at: datetime, wordlists: Sequence[Wordlist] = ()) -> Reading:
        """Read a message. `wordlists` hold the bot's own words, which typos are mended toward."""
        tokens = tuple(self._mend(token, [*wordlists, self._english]) for token in tokenize(text))
        words = [token.word for token in tokens]
        cues = tuple(self._grammar.cues(tokens))
        encoded = self._encoder.encode(words)
        vector = unit_length(encoded.pieces.sum(axis=0))
        act, sentiment = self._heads.classify(vector, words)

        clauses = []
        for span in self._grammar.clauses(tokens, cues, asks=text.rstrip().endswith("?")):
            own, own_act, own_sentiment = vector, act, sentiment
            if len(span) < len(tokens):
                own = encoded.pool(span.start, span.end)
                own_act, own_sentiment = self._heads.classify(own, words[span.start : span.end])
            after = tokens[span.end].gap if span.end < len(tokens) else text[tokens[-1].end :]
            clauses.append(Clause(span.start, span.end, own_act, own_sentiment, "?" in after, own))

        word_vectors = np.array([encoded.pool(index, index + 1) for index in range(len(tokens))])
        quantities = tuple(find_quantities(tokens))
        return Reading(
            text, at, tokens, cues, quantities, tuple(clauses), act, sentiment, vector, word_vectors
        )

    def _mend(self, token: Token, wordlists: Sequence[Wordlist]) -> Token:
        word = token.word if self._encoder.knows(token.word) else respell(token.word, wordlists)
        return replace(token, word=word, rare=self._encoder.is_rare(word))
