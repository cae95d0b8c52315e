"""Custom actions that run on a rasa-sdk action server, as if they were functions of `actions.py`."""

from collections.abc import Callable
from functools import partial

from offscript.runtime.action_server.domain import Domain
from offscript.runtime.action_server.endpoint import Endpoint
from offscript.runtime.action_server.events import result_of
from offscript.runtime.action_server.tracker import request_for
from offscript.skills.deeds.calls import Answers, Result
from offscript.spec.folder import BotFolder


def remote_actions(folder: BotFolder) -> dict[str, Callable[[Answers], Result]]:
    if (spec := folder.spec.action_server) is None:
        return {}
    endpoint, domain = Endpoint(str(spec.url), folder.spec.action_timeout), Domain.of(folder, spec)

    def run(action: str, answers: Answers) -> Result:
        return result_of(endpoint.post(request_for(action, answers, domain)), action, answers, domain)

    return {action: partial(run, action) for action in spec.actions}
