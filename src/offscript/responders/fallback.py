"""The last resort: say so, rather than say something unrelated."""

from dataclasses import dataclass

from offscript.dialogue.acts import say
from offscript.dialogue.responses import Response
from offscript.dialogue.skill import Context
from offscript.language.reading import Reading


@dataclass(frozen=True)
class Fallback:
    chats: bool
    """Whether the bot makes small talk, so that nothing is outside its business."""
    source = "fallback"

    def respond(self, reading: Reading, context: Context) -> list[Response]:
        is_english = any(not token.rare for token in reading.tokens)
        if is_english and reading.act.top == "other":
            return [Response((say("chat.unknown" if self.chats else "off_topic"),))]
        is_a_question = is_english and len(reading.tokens) > 2 and any(map(reading.asks, reading.clauses))
        return [Response((say("cannot_answer" if is_a_question else "not_understood"),))]
