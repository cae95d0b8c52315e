"""Bad news from the user's own life, and breaks in the conversation."""

import shutil
from pathlib import Path

import pytest
from talking import NOW

from offscript.language.troubles import troubles_in

PARLOUR = Path(__file__).parents[1] / "support/parlour"


@pytest.fixture(scope="module")
def parlour(tmp_path_factory, open_bot):
    folder = shutil.copytree(PARLOUR, tmp_path_factory.mktemp("parlour") / "bot")
    (folder / "bot.yaml").write_text("format: 1\nask_rating: true\n")
    return open_bot(folder)


@pytest.fixture(scope="module")
def store(template, open_frozen):
    folder = template("shop")
    shutil.copy(PARLOUR / "backstory.yaml", folder)
    return open_frozen(folder)


@pytest.mark.parametrize(
    ("message", "kind"),
    [
        ("my old cat died on Sunday", "loss"),
        ("we had to put our dog down", "loss"),
        ("I lost my job and then my dad passed away", "loss"),
        ("my sister has been diagnosed", "illness"),
        ("I got laid off", "setback"),
        ("I'm a bit nervous about tomorrow", "worry"),
        ("I'm not worried", None),
        ("my phone died", None),
        ("my mum's laptop died", None),
        ("my brother is dying to see it", None),
        ("my dog nearly died", None),
        ("if my cat died I would get another", None),
        ("the hero's father died in the first scene", None),
    ],
)
def test_only_what_has_befallen_the_user_is_a_trouble(parlour, message, kind):
    troubles = troubles_in(parlour._engine.assembly.reader.read(message, NOW))
    assert (troubles[0].kind if troubles else None) == kind


def test_bad_news_stops_the_quiz_until_the_user_moves_on(parlour, talk):
    chat = talk(parlour, "let's talk about food", "not much, my wife died last month")
    assert "sorry" in chat.text and "Good food" not in chat.text and "cook" not in chat.text
    assert chat.says("she used to bake bread for us").source == "rule" and "?" not in chat.text
    assert chat.says("let's talk about music").text.endswith("music do you like?")


def test_good_news_is_cheered(parlour, talk):
    assert "Congratulations" in talk(parlour, "let's talk about food", "I just got a new job!").text


@pytest.mark.parametrize("message", ["I'm worried about the battery", "I got a new job, so up to 900"])
def test_a_shoppers_feelings_and_news_are_reasons_for_a_choice(store, talk, message):
    shopper = talk(store, "under 300", message)
    assert shopper.source == "catalog" and "sorry" not in shopper.text and "Congrat" not in shopper.text


def test_no_rating_is_asked_of_someone_in_grief(parlour, talk):
    assert "1 to 5" in talk(parlour, "who directed Jaws?", "goodbye").text
    assert "1 to 5" not in talk(parlour, "my dog died today", "goodbye").text


def test_a_task_goes_on_after_the_sympathy(store, talk):
    shopper = talk(store, "under 300", "I'll take it", "two, my mum is in hospital")
    assert "sorry" in shopper.text and shopper.slots["items.0.quantity"] == 2


def test_an_excuse_is_no_answer_and_the_task_waits(store, talk):
    shopper = talk(store, "under 300", "I'll take it")
    assert shopper.changes("back in 2 minutes") == {} and shopper.source == "rule"
    assert shopper.says("I'm back").text.endswith("How many would you like?")
