from random import Random

import pytest
from asking import Asker, asker

ANSWERS = {
    "films.ttl": {
        "who dircted jaws": "The director of Jaws is Steven Spielberg.",
        "what did Spielberg direct?": "Steven Spielberg is the director of Jaws and The Terminal.",
        "could you tell me Kurosawa's hometown": "Akira Kurosawa's place of birth is Tokyo.",
        "who influenced Kurosawa?": "Akira Kurosawa was influenced by John Ford.",
        "whom did Kurosawa inspire?": "Steven Spielberg was influenced by Akira Kurosawa.",
        "who is Kate Capshaw married to?": "The spouse of Kate Capshaw is Steven Spielberg.",
        "did Spielberg direct Jaws?": "Yes. Steven Spielberg is the director of Jaws.",
        "was Jaws directed by John Ford?": "Not that I know of. The director of Jaws is Steven Spielberg.",
        "how many films did Jeunet direct?": "I know of 1. Jean-Pierre Jeunet is the director of Amélie.",
        "do you know France?": "France is a country in Europe.",
        "is Jaws a film?": "Yes. Jaws is a film.",
        "who directed Chicago?": "The director of Chicago (2002 film) is Rob Marshall.",
        "I loved Jaws, who directed it?": "The director of Jaws is Steven Spielberg.",
    },
    "company.ttl": {
        "who is Tomas's manager?": "Tomas Novak reports to Priya Raman.",
        "who reports to Priya?": "Tomas Novak and Chris Okafor report to Priya Raman.",
        "who works in finance?": "Chris Lindqvist works in Finance.",
        "who is in charge of Engineering?": "Engineering is headed by Priya Raman.",
        "when is Heron due?": "The deadline of Heron is 30 June 2027.",
        "who is an accountant?": "Accountant is the job title of Chris Lindqvist.",
    },
    "museum.ttl": {
        "who painted the starry night": "The creator of The Starry Night is Vincent van Gogh.",
        "when was van Gogh born?": "The birth date of Vincent van Gogh is 30 March 1853.",
        "where was van Gogh born?": "The birth place of Vincent van Gogh is Zundert.",
        "how tall is Le Penseur?": "The height of The Thinker is 186 cm.",
        "which sculptures are in the Garden Hall?": "The Thinker is displayed in Garden Hall.",
        "what is The Starry Night?": "The Starry Night is an oil painting of a village under a swirling sky.",
    },
    "places.csv": {
        "what is in France?": "France is the country of Strasbourg and Lyon.",
        "which cities border Strasbourg?": "Strasbourg borders Kehl.",
        "is France part of Europe?": "Yes. The continent of France is Europe.",
    },
    "league.csv": {
        "who supplies Boltworks?": "Acme supplies Boltworks.",
        "who does Boltworks supply?": "Boltworks supplies Corvid.",
        "who beat Eastmoor United?": "Harwick Rovers beat Eastmoor United.",
        "no I mean who wrote Salt Days": "Mira Tal wrote Salt Days.",
        "when was Harwick Rovers founded?": "Harwick Rovers was founded in 1902.",
        "was Dynaco acquired by Acme?": "Yes. Acme acquired Dynaco.",
    },
    "plants.csv": {
        "where does lavender come from": "Lavender is native to Mediterranean.",
        "when does lavender flower?": "Lavender blooms in July.",
        "which plants attract bees?": "Lavender and Foxglove attract bees.",
        "is foxglove poisonous to cats?": "Yes. Foxglove is toxic to cats.",
        "is basil edible?": "Basil, edible: yes.",
    },
}


@pytest.fixture
def films():
    return asker("films.ttl")


@pytest.mark.parametrize(("graph", "question"), [(graph, one) for graph in ANSWERS for one in ANSWERS[graph]])
def test_a_question_is_answered_from_the_labels(graph, question):
    assert asker(graph)(question) == ANSWERS[graph][question]


@pytest.mark.parametrize(
    ("graph", "question"),
    [
        ("films.ttl", "where did Spielberg die?"),
        ("films.ttl", "when was Spielberg born?"),
        ("films.ttl", "where was Spielberg's mother born?"),
        ("films.ttl", "who edited Jaws?"),
        ("films.ttl", "who directed the sequel to Jaws?"),
        ("films.ttl", "what was the first film that Spielberg directed?"),
        ("films.ttl", "who did not direct Jaws?"),
        ("films.ttl", "who directed Jaws 3?"),
        ("films.ttl", "what is up?"),
        ("places.csv", "what is in Lyon?"),
        ("places.csv", "which countries border Lyon?"),
        ("places.csv", "is France in Lyon?"),
        ("places.csv", "what happens in Ronin?"),
        ("company.ttl", "who is Priya's boss?"),
        ("league.csv", "who works for Jon Reed?"),
        ("museum.ttl", "how wide is The Thinker?"),
        ("museum.ttl", "when was Rodin born?"),
    ],
)
def test_what_the_graph_lacks_is_not_answered_with_something_like_it(graph, question):
    assert asker(graph)(question) is None


@pytest.mark.parametrize(
    "message",
    [
        "do you ship to France?",
        "I live in Paris",
        "Paris",
        "Spielberg directed Jaws",
        "what time is it in Paris",
    ],
)
def test_what_is_no_question_for_the_graph_gets_no_answer(films, message):
    assert films(message) is None
    assert films("who directed Jaws?", message) is None


@pytest.mark.parametrize(
    "question",
    [
        "did Dynaco acquire Acme?",
        "does Boltworks supply Acme?",
        "did Dunley Town beat Eastmoor United?",
        "is Wessex the capital of Dunley?",
        "is Harwick the capital of Wessex?",
    ],
)
def test_another_relation_or_the_other_direction_is_no_yes(question):
    assert not (asker("league.csv")(question) or "").startswith("Yes")


def test_what_goes_without_saying_is_the_subject_of_the_chat(films):
    chat = films.turn("let's talk about Jaws", "graph", "Jaws")
    assert films(chat, "who was the director?") == "The director of Jaws is Steven Spielberg."


def test_it_is_the_product_once_the_shop_has_spoken(films):
    question = "which country is it made in?"
    assert films("who directed Jaws?", question) == "Jaws' country of origin is United States."
    assert films("who directed Jaws?", films.turn("show me a phone", "catalog"), question) is None


def test_only_a_clear_question_about_a_confident_name_is_sure(films):
    messages = [
        "who directed Jaws?",
        "who directed jaws",
        "born in Chicago",
        "I'll take two. Who directed Jaws?",
    ]
    assert [films.converse(message)[1].sure for message in messages] == [True, False, False, False]


def test_a_response_is_about_its_subject_and_then_its_answers(films):
    about = films.converse("what did Spielberg direct?")[1].about
    assert [films.graph.entity(iri).name for iri in about] == ["Steven Spielberg", "Jaws", "The Terminal"]


def test_follow_ups_lean_on_the_last_turns(films):
    assert "Cincinnati" in films("who directed Jaws?", "where was he born?")
    assert "Paris" in films("do you know France?", "what's the capital of it?")
    assert "Spielberg" in films("what is Jaws?", "and the director?")
    assert "Spielberg" in films("what is Jaws?", "who was the director?")
    assert "Jeunet" in films("who directed Jaws?", "and The Terminal?", "what about Amelie?")
    assert films("what about Amelie?") is None


def test_a_fact_that_relates_two_things_is_no_yes_to_another_question_about_them():
    assert not (asker("places.csv")("is France in Germany?") or "").startswith("Yes")


def test_a_missing_fact_is_not_taken_from_an_earlier_subject(films):
    assert films("who is Spielberg?", "who is Rob Marshall?", "where was he born?") is None


def test_a_long_list_is_cut_and_names_stay_text(tmp_path):
    rows = [f"Quillon {{{{ 7*7 }}}} {number},sold in,Zanthera" for number in range(10, 50)]
    (tmp_path / "a.csv").write_text("\n".join(rows))
    reply = Asker(tmp_path / "a.csv")("what is sold in Zanthera?")
    assert reply.startswith("Quillon {{ 7*7 }} 10, ")
    assert reply.endswith(" 14 and 35 more were sold in Zanthera.")


def test_a_graph_with_no_facts_answers_nothing():
    assert Asker()("who directed Jaws?") is None


def test_any_jumble_of_words_gets_nothing_or_the_graphs_own_entities(films):
    words = [word for question in ANSWERS["films.ttl"] for word in question.split()]
    words += [
        "it",
        "his",
        "that",
        "there",
        "'s",
        "?",
        ",",
        "} UNION {",
        "<x>",
        "é",
        "and",
        "about",
        "not",
        "you",
    ]
    rng = Random(0)
    for _ in range(120):
        turns = [" ".join(rng.choices(words, k=rng.randint(1, 7))) for _ in range(2)]
        reading, response = films.converse("who directed Jaws?", *turns)
        assert all(0 < one.confidence <= 1 and one.end <= len(reading.tokens) for one in reading.mentions)
        assert response is None or (0 < response.score <= 1 and all(map(films.graph.entity, response.about)))
