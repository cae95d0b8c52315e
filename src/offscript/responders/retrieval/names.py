"""Which words are people's given names. No list has them all, so the encoder is asked."""

from collections.abc import Iterable

import numpy as np

from offscript.language.encoder import Encoder
from offscript.language.reading import Vectors
from offscript.language.tokens import Token
from offscript.responders.retrieval.gist import listed, subjects_of

# By how much a word has to be nearer to the listed names than to other words, with a capital and without.
CAPITAL_LEAD, PLAIN_LEAD = 0.02, 0.1
NEIGHBOURS = 3


class GivenNames:
    def __init__(self, words: Iterable[str], encoder: Encoder) -> None:
        """It knows the names among these words."""
        asked = sorted({*listed("given names"), *(w for w in words if w.isalpha() and subjects_of([w]))})
        vectors = encoder.encode_all([[word] for word in asked], specials=True)

        def nearness(name: str) -> Vectors:
            examples = encoder.encode_all([[word] for word in sorted(listed(name))], specials=True)
            return np.asarray(np.sort(vectors @ examples.T)[:, -NEIGHBOURS:].mean(axis=1))

        self._leads = dict(
            zip(asked, (nearness("given names") - nearness("other words")).tolist(), strict=True)
        )

    def __contains__(self, token: Token) -> bool:
        if token.word in listed("given names that are words too"):
            return token.capital
        lead = self._leads.get(token.word, 0)
        return token.word in listed("given names") or lead > (CAPITAL_LEAD if token.capital else PLAIN_LEAD)
