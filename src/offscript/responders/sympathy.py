"""Good news is cheered. Bad news gets sympathy, and what follows it gets a listener and no jokes."""

from dataclasses import dataclass

from offscript.dialogue.acts import say
from offscript.dialogue.responses import Response
from offscript.dialogue.skill import Context
from offscript.language.chat import Chat
from offscript.language.grammar import Grammar
from offscript.language.personal import says
from offscript.language.reading import SURE, Reading
from offscript.language.verdicts import is_an_answer, verdict

# Beyond so many words, a message that opens with yes or no has something of its own to say.
LONGEST_ASSENT = 4


@dataclass(frozen=True)
class Sympathy:
    grammar: Grammar
    source = "rule"

    def respond(self, reading: Reading, context: Context) -> list[Response]:
        last = context.recent[-1] if context.recent else None
        is_listening = last is not None and last.is_grave
        if reading.troubles and not is_listening:
            kind = reading.troubles[0].kind
            if kind == "worry" and _is_shopping(reading, context):
                return []
            question = (say("sympathy.ask", kind=kind),)
            return [Response((say(f"sympathy.{kind}"),), sure=True, question=question, is_grave=True)]
        if says(reading, "rejoices") and is_an_answer(reading) and not _is_shopping(reading, context):
            return [Response((say("sympathy.joy"),), sure=True, question=(say("sympathy.ask.joy"),))]
        if last is None or not (is_listening and is_an_answer(reading)):
            return []
        chat, is_brief = Chat.of(reading, self.grammar), len(reading.tokens) <= LONGEST_ASSENT
        said = verdict(reading) if is_brief else None
        if said and last.reply.endswith("?") and not reading.has("thanks"):
            return [Response((say("sympathy.go_on"),), leads_back=False, is_grave=True)]
        if said is not None or chat.is_only("shrug") or (is_brief and reading.has("thanks")):
            return [Response((say("sympathy.leave"),), question=(say("sympathy.ask.next"),))]
        has_moved_on = max(reading.topics.values(), default=0) >= SURE and not (
            chat.first("them") or reading.sentiment.top == "negative"
        )
        if has_moved_on and not reading.troubles:
            return []
        heard = say("sympathy.heard", is_sad=bool(reading.troubles) or reading.sentiment.top == "negative")
        return [Response((heard,), leads_back=False, sure=bool(reading.troubles), is_grave=True)]


def _is_shopping(reading: Reading, context: Context) -> bool:
    """Then 'I am worried about the battery' and 'I got a new job' are reasons for a choice."""
    is_at_it = any(turn.source in ("catalog", "plan") for turn in context.recent[-2:])
    return is_at_it or reading.has("want", "request", "buy")
