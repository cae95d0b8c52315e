import json
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from offscript import Reply
from offscript.server import turns
from offscript.server.refusals import MAX_BODY

JSON = {"Content-Type": "application/json"}


def test_a_conversation_ends_in_an_order(server, chat):
    offered = server.api.say(chat, "anything under 30?", user="ann", tz="Europe/Paris")
    assert offered.keys() == Reply.model_fields.keys()
    assert (offered["offer"]["key"], offered["cards"][0]["title"]) == ("K1", "Aldo Mini")
    assert [effect["kind"] for effect in server.api.say(chat, "I'll take it")["effects"]] == ["order"]
    assert server.api.said_in(chat) == ["anything under 30?", "I'll take it"]


def test_the_bot_introduces_itself_to_anyone(server):
    about = server.client().read("/v1/bot")
    assert (about["name"], about["max_message_length"]) == ("Kettle Corner", 1000)
    assert "Kettle Corner" in about["opening"]["text"]


def test_the_same_message_id_twice_has_one_effect_and_the_same_reply(server, chat):
    server.api.say(chat, "under 30")
    orders = server.api.metric("effects_total", kind="order")
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(lambda _: server.api.say(chat, "I'll take it", message_id="m"), range(2))
    assert first == second and len(first["effects"]) == 1
    assert server.api.said_in(chat) == ["under 30", "I'll take it"]
    assert server.api.metric("effects_total", kind="order") == orders + 1
    assert server.api.send_text(chat, "something else", message_id="m").status_code == 409


def test_a_conversation_stays_its_users(server, chat):
    server.api.say(chat, "hello", user="ann")
    refused = server.api.send_text(chat, "hello", user="bob")
    assert refused.status_code == 409 and "another user" in refused.json()["detail"]


def test_an_id_can_have_any_printable_character(server):
    server.api.say("shop%2F%C3%A9 1%3F", "under 30")
    assert server.engine.standing("shop/é 1?").offer["key"] == "K1"


def _waiting(server, chat):
    return server.worker.turns._lines[chat].length


def test_twenty_messages_at_once_wait_in_order_and_hold_up_nobody_else(start, chat, until, monkeypatch):
    monkeypatch.setattr(turns, "THREADS", 2)
    server, texts = start(), [f"under {price}" for price in range(100, 120)]
    server.api.say(chat, "under 30")
    with ThreadPoolExecutor(21) as pool:
        with server.holding_orders() as held:
            sent = [pool.submit(server.api.say, chat, "I'll take it")]
            held()
            for text in texts:
                sent.append(pool.submit(server.api.say, chat, text))
                until(lambda: _waiting(server, chat) == len(sent))
            assert server.api.say("another", "over 100")["offer"]["key"] == "K4"
        replies = [one.result() for one in sent]
    assert [reply["goal"][0]["value"] for reply in replies[1:]] == list(range(100, 120))
    assert server.api.said_in(chat) == ["under 30", "I'll take it", *texts]
    assert not server.worker.turns._lines


def test_a_client_that_hangs_up_keeps_its_place_and_the_line_has_a_limit(server, chat, until, monkeypatch):
    monkeypatch.setattr(turns, "MOST_WAITING", 3)
    server.api.say(chat, "under 30")
    body = '{"text": "I\'ll take it"}'
    request = (
        f"POST /v1/conversations/{chat}/messages HTTP/1.1\r\nHost: bot\r\n"
        "Authorization: Bearer api-secret\r\n"
        f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}"
    )
    with ThreadPoolExecutor() as pool, server.holding_orders() as held:
        with socket.create_connection(("127.0.0.1", server.api.base_url.port)) as connection:
            connection.sendall(request.encode())
            held()
        for length, text in enumerate(("thanks", "bye"), start=2):
            pool.submit(server.api.say, chat, text)
            until(lambda length=length: _waiting(server, chat) == length)
        refused = server.api.send_text(chat, "one too many")
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "1")
    assert server.api.said_in(chat) == ["under 30", "I'll take it", "thanks", "bye"]


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        (b"", "must be a JSON object"),
        (b'{"text": ', "not valid JSON"),
        (b'["hello"]', "must be a JSON object"),
        (b"{}", "lacks 'text'"),
        (b'{"text": 5}', "'text' is wrong: it should be a valid string"),
        (b'{"text": NaN}', "'text' is wrong"),
        (b'{"text": "hi", "usr": "ann"}', "unknown key, 'usr'"),
        (b'{"text": "hi", "\\ud800": 1}', "surrogate"),
        (b'{"text": "hi", "fields": {"size": 4}}', "'fields.size' is wrong"),
        (b'{"text": "hi", "fields": {"\\ud800": "4"}}', "surrogate"),
        (b'{"text": "\xff\xfe"}', "UTF-8"),
        (b'{"text": "a\\ud800"}', "surrogate"),
        (b'{"text": "a\\u0000"}', "NUL"),
        (b'{"text": "hi", "user": "a\\u0000"}', "printable"),
        (b'{"text": "hi", "user": ""}', "'user' is wrong"),
        (b'{"text": "hi", "message_id": "\\udc00"}', "surrogate"),
        (b'{"text": "hi", "tz": "../../etc/passwd"}', "No time zone"),
        pytest.param(b'{"text": ' + b"9" * 5000 + b"}", "JSON", id="a long number"),
        pytest.param(b'{"text": ' + b"[" * 100_000 + b"]" * 100_000 + b"}", "nested", id="deep"),
        pytest.param(json.dumps({"text": "a" * 1001}), "longer than 1,000", id="long"),
    ],
)
def test_a_malformed_message_is_refused_with_the_reason(server, chat, body, reason):
    refused = server.api.post(f"/v1/conversations/{chat}/messages", content=body, headers=JSON)
    assert refused.status_code == 422 and reason in refused.json()["detail"]
    assert server.api.said_in(chat) == []


@pytest.mark.parametrize(
    ("method", "path", "status", "reason"),
    [
        ("POST", "/v1/conversations/c/messages", 422, "Content-Type: application/json"),
        ("GET", "/v1/conversations//messages", 422, "at least 1 character"),
        ("GET", "/v1/conversations/a%00/messages", 422, "printable"),
        ("GET", "/v1/conversations/a%0Ab/messages", 422, "printable"),
        ("GET", f"/v1/users/{'a' * 201}/notices", 422, "at most 200 characters"),
        ("GET", "/v1/conversations/c/events?user=%00", 422, "printable"),
        ("GET", f"/v1/conversations/c/notices?after={10**30}", 422, "'after' is wrong"),
        ("GET", "/v1/conversations/c/events?after=-1", 422, "'after' is wrong"),
        ("GET", "/docs", 404, "/openapi.json"),
        ("GET", "/static/%00", 404, "nothing"),
        ("GET", "/static/%2E%2E/app.py", 404, "nothing"),
    ],
)
def test_any_other_bad_request_is_too(server, method, path, status, reason):
    refused = server.api.request(method, path, data={"text": "hi"} if method == "POST" else None)
    assert refused.status_code == status and reason in refused.json()["detail"]


def test_a_wrong_method_is_told_the_right_ones(server):
    refused = server.api.delete("/v1/conversations/c/messages")
    assert (refused.status_code, refused.headers["Allow"]) == (405, "GET, POST")


@pytest.mark.parametrize("is_chunked", [False, True])
def test_a_large_body_is_refused(server, chat, is_chunked):
    pieces = [b'{"text": "hi"', b" " * MAX_BODY, b"}"]
    body = iter(pieces) if is_chunked else b"".join(pieces)
    refused = server.api.post(f"/v1/conversations/{chat}/messages", content=body, headers=JSON)
    assert (refused.status_code, refused.json()) == (413, {"detail": "The body is larger than 256 KiB."})


def test_a_body_declared_too_large_is_refused_before_it_is_sent(server):
    with socket.create_connection(("127.0.0.1", server.api.base_url.port), timeout=30) as connection:
        connection.sendall(b"POST /v1/sessions HTTP/1.1\r\nHost: bot\r\nContent-Length: 9000000000\r\n\r\n")
        assert connection.recv(12) == b"HTTP/1.1 413"
