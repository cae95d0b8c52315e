"""Words as they are meant, where they are written to slip past a filter: 'f*ck', 'sh1t', 's h i t'."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from fnmatch import filter as matching
from functools import lru_cache
from itertools import chain

from offscript.language.tokens import words_of

LONGEST_DISGUISE = 30
DRAWN_OUT = re.compile(r"([a-z])\1{2,}")

# A word, with the signs that may stand for its letters, or else a pause. A '!' ends a sentence or is an 'i'.
_PIECE = re.compile(r"((?:[\w*@$#%'’]|!{1,3}(?=[a-zA-Z*@$#]))+)|[.,;:!?()\n…—]|\s[-–]\s")
_SPACED_OUT = re.compile(r"(?<![\w'’])[^\W\d_]([ .\-_*])(?:[^\W\d_]\1)+[^\W\d_](?![\w'’])")
_LOOKALIKES = str.maketrans("013457@$!аеорсухіѕк", "oieastasiaeopcyxisk")
_MASKS = str.maketrans("*#%@$!_", "???????")


class Unmasker:
    def __init__(self, known: Collection[str], roots: Collection[str], names: Collection[str]) -> None:
        """A disguise stands for the first of the `known` words that it fits.

        A word that contains one of the `roots` is read as that. Only the `names` keep a capital.
        """
        self._known, self._roots, self._names = known, roots, names
        self._words = lru_cache(maxsize=20_000)(self._read)

    def stretches(self, text: str) -> Iterator[list[str]]:
        """The words from each pause to the next."""
        if not text.isascii():  # Accents and invisible signs would cut a word in two.
            letters = unicodedata.normalize("NFKD", text)
            text = "".join(one for one in letters if unicodedata.category(one) not in ("Mn", "Cf"))
        words: list[str] = []
        for piece in _PIECE.findall(_SPACED_OUT.sub(lambda match: match.group()[::2], text)):
            if piece:
                words += self._words(piece)
            elif words:
                yield words
                words = []
        if words:
            yield words

    def _read(self, written: str) -> tuple[str, ...]:
        # Signs that open a word are emphasis or a tag, and so are the same ones at its end.
        bare = written.strip("*_#'") if written[0] in "*_#'" else written
        if (name := bare.removesuffix("'s").removesuffix("’s")) in self._names:
            return (name,)
        if not (bare.isalpha() and bare.isascii()) and (meant := self._behind_signs(bare.casefold())):
            return (meant,)
        return tuple(map(self._plain, words_of(bare)))

    def _behind_signs(self, word: str) -> str | None:
        letters, digits = sum(map(str.isalpha, word)), sum(map(str.isdecimal, word))
        # 'A55' is a phone.
        if letters <= digits or len(word) > LONGEST_DISGUISE:
            return None
        if (alike := self._plain(word.translate(_LOOKALIKES))) in self._known:
            return alike
        masked = word.translate(_MASKS).translate(_LOOKALIKES)
        return next(map(self._plain, matching(self._known, masked)), None) if "?" in masked else None

    def _plain(self, word: str) -> str:
        # 'Shiiit' and 'shittin' are spelt as they are spoken.
        spellings = [word, DRAWN_OUT.sub(r"\1\1", word), DRAWN_OUT.sub(r"\1", word)]
        spellings += [word + "g"] if word.endswith("in") else []
        roots = (root for root in self._roots for spelling in spellings if root in spelling)
        return next(chain(roots, (spelling for spelling in spellings if spelling in self._known)), word)
