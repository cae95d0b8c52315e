"""The last resort: say so, rather than say something unrelated."""

from offscript.dialogue.acts import say
from offscript.dialogue.skill import Response
from offscript.language.reading import Reading


class Fallback:
    source = "fallback"

    def respond(self, reading: Reading) -> Response:
        is_english = any(not token.rare for token in reading.tokens)
        return Response(
            (say("off_topic" if is_english and reading.act.top == "other" else "not_understood"),)
        )
