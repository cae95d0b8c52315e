import inspect
from datetime import UTC, datetime
from pathlib import Path
from random import Random

import pytest

from offscript.dialogue.history import LONGEST, Past
from offscript.dialogue.skill import Context
from offscript.errors import BotError
from offscript.knowledge.articles import Feeds, Library
from offscript.knowledge.graph import Graph
from offscript.knowledge.linking import Linker
from offscript.language.encoder import open_encoder
from offscript.language.grammar import Grammar
from offscript.language.heads import Heads
from offscript.language.models import Models
from offscript.language.reader import Reader
from offscript.responders.entities import Entities
from offscript.spec.bot import DEFAULT_ENCODER
from offscript.spec.documents import Document

NOW = datetime(2027, 3, 10, tzinfo=UTC)
EX = "http://example.org/"
ANY = "templates: [{say: 'Ah, {{ entity }}.'}]"
DREAM = """
    templates:
      - type: Film
        relation: [star, cast member, director, main subject]
        say: I dreamt that I was {{ value }}. I need a break from {{ entity }}.
        joke: true
"""
JOKE_OR_NOT = "templates: [{say: joke, joke: true}, {say: sober}]"
ON_JAWS = (Past("who directed Jaws?", "Steven Spielberg.", "knowledge", (f"{EX}Jaws",)),)


@pytest.fixture(scope="module")
def respond(tmp_path_factory):
    folder, encoder = tmp_path_factory.mktemp("entities"), open_encoder(DEFAULT_ENCODER, Path())
    models, graph = Models(folder), Graph.load([Path(__file__).parents[1] / "support/films.ttl"])
    linker, reader = Linker(graph, encoder), Reader(encoder, Heads.of_acts(encoder, {}, models), Grammar())
    library = Library.load([], Feeds([], folder), linker, encoder, models)

    def respond(templates, message, recent=(), seed=0, running=()):
        (folder / "entities.yaml").write_text(inspect.cleandoc(templates))
        entities = Entities.load([Document.read(folder / "entities.yaml")], graph, library.current)
        context = Context("key", NOW, Random(seed), recent=recent, running=running)
        return entities.respond(linker.read(reader.read(message, NOW), recent), context)

    return respond


def texts(responses):
    return [one.text for one in responses]


def test_the_papers_example(respond):
    (response,) = respond(DREAM, "I think Rush Hour is the best action movie I've ever seen")
    assert response.text == "I dreamt that I was Jackie Chan. I need a break from Rush Hour."
    assert (response.acts[0].name, response.sure) == ("entity.text", False)
    assert response.about == (f"{EX}RushHour", f"{EX}Chan")


@pytest.mark.parametrize(
    "message",
    [
        "what do you think of Jaws?",
        "do you like it?",
        "hey, have you ever seen the film Jaws",
        "is Jaws any good?",
        "I really don't like Jaws",
        "I watched Jaws last night. Have you seen it?",
        "I love Jaws, do you?",
        "you should watch Jaws, it's great",
        "when I was young I loved Jaws",
    ],
)
def test_a_remark_or_a_request_for_an_opinion_is_answered(respond, message):
    assert texts(respond(ANY, message, ON_JAWS)) == ["Ah, Jaws."]


@pytest.mark.parametrize(
    "message",
    [
        "who directed Jaws",
        "Steven Spielberg films",
        "best films by Steven Spielberg",
        "I love Jaws, who directed it?",
        "I'd love to know where Jackie Chan was born",
        "what do you think is the capital of France?",
        "do you like the capital of France?",
        "Steven Spielberg directed Jaws, right?",
        "tell me about Paris",
        "ship it to France",
        "my order to France is late, this is terrible",
        "remind me to watch Jaws tomorrow",
        "no, I meant France",
        "I love Casablanca",
    ],
)
def test_a_question_of_fact_or_a_request_is_not(respond, message):
    assert respond(ANY, message, ON_JAWS) == []


def test_where_the_user_lives_is_a_remark_only_in_a_chat(respond):
    assert texts(respond(ANY, "I live in Paris", ON_JAWS)) == ["Ah, Paris."]
    assert respond(ANY, "I live in Paris") == []
    assert respond(ANY, "I live in Paris", ON_JAWS, running=("checkout",)) == []


def test_a_template_needs_its_type_and_its_relation(respond):
    made = "templates: [{type: person, relation: director, backward: true, say: 'He made {{ value }}.'}]"
    assert texts(respond(made, "I love Steven Spielberg")) == ["He made Jaws."]
    assert respond(made, "I love Jackie Chan") == respond(DREAM, "I love Paris") == []


def test_a_value_that_is_not_said_cannot_be_meant_later(respond):
    (response,) = respond("templates: [{relation: director, say: Well made.}]", "I love Jaws")
    assert response.about == (f"{EX}Jaws",)


def test_three_are_drawn_by_the_seed(respond):
    templates = "templates: [{say: general}, {type: film, say: [a, b, c, d, e]}]"
    draws = [tuple(texts(respond(templates, "I love Jaws", seed=seed))) for seed in (0, *range(12))]
    assert draws[0] == draws[1]
    assert {len(set(draw)) for draw in draws} == {3}
    assert {text for draw in draws for text in draw} == set("abcde")


def test_a_text_for_any_entity_waits_until_the_others_are_used_up(respond):
    templates = "templates: [{say: general}, {type: film, say: particular}]"
    assert texts(respond(templates, "I love Jaws")) == ["particular"]
    assert texts(respond(templates, "I love Jaws", (Past("", "particular", "entity"),))) == ["general"]


@pytest.mark.parametrize("after", ["", " And" + "." * (LONGEST - 40)])
def test_nothing_is_said_twice(respond, after):
    (said,) = texts(respond(DREAM, "I love Jaws"))
    recent = (Past("I love Jaws", (said + after)[-LONGEST:], "entity"),)
    assert respond(DREAM, "I love Jaws", recent) == []
    assert respond(DREAM, "I love Rush Hour", recent)


@pytest.mark.parametrize(
    "message",
    [
        "what do you think of Anton Varga?",
        "I watched Jaws with my brother the night before he died",
        "I love Paris, but I feel so alone here",
        "I love Jaws. My wife walked out on me today.",
    ],
)
def test_no_joke_on_a_grave_subject_or_to_a_sad_user(respond, message):
    assert texts(respond(JOKE_OR_NOT, message)) == ["sober"]


@pytest.mark.parametrize(
    "message", ["I hated Jaws", "I love The Killers", "do you like William Shakespeare?"]
)
def test_a_dislike_a_grim_name_or_an_old_death_allows_a_joke(respond, message):
    assert "joke" in texts(respond(JOKE_OR_NOT, message))


def test_no_joke_on_a_grave_value(respond):
    assert respond(DREAM, "I loved Contagion") == []
    assert respond(DREAM.replace("true", "false"), "I loved Contagion")


def test_a_text_that_fails_is_left_out(respond):
    assert texts(respond("templates: [{say: ['{{ entity.__class__() }}', fine]}]", "I love Jaws")) == ["fine"]


@pytest.mark.parametrize(
    ("entry", "line", "cause"),
    [
        ("say:\n    - Fine.\n    - Ah, {{ entity", 4, "not a valid template"),
        ("say: Ah, {{ entty }}", 2, "did you mean 'entity'"),
        ("type: film\n    say: Ah, {{ value }}", 3, "needs a `relation`"),
        ("say: {{ entity }}", 2, "in quotes"),
        ("say: ' '", 2, "blank"),
        ("backward: true\n    say: Fine.", 2, "needs a `relation`"),
        ("say: Fine.\n    jokes: true", 3, "did you mean 'joke'"),
    ],
)
def test_a_bad_template_is_refused_with_its_line(respond, entry, line, cause):
    with pytest.raises(BotError, match=cause) as caught:
        respond(f"\ntemplates:\n  - {entry}", "hello")
    assert caught.value.place.line == line
