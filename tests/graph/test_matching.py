import random

import pytest

from offscript.language.tokens import tokenize
from offscript.skills.graph.patterns import Pattern

SHOP = """
    kind: graph
    matcher: {matcher}
    {more}
    ignore: [not cancel]
    states:
      hours: {{examples: [when do you open, what are your opening hours], say: hours}}
      parking: {{examples: [where can I park my car, is there parking], say: parking}}
      note: {{patterns: [note down], say: note}}
      cancel: {{patterns: [cancel|delete ... booking], say: cancel}}
"""


@pytest.fixture(scope="module", params=["encoder", "tfidf"])
def bot(request, write_graph, open_frozen):
    return open_frozen(write_graph(SHOP.format(matcher=request.param, more="")))


@pytest.mark.parametrize(
    ("message", "state"),
    [
        ("what are the opening hours", "hours"),
        ("can I park my car there", "parking"),
        ("please delete my Friday booking", "cancel"),
        ("note down that I must cancel the booking", "note"),
        ("don't cancel my booking", None),
        ("what is the capital of Peru", None),
    ],
)
def test_either_matcher_finds_the_state_or_abstains(bot, talk, message, state):
    reply = talk(bot, message)
    assert (reply.text if reply.source == "graph" else None) == state


def test_only_the_encoder_hears_other_words_for_the_same_thing(bot, talk, request):
    is_encoder = "encoder" in request.node.name.rpartition("[")[2]
    assert (talk(bot, "somewhere to leave a vehicle?").text == "parking") == is_encoder


def test_the_threshold_is_the_authors(write_graph, open_frozen):
    bot = open_frozen(write_graph(SHOP.format(matcher="encoder", more="threshold: 0.99")))
    assert bot.send("is there parking").source == "graph"
    assert bot.send("can I park there").source != "graph"


@pytest.mark.parametrize(
    ("pattern", "text", "matches"),
    [
        ("cancel ... reminder", "Cancel my 7 a.m. reminder", True),
        ("cancel … reminder", "cancel reminder", True),
        ("move ... reminder", "I must move the car, set a reminder", False),
        ("move ... reminder", "move the car and set a reminder", False),
        ("^cancel", "could you please cancel it", True),
        ("^cancel", "fine, cancel it", True),
        ("^cancel", "tell Lisa to cancel it", False),
        ("cancel kar$", "alarm cancel kar sakte hai, abhi", True),
        ("cancel kar$", "gym cancel kar ke aana", False),
        ("don't forget", "do not forget", True),
        ("wake me", "wake up me", False),
    ],
)
def test_patterns(pattern, text, matches):
    assert any(Pattern.parse(pattern).find(tokenize(text))) == matches


@pytest.mark.parametrize("seed", range(20))
def test_a_pattern_matches_any_filling_of_its_gaps_and_no_text_that_lacks_a_word(seed):
    rng = random.Random(seed)
    words = rng.sample(["red", "green", "blue", "cat", "dog", "bird"], rng.randint(1, 4))
    gaps = [rng.random() < 0.5 for _ in words]
    pattern = Pattern.parse(
        " ".join(f"{word}|pink {'... ' * gap}" for word, gap in zip(words, gaps, strict=True))
    )
    filled = [f"{word} {'lorem ' * rng.randint(0, 3) * gap}" for word, gap in zip(words, gaps, strict=True)]
    assert next(pattern.find(tokenize("ipsum " + "".join(filled)))).start == 1
    del filled[rng.randrange(len(filled))]
    assert not any(pattern.find(tokenize("ipsum " + "".join(filled))))
