import pytest

from offscript.server import streams
from offscript.store import conversations, notices


@pytest.fixture(autouse=True)
def no_heartbeat(monkeypatch):
    """So that what arrives was pushed."""
    monkeypatch.setattr(streams, "HEARTBEAT", 3600)


def _poll(client, path, **query):
    return [notice["about"] for notice in client.read(f"/v1/{path}/notices", **query)["notices"]]


def test_polling_gives_a_reminder_once_or_again_after_a_cursor(server, chat, until):
    server.api.say(chat, "hello", user=chat)
    server.remind(chat, "stretch")
    assert until(lambda: _poll(server.api, f"users/{chat}")) == ["stretch"]
    assert _poll(server.api, f"users/{chat}") == _poll(server.api, f"conversations/{chat}") == []
    assert _poll(server.api, f"conversations/{chat}", after=0) == ["stretch"]
    cursor = server.api.read(f"/v1/conversations/{chat}/messages")["cursor"]
    assert _poll(server.api, "conversations/another", user=chat, after=cursor - 1) == ["stretch"]
    assert _poll(server.api, f"conversations/{chat}", after=cursor) == []


def test_each_tab_of_a_user_is_pushed_a_reminder_and_nobody_else_is(server):
    ann, bob = server.browser(), server.browser()
    for browser in (ann, bob):
        browser.say(browser.conversation, "hello")
    with (
        ann.listening(ann.conversation) as first,
        ann.listening(ann.conversation) as second,
        ann.listening(ann.post("/v1/sessions").json()["conversation"]) as elsewhere,
        bob.listening(bob.conversation) as other,
    ):
        for about in ("stretch", "drink\n\nevent: water"):
            server.remind(ann.conversation, about)
            assert [next(tab)["about"] for tab in (first, second, elsewhere)] == [about] * 3
        server.remind(bob.conversation, "walk")
        assert next(other)["about"] == "walk"
    assert ann.say(ann.conversation, "thanks")["notices"] == []


def test_a_stream_resumes_from_its_last_event(server, chat):
    server.api.say(chat, "hello")
    with server.api.listening(chat) as stream:
        seen = [server.remind(chat, about) or next(stream) for about in ("one", "two")]
    with server.api.listening(chat, {"Last-Event-ID": str(seen[0]["number"])}, after=0) as stream:
        assert next(stream) == seen[1]
    with server.api.listening(chat) as stream:
        server.remind(chat, "three")
        assert next(stream)["about"] == "three"


def test_nothing_is_collected_for_a_client_that_has_gone(server, chat, until):
    server.api.say(chat, "hello")
    server.api.say(f"{chat}-2", "hello")
    with server.api.listening(chat):
        pass
    until(lambda: server.api.metric("streams") == 0)
    with server.api.listening(f"{chat}-2") as witness:
        for conversation in (chat, f"{chat}-2"):
            server.remind(conversation, "stretch")
        next(witness)
    with server.engine.store.reading() as db:
        assert len(notices.waiting(db, conversations.read(db, chat))) == 1
    assert [notice["about"] for notice in server.api.say(chat, "thanks")["notices"]] == ["stretch"]


def test_a_stream_looks_for_itself_at_each_heartbeat(server, chat, monkeypatch):
    monkeypatch.setattr(streams, "HEARTBEAT", 0.05)
    monkeypatch.setattr(notices, "addressees", lambda *_: [])
    server.api.say(chat, "hello")
    with server.api.listening(chat) as stream:
        server.remind(chat, "stretch")
        assert next(stream)["about"] == "stretch"


def test_a_hand_off_from_start_to_finish(server):
    browser, desk = server.browser(), server.operator
    chat, case = browser.conversation, f"/v1/operator/conversations/{browser.conversation}"
    browser.say(chat, "under 30")
    with browser.listening(chat) as stream:
        assert browser.say(chat, "I want to talk to a person")["handoff"]
        [waiting] = desk.read("/v1/operator/queue")["queue"]
        assert (waiting["conversation"], waiting["user"], waiting["reason"]) == (chat, browser.user, "asked")

        claimed = desk.post(f"{case}/claim", json={"operator": "Ana"}).json()
        assert claimed["goal"] == [{"column": "Price (EUR)", "op": "<", "value": 30}]
        assert (claimed["operator"], claimed["offer"]["key"], claimed["slots"]) == ("Ana", "K1", {})
        assert desk.post(f"{case}/claim", json={"operator": "Ben"}).status_code == 409

        silent = browser.say(chat, "is it loud?")
        assert (silent["text"], silent["source"]) == ("", "human")
        assert desk.read(f"{case}/messages")["transcript"][-1]["message"] == "is it loud?"
        for _ in range(2):
            desk.post(
                f"{case}/messages", json={"text": "<b>No</b>", "message_id": "1", "operator": "Ana"}
            ).raise_for_status()
        assert desk.post(f"{case}/messages", json={"text": " ", "operator": "Ana"}).status_code == 422
        assert (desk.post(f"{case}/release").status_code, desk.get(f"{case}/release").status_code) == (
            409,
            405,
        )
        desk.post(f"{case}/release", json={"operator": "Ana"}).raise_for_status()
        answer, returned = next(stream), next(stream)
    assert (answer["text"], answer["operator"], returned["kind"]) == ("<b>No</b>", "Ana", "handoff")
    assert desk.read("/v1/operator/queue")["queue"] == [] and desk.get(f"{case}/messages").status_code == 409
    assert browser.say(chat, "I'll take it")["effects"][0]["key"] == "K1"
    assert server.api.metric("handoffs_total", reason="asked") == 1


def test_the_bot_carries_on_when_nobody_comes(start, new_folder, chat):
    server = start(new_folder("handoff: {wait: 0.1}"), operator_token="desk-secret")
    with server.api.listening(chat) as stream:
        assert server.api.say(chat, "I want to talk to a person")["handoff"]
        assert "nobody is free" in next(stream)["text"]
    assert server.api.say(chat, "under 30")["offer"]


def test_an_outage_is_a_503_that_passes_and_a_stream_outlives_it(start, postgresql, cluster, chat, until):
    server = start(db=postgresql)
    server.api.say(chat, "under 30")
    with server.api.listening(chat) as stream:
        cluster.stop("immediate")
        refused = server.api.send_text(chat, "I'll take it", message_id="m")
        assert (refused.status_code, refused.headers["Retry-After"]) == (503, "1")
        assert "127.0.0.1" not in refused.text and "postgresql" not in refused.text
        for path in ("/healthz", f"/v1/conversations/{chat}/events", f"/v1/conversations/{chat}/notices"):
            assert server.api.get(path).status_code == 503
        assert server.api.metric("database_up") == 0
        cluster.start()
        until(lambda: server.api.get("/healthz").is_success)
        assert server.api.say(chat, "I'll take it", message_id="m")["effects"]
        server.remind(chat, "stretch")
        assert next(stream)["about"] == "stretch"
    server.stop()
