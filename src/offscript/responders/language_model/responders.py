"""The two things that a language model is asked: what a message means, and what to say to it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from offscript.dialogue.acts import Call, say
from offscript.dialogue.proposals import Proposal
from offscript.dialogue.responses import Response
from offscript.dialogue.skill import Context
from offscript.language.encoder import Encoder
from offscript.language.quantities import find_quantities
from offscript.language.reading import Reading
from offscript.language.times import time_words
from offscript.language.tokens import is_capitalised, tokenize, words_of
from offscript.responders.claims import is_unhelpful
from offscript.responders.generation.masking import UNKNOWN, masked
from offscript.responders.language_model.endpoint import COMPLETE, Prompt
from offscript.responders.language_model.grounding import Ground, is_sayable
from offscript.spec.documents import shipped

TURNS = 4
MOST_HINTS = 12
# A restatement whose meaning is further than this from the message's is about something else.
AKIN = 0.25
HIDDEN = "[private]"
_PRIVATE = ("_email_", "_url_", "_phone_", UNKNOWN)


@dataclass(frozen=True)
class Briefing:
    """What the model is told of the bot."""

    name: str | None
    about: str
    examples: Sequence[str]
    """Of what users can ask for."""

    @property
    def hints(self) -> str:
        return "; ".join(self.examples[:MOST_HINTS])


@dataclass(frozen=True)
class SecondReader:
    """It only puts the message in other words. The skills hear those, so it can make no move of its own."""

    briefing: Briefing
    encoder: Encoder
    source = "generative"
    proposes = True

    def respond(self, reading: Reading, context: Context) -> list[Response]:
        words, last = _prompts(), context.recent[-1].reply if context.recent else ""
        system = [words["reading"]]
        system += [words["reading.hints"].format(examples=self.briefing.hints)] if self.briefing.hints else []
        system += [words["reading.context"].format(reply=_discreet(last, context))] if last else []
        shown = [
            turn
            for pair in words["reading.examples"]
            for turn in zip(("user", "assistant"), pair, strict=True)
        ]
        messages = [("system", "\n".join(system)), *shown, ("user", _discreet(reading.text, context))]
        text = _completed(Prompt(messages, 48), "reading", context).strip().partition("\n")[0].strip('"“” ')
        if not self._is_faithful(text, reading, [reading.text, last]):
            return []
        return [Response((say("generative.text", text=text),), proposal=Proposal(text))]

    def _is_faithful(self, text: str, reading: Reading, given: Sequence[str]) -> bool:
        if not is_sayable(text) or words_of(text) == words_of(reading.text):
            return False
        if any(words_of(text) == words_of(shown) for _, shown in _prompts()["reading.examples"]):
            return False
        said = {amount.value for one in reading.quantities for amount in one.amounts}
        tokens = [token for token in tokenize(text) if token.word != "one"]  # 'A cheaper one'.
        figures = {amount.value for one in find_quantities(tokens) for amount in one.amounts}
        names = {token.word for token in tokens if is_capitalised(token)} - {*time_words()}
        # The encoder cannot judge that of a message in another language.
        is_foreign = 2 * sum(token.rare for token in reading.tokens) >= len(reading.tokens)
        is_akin = is_foreign or float(self.encoder.encode(words_of(text)).vector @ reading.vector) >= AKIN
        return is_akin and figures <= said and names <= {*words_of(" ".join(given))}


@dataclass(frozen=True)
class Writer:
    briefing: Briefing
    encoder: Encoder
    source = "generative"
    proposes = False

    def respond(self, reading: Reading, context: Context) -> list[Response]:
        words, briefing, recent = _prompts(), self.briefing, context.recent[-TURNS:]
        system = [words["writing"].format(name=f" of {briefing.name}" if briefing.name else "")]
        system += [words["writing.facts"].format(about=briefing.about)] if briefing.about else []
        system += [words["writing.hints"].format(examples=briefing.hints)] if briefing.hints else []
        # A detail may have been typed otherwise than it was stored, so its whole message is kept back.
        said = [(HIDDEN if turn.private else turn.message, turn.reply) for turn in recent]
        turns = [one for exchange in said for one in zip(("user", "assistant"), exchange, strict=True)]
        messages = [(role, _discreet(text, context)) for role, text in (*turns, ("user", reading.text))]
        written = _completed(Prompt([("system", "\n".join(system)), *messages], 80), "writing", context)
        # The user's own words are no ground: 'is it 50 euros?' must not get 'yes, it is 50 euros'.
        own = [turn.reply for turn in recent if turn.source != self.source]
        text = Ground([briefing.name or "", briefing.about, *own], self.encoder).kept_of(written)
        if not text or _echoes(text, [reading.text, words["writing"], *(turn.reply for turn in recent[-1:])]):
            return []
        acts = (say("generative.text", text=text),)
        return [Response(acts, leads_back=not text.endswith("?"), is_unhelpful=is_unhelpful(text))]


def _prompts() -> Mapping[str, Any]:
    prompts: Mapping[str, Any] = shipped("responders/language_model/prompts.yaml")
    return prompts


def _completed(prompt: Prompt, purpose: str, context: Context) -> str:
    return context.result_of(Call(COMPLETE, f"{COMPLETE} {purpose}", prompt, only_reads=True)).value or ""


def _discreet(text: str, context: Context) -> str:
    """Without contact details, and without what the user has told of themselves or filled in."""
    private = {*context.visitor.told.values(), *(one for turn in context.recent for one in turn.private)}
    for piece in masked(text, private):
        text = text.replace(piece.written, HIDDEN) if piece.token in _PRIVATE else text
    return text


def _echoes(text: str, others: Sequence[str]) -> bool:
    return any(" ".join(words_of(text)) in " ".join(words_of(other)) for other in others)
