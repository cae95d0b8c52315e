"""Intent templates and the backstory: the author's fixed replies (RubyStar, sections 3.1 and 3.8.1)."""

import re
from collections.abc import Collection, Sequence

import numpy as np

from offscript.dialogue.acts import Act, say
from offscript.dialogue.history import unsaid
from offscript.dialogue.responses import Response
from offscript.dialogue.skill import Context
from offscript.errors import BotError
from offscript.language.chat import Chat
from offscript.language.encoder import Encoder
from offscript.language.grammar import Grammar
from offscript.language.models import Model, Models
from offscript.language.personal import says
from offscript.language.reading import CONFIDENT, SURE, Reading, Vectors
from offscript.language.spelling import Wordlist
from offscript.language.tokens import stem, words_of
from offscript.spec.documents import Document, suggest
from offscript.spec.talk import ReplySpec, TalkSpec

ANSWER_FROM, SURE_FROM = 0.62, 0.8
# The encoder puts 'do you like cats?' beside 'do you like dogs?', so a word of the message's own costs this.
STRANGE_WORD = 0.16
# And 'how old is it?' beside 'how old are you?'; 'I am not sad' beside 'I am sad'.
OTHER_PERSON = OTHER_SIGN = 0.25

# An entry with so many texts has jokes or riddles, and not just other wordings.
STOCK = 4

_PERSONS = ({"you", "your", "yours", "yourself"}, {"i", "my", "me", "myself"})

Words = tuple[str, ...]
Match = tuple[ReplySpec | None, float]


class Talk:
    def __init__(
        self, source: str, replies: Sequence[ReplySpec], vectors: Vectors, encoder: Encoder, grammar: Grammar
    ) -> None:
        """`vectors` has a row for each message, in order."""
        self.source = source
        self._replies = replies
        self._examples = [(words_of(text), reply) for reply in replies for text in reply.to]
        self._vectors = vectors
        self._encoder = encoder
        self._grammar = grammar
        self.wordlist = Wordlist(word for words, _ in self._examples for word in words)

    @classmethod
    def load(
        cls,
        source: str,
        documents: Sequence[Document],
        intents: Collection[str],
        encoder: Encoder,
        grammar: Grammar,
        models: Models,
    ) -> "Talk":
        replies = [reply for document in documents for reply in _checked(document, intents)]
        examples = [words_of(text) for reply in replies for text in reply.to]
        name, inputs = f"talk.{source}", [encoder.hash, examples]
        if (model := models.load(name, inputs)) is None:
            vectors = encoder.encode_all(examples, specials=True)
            model = Model({"vectors": vectors}, {"examples": [*map(" ".join, examples)]})
            models.save(name, inputs, model)
        return cls(source, replies, model.arrays["vectors"], encoder, grammar)

    def respond(self, reading: Reading, context: Context) -> list[Response]:
        chat = Chat.of(reading, self._grammar)
        if chat.is_only("again") and (another := self._another(context)):
            return [Response(another, sure=True)]
        is_turned_back = chat.is_only("and_you")
        reply, fit = self._for_the_same_question(context) if is_turned_back else self.match(reading)
        if reply is None or fit < ANSWER_FROM:
            return []
        acts, question = _unsaid(reply.say, context), _unsaid(reply.ask, context)
        # A remark may be the answer to a skill's question, however well it fits.
        is_on_a_topic = chat.first("opinion") and max(reading.topics.values(), default=0) >= SURE
        asks = any(map(reading.asks, reading.clauses)) and not is_turned_back
        is_sure = asks and (fit >= SURE_FROM or bool(is_on_a_topic))
        return [Response(acts, sure=is_sure, score=fit, question=question)]

    def match(self, reading: Reading) -> Match:
        """The nearest reply, and a cosine less what speaks against it."""
        if by_intent := next((one for one in self._replies if reading.parse.is_one_of(one.intent)), None):
            return by_intent, max(reading.parse.confidence, ANSWER_FROM)
        words = tuple(token.word for token in reading.tokens)
        reply, fit = self._nearest(words, reading.vector)
        # 'What year did it come out?' is not 'what year is it?', nor is 'night!' a 'good evening'.
        points = any(one.is_pronoun and one.confidence >= CONFIDENT for one in reading.mentions)
        is_word_for_word = reply is not None and words in map(words_of, reply.to)
        return (reply, fit) if is_word_for_word or not (points or says(reading, "takes leave")) else (None, 0)

    def _another(self, context: Context) -> tuple[Act, ...]:
        """A further text of the entry that has just answered, if it has a stock of them."""
        last = context.recent[-1].reply if context.recent else ""
        stocks = (one.say for one in self._replies if len(one.say) >= STOCK)
        return _unsaid(next((own for own in stocks if any(text in last for text in own)), ()), context)

    def _for_the_same_question(self, context: Context) -> Match:
        """'And yours?' asks the assistant what it has just asked."""
        last = context.recent[-1].reply if context.recent else ""
        if not last.endswith("?"):
            return None, 0
        words = words_of(re.split(r"[.!?] ", last)[-1])
        return self._nearest(words, self._encoder.encode(words).vector)

    def _nearest(self, words: Words, vector: Vectors) -> Match:
        if not (self._examples and words):
            return None, 0
        cosines = self._vectors @ vector
        fits = [
            (self._examples[place][1], float(cosines[place]) - self._doubt(words, *self._examples[place]))
            for place in np.argsort(-cosines, kind="stable")[:5]
            if cosines[place] >= ANSWER_FROM
        ]
        return max(fits, key=lambda fit: fit[1], default=(None, 0))

    def _doubt(self, said: Words, example: Words, reply: ReplySpec) -> float:
        known = {stem(word) for text in reply.to for word in words_of(text)}
        strange = sum(word not in self._grammar.plain and stem(word) not in known for word in said)
        # 'Why that one?' has nothing of its own, and lacks all that 'why that name?' is about.
        if self._grammar.plain.issuperset(said):
            strange = 2 * bool({*example} - {*said} - self._grammar.glue)
        is_of_another = any(person & {*example} for person in _PERSONS) and not any(
            person & {*example} and person & {*said} for person in _PERSONS
        )
        is_reversed = ("not" in said) != ("not" in example)
        return STRANGE_WORD * min(strange, 2) + OTHER_PERSON * is_of_another + OTHER_SIGN * is_reversed


def _unsaid(texts: Sequence[str], context: Context) -> tuple[Act, ...]:
    return (say("talk.text", text=context.rng.choice(unsaid(texts, context.recent))),) if texts else ()


def _checked(document: Document, intents: Collection[str]) -> Sequence[ReplySpec]:
    replies, lines = document.parse(TalkSpec).replies, dict[Words, tuple[int, int | None]]()
    for index, reply in enumerate(replies):
        for name in (name for name in reply.intent if name not in intents):
            cause = f"no intent is called {name!r}; {suggest(name, sorted(intents))}"
            raise BotError(document.place("replies", index, "intent"), cause)
        for position, text in enumerate(reply.to):
            place = document.place("replies", index, "to", position)
            if not (words := words_of(text)):
                raise BotError(place, f"{text!r} has no words")
            owner, line = lines.setdefault(words, (index, place.line))
            if owner != index:
                raise BotError(place, f"{text!r} also stands on line {line}; keep it under one reply")
    return replies
