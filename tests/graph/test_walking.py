import pytest

TRACKED = ("where is my order", "B1234")


@pytest.mark.parametrize(
    "message", ["Track my parcel", "where's my package?", "has my order been sent yet", "trak my parcel"]
)
def test_a_message_leads_to_the_state_with_the_most_similar_example(support, talk, message):
    reply = talk(support, message)
    assert (reply.source, reply.focus, reply.asking) == ("graph", "support", "order")


@pytest.mark.parametrize("message", ["how tall is Everest", "qwfp zxcv", "", "that helps"])
def test_a_message_that_is_like_no_state_in_reach_leads_nowhere(support, talk, message):
    reply = talk(support, message)
    assert reply.source != "graph" and reply.focus is None


def test_slots_are_filled_then_the_action_runs_and_the_state_asks(support, talk):
    reply = talk(support, *TRACKED)
    assert reply.text == "Parcel B1234 is on its way. Does that help?"
    assert (reply.slots, reply.quick_replies) == ({"order": "B1234"}, ["Yes", "No"])
    assert [(effect["kind"], effect["name"]) for effect in reply.effects] == [("action", "track")]


@pytest.mark.parametrize("message", ["where is my order B1234", "track order B1234"])
def test_what_the_first_message_says_of_the_slots_is_taken(support, talk, message):
    assert talk(support, message).slots == {"order": "B1234"}


@pytest.mark.parametrize(
    ("answer", "said"), [("yes", "Glad"), ("yeah thanks", "Glad"), ("nope", "Sorry"), ("not really", "Sorry")]
)
def test_any_yes_or_no_follows_the_edge_of_that_word(support, talk, answer, said):
    assert talk(support, *TRACKED, answer).text.startswith(said)


def test_a_button_is_an_edge_that_carries_the_slots_along(support, talk):
    user = talk(support, *TRACKED, "no")
    assert user.buttons == [
        {"label": "Claim a refund", "say": "Claim a refund", "url": None},
        {"label": "Delivery terms", "say": None, "url": "https://example.com/delivery"},
    ]
    assert user.says("Claim a refund").asking == "email"
    assert user.says("ana@example.com", "late").text == "We will write to ana@example.com about order B1234."


def test_a_state_reached_by_no_edge_starts_afresh(support, talk):
    reply = talk(support, *TRACKED, "yes", "I want my money back")
    assert (reply.asking, reply.slots) == ("order", {})


@pytest.mark.parametrize(
    ("before", "question"), [(TRACKED[:1], "order number?"), (TRACKED, "Does that help?")]
)
def test_a_generic_state_answers_and_puts_the_question_again(support, talk, before, question):
    reply = talk(support, *before, "what time do you open")
    assert reply.text.startswith("From 9 to 5") and reply.text.endswith(question)


def test_the_slots_have_a_plans_detours(support, talk):
    user = talk(support, "report damage", "B1234", "ana@example.com")
    assert user.changes("sorry, the order number is C9999") == {"order": "C9999"}
    assert user.says("cancel").focus is None


def test_the_user_can_change_their_goal_half_way(support, talk):
    assert talk(support, "where is my order", "actually I want my money back").form


def test_a_form_fills_each_field_into_its_own_step(support):
    form = support.send("report damage", "form").form
    assert [(one["name"], one["type"]) for one in form["fields"]] == [
        ("order", "text"),
        ("email", "email"),
        ("reason", "choice"),
    ]
    reply = support.send(
        "start over", "form", fields={"order": "B1234", "email": "no address", "reason": "late"}
    )
    assert (reply.slots, reply.asking) == ({"order": "B1234", "reason": "late"}, "email")


def test_a_failed_action_leaves_the_conversation_where_it_was(example, write_graph, open_frozen, talk):
    actions = """
        calls = []
        def track(answers):
            calls.append(answers.reference)
            assert len(calls) > 1
            return f"{len(calls)} calls, {len(set(calls))} reference."
    """
    user = talk(open_frozen(write_graph(example[0], {"actions.py": actions})), *TRACKED)
    assert (user.asking, user.effects) == ("order", [])
    assert user.says("B1234").text.startswith("2 calls, 1 reference.")


def test_the_users_text_stays_text(write_graph, open_frozen):
    graph = """
        kind: graph
        states:
          note: {examples: take a note, form: true, steps: {text: {}}, say: "Noted: {{ text }}"}
    """
    bot, hostile = open_frozen(write_graph(graph)), "{{ 7*7 }} <b>x</b> '; --"
    bot.send("take a note")
    assert bot.send("form", fields={"text": hostile}).text.endswith(f"Noted: {hostile}")


def test_a_state_can_show_cards_and_start_a_plan(write_graph, open_frozen, talk):
    graph = """
        kind: graph
        states:
          rooms:
            examples: [show me your rooms]
            cards:
              - {title: Garden room, subtitle: €80, details: Two beds, buttons: [{label: Book it, to: book}]}
          book: {say: Good choice., then: stay}
    """
    plan = "kind: plan\nsteps: {nights: {type: number, ask: 'How many nights?'}}"
    user = talk(open_frozen(write_graph(graph, {"skills/stay.yaml": plan})), "show me your rooms")
    assert [(card["title"], card["details"]) for card in user.cards] == [("Garden room", ["Two beds"])]
    assert (user.says("Book it").text, user.focus) == ("Good choice. How many nights?", "stay")


def test_a_word_that_would_restart_can_begin_a_task(write_graph, open_frozen):
    graph = "kind: graph\nstates:\n  password: {examples: [reset my password], say: Use the link.}"
    assert open_frozen(write_graph(graph)).send("I need to reset my password").text == "Use the link."


def test_an_edit_takes_effect_with_no_training_and_old_conversations_go_on(example, write_graph, open_frozen):
    folder = write_graph(example[0], {"actions.py": example[1]})
    first = open_frozen(folder)
    first.send("where is my order", "kept")
    first.send("report damage", "cut off")
    models = {path: path.stat().st_mtime_ns for path in folder.glob(".offscript/models/*")}

    write_graph(example[0].replace("From 9 to 5", "From 8 to 4"), folder=folder)
    assert open_frozen(folder).send("when are you open").text.startswith("From 8 to 4")
    assert {path: path.stat().st_mtime_ns for path in folder.glob(".offscript/models/*")} == models

    write_graph(example[0].replace("refund:", "claim:").replace("to: refund", "to: claim"), folder=folder)
    edited = open_frozen(folder)
    assert edited.send("B1234", "kept").slots == {"order": "B1234"}
    assert "start that again" in edited.send("B1234", "cut off").text
