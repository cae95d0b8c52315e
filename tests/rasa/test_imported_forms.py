import pytest

BEGUN = ("I want to hire a bike", "tandem", "2")


def test_the_straight_path_ends_in_the_rule_that_submits(bikes, talk):
    chat = talk(bikes, *BEGUN, "Harbour", "Zoo", "yes", "Peter")
    assert chat.text == "Booked for Peter: 2 tandem, Harbour to Zoo, helmets True."
    assert chat.says("hello").text == "Welcome back, Peter."


def test_the_opening_message_fills_slots_by_role_and_synonym(bikes, talk):
    chat = talk(bikes, "can I rent two battery powered bikes from Museum to Central Park")
    assert chat.slots == {"bike": "electric", "num_bikes": 2, "pickup": "Museum", "dropoff": "Central Park"}
    assert chat.parts[-1] == {"text": "Do you need helmets?"}


@pytest.mark.parametrize("button", [0, 1])
def test_a_button_answers_however_its_braces_were_written(bikes, talk, button):
    chat = talk(bikes, "rent a bicycle please")
    pressed = chat.buttons[button]
    assert chat.says(pressed["say"]).slots == {"bike": pressed["label"].lower()}


@pytest.mark.parametrize(
    ("message", "change"),
    [
        ("actually make it electric", {"bike": "electric"}),
        ("sorry, I meant a cargo bike", {"bike": "cargo"}),
        ("we need 5 bikes, not 2", {"num_bikes": 5}),
        ("go back", {"num_bikes": None}),
    ],
)
def test_it_gains_corrections(bikes, talk, message, change):
    assert talk(bikes, *BEGUN).changes(message) == change


@pytest.mark.parametrize(
    ("message", "answer"),
    [
        ("is this a robot?", "I am a program."),
        ("when are you open?", "We open at eight."),
        ("what is the capital of Peru?", "I only know about bikes."),
        ("what have I told you so far?", "Number of bikes: 2"),
        ("why do you need that?", "It goes on the booking."),
    ],
)
def test_it_gains_digressions(bikes, talk, message, answer):
    chat = talk(bikes, *BEGUN)
    assert chat.changes(message) == {}
    assert answer in chat.text and chat.text.endswith("Where will you pick up?")


def test_a_response_can_depend_on_the_slot_that_was_asked(bikes, talk):
    assert talk(bikes, *BEGUN[:2], "why do you ask?").text.startswith("So that we have enough in stock.")
    assert talk(bikes, "why do you ask?").text == "I only know about bikes."


def test_the_projects_own_story_for_stopping_is_followed(bikes, talk):
    assert talk(bikes, *BEGUN, "stop").text == "Shall we go on with the hire?"
    assert talk(bikes, *BEGUN, "stop", "yes").asking == "pickup"
    chat = talk(bikes, *BEGUN, "stop", "no")
    assert chat.text == "No hire, then." and chat.says("hire a bike").slots == {}


def test_a_second_hire_asks_again(bikes, talk):
    assert talk(bikes, *BEGUN, "Harbour", "Zoo", "no", "Wei", "I want to hire a bike").asking == "bike"


def test_a_form_of_rasa_2_with_ducklings_entities(imported, open_frozen, talk):
    folder, omissions = imported({
        "domain.yml": """
            entities: [number, time]
            slots:
              seats: {type: any}
              when: {type: any}
              class: {type: categorical, values: [first, second]}
            forms:
              trip_form:
                seats: [{type: from_entity, entity: number}]
                when: [{type: from_entity, entity: time}]
                class: [{type: from_text}]
            """,
        "data/rules.yml": "rules: [steps: [intent: travel, action: trip_form, active_loop: trip_form]]",
    })  # fmt: skip
    chat = talk(open_frozen(folder), "/travel", "a dozen", "tomorrow at 9am", "second")
    assert chat.slots == {"seats": 12, "when": "2027-03-11T09:00:00+01:00", "class": "second"}
    assert [int(line.split(":")[1]) for line in omissions] == [1, 1, 4, 7, 7, 7]


def test_custom_actions_keep_running_on_the_action_server(
    imported, action_server, open_frozen, talk, monkeypatch
):
    folder, omissions = imported({
        "domain.yml": """
            slots:
              size: {type: text, mappings: [{type: from_text, conditions: [{active_loop: shoe_form}]}]}
              stocked: {type: bool, mappings: [{type: custom}]}
            forms: {shoe_form: {required_slots: [size]}}
            actions: [validate_shoe_form, action_stock]
            responses:
              utter_ask_size: [{text: "Which size?"}]
              utter_yes: [{text: "We have {size}."}]
              utter_no: [{text: "No {size} left."}]
            """,
        "data/stories.yml": """
            stories:
            - steps: [{intent: shop}, {action: shoe_form}, {active_loop: shoe_form}, {active_loop: null},
                      {action: action_stock}, {checkpoint: known}]
            - steps: [{checkpoint: known}, {slot_was_set: [{stocked: true}]}, {action: utter_yes}]
            - steps: [{checkpoint: known}, {slot_was_set: [{stocked: false}]}, {action: utter_no}]
            """,
        "actions.py": """
            from rasa_sdk import Action, FormValidationAction
            from rasa_sdk.events import SlotSet

            class Validate(FormValidationAction):
                def name(self):
                    return "validate_shoe_form"

                def validate_size(self, value, dispatcher, tracker, domain):
                    if value.isdigit():
                        return {"size": int(value)}
                    dispatcher.utter_message("Figures, please.")
                    return {"size": None}

            class Stock(Action):
                def name(self):
                    return "action_stock"

                def run(self, dispatcher, tracker, domain):
                    return [SlotSet("stocked", int(tracker.get_slot("size")) < 45)]
            """,
    })  # fmt: skip
    monkeypatch.setenv("OFFSCRIPT_ACTION_SERVER", action_server(folder.parent / "project").url)
    bot = open_frozen(folder)
    assert len(omissions) == 1 and "no endpoints.yml" in omissions[0]
    assert [reply.text for reply in talk(bot, "/shop", "enormous", "42").replies] == [
        "Which size?",
        "Figures, please.\nWhich size?",
        "We have 42.",
    ]
    assert talk(bot, "/shop", "48").text == "No 48 left."
