import json
import re
from random import Random

import pytest

from offscript.errors import BotError
from offscript.learn.generation.sources import from_corpus
from offscript.responders.claims import claims_an_effect, is_unhelpful
from offscript.responders.generation.pairs import Preparation, Transcript, common_words, within
from offscript.responders.generation.script import CONTEXT_WORDS, Line, context_of
from offscript.responders.generation.vocabulary import SPARE, Vocabulary, rejoined, sentence, units

TAGS = ["reminders.medicine", "reminders.cancel"]


def prepared(*lines, **about):
    preparation = Preparation(TAGS, {"reminders.medicine": ["remind you to take"]}, ["reminders"])
    pairs = preparation.pairs(Transcript([Line(*line) for line in lines], "u", **about))
    return [(" ".join(pair.context), " ".join(pair.reply)) for pair in pairs], +preparation.dropped


def test_an_acknowledgement_becomes_a_tag_and_entities_become_placeholders():
    done = "Okay, done. We will remind you to take your medicine at 2:00 PM on Tue, 18 April. Take care :)"
    pairs, _ = prepared(
        ("user", "Pillsss!! At 2 pm, call +91 98765 43210 or a.b@example.org"), ("operator", done)
    )
    assert pairs == [("_user_ pills at _time_ call _phone_ or _email_", "_api_reminders.medicine_")]


def test_a_run_of_notifications_is_one_and_each_message_has_its_mark():
    rung = [("notification", "Drink water")] * 5
    pairs, _ = prepared(*rung, ("user", "stop"), ("user", "it"), ("operator", "", "reminders.cancel"))
    assert pairs[0][0] == "_assistant_ _notification_ _user_ stop _next_ it"


def test_a_conversation_of_another_domain_is_dropped():
    found = prepared(("user", "a cab"), ("operator", "Where to?"), domains=frozenset({"cabs"}))
    assert found == ([], {"in the domain 'cabs'": 1})


@pytest.mark.parametrize(
    ("reply", "learnt"),
    [
        ("Hi Shyam! How can I help today?", "Hi _name_ ! How can I help today ?"),
        ("What is on at 5 pm?", "What is on at _time_ ?"),
        ("We close at 9 pm.", None),
        ("Write to help@example.org.", None),
        ("I have cancelled it.", None),
        ("The warranty is two years.", None),
    ],
)
def test_a_reply_is_learnt_only_if_it_states_no_figure_and_claims_nothing(reply, learnt):
    pairs, dropped = prepared(("user", "something at 5 pm"), ("operator", reply))
    assert [own for _, own in pairs] == ([learnt] if learnt else []) and dropped.total() == (not learnt)


@pytest.mark.parametrize(
    "reply",
    [
        "It's free - no sign-up, no e-mail: just ask (any time) :)",
        "आपका स्वागत है",
        "Hello, Acme support here.",
    ],
)
def test_a_reply_is_learnt_as_it_was_written(reply):
    [(_, tokens)], _ = prepared(("user", "hi"), ("operator", reply))
    assert sentence(tokens.split()) == reply


def test_of_several_replies_to_one_message_the_operators_answer_counts():
    failure, holding = ("bot", "Say again?"), ("operator", "One moment, I am looking at it.")
    pairs, dropped = prepared(("user", "bas"), failure, holding, ("operator", "", "reminders.cancel"))
    assert pairs == [("_user_ bas", "_api_reminders.cancel_")] and dropped.total() == 1


def test_what_is_known_to_be_personal_is_hidden_however_common_its_words():
    lines = ("user", "I am asha of Green Lane"), ("operator", "Welcome asha.")
    pairs, _ = prepared(*lines, name="Asha", private=frozenset({"green lane"}))
    assert pairs == [("_user_ i am _unk_ of _unk_", "Welcome _name_ .")]


def test_a_word_is_learnt_only_from_several_users():
    preparation = Preparation(TAGS, {}, [])
    said = {"a": "my insulin", "b": "my pills", "c": "my tea"}
    logs = [Transcript([Line("user", text), Line("operator", "When?")], user) for user, text in said.items()]
    pairs = [pair for one in [*logs, logs[0], logs[0]] for pair in preparation.pairs(one)]
    words = common_words(pairs, lambda word: False)
    assert within(words, pairs[0]).context == ("_user_", "my", "_unk_")


@pytest.mark.parametrize("seed", range(20))
def test_a_context_is_bounded_and_holds_no_figure_address_or_forged_mark(seed):
    rng = Random(seed)
    parts = [
        "hello",
        "कल",
        "5pm",
        "x9y",
        "4111 1111 1111 1111",
        "me@a.io",
        "www.a.io/me",
        "_api_x_",
        "½",
        "\n",
        "!",
    ]
    lines = [
        Line(rng.choice(["user", "bot", "operator"]), " ".join(rng.choices(parts, k=rng.randrange(30))))
        for _ in range(rng.randrange(1, 30))
    ]
    context = context_of(lines)
    assert 0 < len(context) <= CONTEXT_WORDS
    assert not re.search(r"\d|@|www|½|_api_|!", " ".join(context))
    for level in ("word", "character"):
        assert rejoined(units(context, level), level) == context


def test_a_vocabulary_keeps_its_slots_and_gives_the_spare_ones_to_tags_first():
    old = Vocabulary.of(["hi"])
    new = old.extended([*map(str, range(2 * SPARE)), "_api_new_", "hi"])
    assert new.slots(["hi"]) == old.slots(["hi"]) and "_api_new_" in new and len(new.tokens) == old.size


@pytest.mark.parametrize(
    ("text", "claims", "lets_down"),
    [
        ("Okay, done.", True, False),
        ("Your order has been cancelled.", True, False),
        ("Sure, I'll wake you up!", True, False),
        ("Reminder set kar diya hai", True, False),
        ("I closed your account.", True, False),
        ("We'll look into it and get back to you.", True, False),
        ("Your order went through.", True, False),
        ("I missed that. I'll need the day.", False, False),
        ("Shall I set one?", False, False),
        ("Tell me the time and I will set it.", False, False),
        ("I am sorry, reminders can only be set here.", False, True),
        ("Hum aapko link nahi send kar sakta hu.", False, True),
    ],
)
def test_claims_and_refusals_are_told_apart(text, claims, lets_down):
    assert (claims_an_effect(text), is_unhelpful(text)) == (claims, lets_down)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "a.jsonl",
            json.dumps({"Turns": [{"role": "User", "text": "bas"}, {"role": "agent", "action": "CANCEL"}]}),
        ),
        ("a.jsonl", json.dumps({"message": "bas", "action": "reminders.cancel"})),
        ("a.csv", "Our log\n\nMessage;Reply;Action\nbas;;cancel\n"),
    ],
)
def test_every_form_of_corpus_gives_the_same_transcript(tmp_path, name, content):
    (tmp_path / name).write_text(content)
    [transcript] = from_corpus(tmp_path / name, TAGS)
    assert transcript.lines == [Line("user", "bas"), Line("operator", "", "reminders.cancel")]


@pytest.mark.parametrize("at", ["2027-03-04T19:20+05:30", "04/03/2027 19:20", "March 4, 2027 7:20 PM"])
def test_a_time_in_any_spelling_gives_the_users_hour(tmp_path, at):
    (tmp_path / "a.csv").write_text(f"Message;Reply;At;User Id\nhi;Good evening;{at};u1\n")
    [transcript] = from_corpus(tmp_path / "a.csv", TAGS)
    assert (transcript.user, transcript.lines[1].at.hour) == ("u1", 19)


def test_an_unknown_role_is_refused_with_its_line(tmp_path):
    (tmp_path / "a.jsonl").write_text('["a", "b"]\n["a", {"role": "operater", "text": "b"}]')
    with pytest.raises(BotError, match=r"a.jsonl:2: .*'operator'"):
        list(from_corpus(tmp_path / "a.jsonl", TAGS))
