"""How the `sender` of Rasa's REST channel becomes a conversation, and what an action is told of it."""

import re

MAX_SENDER_LENGTH = 150
"""It leaves room in an id for what is put before it."""

_REST = "rest-"
_OF_A_BROWSER = r"web-[0-9a-f]{32}\."
_OF_TELEGRAM = r"telegram-\d+$"


def conversation_of(sender: str, browser: str | None) -> str:
    """A client chooses its sender, so that never names a conversation of another channel or browser."""
    return f"{browser}.{_REST}{sender}" if browser else f"{_REST}{sender}"


def sender_of(conversation: str) -> str:
    """As the API token's holder gave it, unless an action would then take it for another channel's user."""
    sender = conversation.removeprefix(_REST)
    return conversation if re.match(f"{_OF_A_BROWSER}|{_OF_TELEGRAM}", sender) else sender


def channel_of(conversation: str) -> str:
    if re.match(f"({_OF_A_BROWSER})?{_REST}", conversation):
        return "rest"
    return "telegram" if re.match(_OF_TELEGRAM, conversation) else "offscript"
