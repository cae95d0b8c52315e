"""Fixed replies to greetings, thanks and the like."""

from dataclasses import dataclass

from offscript.dialogue.acts import say
from offscript.dialogue.responses import Response
from offscript.dialogue.skill import Context
from offscript.language.personal import says
from offscript.language.reading import Reading

THRESHOLD = 0.35

# Each act that has a reply of its own name, and whether the task is taken up again after it.
LEADS_BACK = {"greet": True, "help": True, "service": True, "nod": True, "thank": False, "goodbye": False}


@dataclass(frozen=True)
class Rules:
    sells: bool
    """Whether the bot has a catalog, which changes what it says of itself."""
    source = "rule"

    def respond(self, reading: Reading, context: Context) -> list[Response]:
        if not reading.tokens or (act := _act_of(reading)) is None:
            return []
        return [Response((say(act, sells=self.sells),), LEADS_BACK[act], ends=act == "goodbye")]


def _act_of(reading: Reading) -> str | None:
    if reading.has("farewell") or says(reading, "takes leave"):
        return "goodbye"
    if (top := reading.act.top) in LEADS_BACK and reading.act(top) >= THRESHOLD:
        return top
    if not reading.is_only("thanks", "yes", "ok", "approval", "courtesy"):
        return None
    return "thank" if reading.has("thanks") else "nod" if reading.has("yes", "ok", "approval") else None
