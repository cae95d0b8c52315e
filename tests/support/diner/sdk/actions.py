"""The diner's custom actions. They run in rasa-sdk's environment."""

from rasa_sdk import Action, FormValidationAction
from rasa_sdk.events import (
    ActiveLoop,
    AllSlotsReset,
    ConversationPaused,
    FollowupAction,
    Restarted,
    SlotSet,
    UserUtteranceReverted,
)
from rasa_sdk.interfaces import ActionExecutionRejection


class Stock(Action):
    def name(self):
        return "action_stock"

    def run(self, dispatcher, tracker, domain):
        dish = next(tracker.get_latest_entity_values("dish"))
        buttons = [{"title": "Book", "payload": "/book"}, {"title": "Menu", "url": "https://diner.example/"}]
        dispatcher.utter_message(text=f"Four of {dish} left.", buttons=buttons)
        dispatcher.utter_message(image="https://diner.example/soup.png")
        dispatcher.utter_message(json_message={"left": 4}, elements=[{"title": dish}])
        return [SlotSet("stock", 4)]


class Special(Action):
    def name(self):
        return "action_special"

    def run(self, dispatcher, tracker, domain):
        buttons = [{"title": "Book", "payload": "/book"}]
        dispatcher.utter_message(response="utter_special", special="{{ 6 * 7 }} pie", buttons=buttons)
        return [FollowupAction("utter_more")]


class Tell(Action):
    def name(self):
        return "action_tell"

    def run(self, dispatcher, tracker, domain):
        told = {
            "sender": tracker.sender_id,
            "slots": tracker.current_slot_values(),
            "intent": tracker.get_intent_of_latest_message(),
            "said": tracker.get_last_event_for("user")["text"],
            "metadata": tracker.latest_message["metadata"],
            "channel": tracker.get_latest_input_channel(),
            "form": tracker.active_loop_name,
            "to_validate": tracker.slots_to_validate(),
            "forms": list(domain["forms"]),
        }
        dispatcher.utter_message(json_message=told)
        return []


class Play(Action):
    """Gives the events that the message names."""

    def name(self):
        return "action_play"

    def run(self, dispatcher, tracker, domain):
        events = {
            "set": SlotSet("stock", 9),
            "reset": AllSlotsReset(),
            "restart": Restarted(),
            "start": ActiveLoop("table_form"),
            "follow": FollowupAction("table_form"),
            "stop": ActiveLoop(None),
            "deactivate": FollowupAction("action_deactivate_loop"),
            "again": FollowupAction("action_restart"),
            "listen": FollowupAction("action_listen"),
            "back": FollowupAction("action_back"),
            "rewind": UserUtteranceReverted(),
            "pause": ConversationPaused(),
        }
        names = list(tracker.get_latest_entity_values("event"))
        if "reject" in names:
            raise ActionExecutionRejection(self.name(), "a private matter")
        return [events[name] for name in names]


class AskSeat(Action):
    def name(self):
        return "action_ask_seat"

    def run(self, dispatcher, tracker, domain):
        wanted, party = tracker.get_slot("requested_slot"), tracker.get_slot("party-size")
        dispatcher.utter_message(text=f"Which {wanted} for {party}?")
        return []


class ValidateTable(FormValidationAction):
    def name(self):
        return "validate_table_form"

    async def required_slots(self, domain_slots, dispatcher, tracker, domain):
        """One who comes alone sits at the bar, and a large party leaves a deposit."""
        party = tracker.get_slot("party-size")
        if party == "1":
            return [slot for slot in domain_slots if slot != "seat"]
        return [*domain_slots, "deposit"] if party and int(party) > 6 else domain_slots

    def validate_dish(self, value, dispatcher, tracker, domain):
        dispatcher.utter_message(text=f"Checking {value}.")
        if value.lower() not in ("soup", "pie"):
            dispatcher.utter_message(response="utter_no_dish")
            return {"dish": None}
        return {"dish": value.upper()}

    def validate_party_size(self, value, dispatcher, tracker, domain):
        dispatcher.utter_message(text=f"Checking {value!r} for {tracker.get_slot('requested_slot')}.")
        return {"party-size": value if value.isdigit() else None}
