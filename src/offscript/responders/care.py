"""A caring, fixed reply to a message about suicide or self-harm."""

from offscript.dialogue.acts import say
from offscript.dialogue.responses import Response
from offscript.dialogue.skill import Context
from offscript.language.encoder import Encoder
from offscript.language.models import Models
from offscript.language.phrases import Phrases
from offscript.language.reading import Reading
from offscript.spec.documents import shipped


class Care:
    source = "rule"

    def __init__(self, encoder: Encoder, models: Models) -> None:
        self._cues = Phrases[bool]()
        for phrase in shipped("language/data/care_cues.yaml")["plain"].split(","):
            self._cues.add(phrase, True)

    def respond(self, reading: Reading, context: Context) -> list[Response]:
        if not any(self._cues.find(reading.tokens)):
            return []
        return [Response((say("care"),), leads_back=False, ends=True, sure=True)]
