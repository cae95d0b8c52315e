"""A call as the request that Rasa would have made."""

from typing import Any

from offscript.runtime.action_server.domain import REQUESTED_SLOT, Domain
from offscript.runtime.rasa_parse import RASA_VERSION, rasa_parse
from offscript.runtime.senders import channel_of, sender_of
from offscript.skills.deeds.calls import Answers

LISTEN = "action_listen"


def request_for(action: str, answers: Answers, domain: Domain) -> dict[str, Any]:
    sender, channel, at = (
        sender_of(answers.conversation),
        channel_of(answers.conversation),
        answers.at.timestamp(),
    )
    form, slots = domain.form_for(answers.running), _slots(answers, domain)
    about = {"text": answers.text, "message_id": answers.reference, "metadata": dict(answers.metadata)}
    message = {**rasa_parse(answers.text, answers.parse), **about}
    events: list[dict[str, Any]] = [
        *([{"event": "active_loop", "name": form}] if form else []),
        {"event": "action", "name": LISTEN},
        {"event": "user", "parse_data": message, "input_channel": channel, **about},
        # A validation action takes the slot events at the very end as the values to validate.
        *(
            {"event": "slot", "name": slot, "value": slots.get(slot)}
            for slot in map(domain.slot_for, answers.changed)
        ),
    ]
    tracker = {
        "sender_id": sender,
        "slots": slots,
        "latest_message": message,
        "latest_event_time": at,
        "latest_input_channel": channel,
        "latest_action_name": LISTEN,
        "latest_action": {"action_name": LISTEN},
        "followup_action": None,
        "paused": False,
        "active_loop": {"name": form} if form else {},
        "events": [event | {"timestamp": at} for event in events],
    }
    return {
        "next_action": action,
        "sender_id": sender,
        "version": RASA_VERSION,
        "domain": domain.content,
        "tracker": tracker,
    }


def _slots(answers: Answers, domain: Domain) -> dict[str, Any]:
    """The variables, and those of the plan's answers that have none."""
    held = {domain.slot_for(step): value for step, value in answers.slots.items()} | answers.variables
    slots = {slot: domain.as_held(slot, value) for slot, value in held.items()}
    return slots | {REQUESTED_SLOT: domain.slot_for(answers.asking) if answers.asking else None}
