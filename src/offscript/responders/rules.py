"""Fixed replies to greetings, thanks and the like."""

from dataclasses import dataclass

from offscript.dialogue.acts import say
from offscript.dialogue.responses import Response
from offscript.dialogue.skill import Context
from offscript.language.personal import says
from offscript.language.reading import Reading

THRESHOLD = 0.35

# Each act that has a reply of its own name, and whether the task is taken up again after it.
LEADS_BACK = {"greet": True, "help": True, "nod": True, "thank": False, "goodbye": False}


@dataclass(frozen=True)
class Rules:
    sells: bool
    """Whether the bot has a catalog, which changes what it says of itself."""
    source = "rule"

    def respond(self, reading: Reading, context: Context) -> list[Response]:
        if not reading.tokens or (act := _act_of(reading)) is None:
            return []
        return [Response((say(act, sells=self.sells),), LEADS_BACK[act], ends=act == "goodbye")]


@dataclass(frozen=True)
class Refusal:
    """For a question about the business that neither the FAQ nor a document has answered."""

    sells: bool
    source = "rule"

    def respond(self, reading: Reading, context: Context) -> list[Response]:
        is_of_service = reading.act.top == "service" and reading.act("service") >= THRESHOLD
        return [Response((say("service", sells=self.sells),))] if reading.tokens and is_of_service else []


def _act_of(reading: Reading) -> str | None:
    if reading.has("farewell") or says(reading, "takes leave"):
        return "goodbye"
    if (top := reading.act.top) in LEADS_BACK and reading.act(top) >= THRESHOLD:
        return top
    if not reading.is_only("thanks", "yes", "ok", "approval", "courtesy"):
        return None
    return "thank" if reading.has("thanks") else "nod" if reading.has("yes", "ok", "approval") else None
