import pytest
from deployment import at_once

from offscript.errors import ConflictError

A_PERSON = "let me talk to a human"


@pytest.fixture
def desk(site):
    """The operators, for whom the conversation `c` is waiting."""
    site.send("a kettle under 30")
    assert site.send(A_PERSON).handoff
    return site.engine.operators


def test_the_queue_has_the_oldest_first_with_where_each_stands(site, desk):
    site.wait(seconds=1)
    for _ in range(3):
        site.send("what is the capital of Peru?", "d", "v")
    first, second = site.start().operators.queue()
    assert (first.user, first.handoff.reason, first.standing.offer["key"]) == ("u", "asked", "K1")
    assert (second.user, second.handoff.reason) == ("v", "failures")


def test_the_bot_is_silent_until_it_is_handed_back_and_then_resumes(site, desk):
    silent = site.send("I'll take it")
    assert (silent.text, silent.source, silent.handoff, silent.effects) == ("", "human", True, [])
    for _ in range(2):
        desk.say("c", "Kim", "How can I help?", "m")
    desk.release("c", "Kim")
    said, ended = site.collect()
    assert (said["operator"], said["text"], ended["kind"]) == ("Kim", "How can I help?", "handoff")
    assert "Aldo Mini" in ended["text"] and desk.queue() == []
    assert site.send("I'll take it").effects[0]["key"] == "K1"
    with pytest.raises(ConflictError, match="not waiting"):
        desk.say("c", "Kim", "One more thing")


def test_of_operators_who_claim_at_once_one_gets_it(site, desk):
    def claim(pair):
        try:
            return pair[1].operators.claim("c", pair[0]).handoff.operator
        except ConflictError:
            return None

    [winner] = filter(None, at_once(claim, [(name, site.start()) for name in ("Kim", "Lee", "Max")]))
    with pytest.raises(ConflictError, match=winner):
        desk.release("c", "Nour")


def test_with_nobody_in_time_the_bot_says_so_once_and_carries_on(site, desk):
    site.wait(seconds=119)
    assert desk.expire() == 0
    site.wait(seconds=1)
    at_once(lambda worker: worker.operators.expire(), [site.start() for _ in range(3)])
    [notice] = site.collect()
    assert "nobody is free" in notice["text"] and site.rows("handoffs")[0].ending == "expired"
    assert not site.send("over 100").handoff


def test_a_message_after_the_deadline_is_answered_though_no_timer_runs(site, desk):
    site.wait(minutes=2)
    reply = site.send("I'll take it")
    assert reply.effects and [notice["kind"] for notice in reply.notices] == ["handoff"]


def test_an_operator_keeps_it_by_answering_and_loses_it_by_silence(site, desk):
    for _ in range(2):
        desk.say("c", "Kim", "Still looking")
        site.wait(minutes=29)
        assert desk.expire() == 0
    site.wait(minutes=1)
    assert desk.expire() == 1 and site.rows("handoffs")[0].ending == "abandoned"


def test_a_message_that_crosses_the_hand_back_is_answered_by_the_bot(site, desk):
    slow = site.overtaken_by(lambda: desk.release("c", None))
    assert site.send("I'll take it", on=slow).effects


def test_an_operators_words_stay_in_their_conversation_and_reminders_still_come(site, desk):
    desk.say("c", "Kim", "Hello")
    assert site.send("hello", "other", "u").notices == []
    site.remind("tea", seconds=0)
    assert [notice["kind"] for notice in site.send("anyone?").notices] == ["operator", "reminder"]
