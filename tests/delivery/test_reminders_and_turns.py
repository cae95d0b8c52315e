"""Reminders that go off while their user is talking."""

from datetime import datetime

import pytest
from deployment import PARIS

from offscript.runtime.transcripts import transcript


def kinds(reply):
    return [effect["kind"] for effect in reply.effects]


def going_off(site):
    def go_off():
        site.wait(hours=1)
        assert site.engine.notices.fire() == 1

    return site.overtaken_by(go_off)


def test_a_confirmed_reminder_is_stored_with_its_turn_and_once(site):
    replies = [site.send("remind me to call Mum at 9 am", id="m") for _ in range(2)]
    site.stop()
    site.wait(hours=1)
    assert [notice["reminder"] for notice in site.collect()] == [replies[1].effects[0]["id"]]


@pytest.mark.parametrize("is_pushed", [False, True])
def test_a_reminder_never_derails_a_pending_question(site, is_pushed):
    site.send("remind me to call Mum in 10 minutes")
    asking = site.send("remind me to buy milk").asking
    state = site.rows("conversations")
    site.wait(minutes=10)
    pushed = site.collect() if is_pushed else []
    assert asking and site.engine.standing("c").asking == asking and site.rows("conversations") == state
    reply = site.send("tomorrow at 5 pm")
    assert [notice["about"] for notice in pushed + reply.notices] == ["call Mum"]
    assert [(one["about"], one["at"]) for one in reply.effects] == [("buy milk", "2027-03-11T17:00:00+01:00")]


def test_nor_an_offer(site):
    site.send("remind me to call Mum in 10 minutes")
    site.send("a kettle under 30")
    site.wait(minutes=10)
    reply = site.send("I'll take it")
    assert kinds(reply) == ["order"] and len(reply.notices) == 1 and "Mum" not in reply.text


@pytest.mark.parametrize("when", ["at 9 am", "every day at 9 am"])
def test_a_change_that_crosses_the_firing_does_not_fire_it_again(site, when):
    site.send(f"remind me to call Mum {when}")
    site.send("rename my reminder to call Dad", on=going_off(site))
    site.collect()
    told = [entry.notice for entry in transcript(site.engine, "c").entries if entry.notice]
    assert [(notice["due"], notice["missed"]) for notice in told] == [("2027-03-10T09:00:00+01:00", 0)]


def test_a_cancellation_that_crosses_the_firing_ends_the_repeats(site):
    site.send("remind me to call Mum every day at 9 am")
    reply = site.send("cancel my reminder", on=going_off(site))
    assert kinds(reply) == ["reminder.cancelled"] and len(reply.notices) == 1
    site.wait(days=3)
    assert site.collect() == []


def test_a_change_does_not_bring_back_what_was_cancelled_in_another_conversation(site):
    site.send("remind me to call Mum at 9 am")
    slow = site.overtaken_by(lambda: site.send("cancel my reminder", "other"))
    assert site.send("move my reminder to 10 am", on=slow).effects == []
    site.wait(days=1)
    assert site.collect() == []


def test_a_reminder_in_the_repeated_hour_can_be_cancelled(site):
    site.now = datetime(2027, 10, 31, 2, 10, fold=1, tzinfo=PARIS)
    assert site.send("remind me to stretch in 20 minutes").effects[0]["at"] == "2027-10-31T02:30:00+01:00"
    assert kinds(site.send("cancel my reminder")) == ["reminder.cancelled"]


def test_a_snoozed_repeat_goes_off_again_and_then_keeps_its_hour(site):
    site.send("remind me to stretch every day at 9 am")
    site.wait(hours=1)
    [notice] = site.collect()
    site.send(notice["quick_replies"][0])
    dues = []
    for minutes in (10, 23 * 60 + 50):
        site.wait(minutes=minutes)
        dues += [(one["due"][8:16], one["missed"]) for one in site.collect()]
    assert dues == [("10T09:10", 0), ("11T09:00", 0)]
