from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from deployment import at_once

from offscript.delivery.courier import Undeliverable
from offscript.errors import ConflictError
from offscript.store import notices


def test_of_several_who_come_at_once_one_gets_the_notice(site):
    for _ in range(10):
        site.remind("tea", seconds=0)
    workers = [site.start() for _ in range(4)]
    takers = [lambda worker=worker: worker.notices.collect("c", None) for worker in workers]
    takers += [lambda: site.send("hello", "other").notices]
    taken = [notice["id"] for found in at_once(lambda take: take(), takers) for notice in found]
    assert len(taken) == len(set(taken)) == 10


def test_a_client_with_a_cursor_gets_what_it_may_have_lost(site):
    site.remind("first", seconds=0)
    site.remind("second", seconds=1)
    site.wait(seconds=1)
    first, second = site.collect(after=0)
    assert site.collect(after=0) == [first, second]
    assert site.collect(after=first["number"]) == [second]
    assert site.collect(after=second["number"]) == site.collect() == []


def test_a_cursor_hides_no_notice_that_is_still_waiting(site):
    site.remind("tea", seconds=0)
    assert len(site.collect(after=1000)) == 1


def test_a_reminder_follows_its_user_and_reaches_nobody_else(site):
    site.remind("Ana's", "a", "ana", seconds=0)
    site.remind("a stranger's", "anonymous", None, seconds=0)
    assert site.send("hello", "b", "bo").notices == site.send("hello", "other", None).notices == []
    with pytest.raises(ConflictError):
        site.collect("a", "bo")
    assert [one["about"] for one in site.send("hello", "a2", "ana").notices] == ["Ana's"]
    assert [one["about"] for one in site.collect("anonymous")] == ["a stranger's"]


def test_a_pile_is_given_out_in_order_and_none_is_left(site):
    count = notices.MOST + 5
    for number in range(count):
        site.remind(str(number), seconds=number)
    site.wait(hours=1)
    site.deliver()
    assert [int(one["about"]) for one in site.collect() + site.collect()] == list(range(count))


def test_a_messenger_gets_replies_and_notices_in_order_though_it_fails_at_first(site, patient):
    sent, failures = [], [OSError("down")]

    def send(parcel, data):
        if failures:
            raise failures.pop()
        sent.append((parcel.event, data["text"]))

    first = site.send("under 30", channel="pigeon")
    site.remind("tea", seconds=0)
    second = site.send("over 100", channel="pigeon")
    site.deliver(pigeon=send)
    assert sent == second.notices == []
    site.end_pauses()
    site.deliver(pigeon=send)
    assert sent == [("reply", first.text), ("notice", "Reminder: tea."), ("reply", second.text)]
    assert site.collect() == []


def test_a_notice_that_a_messenger_refuses_for_good_goes_on_waiting(site):
    def refuse(*_):
        raise Undeliverable("blocked")

    site.send("hello", channel="pigeon")
    site.remind("tea", seconds=0)
    site.deliver(pigeon=refuse)
    assert site.rows("outbox") == [] and len(site.collect()) == 1


def test_a_refused_notice_is_sent_again_when_its_user_next_writes(site):
    def refuse(*_):
        raise Undeliverable("blocked")

    site.send("hello", channel="pigeon")
    site.remind("tea", seconds=0)
    site.deliver(pigeon=refuse)
    site.send("hello again", channel="pigeon")
    site.send("anyone there", channel="pigeon")
    sent = []
    site.deliver(pigeon=lambda parcel, _: sent.append(parcel.event))
    assert sent == ["notice", "reply", "reply"] and site.collect() == []


def test_an_owners_notices_appear_in_the_order_of_their_numbers(site):
    def post(conversation):
        with site.engine.store.writing() as db:
            notices.post(db, [notices.Posted("operator", conversation, site.now, {})])

    site.send("hello", "first")
    site.send("hello", "second")
    with ThreadPoolExecutor(1) as pool, site.engine.store.writing() as db:
        notices.post(db, [notices.Posted("operator", "first", site.now, {})])
        later = pool.submit(post, "second")
        assert not wait([later], 0.3).done
    assert later.result() is None and len(site.rows("notices")) == 2
