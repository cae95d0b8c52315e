"""Fixed replies to greetings, thanks and the like."""

from offscript.dialogue.acts import say
from offscript.dialogue.skill import Response
from offscript.language.reading import Reading

THRESHOLD = 0.35

# Each act that has a reply of its own name, and whether the task is taken up again after it.
LEADS_BACK = {"greet": True, "help": True, "service": True, "person": True, "thank": False, "goodbye": False}


class Rules:
    source = "rule"

    def respond(self, reading: Reading) -> Response | None:
        if reading.has("farewell"):
            return Response((say("goodbye"),), LEADS_BACK["goodbye"])
        act = reading.act.top
        if not reading.tokens or act not in LEADS_BACK or reading.act(act) < THRESHOLD:
            return None
        return Response((say(act),), LEADS_BACK[act])
