"""Words that no list has, judged by the encoder's vectors."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from offscript.knowledge.english import glue
from offscript.knowledge.questions.profiles import HINT, SYNONYM, Profile
from offscript.knowledge.questions.words import english, phrases, root, spelt, thesaurus
from offscript.language.encoder import Encoder
from offscript.language.meanings import Meanings
from offscript.language.models import Models
from offscript.language.reading import Vectors
from offscript.language.spelling import Wordlist, respell
from offscript.language.tokens import words_of

# From this cosine a word hints at a relation. A word that is merely there is borne with from the second to the third.
HINTS_FROM = 0.68
STRANGE, FAMILIAR = 0.3, 0.6
MOST_TOLERANCE = 0.85


class Likeness:
    def __init__(self, profiles: Sequence[Profile], encoder: Encoder, models: Models) -> None:
        self._encoder = encoder
        self._rows = {profile: row for row, profile in enumerate(profiles)}
        terms = [
            sorted(
                {cue.text for cues in one.cues.values() for cue in cues if cue.strength >= SYNONYM}
                | {one.relation.label}
            )
            for one in profiles
        ]
        self._starts = np.cumsum([0, *map(len, terms)])[:-1]
        self._vectors = Meanings.load(
            "relations", [term for own in terms for term in own], encoder, models
        ).vectors
        self._cosines = lru_cache(maxsize=5000)(self._compare)

        listed = [term for family in thesaurus() for term in (*family.labels, *family.also)]
        # The vectors of 'editor' and 'director' are close. That the lists keep them apart counts for more.
        self._taken = {term.roots for term in listed} | {
            roots
            for one in profiles
            for roots, cues in one.cues.items()
            if any(cue.strength >= SYNONYM for cue in cues)
        }
        texts = [
            cue.text for one in profiles for cues in one.cues.values() for cue in cues if cue.strength >= HINT
        ]
        texts += [kind for one in profiles for kind in (*one.subjects.kinds, *one.objects.kinds)]
        common = [*glue(), *spelt("light"), *spelt("requests"), *english("irregular")]
        own = {word for text in texts for word in words_of(text)}
        inflected = (
            word + ending
            for word in own
            for ending in ("s", "d", "ed", "ing")
            if encoder.knows(word + ending)
        )
        self._wordlists = [Wordlist([*own, *inflected]), Wordlist([*common, *(term.text for term in listed)])]

    def mended(self, word: str) -> str:
        return word if self._encoder.knows(word) else respell(word, self._wordlists)

    def hints(self, word: str) -> list[tuple[Profile, float]]:
        """The relations that an unlisted word may ask for."""
        if (root(word),) in self._taken or (root(word),) in phrases("light") or not self._rows:
            return []
        cosines = self._cosines(word)
        return [
            (one, min(float(cosines[row]), HINT))
            for one, row in self._rows.items()
            if cosines[row] >= HINTS_FROM
        ]

    def tolerance(self, word: str, profile: Profile) -> float:
        """How little a word matters that the relation does not account for."""
        if (root(word),) in self._taken:
            return 0
        cosine = self._cosines(word)[self._rows[profile]]
        return float(np.interp(cosine, (STRANGE, FAMILIAR), (0, MOST_TOLERANCE)))

    def _compare(self, word: str) -> Vectors:
        """With the nearest term of each relation."""
        cosines: Vectors = np.maximum.reduceat(
            self._vectors @ self._encoder.encode_all([[word]], specials=False)[0], self._starts
        )
        return cosines
