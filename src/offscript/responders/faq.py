"""The owner's own answers to common questions, given only when a message clearly asks one of them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from offscript.dialogue.acts import say
from offscript.dialogue.responses import Response
from offscript.dialogue.skill import Context
from offscript.errors import BotError
from offscript.language.encoder import Encoder, unit_length
from offscript.language.grammar import Grammar, word_class
from offscript.language.models import Model, Models
from offscript.language.reading import LIKELY, Cue, Reading, Vectors
from offscript.language.spelling import Wordlist
from offscript.language.tokens import Token, tokenize, words_of
from offscript.spec.documents import Document
from offscript.spec.faq import EntrySpec, FaqSpec

# The fit at which an answer is given, as tuned by benchmarks/faq.py, and at which it overrules a skill.
ANSWER_FROM, SURE_FROM = 0.59, 0.64

# A message about as near to a second entry is often about neither: it loses what its lead lacks of this.
CLEAR_LEAD = 0.15
# The encoder hears the topic and little else, so 'I'll pay by card' lies beside 'Can I pay by card?'.
STATEMENT_COST = 0.12
# And 'what does it cost?' beside 'What does shipping cost?'. These acts are about the goods.
GOODS_COST = 0.12
ABOUT_GOODS = ("ask", "need", "feedback", "reject", "accept", "browse", "list", "compare")

# With the auxiliaries, these open a question that lacks its question mark.
MODALS = frozenset({"could", "would", "should", "may", "did", "have", "am", "any"})

Words = tuple[str, ...]


@dataclass(frozen=True)
class Match:
    """The entry that a message comes nearest to."""

    entry: int
    fit: float
    """A cosine, less what speaks against it; 1 for one of the entry's own questions."""
    may_be_sure: bool = True
    """False if the message also tells the bot something, which is for a skill to hear first."""


class Faq:
    source = "faq"

    def __init__(self, entries: Sequence[EntrySpec], vectors: Vectors, grammar: Grammar) -> None:
        """`vectors` has a row for each question, in order."""
        self._answers = [entry.answer for entry in entries]
        self._vectors = vectors
        self._entry_of = {words_of(text): index for index, entry in enumerate(entries) for text in entry.ask}
        self._bounds = np.cumsum([0, *(len(entry.ask) for entry in entries)])
        self._centres = unit_length(np.add.reduceat(vectors, self._bounds[:-1])) if entries else vectors
        questions = [(text, tokenize(text)) for entry in entries for text in entry.ask]
        self._asks = [_is_question(text, tokens, grammar.cues(tokens)) for text, tokens in questions]
        self.wordlist = Wordlist(word for words in self._entry_of for word in words)
        """The questions' words, which typos are mended toward."""

    @classmethod
    def load(
        cls, document: Document, encoder: Encoder, grammar: Grammar, models: Models, name: str = "faq"
    ) -> "Faq":
        entries = FaqSpec.read(document).questions
        questions = _checked_questions(entries, document)
        inputs = [encoder.hash, questions]
        if (model := models.load(name, inputs)) is None:
            vectors = encoder.encode_all(questions, specials=True)
            model = Model({"vectors": vectors}, {"questions": [" ".join(words) for words in questions]})
            models.save(name, inputs, model)
        return cls(entries, model.arrays["vectors"], grammar)

    def respond(self, reading: Reading, context: Context) -> list[Response]:
        return [response] if (response := self.answer(reading)) else []

    def answer(self, reading: Reading) -> Response | None:
        match = self.match(reading)
        if match is None or match.fit < ANSWER_FROM or (answer := self._answers[match.entry]) is None:
            return None
        is_sure = match.may_be_sure and match.fit >= SURE_FROM
        return Response((say("faq.answer", text=answer),), sure=is_sure, score=match.fit)

    def match(self, reading: Reading) -> Match | None:
        """The nearest entry, blank or not, however poor its fit."""
        if not self._answers or not reading.tokens:
            return None
        if (exact := self._entry_of.get(tuple(token.word for token in reading.tokens))) is not None:
            return Match(exact, 1.0)

        # An entry's centre is the better guide to a paraphrase, and its nearest question to a side issue.
        cosines = self._vectors @ reading.vector
        nearness = (np.maximum.reduceat(cosines, self._bounds[:-1]) + self._centres @ reading.vector) / 2
        entry = int(nearness.argmax())
        lead = nearness[entry] - np.delete(nearness, entry).max(initial=0)

        start, end = self._bounds[entry : entry + 2]
        is_asked = self._asks[start + cosines[start:end].argmax()]
        only_states = is_asked and not _is_question(reading.text, reading.tokens, reading.cues)
        doubt = (
            max(CLEAR_LEAD - lead, 0) + STATEMENT_COST * only_states + GOODS_COST * reading.act(*ABOUT_GOODS)
        )
        return Match(entry, float(nearness[entry] - doubt), not (only_states or _adds_a_wish(reading)))


def _is_question(text: str, tokens: Sequence[Token], cues: Sequence[Cue]) -> bool:
    """People often leave the question mark out, so the opening of each clause counts too."""
    openings = {0, *(index for index, token in enumerate(tokens) if token.pause)}
    # 'Don't share my details' asks nothing.
    openings -= {index - 1 for index, token in enumerate(tokens) if token.word == "not"}
    return (
        "?" in text
        or any(tokens[index].word in word_class("auxiliaries") | MODALS for index in openings)
        or any(
            cue.kind in ("asks", "procedure") or (cue.kind == "question" and cue.start < 3) for cue in cues
        )
    )


def _adds_a_wish(reading: Reading) -> bool:
    """As the first half of 'I'll take it, when will it arrive?' does."""
    return len(reading.clauses) > 1 and any(
        clause.act("accept", "need", "feedback") >= LIKELY and not clause.question_mark
        for clause in reading.clauses
    )


def _checked_questions(entries: Sequence[EntrySpec], document: Document) -> list[Words]:
    """The words of every question, in order. Each has to have some, and to lead to one answer only."""
    questions: list[Words] = []
    first: dict[Words, tuple[int, int | None]] = {}
    for index, entry in enumerate(entries):
        for position, text in enumerate(entry.ask):
            place, words = document.place("questions", index, "ask", position), words_of(text)
            if not words:
                raise BotError(place, f"the question {text!r} has no words")
            owner, line = first.setdefault(words, (index, place.line))
            if owner != index:
                raise BotError(place, f"{text!r} is also asked on line {line}; keep it under one answer")
            questions.append(words)
    return questions
