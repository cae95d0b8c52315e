import socket
from datetime import UTC, datetime, timedelta

import pytest
from deployment import at_once
from standardwebhooks import Webhook

from offscript import OffscriptError
from offscript.store import outbox


def pause_of(parcel):
    return (parcel.retry_at - datetime.now(UTC)).total_seconds()


def test_each_kind_of_event_reaches_its_own_address_signed(site, hooks):
    reference = site.order()
    reminder = site.remind("चाय 🫖", minutes=1)
    site.send("let me talk to a human")
    site.wait(minutes=1)
    site.deliver()
    events = {post.path: post.event for post in hooks.posts}
    assert {path: event["type"] for path, event in events.items()} == {
        "/orders": "order.placed",
        "/reminders": "reminder.due",
        "/handoffs": "handoff.requested",
    }
    order, due, handoff = (events[path]["data"] for path in ("/orders", "/reminders", "/handoffs"))
    assert (order["reference"], order["name"], order["price"]) == (reference, "Aldo Mini", 25)
    assert (due["reminder"], due["about"], due["late"]) == (reminder, "चाय 🫖", False)
    assert (handoff["reason"], handoff["goal"][0]["value"]) == ("asked", 30)
    assert {(data["conversation"], data["user"]) for data in (order, due, handoff)} == {("c", "u")}
    assert events["/reminders"]["id"] == due["id"]
    assert site.rows("outbox") == site.collect() == []


@pytest.mark.parametrize("status", [301, 404, 500])
def test_a_refusal_is_retried_under_one_key_with_longer_pauses(site, hooks, patient, status):
    hooks.answer = lambda _: (status if len(hooks.posts) < 2 else 200, {"location": f"{hooks.url}/other"})
    site.order()
    pauses = []
    for _ in range(3):
        site.deliver()
        pauses += map(pause_of, site.rows("outbox"))
        site.stop()
        site.end_pauses()
    assert [(post.path, post.status) for post in hooks.posts] == [("/orders", status)] * 2 + [
        ("/orders", 200)
    ]
    keys = {post.headers[name] for post in hooks.posts for name in ("webhook-id", "idempotency-key")}
    assert keys == {hooks.taken[0]["id"]}
    assert len(pauses) == 2 and 400 < pauses[0] <= 600 < pauses[1] <= 1200


@pytest.mark.parametrize(("asked", "pause"), [("900", 900), ("99999999999", 3600)])
def test_retry_after_is_heeded_up_to_an_hour(site, hooks, asked, pause):
    hooks.answer = lambda _: (429, {"retry-after": asked})
    site.order()
    site.deliver()
    assert pause - 100 < pause_of(site.rows("outbox")[0]) <= pause


def test_a_cancellation_waits_for_its_order_and_holds_up_no_other(site, hooks, patient):
    cancelled = site.order()
    assert site.send("cancel my order").effects or site.send("yes").effects
    other = site.order("d", "v")
    hooks.answer = lambda event: (503 if event["data"]["reference"] == cancelled else 204, {})
    site.deliver()
    assert [event["data"]["reference"] for event in hooks.taken] == [other] and len(hooks.posts) == 2
    assert all(pause_of(parcel) > 400 for parcel in site.rows("outbox"))
    hooks.answer = lambda _: (204, {})
    site.end_pauses()
    at_once(site.deliver, [site.start() for _ in range(3)])
    assert [(event["type"], event["data"]["status"]) for event in hooks.taken[1:]] == [
        ("order.placed", "placed"),
        ("order.cancelled", "cancelled"),
    ]


def test_several_workers_post_each_event_once(site, hooks):
    ids = [site.remind("tea", seconds=0) for _ in range(80)]
    at_once(site.deliver, [site.start() for _ in range(3)])
    assert sorted(post.event["data"]["reminder"] for post in hooks.posts) == sorted(ids)


def test_what_a_dead_worker_was_sending_is_sent_when_its_lease_ends(site, hooks):
    site.order()
    now = datetime.now(UTC)
    with site.engine.store.writing() as db:
        [leased] = outbox.lease(db, "orders", now, now + timedelta(hours=1), 10)
    site.deliver()
    assert hooks.posts == []
    site.end_pauses()
    site.deliver()
    assert [event["id"] for event in hooks.taken] == [leased.id]


def test_mending_a_wrong_address_frees_what_has_piled_up(site, hooks, patient, caplog):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        site.configure(webhooks={"orders": f"http://127.0.0.1:{deaf.getsockname()[1]}/"})
        site.order()
        site.deliver()
    assert "order.placed to orders failed, attempt 1" in caplog.text
    site.configure(webhooks={"orders": hooks.url})
    site.end_pauses()
    site.deliver()
    assert len(hooks.taken) == 1


def test_repeats_that_a_receiver_has_missed_reach_it_as_one(site, hooks, patient):
    hooks.answer = lambda _: (500, {})
    site.remind("water", rule="FREQ=HOURLY", hours=1)
    for _ in range(3):
        site.wait(hours=1)
        site.deliver()
    hooks.answer = lambda _: (204, {})
    site.end_pauses()
    site.deliver()
    assert [(event["data"]["late"], event["data"]["missed"]) for event in hooks.taken] == [(True, 2)]


def test_a_reminder_that_was_polled_is_still_posted(site, hooks):
    site.remind("tea", seconds=0)
    [notice] = site.collect()
    site.deliver()
    assert [event["id"] for event in hooks.taken] == [notice["id"]]


def test_with_no_secret_events_wait_and_that_is_said(site, hooks, monkeypatch, caplog):
    monkeypatch.delenv("OFFSCRIPT_WEBHOOK_SECRET")
    site.order()
    site.deliver()
    assert hooks.posts == [] and "OFFSCRIPT_WEBHOOK_SECRET is not set" in caplog.text
    monkeypatch.setenv("OFFSCRIPT_WEBHOOK_SECRET", "any text will do")
    hooks.verifier = Webhook(b"any text will do")
    site.deliver()
    assert len(hooks.taken) == 1


@pytest.mark.parametrize("secret", ["whsec_", "whsec_a", "whsec_not base64!", "whsec_é"])
@pytest.mark.parametrize("db", ["sqlite"], indirect=True)
def test_a_malformed_secret_is_refused(site, monkeypatch, secret):
    monkeypatch.setenv("OFFSCRIPT_WEBHOOK_SECRET", secret)
    with pytest.raises(OffscriptError, match="base64"):
        site.deliver()
