"""The give and take of a chat: names, questions turned back, dislikes, and answers to open questions."""

import pytest

GENRE = """
    kind: graph
    begin: ask
    states:
      ask:
        examples: [quiz me on music]
        ask: Do you like jazz?
        mine: I like it on paper.
        next: [fan, foe, deaf]
      fan: {examples: ["yes"], say: [Splendid., Grand., Capital.]}
      foe: {examples: ["no"], say: "A pity. {{ mine }}"}
      deaf: {patterns: [not ... listen], say: "Silence{{ ', even Jaws' if 'Jaws' in history }}."}
"""


@pytest.fixture(scope="module")
def jazz(edited, open_bot):
    return open_bot(edited({"skills/chat/genre.yaml": GENRE}))


def test_a_question_turned_back_gets_the_assistants_own_answer_and_stays_open(jazz, talk):
    assert talk(jazz, "quiz me on music", "do you?").text == "I like it on paper. Do you like jazz?"


@pytest.mark.parametrize("answer", ["yes, and you?", "no. what about you?"])
def test_an_answer_that_asks_back_gets_both_and_each_once(jazz, talk, answer):
    text = talk(jazz, "quiz me on music", answer).text
    assert text.count("I like it on paper.") == 1 and not text.startswith("I like it")


def test_its_own_answer_is_not_volunteered_twice(jazz, talk):
    assert "on paper" not in talk(jazz, "quiz me on music", "and you?", "no").text


def test_a_state_uses_all_its_wordings_before_it_repeats_one(jazz, talk):
    chat = talk(jazz)
    assert len({chat.says("quiz me on music", "yes").text.split()[0] for _ in range(3)}) == 3


def test_a_pattern_for_the_answer_wins_over_a_mere_no_and_sees_the_history(jazz, talk):
    assert talk(jazz, "quiz me on music", "no, I don't listen to any").text.startswith("Silence.")
    chat = talk(jazz, "who directed Jaws?", "quiz me on music", "I don't listen to any")
    assert chat.text.startswith("Silence, even Jaws.")


def test_a_topic_that_is_disliked_is_neither_begun_nor_suggested(parlour, talk):
    chat = talk(parlour, "I can't stand music", "no", "no", "no")
    assert "music" not in " ".join(reply.text for reply in chat.replies)


@pytest.mark.parametrize("answer", ["the music", "it was great"])
def test_a_brief_answer_to_an_open_question_stays_with_its_subject(parlour, talk, answer):
    chat = talk(parlour, "who directed Inception?", answer)
    assert chat.source == "graph" and "Inception" in chat.text


@pytest.mark.parametrize(
    ("answer", "name"),
    [
        ("priya", "Priya"),
        ("im oluwaseun", "Oluwaseun"),
        ("it's Mary Ann, nice to meet you", "Mary Ann"),
        ("Eve. Who directed Jaws?", "Eve"),
        ("I'm starving", None),
        ("lol", None),
        ("I'm Irish", None),
    ],
)
def test_a_name_is_told_from_any_other_answer(parlour, talk, answer, name):
    text = talk(parlour, "hello", answer, "what is my name?").text
    assert (f"your name is {name}." if name else "told me that yet") in text


@pytest.mark.parametrize("message", ["hi, i'm kim", "Kim here. Who directed Jaws?"])
def test_a_user_can_introduce_themselves_unasked(parlour, talk, message):
    assert "your name is Kim." in talk(parlour, message, "what is my name?").text


def test_a_question_beside_an_answer_is_not_passed_over(parlour, talk):
    text = talk(parlour, "let's talk about food", "mostly soup. how do I bleed a radiator?").text
    assert "know" in text and "Good food." in text


def test_a_document_is_heard_before_the_refusal_to_speak_of_business(edited, open_bot, talk):
    hours = "The museum is open from 10am to 5pm, Tuesday to Sunday."
    assert hours in talk(open_bot(edited({"knowledge/visit.md": hours})), "when is the museum open?").text


def test_a_sub_dialogue_ends_if_its_subject_is_edited_away(edited, open_bot):
    folder = edited({})
    assert "Have you seen Jaws" in open_bot(folder).send("let's talk about Jaws", conversation="c").text
    world = folder / "knowledge/world.ttl"
    world.write_text(world.read_text("utf-8").replace(":jaws", ":shark"), "utf-8")
    assert "Seen." not in open_bot(folder).send("yes", conversation="c").text
