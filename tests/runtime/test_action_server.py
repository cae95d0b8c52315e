"""Against a real rasa-sdk server, which runs the actions in support/diner/sdk."""

import json

import pytest


@pytest.fixture(scope="module")
def bot(diner, action_server, open_bot):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OFFSCRIPT_ACTION_SERVER", action_server(diner / "sdk").url)
        return open_bot(diner)


def _play(*events):
    return f"/play{json.dumps({'event': events})}"


def _told(chat):
    return chat.says("/tell").parts[0]["custom"]


def test_an_action_utters_and_sets_a_slot(bot, talk):
    chat = talk(bot, "is there any soup left")
    buttons = [
        {"label": "Book", "say": "/book", "url": None},
        {"label": "Menu", "say": None, "url": "https://diner.example/"},
    ]
    assert chat.parts == [
        {"text": "Four of soup left.", "buttons": buttons},
        {"image": "https://diner.example/soup.png"},
        {"custom": {"left": 4}},
        {"custom": {"elements": [{"title": "soup"}]}},
    ]
    assert _told(chat)["slots"].items() >= {"stock": 4, "dish": "soup"}.items()


def test_a_named_response_is_filled_and_a_followup_comes_after(bot, talk):
    special, more = talk(bot, "/special").parts
    assert special["text"] == "Today we have {{ 6 * 7 }} pie, and 0 of the rest."
    assert [button["say"] for button in special["buttons"]] == ["/book"]
    assert more == {"text": "Anything else?"}


def test_the_tracker_answers_as_in_rasa(bot, talk):
    chat = talk(bot, "book a table", "soup", "4")
    slots = {"dish": "SOUP", "party-size": "4", "seat": None, "deposit": None, "stock": 0}
    told = _told(chat)
    assert told.pop("slots").items() >= slots.items()
    assert told == {
        "sender": chat.conversation,
        "intent": "tell",
        "said": "/tell",
        "metadata": {},
        "channel": "offscript",
        "form": "table_form",
        "to_validate": {},
        "forms": ["table_form"],
    }


def test_a_form_validates_each_new_value_once(bot, talk):
    chat = talk(bot, "book a table", "stew")
    assert chat.text.startswith("Checking stew.\nThat is not on the menu.") and chat.asking == "dish"
    assert chat.says("soup").slots == {"dish": "SOUP"}
    lines = chat.says("four of us").text.splitlines()
    assert [line for line in lines if "Checking" in line] == ["Checking '4' for party-size."]
    assert lines[-1] == "Which seat for 4?"
    assert chat.says("window").text.endswith("Booked: SOUP, 4, window, .")


def test_required_slots_can_drop_a_slot_or_add_one(bot, talk):
    assert "Booked: PIE, 1, , ." in talk(bot, "book a table", "pie", "1").text
    large = talk(bot, "book a table", "pie", "8", "window")
    assert large.text.endswith("Who pays the deposit?")
    assert "Booked: PIE, 8, window, Ada." in large.says("Ada").text


@pytest.mark.parametrize(
    ("events", "stock", "dish"),
    [
        (["set"], 9, "soup"),
        (["set", "reset"], 0, None),
        (["reset", "set"], 9, None),
        (["set", "restart"], 0, None),
        (["restart", "set"], 9, None),
        (["again", "set"], 0, None),
    ],
)
def test_events_count_in_their_order(bot, talk, events, stock, dish):
    slots = _told(talk(bot, "is there any soup left", _play(*events)))["slots"]
    assert (slots["stock"], slots["dish"]) == (stock, dish)


@pytest.mark.parametrize("events", [["start"], ["follow"], ["start", "follow"], ["start", "listen"]])
def test_an_action_starts_a_form(bot, talk, events):
    chat = talk(bot, _play(*events))
    assert (chat.focus, chat.asking) == ("table_form", "dish") and chat.text.count("Which dish?") == 1


@pytest.mark.parametrize("event", ["stop", "deactivate", "restart", "again"])
def test_an_action_ends_a_form(bot, talk, event):
    chat = talk(bot, "book a table", "soup", _play(event))
    assert "How many" not in chat.text and _told(chat)["form"] is None


def test_listening_ends_the_turn(bot, talk):
    assert "Good." in talk(bot, _play("set")).text and "Good." not in talk(bot, _play("listen")).text


def test_events_with_no_counterpart_make_one_warning(bot, talk, caplog):
    chat = talk(bot, _play("rewind", "pause", "rewind", "back", "set"))
    [warning] = caplog.messages
    assert warning.startswith("action_play") and warning.endswith(": rewind, pause, followup action_back")
    assert chat.text == "Good." and _told(chat)["slots"]["stock"] == 9


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        (_play("reject"), "400: the action rejected"),
        ("/gone", "404: it has no such"),
        (_play("crash"), "500"),
    ],
)
def test_a_failure_is_one_line_and_loses_nothing(bot, talk, caplog, message, cause):
    chat = talk(bot, "book a table", "soup", message)
    [record] = caplog.records
    assert cause in record.getMessage() and "private" not in record.getMessage() and not record.exc_info
    assert "went wrong" in chat.text and "Good." not in chat.text
    assert chat.says("4").slots == {"dish": "SOUP", "party_size": 4}
