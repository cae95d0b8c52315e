"""An action's answer as a Result: its events, played in order."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import JsonValue

from offscript.runtime.action_server.domain import REQUESTED_SLOT, Domain
from offscript.runtime.action_server.endpoint import Answer
from offscript.runtime.action_server.tracker import LISTEN
from offscript.runtime.action_server.utterances import said_by
from offscript.skills.deeds.calls import Answers, Result
from offscript.skills.deeds.repertoire import CANCEL, END, RESTART

_DEFAULT_ACTIONS = (
    "action_back",
    "action_default_ask_affirmation",
    "action_default_ask_rephrase",
    "action_default_fallback",
    "action_extract_slots",
    "action_revert_fallback_events",
    "action_session_start",
    "action_two_stage_fallback",
    "action_unlikely_intent",
)
"""Those of Rasa's own that nothing here stands for."""

log = logging.getLogger("offscript")


@dataclass
class _Played:
    """What the events so far come to. As in Rasa, a later one overrules an earlier."""

    variables: dict[str, JsonValue] = field(default_factory=dict)
    requested: str | None = None
    restarts: bool = False
    cancels: bool = False
    form: str | None = None
    followup: str | None = None


def result_of(answer: Answer, action: str, answers: Answers, domain: Domain) -> Result:
    played, ignored = _Played(), list[str]()
    utterances: list[Mapping[str, Any]] = [*(answer.responses or ())]
    for event in answer.events or ():
        match event:
            case {"event": "slot", "name": str(name)} if name == REQUESTED_SLOT:
                played.requested = str(event.get("value") or "")
            case {"event": "slot", "name": str(name)}:
                played.variables[name] = event.get("value")
            case {"event": "reset_slots"}:
                played.variables = dict(domain.defaults)
            case {"event": "restart"}:
                played = _Played(restarts=True)
            case {"event": "active_loop" | "form", "name": str(name)}:
                played.form = name
            case {"event": "active_loop" | "form"}:
                played.cancels, played.form = True, None
            case {"event": "followup", "name": str(name)} if name in _DEFAULT_ACTIONS:
                if name in domain.actions:
                    played.followup = name
                else:
                    ignored.append(f"followup {name}")
            case {"event": "followup", "name": str(name)}:
                played.followup = name
            case {"event": "bot"}:
                data = event.get("data")
                utterances.append((data if isinstance(data, dict) else {}) | {"text": event.get("text")})
            case _:
                ignored.append(str(event.get("event"))[:40])
    if ignored:
        kinds = ", ".join(list(dict.fromkeys(ignored))[:10])
        log.warning("%s gave events that have no counterpart here, and are ignored: %s", action, kinds)
    is_validation = bool(answers.changed) or action.startswith("validate_")
    return Result(
        [part for utterance in utterances for part in said_by(utterance)],
        played.variables,
        _deeds(played, action, answers, domain),
        played.requested if is_validation else None,
    )


def _deeds(played: _Played, action: str, answers: Answers, domain: Domain) -> list[str]:
    """A plan and the end of the turn come last, since nothing is done after either."""
    followup, cancels = played.followup, played.cancels or played.followup == "action_deactivate_loop"
    if followup == "action_restart" and (followup == action or followup not in domain.actions):
        # It comes after all the events, so no slot outlives it.
        played.variables.clear()
        return [RESTART]
    deeds = [RESTART] if played.restarts else [CANCEL] if cancels and answers.running else []
    # A form that is calling its own action is active already.
    active = domain.form_for(answers.running) if answers.plan == answers.running and not deeds else None
    named = (
        name for name in (followup, played.form) if name not in (LISTEN, "action_deactivate_loop", active)
    )
    return [*deeds, *dict.fromkeys(filter(None, named)), *([END] if followup == LISTEN else [])]
