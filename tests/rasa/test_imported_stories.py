import json
from random import Random

import pytest
import yaml

from offscript import BotError


def test_a_story_runs_through_its_checkpoint_and_survives_a_digression(bikes, talk):
    chat = talk(bikes, "my tyre is punctured")
    assert [part.get("text") or part["image"] for part in chat.parts] == [
        "Here is how to patch it:",
        "https://example.org/patch.png",
        "Does the patch hold?",
    ]
    assert chat.says("what do you charge?").text == "It is ten a day."
    assert chat.says("I'm afraid not").text == "Bring it to the shed."
    assert chat.says("thank you").text == "Glad to help."


@pytest.mark.parametrize("answer", ["yes", "yep", "/affirm", "it holds", "thanks"])
def test_either_side_of_an_or_goes_on(bikes, talk, answer):
    assert talk(bikes, "I have a flat tyre", answer).text == "Off you go, then."


def test_a_slot_tells_two_stories_apart_until_a_restart(bikes, talk):
    chat = talk(bikes, "hello", "my name is Omar", "hello", "/restart", "hello")
    assert [reply.text for reply in chat.replies[::2]] == [
        "Welcome to the bike shed.",
        "Welcome back, Omar.",
        "Welcome to the bike shed.",
    ]


def test_a_new_session_silently_drops_the_form_and_keeps_the_slots(bikes, talk):
    chat = talk(bikes, "my name is Omar", "I want to hire a bike", "/session_start", "hello")
    assert [reply.text for reply in chat.replies[2:]] == ["", "Welcome back, Omar."]


def test_a_custom_payload_is_filled_and_passed_on(bikes, talk):
    chat = talk(bikes, "a bike from Zoo to Harbour", "/show_map")
    assert chat.parts[0] == {"custom": {"map": {"centre": "Zoo", "zoom": 14}}}


@pytest.mark.parametrize("seed", range(8))
def test_every_story_of_a_consistent_set_is_replayed_exactly(imported, open_bot, talk, seed):
    rng, replies, stories = Random(seed), {}, []
    for _ in range(12):
        intents = tuple(rng.choices(["ask", "tell", "affirm", "deny"], k=rng.randint(1, 4)))
        turns = [intents[: end + 1] for end in range(len(intents))]
        stories.append(
            [
                (so_far[-1], replies.setdefault(so_far, rng.choices("abc", k=rng.randint(1, 2))))
                for so_far in turns
            ]
        )
    steps = [
        [
            step
            for intent, said in story
            for step in ({"intent": intent}, *({"action": f"utter_{one}"} for one in said))
        ]
        for story in stories
    ]
    folder, omissions = imported({
        "domain.yml": yaml.dump({"responses": {f"utter_{one}": [{"text": one}] for one in "abc"}}),
        "data/stories.yml": yaml.dump({"stories": [{"steps": own} for own in steps]}),
    })  # fmt: skip
    bot = open_bot(folder)
    assert not omissions
    for story in stories:
        chat = talk(bot, *(f"/{intent}" for intent, _ in story))
        assert [reply.text.split() for reply in chat.replies] == [said for _, said in story]


def test_what_is_not_carried_over_is_listed_by_line_and_the_rest_runs(imported, open_bot):
    folder, omissions = imported({
        "domain.yml": """
            actions: [action_session_start]
            slots:
              mood: {type: text, mappings: [{type: custom, action: action_mood}]}
            responses:
              utter_a: [{text: "A {{ 7*7 }} {% x %} {mood}"}]
              utter_b:
                - text: B
                - {text: B!, channel: slack}
            """,
        "data/nlu.yml": """
            nlu:
            - intent: greet
              examples: |
                - hello
                - [broken](mark
            - intent: bye
              examples: |
                - hello
                - ciao
            - intent: hollow
            """,
        "data/stories.yml": """
            stories:
            - steps:
              - intent: greet
              - action: utter_a
              - action: utter_missing
            - steps:
              - intent: greet
              - action: utter_b
            - steps:
              - user: some words
            """,
        "data/old.md": "## intent:greet",
        "config.yml": "language: de\npipeline:\n- name: my.Component",
        "endpoints.yml": "tracker_store: {type: redis, password: hunter2}",
        "credentials.yml": "rest:\nslack: {slack_token: hunter2}",
    })  # fmt: skip
    assert [line.split(": ")[0] for line in omissions] == [
        "config.yml:1", "config.yml:3", "credentials.yml:2", "data/nlu.yml:5", "data/nlu.yml:8",
        "data/nlu.yml:10", "data/old.md:1", "data/stories.yml:5", "data/stories.yml:8", "data/stories.yml:10",
        "domain.yml:1", "domain.yml:1", "domain.yml:3", "domain.yml:8", "endpoints.yml:1",
    ]  # fmt: skip
    assert not any("hunter2" in path.read_text() for path in folder.rglob("*.*"))
    assert open_bot(folder).send("hello").text == "A { 7*7 } {% x %}"


def test_checkpoints_that_loop_come_to_an_end(imported, open_bot, talk):
    folder, omissions = imported({
        "domain.yml": "responses: {utter_more: [{text: 'More?'}], utter_done: [{text: Done.}]}",
        "data/stories.yml": """
            stories:
            - steps: [{intent: begin}, {checkpoint: again}]
            - steps: [{checkpoint: again}, {action: utter_more}, {intent: affirm}, {checkpoint: again}]
            - steps: [{checkpoint: again}, {action: utter_more}, {intent: deny}, {action: utter_done}]
            """,
    })  # fmt: skip
    chat = talk(open_bot(folder), "/begin", "/affirm", "/affirm", "/deny")
    assert not omissions and [reply.text for reply in chat.replies] == ["More?"] * 3 + ["Done."]


def test_a_broken_file_stops_the_import_at_its_line(imported):
    with pytest.raises(BotError, match=r"domain.yml:2: expected entries"):
        imported({"domain.yml": "intents: [a]\nslots: [a, b]"})


MOODS = {
    "greet": "hey|hello|hi|good evening|hello there",
    "goodbye": "bye|see you around|good night",
    "affirm": "yes|indeed|of course|correct",
    "deny": "no|never|not really|no way",
    "mood_great": "wonderful|I feel very good|I am great|so happy|perfect",
    "mood_unhappy": "I am sad|my day was awful|very unhappy|I don't feel well|not good",
    "bot_challenge": "are you a bot?|am I talking to a person?|are you human?",
}


@pytest.fixture(scope="module")
def moodbot(imported, open_frozen):
    """Shaped like the project that `rasa init` makes."""
    nlu = [{"intent": name, "examples": "- " + own.replace("|", "\n- ")} for name, own in MOODS.items()]
    said = ("greet", "happy", "cheer_up", "did_that_help", "goodbye", "iamabot")
    sad = "intent: mood_unhappy, action: utter_cheer_up, action: utter_did_that_help"
    folder, omissions = imported({
        "domain.yml": json.dumps({"responses": {f"utter_{one}": [{"text": one}] for one in said}}),
        "data/nlu.yml": json.dumps({"nlu": nlu}),
        "data/all.yml": f"""
            rules:
            - steps: [intent: goodbye, action: utter_goodbye]
            - steps: [intent: bot_challenge, action: utter_iamabot]
            stories:
            - steps: [intent: greet, action: utter_greet, intent: mood_great, action: utter_happy]
            - steps: [intent: greet, action: utter_greet, {sad}, intent: affirm, action: utter_happy]
            - steps: [intent: greet, action: utter_greet, {sad}, intent: deny, action: utter_goodbye]
            """,
    })  # fmt: skip
    assert not omissions
    return open_frozen(folder)


@pytest.mark.parametrize(
    ("messages", "replies"),
    [
        ("hiya|I'm feeling great", "greet|happy"),
        ("hi|I feel really sad|yeah", "greet|cheer_up did_that_help|happy"),
        ("hello|a terrible day|nope", "greet|cheer_up did_that_help|goodbye"),
        ("hey|is this a bot?|wonderful|goodbye", "greet|iamabot|happy|goodbye"),
    ],
)
def test_the_starter_projects_conversations_hold(moodbot, talk, messages, replies):
    assert (
        "|".join(one.text.replace("\n", " ") for one in talk(moodbot, *messages.split("|")).replies)
        == replies
    )


def test_a_story_can_go_by_a_number_or_a_truth_that_an_entity_gives_as_text(imported, open_bot, talk):
    folder, omissions = imported({
        "domain.yml": """
            slots:
              size: {type: categorical, values: [1, 2], mappings: [{type: from_entity, entity: size}]}
              vip: {type: bool, mappings: [{type: from_entity, entity: vip}]}
            responses:
              utter_a: [text: a]
              utter_b: [text: b]
              utter_c: [text: "{{size}} is {size} \\ud83d\\ude00"]
            """,
        "data/nlu.yml": """
            nlu:
            - intent: tell
              examples: |
                - size [1](size)
                - size [2](size)
                - a [member](vip:true) here
            """,
        "data/stories.yml": """
            stories:
            - steps: [intent: tell, slot_was_set: [size: 1], action: utter_a]
            - steps: [intent: tell, slot_was_set: [vip: true], action: utter_b]
            - steps: [intent: tell, slot_was_set: [size: 2], action: utter_c]
            - steps: [checkpoint: lost, slot_was_set: [colour: red], action: utter_a]
            """,
    })  # fmt: skip
    bot = open_bot(folder)
    assert [talk(bot, text).text for text in ("size 1", "a member here", "size 2")] == [
        "a",
        "b",
        "{size} is 2 😀",
    ]
    assert len(omissions) == 2 and all(line.startswith("data/stories.yml:5") for line in omissions)


def test_stories_that_double_at_each_step_are_refused_at_once(imported):
    slots = {f"s{number}": {"type": "bool"} for number in range(30)}
    steps = [{"or": [{"slot_was_set": [{name: value}]} for value in (True, False)]} for name in slots]
    stories = {"stories": [{"steps": [{"intent": "go"}, *steps]}]}
    with pytest.raises(BotError, match="more than 256"):
        imported({"domain.yml": json.dumps({"slots": slots}), "data/stories.yml": json.dumps(stories)})
