"""The last resort: say so, rather than say something unrelated."""

from dataclasses import dataclass

from offscript.dialogue.acts import say
from offscript.dialogue.responses import Response
from offscript.dialogue.skill import Context
from offscript.language.reading import SURE, Reading

_OF_OWN_NEWS = ("i", "my", "we", "our", "he", "his", "she", "her", "they")


@dataclass(frozen=True)
class Fallback:
    chats: bool
    """Whether the bot makes small talk, so that nothing is outside its business."""
    host: str | None
    source = "fallback"

    def respond(self, reading: Reading, context: Context) -> list[Response]:
        return [Response((say(self._apology(reading, context)),))]

    def _apology(self, reading: Reading, context: Context) -> str:
        if all(token.rare for token in reading.tokens):
            return "not_understood"
        is_a_sentence, is_off_topic = len(reading.tokens) > 2, reading.act.top == "other"
        is_a_question = is_a_sentence and any(map(reading.asks, reading.clauses))
        is_at_a_task = any(name != self.host for name in context.running)
        if self.chats and (is_off_topic or (is_a_sentence and not is_at_a_task)):
            if is_off_topic and not is_a_question and reading.sentiment("negative") >= SURE:
                return "chat.sorry"
            # News of the user's own day wants a listener, and no expert.
            is_own_news = reading.word(0) in _OF_OWN_NEWS and not reading.has("want", "request")
            return "chat.nod.neutral" if is_own_news and not is_a_question else "chat.unknown"
        return "off_topic" if is_off_topic else "cannot_answer" if is_a_question else "not_understood"
