"""A message as something to search with, and what a search finds."""

from dataclasses import dataclass, replace

from offscript.language.encoder import Encoder
from offscript.language.reading import LIKELY, Mention, Reading, Vectors
from offscript.language.tokens import words_of
from offscript.responders.retrieval.gist import Gist, listed, subjects_of
from offscript.responders.retrieval.standalone import points_back


@dataclass(frozen=True, eq=False)
class Found:
    text: str
    fit: float
    """A cosine, less what speaks against it."""
    vector: Vectors
    is_sure: bool = False


@dataclass(frozen=True, eq=False)
class Query:
    gist: Gist
    words: tuple[str, ...]
    """With names in place of the pronouns that stand for them."""
    vector: Vectors
    entities: tuple[tuple[frozenset[str], ...], ...]
    """For each thing that is named, the terms of each way to name it."""
    is_unhappy: bool
    has_pronoun: bool
    """Whether it has one that stands for something unknown, such as the item on offer."""

    @classmethod
    def of(cls, reading: Reading, encoder: Encoder) -> "Query":
        gist, vector = Gist.of(reading.text, reading.tokens), reading.vector
        mentions: list[Mention] = []
        for mention in reading.mentions:
            if mention.confidence >= LIKELY and not any(map(mention.overlaps, mentions)):
                mentions.append(mention)
        words = [token.word for token in reading.tokens]
        entities = tuple(
            tuple(filter(None, map(subjects_of, (words_of(one.name), words[one.start : one.end]))))
            for one in mentions
        )
        # 'How old is it?' is searched for with the name that it means.
        if meant := sorted((one for one in mentions if one.is_pronoun), key=lambda one: -one.start):
            for one in meant:
                words[one.start : one.end] = name = words_of(one.name)
                gist = replace(gist, subjects=gist.subjects | subjects_of(name))
            vector = encoder.encode(words).vector
        is_unhappy, has_pronoun = reading.sentiment("negative") >= LIKELY, not meant and points_back(gist)
        return cls(gist, tuple(words), vector, tuple(filter(None, entities)), is_unhappy, has_pronoun)

    @property
    def is_vague(self) -> bool:
        """Whether any answer would be a guess, as to 'where was she born?' or 'which part is best?'."""
        if self.gist.subjects and self.gist.subjects <= subjects_of(listed("parts of something")):
            return True
        is_of_a_person = self.gist.has("persons")
        return self.has_pronoun and not self.gist.names and (is_of_a_person or len(self.gist.subjects) < 2)

    def is_named_in(self, terms: frozenset[str]) -> bool:
        """Whether a text with these terms has every name that the message has."""
        linked = frozenset().union(*(way for ways in self.entities for way in ways))
        return self.gist.names - linked <= terms and all(
            any(way <= terms for way in ways) for ways in self.entities
        )
