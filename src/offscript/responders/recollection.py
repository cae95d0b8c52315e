"""Replies of an assistant that has been listening, as the one in RubyStar's Table 2 has not."""

from collections.abc import Mapping
from dataclasses import dataclass

from offscript.dialogue.acts import Act, say
from offscript.dialogue.responses import Response
from offscript.dialogue.skill import Context
from offscript.dialogue.visitor import acknowledgement, fact
from offscript.language.chat import Chat
from offscript.language.grammar import Grammar
from offscript.language.personal import asked_in, says
from offscript.language.reading import LIKELY, Reading
from offscript.language.tokens import words_of

MOST_LISTED = 6


@dataclass(frozen=True)
class Recollection:
    grammar: Grammar
    source = "rule"

    def respond(self, reading: Reading, context: Context) -> list[Response]:
        known = context.visitor.told
        if says(reading, "asks to forget"):
            return [Response((say("visitor.forgotten"),), sure=True, forgets=True)]
        if recalled := _recalled(reading, known):
            return [Response(recalled, sure=True)]
        # The daughter of 'I want a phone, her name is Emma' is remembered, but is not the point.
        is_a_wish = reading.has("want") and reading.act("need", "browse") >= LIKELY
        if not is_a_wish and (noted := acknowledgement(reading.told, context.recent)):
            names = [value for key, value in reading.told.items() if key.endswith(" name")]
            is_new = noted[0].name == "visitor.named"
            return [
                Response(
                    noted, question=tuple(say("visitor.ask.companion", name=one) for one in names[:is_new])
                )
            ]
        # In a task, it is for its skill to put things right.
        is_chatting = bool(context.recent) and context.recent[-1].source not in ("catalog", "plan")
        if is_chatting and Chat.of(reading, self.grammar).first("missed"):
            return [Response((say("chat.missed"),), leads_back=False, sure=not context.asking)]
        return []


def _recalled(reading: Reading, known: Mapping[str, str]) -> tuple[Act, ...]:
    if keys := [key for key in asked_in(reading) if key not in reading.told]:
        keys = [f"{known.get('pet', 'pet')} name" if key == "pet name" else key for key in keys]
        facts = tuple(fact(key, known[key]) for key in keys if key in known)
        return (say("visitor.recalled", facts=facts) if facts else say("visitor.untold"),)
    if says(reading, "asks for all") and any(map(reading.asks, reading.clauses)):
        facts = tuple(fact(key, value) for key, value in known.items())[-MOST_LISTED:]
        return (say("visitor.recalled", facts=facts) if facts else say("visitor.stranger"),)
    words = tuple(token.word for token in reading.tokens)
    for key, name in known.items():
        question = ("who", "is", *words_of(name))
        if key.endswith(" name") and words[-len(question) :] == question:
            return (say("visitor.whose", name=name, companion=key.removesuffix(" name")),)
    return ()
