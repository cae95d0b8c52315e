"""Fixed replies to greetings, thanks and the like."""

from dataclasses import dataclass

from offscript.dialogue.acts import say
from offscript.dialogue.skill import Response
from offscript.language.reading import Reading

THRESHOLD = 0.35

# Each act that has a reply of its own name, and whether the task is taken up again after it.
LEADS_BACK = {"greet": True, "help": True, "service": True, "thank": False, "goodbye": False}


@dataclass(frozen=True)
class Rules:
    sells: bool
    """Whether the bot has a catalog, which changes what it says of itself."""
    source = "rule"

    def respond(self, reading: Reading) -> Response | None:
        act = "goodbye" if reading.has("farewell") else reading.act.top
        is_clear = reading.has("farewell") or reading.act(act) >= THRESHOLD
        if not reading.tokens or act not in LEADS_BACK or not is_clear:
            return None
        return Response((say(act, sells=self.sells),), LEADS_BACK[act], ends=act == "goodbye")
