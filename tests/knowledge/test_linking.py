import pytest
from asking import asker

from offscript.language.reading import CONFIDENT


@pytest.fixture
def films():
    return asker("films.ttl")


def confident(mentions):
    return {mention.name for mention in mentions if mention.confidence >= CONFIDENT}


def meant(films, *turns):
    return confident(films.converse(*turns)[0].mentions)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("I saw Jaws in paris", {"Jaws", "Paris"}),
        ("steven speilberg", {"Steven Spielberg"}),
        ("kurosawa's films", {"Akira Kurosawa"}),
        ("have you seen amelie", {"Amélie"}),
        ("have you seen Terminal?", {"The Terminal"}),
        ("Director Steven Spielberg lives in the US.", {"Steven Spielberg", "United States"}),
    ],
)
def test_a_name_is_found_however_it_is_written(films, text, names):
    assert confident(films.linker.link(text)) == names


@pytest.mark.parametrize(
    "text",
    [
        "ga",
        "Up you get, it is late",
        "I play music",
        "tell us about the terminal",
        "my jaws ache",
        "the capital of New Gabon",
        "Jaws 3",
        "Paris Hilton",
        "Bob Spielberg",
        "the Bank of France",
        "ask Chris",
    ],
)
def test_ordinary_words_and_other_names_are_not_confident(films, text):
    assert confident(films.linker.link(text)) == set()


def test_namesakes_are_all_offered_and_the_best_known_first(films):
    city, film = films.linker.link("I love Chicago")
    assert (city.kinds, film.kinds) == (("city",), ("film",))
    assert city.confidence >= CONFIDENT > film.confidence


def test_pronouns_go_by_type(films):
    assert meant(films, "who directed Jaws?", "is he rich?") == {"Steven Spielberg"}
    assert meant(films, "who directed Jaws?", "is it long?") == {"Jaws"}
    assert meant(films, "where was Spielberg born?", "I went there") == {"Cincinnati"}
    assert meant(films, "who directed Jaws?", "I love France", "I liked that movie") == {"Jaws"}
    assert meant(films, "who is Kate Capshaw's husband?", "she met him") == {
        "Kate Capshaw",
        "Steven Spielberg",
    }


def test_a_pronoun_reaches_five_turns_back(films):
    assert meant(films, "I love France", *["okay"] * 4, "is it big?") == {"France"}
    assert meant(films, "I love France", *["okay"] * 5, "is it big?") == set()


def test_what_the_bot_happened_to_name_does_not_take_the_pronoun(films):
    same_turn = films.turn("I've never been to France", "retrieval", "France", "June")
    assert meant(films, same_turn, "what's the capital of it") == {"France"}
    next_turn = films.turn("oh well", "retrieval", "June")
    assert meant(films, "I've never been to France", next_turn, "what's the capital of it") == {"France"}


@pytest.mark.parametrize("message", ["what time is it", "is it raining", "is there a charger?", "got it"])
def test_an_empty_pronoun_means_nothing(films, message):
    assert meant(films, "I love France", message) == set()


def test_a_first_name_finds_whom_the_bot_has_just_named(films):
    remark = films.turn("what do you think of wonder woman", "retrieval", "Wonder Woman", "Chris Pine")
    assert films(remark, "who is chris") == "Chris Pine is an American actor."
    assert films("who is chris") is None
