"""What answers when no skill does."""

from offscript.dialogue.responses import Responder
from offscript.responders.fallback import Fallback
from offscript.responders.rules import Rules


def responders(*, sells: bool) -> tuple[Responder, ...]:
    """In order of priority."""
    return Rules(sells), Fallback()
