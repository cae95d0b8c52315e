"""Custom actions that run on a rasa-sdk action server, as if they were functions of `actions.py`."""

from collections.abc import Callable

from offscript.skills.deeds.calls import Answers, Result
from offscript.spec.folder import BotFolder


def remote_actions(folder: BotFolder) -> dict[str, Callable[[Answers], Result]]:
    return {}
