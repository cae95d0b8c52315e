"""'Where were we?': the way back to a task after a digression."""

from collections.abc import Callable
from dataclasses import dataclass

from offscript.dialogue.responses import Response
from offscript.dialogue.skill import Context
from offscript.language.chat import Chat
from offscript.language.grammar import Grammar
from offscript.language.reading import Reading


@dataclass(frozen=True)
class Resuming:
    grammar: Grammar
    names_the_goods: Callable[[Reading], bool]
    source = "rule"

    def respond(self, reading: Reading, context: Context) -> list[Response]:
        # Straight after an offer, 'back' means the offer before it.
        if not (context.running and context.recent) or context.recent[-1].source in ("catalog", "plan"):
            return []
        chat = Chat.of(reading, self.grammar)
        if not chat.first("resume"):
            return []
        own = chat.besides("resume", "task", "padding", "shrug")
        is_all = not own or (len(own) == 1 and self.names_the_goods(reading))
        return [Response((), sure=True, resumes=True)] if is_all else []
