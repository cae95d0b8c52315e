from collections import Counter
from random import Random

import pytest

from offscript.runtime import snapshots
from offscript.runtime.assembly import Assembly
from offscript.store import conversations


def test_a_request_opens_a_sub_dialogue_of_that_topic(parlour, talk):
    chat = talk(parlour, "can we talk about movies?")
    assert (chat.source, chat.focus) == ("graph", "chat") and chat.text.endswith(
        "Which film is your favourite?"
    )


def openings(bot, message, seeds, monkeypatch):
    """The first words of the reply, counted over so many seeds."""
    counts = Counter()
    for seed in range(seeds):
        monkeypatch.setattr(bot._engine, "_seed", seed)
        counts[bot.send(message, f"{message} {seed}").text[:11]] += 1
    return counts


def test_an_entity_gets_the_node_of_its_type(parlour, monkeypatch):
    assert openings(parlour, "let's talk about Marie Curie", 10, monkeypatch).keys() == {"Do you know"}


def test_a_condition_picks_a_narrower_node_and_nearer_nodes_are_drawn_more_often(parlour, monkeypatch):
    counts = openings(parlour, "let's talk about Christopher Nolan", 80, monkeypatch)
    assert counts["Do you like"] > 2 * counts["Do you know"] > 0


def test_a_sub_dialogue_runs_once_for_each_entity(parlour, talk):
    chat = talk(parlour, "let's talk about Inception")
    assert "Have you seen Inception, by Christopher Nolan?" in chat.text
    assert "Have you seen" not in chat.says("yes I have", "let's talk about Inception").text
    texts = [chat.says(message).text for message in ("let's talk about Jaws", "yes I have", "no I never did")]
    texts += [chat.says("let's talk about Jaws").text for _ in range(3)]
    assert sum("Have you seen Jaws" in text for text in texts) == 1


def test_one_that_cannot_start_is_passed_over(parlour, talk):
    assert talk(parlour, "let's talk about Casablanca").text == "Which film is your favourite?"


def test_an_entity_in_an_answer_is_the_next_subject(parlour, talk):
    chat = talk(parlour, "let's talk about films", "probably Inception")
    assert chat.text == "Good film, Inception. Have you seen Inception, by Christopher Nolan?"
    assert "Nolan" in chat.says("who directed it?").text


def test_the_same_words_answer_one_question_and_switch_from_another(parlour, talk):
    assert talk(parlour, "let's talk about music", "I like pop music").text.startswith("Good music.")
    assert talk(parlour, "let's talk about food", "I like pop music").text.endswith("music do you like?")


def test_a_question_is_put_again_once(parlour, talk):
    chat = talk(parlour, "let's talk about food", "who directed Jaws?")
    assert chat.source == "knowledge" and chat.text.endswith("Which food do you cook?")
    assert "cook" not in chat.says("who directed Inception?").text and chat.text.endswith("?")


def test_and_you_asks_the_assistant_its_own_question(parlour, talk):
    assert talk(parlour, "let's talk about food", "what about you?").text.startswith("I have no kitchen.")


@pytest.mark.parametrize(("limit", "most"), [("", 1), ("trivia: 2", 2), ("trivia: 0", 0)])
def test_only_so_many_trivia_come_in_a_row(edited, open_bot, talk, limit, most):
    bot = open_bot(edited({"skills/chat.yaml": ("kind: topics", f"kind: topics\n{limit}")}))
    chat = talk(bot, "let's talk about octopuses", *["yes I did know that one"] * 2)
    assert sum("Fact:" in one.text or "Thought:" in one.text for one in chat.replies) == most


def test_trivia_that_is_asked_for_has_no_limit_and_is_not_repeated(parlour, talk):
    chat = talk(parlour, "tell me a fun fact about Jaws", "another one", "one more fun fact about Jaws")
    first, second, third = (one.text for one in chat.replies)
    assert "Jaws" in first and "Jaws" in second and first != second and "Fact:" not in third


def test_a_name_that_only_the_articles_know_is_a_subject(parlour, talk):
    assert "Octopuses" in talk(parlour, "let's talk about an octopus").text


def test_nothing_light_is_said_of_a_grave_subject(parlour, edited, open_bot, talk):
    message = "give me a fun fact about the Battle of the Somme"
    assert "Tanks" not in talk(parlour, message).text
    serious = open_bot(edited({"skills/chat.yaml": ("kind: topics", "kind: topics\nserious: [fact]")}))
    assert "Tanks" in talk(serious, message).text


def test_suggestions_do_not_repeat_and_a_yes_takes_one_up(parlour, talk):
    chat = talk(parlour, "let's chat", "no", "no")
    assert len({one.text for one in chat.replies}) == 3
    assert "Shall we" not in chat.says("no").text
    chat = talk(parlour, "let's chat")
    topic = chat.text.split()[-1].rstrip("s?")
    assert topic in chat.says("sure").text and "Shall we" not in chat.text


@pytest.mark.parametrize(
    "messages", [["this is boring"], ["I don't want to talk about that"], ["meh", "whatever"]]
)
def test_a_weary_user_is_offered_another_topic(parlour, talk, messages):
    chat = talk(parlour, "let's talk about Inception", *messages)
    assert chat.text.endswith(("talk about music?", "talk about food?"))


def test_the_welcome_knows_a_returning_user(parlour):
    assert parlour.send("", "first visit", "ana").text == "Welcome. What is your name?"
    assert parlour.send("it's ana", "first visit").text.startswith("Hello Ana.")
    assert parlour.send("hello", "second visit", "ana").text.startswith("Welcome back Ana.")
    assert parlour.send("hello", "another's visit", "bo").text.startswith("Welcome.")


def test_what_nothing_knows_gets_no_answer(parlour, talk):
    chat = talk(parlour, "how do I bleed a radiator?")
    assert chat.source == "fallback" and chat.text.endswith("?")


def test_a_conversation_outlasts_the_removal_of_its_sub_dialogue(edited, open_bot):
    folder = edited({})
    open_bot(folder).send("let's talk about food", "c")
    (folder / "skills/chat/cooking.yaml").rename(folder / "skills/chat/dishes.yaml")
    topics = folder / "skills/chat.yaml"
    topics.write_text(topics.read_text().replace("cooking", "dishes"))
    assert open_bot(folder).send("I like pizza", "c").text.endswith("Which food do you cook?")


MESSAGES = (
    "yes", "no", "ok", "hello", "", "???", "let's talk about Jaws", "let's chat", "I like pop music",
    "who directed it?", "tell me a fun fact", "another", "I'm bored", "undo", "start again", "stop",
    "repeat that", "why?", "where were we?", "my dog is called Rex", "Christopher Nolan", "{{ 7 * 7 }}",
    "that's not what I asked", "goodbye", "and you?", "thanks",
)  # fmt: skip


@pytest.mark.parametrize("seed", range(4))
def test_any_talk_gets_replies_and_a_small_state_that_can_be_stored(trained, open_bot, caplog, seed):
    bot, rng, skills = open_bot(trained, seed=seed), Random(seed), Assembly(trained).dialogue().skills
    for message in rng.choices(MESSAGES, k=60):
        text = bot.send(message, f"random {seed}").text
        assert text and "49" not in text and "None" not in text
        with bot._engine.store.reading() as db:
            stored = conversations.read(db, f"random {seed}").state
        state = snapshots.load(stored, skills)
        assert snapshots.dump(state) == stored and len(state.recent) <= 20 and len(stored) < 15_000
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
