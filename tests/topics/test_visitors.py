import json
from collections import Counter
from datetime import timedelta

import pytest
from talking import NOW

from offscript.runtime.visitors import variant_of
from offscript.spec.bot import VariantSpec
from offscript.store import conversations, privacy, ratings
from offscript.store.conversations import Conversation


@pytest.mark.parametrize(
    ("messages", "question", "answer"),
    [
        (["my dog's name is Louis"], "what is my dog called?", "your dog is called Louis"),
        (
            ["I've got a little puppy named biscuit and he is great"],
            "what's my dog's name",
            "called Biscuit.",
        ),
        (["do you like dogs", "yes, his name is Louis"], "who is Louis?", "Louis is your dog"),
        (["my name is Mary Ann, by the way"], "do you remember my name?", "your name is Mary Ann."),
        (["my favorite movie is The Third Man"], "what's my favourite film?", "is The Third Man."),
        (["I live in Leeds but I work in York"], "where do I live?", "you live in Leeds."),
        (["call me Al", "actually my name is Bo"], "what's my name?", "your name is Bo."),
        (["call me later", "my name is not Bob", "is my name Tom?"], "what's my name?", "told me that yet"),
        (["my name is Al", "forget everything about me"], "what's my name?", "told me that yet"),
        (["my name is Fuckface"], "what's my name?", "told me that yet"),
    ],
)
def test_what_a_user_tells_is_given_back(parlour, talk, messages, question, answer):
    assert answer in talk(parlour, *messages, question).text


def test_it_lasts_for_a_user_and_for_nobody_else(parlour):
    parlour.send("my cat is called Misty", "cat 1")
    assert "Misty" not in parlour.send("what is my cat called?", "cat 2").text
    parlour.send("hello", "cat 1", "cleo")
    assert "Misty" in parlour.send("what is my cat called?", "cat 3", "cleo").text
    assert "Misty" not in parlour.send("what is my cat called?", "cat 4", "dan").text
    parlour.send("forget what I told you", "cat 3")
    assert "Misty" not in parlour.send("what is my cat called?", "cat 1").text


def test_only_a_lasting_variable_reaches_the_next_conversation(edited, open_bot):
    bot = open_bot(
        edited(
            {
                "bot.yaml": "variables: {dish: {lasts: true}, mood: {default: calm}}",
                "skills/chat/cooking.yaml": (
                    'say: "Good food."',
                    "say: Good.\n    set: {dish: '{{ said }}', mood: fed}",
                ),
                "skills/chat/genre.yaml": ("Which kind", "{{ dish }}, {{ mood }}. Which kind"),
            }
        )
    )
    for message in ("let's talk about food", "soup"):
        bot.send(message, "one", "ana")
    assert "soup, fed." in bot.send("let's talk about music", "one").text
    assert "soup, calm." in bot.send("let's talk about music", "two", "ana").text


def test_turns_past_their_retention_leave_the_state(edited, open_bot):
    clock = [NOW]
    bot = open_bot(edited({"bot.yaml": "retention_days: 2"}), clock=lambda: clock[0])
    kept = []
    for message in ("my secret is marmalade", "ok", "ok"):
        bot.send(message, "c")
        clock[0] += timedelta(days=1.5)
        with bot._engine.store.reading() as db:
            kept.append("marmalade" in conversations.read(db, "c").state)
    assert kept == [True, True, False]


@pytest.fixture(scope="module")
def tested(edited, open_bot):
    settings = "ask_rating: true\nvariants:\n  full:\n  quiet: {responders: {backstory: false}}"
    return open_bot(edited({"bot.yaml": settings}))


@pytest.mark.parametrize(
    ("answers", "rating"),
    [
        (["4"], 4),
        (["I'd say five stars"], 5),
        (["6/10"], 3),
        (["11", "2"], 2),
        (["not a 5, more like a 2"], 2),
        (["one more thing"], None),
        (["I have 2 dogs"], None),
        (["who directed Jaws?", "3"], None),
    ],
)
def test_a_goodbye_is_rated(tested, talk, answers, rating):
    chat = talk(tested, "goodbye")
    assert chat.quick_replies == ["1", "2", "3", "4", "5"]
    assert "rate" not in chat.says(*answers, "goodbye").text
    with tested._engine.store.reading() as db:
        assert conversations.read(db, chat.conversation).rating == rating


def test_a_user_keeps_their_variant_and_the_ratings_are_compared(edited, tested, open_bot):
    bot = open_bot(edited({"bot.yaml": tested._engine.assembly.folder.document.path.read_text()}))
    for user in map(str, range(8)):
        first, second = (bot.send("how old are you?", f"{user} {n}", user).source for n in (1, 2))
        assert first == second
        bot.send("bye", f"{user} 1")
        bot.send("5" if first == "backstory" else "2", f"{user} 1")
    with bot._engine.store.reading() as db:
        assert {name: one.mean for name, one in ratings.by_variant(db).items()} == {"full": 5, "quiet": 2}
        assert (ratings.overall(db).conversations, ratings.overall(db).rated) == (16, 8)


def test_variants_go_by_their_shares_and_a_new_one_takes_users_only_for_itself():
    two = {"a": VariantSpec(share=3), "b": VariantSpec()}
    users = [Conversation("c", str(user), "") for user in range(2000)]
    before, after = ([variant_of(one, own) for one in users] for own in (two, two | {"c": VariantSpec()}))
    assert Counter(before)["a"] == pytest.approx(1500, abs=80)
    assert {new for old, new in zip(before, after, strict=True) if old != new} == {"c"}


def test_a_turn_is_stored_with_its_candidates_and_times(edited, open_bot):
    templates = "templates: [{say: [A damn fine one., A good one., A fine one.]}, {say: One to see.}]"
    bot = open_bot(edited({"entities.yaml": templates, "bot.yaml": "filter: {block: [good one]}"}))
    for _ in range(6):
        assert "good one" not in bot.send("I really love Jaws", "c", "ana").text
    found = privacy.export(bot._engine.store, privacy.Subject("user", "ana"))
    traces = json.loads(json.dumps([turn["trace"] for turn in found["turns"]]))
    assert traces[0]["milliseconds"].keys() >= {"read", "link", "decide", "decide.entity", "render"}
    [chosen] = [one for one in traces[0]["candidates"] if one["chosen"]]
    assert chosen["source"] == "entity" and found["turns"][0]["reply"]["text"].startswith(chosen["text"])
    assert "a blocked phrase" in {one["objection"] for trace in traces for one in trace["candidates"]}
