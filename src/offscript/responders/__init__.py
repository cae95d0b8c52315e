"""What answers when no skill does, in order of priority."""

from offscript.dialogue.skill import Responder
from offscript.responders.fallback import Fallback
from offscript.responders.rules import Rules

RESPONDERS: tuple[Responder, ...] = (Rules(), Fallback())
