"""'Back in five' and 'where were we?': a break from a task, and the way back to it."""

from collections.abc import Callable
from dataclasses import dataclass

from offscript.dialogue.acts import say
from offscript.dialogue.responses import Response
from offscript.dialogue.skill import Context
from offscript.language.chat import Chat
from offscript.language.grammar import Grammar
from offscript.language.personal import says
from offscript.language.reading import Reading

# A longer message does more than take its leave.
LONGEST_EXCUSE = 10


@dataclass(frozen=True)
class Breaks:
    grammar: Grammar
    names_the_goods: Callable[[Reading], bool]
    source = "rule"

    def respond(self, reading: Reading, context: Context) -> list[Response]:
        if not context.recent:
            return []
        if len(reading.tokens) <= LONGEST_EXCUSE and says(reading, "steps away"):
            return [Response((say("away"),), leads_back=False, sure=True, interrupts=True)]
        # Straight after an offer, 'back' means the offer before it.
        if not context.running or context.recent[-1].source in ("catalog", "plan"):
            return []
        chat = Chat.of(reading, self.grammar)
        own = chat.besides("resume", "recall", "task", "padding", "shrug")
        is_for_the_goods = len(own) == 1 and self.names_the_goods(reading)
        resumes = chat.first("resume", "recall") if is_for_the_goods else not own and chat.first("resume")
        return [Response((), sure=True, resumes=True)] if resumes else []
