import pytest

from offscript import BotError

SENT = "send a tiny parcel from Oslo to Lyon"


def test_an_intent_starts_a_plan_and_its_entities_fill_it(parcels, talk):
    assert talk(parcels, SENT).slots == {"origin": "Oslo", "destination": "Lyon", "size": "small"}


def test_a_bare_answer_goes_to_the_question_whatever_its_role(parcels, talk):
    chat = talk(parcels, "I want to send a parcel", "Bergen", "Tromsø")
    assert chat.slots == {"origin": "Bergen", "destination": "Tromsø"}
    assert chat.changes("actually from Ghent") == {"origin": "Ghent"}


def test_payloads_start_and_fill_a_plan(parcels, talk):
    chat = talk(parcels, '/send_parcel{"size": "LARGE"}', '/send_parcel{"city": "Oslo"}')
    assert chat.slots == {"origin": "Oslo", "size": "large"}


def test_a_branch_and_a_variant_go_by_variables(parcels, talk):
    chat = talk(parcels, "where is my parcel?")
    assert chat.text == "Ask me again with the code on your receipt."
    assert chat.says("has AB111222 arrived?").text.endswith("\nAB111222 arrives tomorrow.")
    reply = chat.says("track ZZ111222")
    assert reply.parts[1] == {
        "text": "ZZ111222 arrives in 3 days.",
        "buttons": [{"label": "Send another", "say": "/send_parcel", "url": None}],
    }
    assert [effect["name"] for effect in reply.effects] == ["find_parcel"]
    assert chat.says("send another").asking == "origin"


def test_a_variable_outlasts_a_restart_of_the_bot(write_bot, open_bot):
    folder = write_bot()
    open_bot(folder).send("has AB111222 arrived?", "c")
    assert "AB111222" in open_bot(folder).send("where is my parcel?", "c").text
    assert "AB111222" not in open_bot(folder).send("where is my parcel?", "other").text


def test_a_value_stays_text_in_a_response(parcels, talk):
    assert "{{ 7 * 7 }} arrives" in talk(parcels, '/track{"code": "{{ 7 * 7 }}"}').text


PLAN = """
    kind: plan
    intent: send_parcel
    confirm: false
    recheck: false
    validate: check
    steps:
      origin: {entity: city as origin, prompt: ask_origin}
      destination: {entity: city as destination, ask: "Where to?"}
      size: {entity: size, choices: [small, large]}
      customs: {hidden: true, type: money, ask: "What is it worth?"}
    do: report
    """
ACTIONS = """
    from offscript import Result

    def find_parcel(answers):
        then = ["broken"] if answers.text.endswith("!") else []
        return Result("Looking.", then=then, variables={"secret": 1})

    def broken(answers):
        raise OSError("down")

    def ask_origin(answers):
        return Result([{"text": "Where from?", "image": "javascript:alert(1)"}])

    def check(answers):
        if "origin" in answers.changed and answers["origin"] == "Atlantis":
            return Result("We do not collect there.", {"origin": None})
        if "origin" in answers.changed:
            return Result(variables={"origin": answers["origin"].upper()})
        if "destination" in answers.changed:
            return {
                "Tokyo": Result(next="customs"),
                "Oslo": Result(next=""),
                "Mars": Result("No.", then="task.cancel"),
            }.get(answers["destination"])

    def report(answers):
        return f"{answers.variables['origin']} {answers.slots}"
    """


@pytest.fixture(scope="module")
def checked(write_bot, open_frozen):
    bot = "variables: {code: {entity: code}, days: {default: 0}, origin: {entity: city as origin}}"
    return open_frozen(write_bot({"skills/parcel.yaml": PLAN, "actions.py": ACTIONS, "bot.yaml": bot}))


def test_validation_turns_a_value_down_or_changes_it(checked, talk):
    chat = talk(checked, "I want to send a parcel", "Atlantis")
    assert (chat.text, chat.slots, chat.effects) == ("We do not collect there.\nWhere from?", {}, [])
    assert chat.parts == [{"text": "We do not collect there."}, {"text": "Where from?"}]
    assert chat.says("Bergen").slots == {"origin": "BERGEN"}
    assert chat.says("sorry, the origin is Atlantis").slots == {"origin": "BERGEN"}


def test_validation_chooses_the_next_step_ends_the_plan_or_cancels_it(checked, talk):
    chat = talk(checked, "I want to send a parcel", "Bergen", "Tokyo")
    assert "What is it worth?" in chat.text
    assert "'customs': 40" in chat.says("40", "small").text
    assert talk(checked, "I want to send a parcel", "Bergen", "Oslo").text.endswith("'destination': 'Oslo'}")
    chat = talk(checked, "I want to send a parcel", "Bergen", "Mars")
    assert (chat.text, chat.asking, chat.slots) == ("No.", None, {})


def test_a_finished_plan_sets_its_variable_and_a_cancelled_one_does_not(checked, talk):
    assert talk(checked, "send a parcel from Bergen", "cancel", "I want to send a parcel").asking == "origin"
    assert talk(checked, SENT, "I want to send a parcel").slots == {"origin": "OSLO"}


def test_a_failed_deed_keeps_what_was_done_and_stops_the_rest(checked, talk, caplog):
    chat = talk(checked, "track AB111222!")
    assert "Looking." in chat.text and "something went wrong" in chat.text and "arrives" not in chat.text
    assert [effect["name"] for effect in chat.effects] == ["find_parcel"]
    assert "'secret' is not set" in caplog.text


def test_states_that_lead_to_each_other_for_ever_fail_politely(write_bot, open_bot, caplog):
    graph = "kind: graph\nstates: {a: {intent: track, then: b}, b: {then: a}}"
    assert "something went wrong" in open_bot(write_bot({"skills/tracking.yaml": graph})).send("/track").text
    assert "more than 50" in caplog.text


def test_the_fallback_state_answers_what_nothing_understands_and_leads_back(write_bot, open_bot, talk):
    graph = "kind: graph\nstates: {lost: {fallback: true, generic: true, say: Parcels only.}}"
    chat = talk(
        open_bot(write_bot({"skills/tracking.yaml": graph})), "I want to send a parcel", "who wrote Hamlet?"
    )
    assert chat.source == "fallback" and chat.text.startswith("Parcels only.") and chat.asking == "origin"


@pytest.mark.parametrize(
    ("path", "text", "fault"),
    [
        (
            "skills/tracking.yaml",
            "kind: graph\nstates:\n  a:\n    intent: trak\n    say: Hi",
            ":4: intent: no intent is called 'trak'; did you mean 'track'",
        ),
        (
            "skills/tracking.yaml",
            "kind: graph\nstates:\n  a:\n    intent: track\n    do: checkng",
            ":5: do: no response, function or plan",
        ),
        (
            "skills/tracking.yaml",
            "kind: graph\nstates:\n  a:\n    intent: track\n    then: [{when: cod, to: a}]",
            ":5: a.then: no variable is called 'cod'",
        ),
        (
            "skills/tracking.yaml",
            "kind: graph\nstates:\n  a: {intent: track, say: A}\n  b: {intent: track, say: B}",
            ":4: b.intent: 'track' also leads to 'a'",
        ),
        (
            "skills/parcel.yaml",
            "kind: plan\nsteps:\n  a: {entity: city as via}",
            ":3: entity: no entity is called 'city as via'",
        ),
        (
            "skills/parcel.yaml",
            "kind: plan\nsteps:\n  a: {type: date, intents: {track: 3}}",
            ":3: a.intents: 3 is no value",
        ),
        (
            "skills/parcel.yaml",
            "kind: plan\nsteps: {a: {}}\nthen: tracking.lookup",
            ":3: then: no state is called",
        ),
        ("bot.yaml", "variables:\n  days:\n  code: {entity: cde}", ":3: entity: no entity is called 'cde'"),
        (
            "responses.yaml",
            "responses:\n  checking: Hi\n  on_its_way: '{{ code'",
            ":3: on_its_way: not a valid template",
        ),
    ],
)
def test_a_wrong_name_is_traced_to_its_line(write_bot, open_bot, path, text, fault):
    with pytest.raises(BotError) as raised:
        open_bot(write_bot({path: text}))
    assert f"{path}{fault}" in str(raised.value)
