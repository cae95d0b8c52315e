import gzip
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from offscript.errors import BotError
from offscript.language.encoder import open_encoder
from offscript.responders.retrieval import SUFFIXES, corpus
from offscript.responders.retrieval.cleaning import LONGEST, cleaned
from offscript.responders.retrieval.corpus import Turn, read_corpus
from offscript.responders.retrieval.exchanges import sift
from offscript.responders.retrieval.gist import Gist
from offscript.spec.bot import DEFAULT_ENCODER

PAIR = ["Café?", "Yes, please"]
RATED = [{"message": PAIR[0], "turn_rating": ""}, {"message": PAIR[1], "turn_rating": "Good"}]
LIFE, STRANGER, TIED = "about the speaker's life", "about a private person", "tied to their conversation"
# The last turn of each is judged.
UNFIT = [
    (["Is Dune good?", "My wife and I saw it last night."], LIFE),
    (["Is Dune good?", "I cried at the end"], LIFE),
    (["Is Dune good?", "Just watched Dune, great fun."], LIFE),
    (["Is Dune good?", "I usually see films at the cinema."], LIFE),
    (["I have two dogs", "Me too!"], LIFE),
    (["Is Dune good?", "Like you said, a slow film."], TIED),
    (["Any hobbies?", "I love swimming in the sea."], LIFE),
    (["Nice weather", "We are off to the beach."], LIFE),
    (["Nice weather", "The sun gave me a headache."], LIFE),
    (["Hello", "Hello to you", "How old are you?", "Forty three, why?"], LIFE),
    (["Hello", "Hello to you", "Do you play the Steinway?", "Only on Sundays."], LIFE),
    (["Is Dune good?", "chris says the book is better"], STRANGER),
    (["Is Dune good?", "Better ask Priyanka about the book."], STRANGER),
    (["Is Dune good?", "Your brother would enjoy the worms."], STRANGER),
    (["Is Dune good?", "He was brilliant in it."], TIED),
    (["Who directed it?", "Ridley Scott did."], TIED),
    (["Is Dune good?", "The sequel comes out next week."], TIED),
    (["I love Dune", "Great book", "Who is the author?", "Frank Herbert."], TIED),
    (["I love Dune", "Great book", "Do you like long books?", "Dune never drags."], TIED),
    (["Is it hot?", "It's sooooo hoooot!"], "misspelt"),
    (["Is Dune good?", "teh flim wsa graet adn teh muisc"], "misspelt"),
    (["Is Dune good?", "Worms! " * 60], "too short or long"),
    (["Is Dune good?", "#dune :) http://example.org"], "too short or long"),
]
FIT = [
    ["Is Dune good?", "I think it is a masterpiece."],
    ["Who is a good actor?", "Chris Pratt is great. He is very funny."],
    ["Do you like Emma Stone?", "Yes, she is one of my favourites."],
    ["Do you deliver?", "We deliver on weekdays. Let me know if I can help."],
    ["How old are you?", "Younger than most toasters."],
    ["Where should I go in Italy?", "Rome is lovely, and so is Florence."],
    ["My sister is visiting", "Is your sister staying long?"],
    ["hi", "Hello!"],
]


@pytest.fixture(scope="module")
def sifted():
    encoder = open_encoder(DEFAULT_ENCODER, Path())
    return lambda dialogues: sift(
        [tuple(Turn(t) if isinstance(t, str) else t for t in d) for d in dialogues], encoder
    )


@pytest.fixture
def read(tmp_path):
    def read(name, content):
        text = content if isinstance(content, str | bytes) else json.dumps(content)
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_corpus(tmp_path / name)

    return read


@pytest.mark.parametrize(
    ("name", "content", "rating"),
    [
        ("a.json", [PAIR], None),
        ("a.json", PAIR, None),
        ("a.json", {"first": {"content": RATED, "config": "B"}}, 4),
        ("a.json", {"version": 1, "dialogues": [{"Turns": PAIR, "rating": 2}]}, 2),
        ("a.json", [{"message": PAIR[0], "reply": PAIR[1]}], None),
        ("a.jsonl", f"\n{json.dumps({'topic': 'drinks', 'turns': PAIR})}\r\n\r\n", None),
        (
            "a.jsonl",
            {"messages": [{"role": "system", "content": "Be kind"}, *({"text": t} for t in PAIR)]},
            None,
        ),
        ("a.JSONL.gz", gzip.compress(json.dumps(PAIR).encode(), mtime=0), None),
        ("a.csv", 'message,reply\nCafé?,"Yes, please"\n', None),
        ("a.csv", "\ufeffOur chats\n\nRating;Reply;MESSAGE\n;;\n4,5;Yes, please;Café?\n", 4.5),
        ("a.tsv", "question\tanswer\nCafé?\tYes, please\n".encode("utf-16"), None),
        ("a.txt", "A title\n\nCafé?\r\nYes, please\n \n\n", None),
        ("a.txt", "Ann: Café?\nBo: Yes, please", None),
        ("a.txt", "\x1b[32mAnn: Café?\x1b[0m\nBo: Yes,\xa0please\0", None),
        ("a.csv", '```\nmessage,reply,rating\nCafé? ,"Yes,\nplease",4.5E+00\n```\n', 4.5),
        ("a.csv", 'message,reply,rating\nCafé?,"Yes, please",N/A\n', None),
        ("a.json", {"turns": PAIR, "rating": float("nan")}, None),
    ],
    ids=lambda value: value if isinstance(value, str) and value.startswith("a.") else "",
)
def test_every_format_gives_the_same_conversation(read, name, content, rating):
    [conversation] = read(name, content)
    assert ([turn.text for turn in conversation], conversation[1].rating) == (PAIR, rating)
    assert name.lower().endswith(SUFFIXES)


@pytest.mark.parametrize(
    ("name", "content", "line", "cause"),
    [
        ("a.jsonl", '["a", "b"]\n["a", \n', 2, "not valid JSON"),
        ("a.jsonl", '["a", "b"]\n{"topic": "x"}\n', 2, "expected a list of turns"),
        ("a.json", '["a", "b"]\n["c", "d"]', 2, "on each line .jsonl"),
        ("a.json", [PAIR, ["a", {"said": "b"}]], None, "conversation 2: a turn has to be a text"),
        ("a.json", "[" * 200_000, None, "nested too deeply"),
        ("a.csv", "left,right\nHello,Hi\n", 1, "columns 'message' and 'reply'"),
        ("a.csv", 'message,reply\nHello,"Hi\nBye,See you\n', 2, "begins with a quote"),
        ("a.csv", "message,reply,rating\nHello,Hi,5\nBye,See you,9\n", 3, "from 1 to 5"),
        ("a.csv", "message,reply\nHello,Hi\nTea?,Yes, please\nBye,See you\n", 3, "quote any"),
        ("a.txt", "one line\n\nanother", None, "holds no conversation"),
        ("a.txt", "", None, "holds no conversation"),
        ("a.csv", "message,reply\n,Hi\n,See you\n", None, "holds no conversation"),
        ("a.txt.gz", "not packed", None, "cannot be read"),
        ("a.pdf", "text", None, "use one of .jsonl"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_file_is_refused_with_its_place(read, name, content, line, cause):
    with pytest.raises(BotError, match=cause) as raised:
        read(name, content)
    assert (raised.value.place.file.name, raised.value.place.line) == (name, line)


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_TURNS"])
def test_a_corpus_past_a_limit_is_refused(read, monkeypatch, limit):
    monkeypatch.setattr(corpus, limit, 50)
    with pytest.raises(BotError, match="at most 50 "):
        read("a.txt.gz", gzip.compress(b"hello\n" * 60))


KEYS = st.sampled_from(["turns", "content", "text", "message", "reply", "rating", "role", "x"])
VALUES = st.recursive(
    st.none() | st.integers(0, 6) | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)


@settings(max_examples=50, derandomize=True, deadline=None, database=None)
@given(VALUES)
def test_any_json_is_read_or_refused(tmp_path_factory, value):
    path = tmp_path_factory.getbasetemp() / "any.json"
    path.write_text(json.dumps(value))
    try:
        assert all(len(one) > 1 and isinstance(one[0].text, str) for one in read_corpus(path))
    except BotError as error:
        assert error.place.file == path


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("RT @ann: Great game :-) #sunday https://example.org/a?b=1", "Great game"),
        ("<b>So</b> good 😂👍🏽, really &amp; truly <3", "So good, really & truly"),
        ("**Bold** and [a link](http://example.org) xD", "Bold and a link"),
        ("Ranked #1 at 8:30 (or so), 2 * 3 in C#", "Ranked #1 at 8:30 (or so), 2 * 3 in C#"),
    ],
)
def test_a_turn_is_cleaned_of_what_cannot_be_said(text, clean):
    assert cleaned(text) == clean


@settings(max_examples=50, derandomize=True, deadline=None, database=None)
@given(
    st.text() | st.lists(st.sampled_from(["how", "much", "?", "no", ",", "what", "\n", "so"])).map(" ".join)
)
def test_any_text_becomes_one_short_line_with_a_gist(text):
    gist = Gist.of(cleaned(text))
    assert "\n" not in gist.text
    assert len(gist.text) <= LONGEST
    assert gist.names <= gist.subjects


@pytest.mark.parametrize("cause", sorted({cause for _, cause in UNFIT}))
def test_replies_that_are_unfit_to_repeat_are_dropped(sifted, cause):
    dialogues = [dialogue for dialogue, own in UNFIT if own == cause]
    kept = sifted(dialogues)
    assert {cleaned(dialogue[-1]) for dialogue in dialogues} & set(kept.replies) == set()
    assert kept.dropped[cause] >= len(dialogues)


def test_opinions_and_answers_that_stand_alone_are_kept(sifted):
    assert sifted(FIT).replies == [reply for _, reply in FIT]


def test_repeats_poor_replies_and_users_turns_are_left_out(sifted):
    user = Turn("Nice to hear", is_users=True)
    kept = sifted([["hi", "Hello there!", user], ["Hi!", "hello, there"], ["hi", Turn("Go away", rating=1)]])
    assert (kept.replies, kept.dropped) == (["Hello there!"], {"repeated": 1, "rated poor": 1})
