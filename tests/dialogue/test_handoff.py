import pytest

from offscript.runtime.operators import TOKEN

CHECKOUT = ("under 300", "I'll take it", "1", "black", "no")
NONSENSE = ("qwfp zxcv", "how tall is Everest", "zzzz qqq")


@pytest.fixture(scope="module")
def folder(template):
    return template("shop")


@pytest.fixture(scope="module")
def staffed(folder, open_frozen):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(TOKEN, "secret")
        return open_frozen(folder)


@pytest.mark.parametrize("before", [(), CHECKOUT[:1], CHECKOUT])
@pytest.mark.parametrize(
    "message",
    [
        "I want to talk to a human",
        "can I speak with someone?",
        "agent please",
        "put me through to customer service",
        "real person",
        "why can't I speak to an agent?",
        "this is useless, get me a human",
        "I don't want a bot, let me talk to a person",
    ],
)
def test_asking_for_a_person_hands_over_at_any_point(staffed, talk, before, message):
    user = talk(staffed, "hello", *before)
    slots, goal = user.slots, user.goal
    assert user.says(message).handoff and user.text and (user.slots, user.goal) == (slots, goal)
    assert (user.says("hello?").text, user.source, user.handoff) == ("", "human", True)


@pytest.mark.parametrize(
    "message",
    [
        "I don't need to talk to a human",
        "are you a human?",
        "a phone for a person who travels",
        "something to talk to my mum with",
    ],
)
def test_these_ask_for_nobody(staffed, talk, message):
    assert not talk(staffed, message).handoff


def test_three_failures_in_a_row_hand_over(staffed, talk):
    user = talk(staffed, *NONSENSE[:2], "under 300", *NONSENSE[:2])
    assert not any(reply.handoff for reply in user.replies)
    assert user.says(NONSENSE[2]).handoff


def test_the_number_of_failures_is_the_authors(template, open_frozen, talk, monkeypatch):
    monkeypatch.setenv(TOKEN, "secret")
    for count, expected in ((1, [True] * 3), (0, [False] * 3)):
        ((folder := template("advisor")) / "bot.yaml").write_text(f"handoff: {{after_failures: {count}}}")
        assert [reply.handoff for reply in talk(open_frozen(folder), *NONSENSE).replies] == expected


def test_with_no_operator_the_bot_says_so_and_carries_on(folder, open_frozen, talk):
    user = talk(open_frozen(folder), *CHECKOUT[:2], "I want to talk to a human")
    assert "can't put you through" in user.text and user.text.endswith("How many would you like?")
    assert "nobody on hand" in user.says(*NONSENSE).text
    assert not any(reply.handoff for reply in user.replies) and user.says("2").slots["items.0.quantity"] == 2
