import json

import pytest

REST, PARSE = "/webhooks/rest/webhook", "/model/parse"
HUNGRY = [{"title": "Very", "payload": "/affirm"}, {"title": "Not now", "payload": "/deny"}]


def _say(client, sender, message, **more):
    return client.post(REST, json={"sender": sender, "message": message, **more}).raise_for_status().json()


def _parse(client, text):
    return client.post(PARSE, json={"text": text}).raise_for_status().json()


def test_a_plain_client_gets_each_part_as_an_element(start, diner, chat):
    client = start(diner).client()
    expected = [
        {"text": "Welcome <b>in</b>!"},
        {"image": "https://diner.example/room.png"},
        {"text": "Hungry?", "buttons": HUNGRY},
        {"attachment": "menu.pdf"},
        {"custom": {"kind": "map"}},
    ]
    assert _say(client, chat, "hello") == [{"recipient_id": chat, **one} for one in expected]
    assert _say(client, chat, "/affirm") == [{"recipient_id": chat, "text": "Good."}]
    streamed = client.post(REST, params={"stream": "true"}, json={"sender": 7, "message": "hello", "x": 1})
    assert [*map(json.loads, streamed.text.splitlines())] == [
        {"recipient_id": "7", **one} for one in expected
    ]


def test_an_action_is_told_the_sender_and_metadata(action_server, start, diner, chat, monkeypatch):
    monkeypatch.setenv("OFFSCRIPT_ACTION_SERVER", action_server(diner / "sdk").url)
    client = start(diner).client()
    [told] = _say(client, chat, "/tell", metadata={"page": "/menu"})
    assert (
        told["custom"].items() >= {"sender": chat, "channel": "rest", "metadata": {"page": "/menu"}}.items()
    )
    link = {"title": "Menu", "payload": "https://diner.example/", "type": "web_url"}
    assert _say(client, chat, "is there any soup left")[0]["buttons"][1] == link | {"url": link["payload"]}


def test_a_card_is_a_text_with_buttons_and_a_notice_comes_last(server, chat, until):
    said, card = _say(server.api, chat, "under 30")
    assert "Aldo Mini" in said["text"] and card["text"].startswith("Aldo Mini\n")
    server.remind(f"rest-{chat}", "stretch")
    until(lambda: server.api.read(f"/v1/conversations/rest-{chat}/messages")["cursor"])
    ordered, *_, reminder = _say(server.api, chat, card["buttons"][0]["payload"])
    assert "Aldo Mini" in ordered["text"] and reminder["text"] == "Reminder: stretch."
    assert all(button["title"] == button["payload"] for button in reminder["buttons"])


def test_with_a_person_there_is_no_empty_element(server, chat):
    _say(server.api, chat, "I want to talk to a human")
    assert _say(server.api, chat, "hello?") == []
    server.operator.post(
        f"/v1/operator/conversations/rest-{chat}/messages", json={"text": "Hi", "operator": "Jo"}
    )
    assert _say(server.api, chat, "anyone?") == [{"recipient_id": chat, "text": "Jo: Hi"}]


@pytest.mark.parametrize("sender", [{}, {"sender": None}, {"sender": ""}])
def test_those_with_no_sender_share_nothing(server, sender):
    first, second = (
        server.api.post(REST, json={"message": text, **sender}).json()[0]["recipient_id"]
        for text in ("under 30", "over 100")
    )
    _say(server.api, first, "black")
    assert server.api.said_in(f"rest-{first}") == ["under 30", "black"] and first != second


@pytest.mark.parametrize("loose", [{"metadata": []}, {"metadata": ""}, {"message_id": ""}, {"sender": 0.25}])
def test_a_widget_need_not_be_exact(server, chat, loose):
    body = {"sender": chat, "message": "hello"} | loose
    [said] = server.api.post(f"{REST}/", json=body).raise_for_status().json()
    assert said["recipient_id"] == str(body["sender"])


@pytest.mark.parametrize("message_id", ["m1", 1798371305782])
def test_a_message_id_makes_a_retry_safe(server, chat, message_id):
    first, again = (_say(server.api, chat, "under 30", message_id=message_id) for _ in range(2))
    assert first == again and server.api.said_in(f"rest-{chat}") == ["under 30"]
    other = server.api.post(REST, json={"sender": chat, "message": "black", "message_id": message_id})
    assert other.status_code == 409


@pytest.mark.parametrize("kind", [None, "text/plain;charset=UTF-8", "application/x-www-form-urlencoded"])
def test_any_content_type_will_do_but_not_from_any_site(start, chat, kind):
    client = start(origins=("https://shop.example",)).client()

    def post(text, origin):
        headers = {"Origin": origin} | ({"Content-Type": kind} if kind else {})
        return client.post(REST, content=json.dumps({"sender": chat, "message": text}), headers=headers)

    allowed = post("hello", "https://shop.example").raise_for_status()
    assert allowed.headers["Access-Control-Allow-Origin"] == "https://shop.example"
    assert {post("under 30", origin).status_code for origin in ("https://other.example", "null")} == {403}
    assert client.said_in(f"rest-{chat}") == ["hello"]


@pytest.mark.parametrize(
    ("token", "status"), [("api-secret", 200), (None, 401), ("api-secre", 401), ("desk-secret", 403)]
)
def test_the_token_goes_in_the_address_or_the_header(server, chat, token, status):
    body, query = {"sender": chat, "message": "hi", "text": "hi"}, {"token": token} if token else {}
    for path in (REST, PARSE, f"{REST}/", f"{PARSE}/"):
        assert server.client().post(path, json=body, params=query).status_code == status
        assert server.client(token).post(path, json=body).status_code == status


def test_the_address_is_no_place_for_a_token_elsewhere(server):
    assert server.client().get("/metrics?token=api-secret").status_code == 401


def test_whether_it_is_up_is_no_secret(server):
    assert (
        server.client().read("/webhooks/rest/") == server.client().read("/webhooks/rest") == {"status": "ok"}
    )
    assert server.client().read("/version").keys() == {"version", "minimum_compatible_version", "offscript"}


def test_a_sender_reaches_nobody_elses_conversation_or_orders(server, chat):
    ann, bob = server.browser(), server.browser()
    ann.say(ann.conversation, "under 30")
    ann.say(ann.conversation, "I'll take it")
    server.api.say(chat, "under 30")
    _say(ann, chat, "under 30")
    for client in (bob, server.api):
        for sender in (ann.conversation, ann.user, chat, f"{ann.user}.rest-{chat}"):
            assert "Aldo Mini" not in json.dumps(_say(client, sender, "cancel my order"))
    assert ann.said_in(ann.conversation) == ["under 30", "I'll take it"]
    assert server.api.said_in(chat) == ann.said_in(f"{ann.user}.rest-{chat}") == ["under 30"]
    assert "Aldo Mini" in json.dumps(_say(ann, chat, "cancel my order"))


def test_a_browser_is_limited_counted_and_never_logged(start, caplog, until):
    caplog.set_level("INFO", "offscript")
    server = start(api_token="api-secret", rate=2)
    token, body = server.browser().token, {"sender": "ada", "message": "hello"}
    statuses = [server.client().post(REST, params={"token": token}, json=body).status_code for _ in range(3)]
    assert statuses == [200, 200, 429] and server.api.metric("turns_total") == 2
    until(lambda: server.api.metric("requests_total", route=REST) == 3)
    logged = str([vars(record) for record in caplog.records if record.name == "offscript"])
    assert REST in logged and token not in logged


@pytest.mark.parametrize(
    ("path", "body", "status", "reason"),
    [
        (REST, "{", 422, "not valid JSON"),
        (REST, "[]", 422, "JSON object"),
        (REST, '{"sender": "a"}', 422, "lacks 'message'"),
        (REST, json.dumps({"message": "a" * 1001}), 422, "1,000 characters"),
        (REST, json.dumps({"message": "a", "sender": "a" * 151}), 422, "150"),
        (REST, json.dumps({"message": "a", "sender": "a\n"}), 422, "printable"),
        (REST, json.dumps({"message": "a", "metadata": {"a": "a" * 20_000}}), 422, "16 KiB"),
        (REST, '{"message": "a", "metadata": [1]}', 422, "metadata"),
        (REST, '{"message": "a", "metadata": {"a": NaN}}', 422, "NaN"),
        (REST, '{"message": "a", "metadata": {"a": ' + "[" * 400 + "]" * 400 + "}}", 422, "metadata"),
        (REST, " " * 300_000, 413, "256 KiB"),
        (PARSE, "{}", 422, "lacks 'text'"),
        (PARSE, json.dumps({"text": "a" * 1001}), 422, "1,000 characters"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_an_error_is_never_a_200(server, path, body, status, reason):
    refused = server.api.post(path, params={"stream": "true"}, content=iter([body.encode()]))
    assert refused.status_code == status and reason in refused.json()["detail"]


def test_nor_is_an_outage(server):
    with server.outage():
        assert server.api.post(REST, params={"stream": "true"}, json={"message": "hi"}).status_code == 503


def test_a_text_is_parsed_in_rasas_shape(start, diner):
    client = start(diner).client()
    parse = _parse(client, text := "bring it from Oslo to Bergen")
    assert parse["intent"] == parse["intent_ranking"][0] == {"name": "deliver", "confidence": 1}
    assert [text[start:end] for start, end in parse["text_tokens"]] == text.split() and parse["text"] == text
    assert all(0 < one.pop("confidence_entity") <= 1 for one in parse["entities"])
    assert parse["entities"] == [
        {"entity": "city", "start": 14, "end": 18, "value": "Oslo", "role": "origin"},
        {"entity": "city", "start": 22, "end": 28, "value": "Bergen", "role": "goal"},
    ]

    faq = _parse(client, "where can I park")
    assert sorted(one["name"] for one in faq["intent_ranking"]) == [
        "book",
        "deliver",
        "faq",
        "greet",
        "stock",
    ]
    assert faq["intent"]["name"] == "faq" and "response_selector" not in parse
    assert faq["response_selector"]["default"]["response"]["intent_response_key"] == "faq/parking"

    unheard = _parse(client, "the mitochondria is the powerhouse of the cell")
    assert unheard["intent"] == unheard["intent_ranking"][0] and unheard["intent"]["name"] == "nlu_fallback"
    assert len(unheard["intent_ranking"]) == 6 and client.metric("turns_total") == 0


@pytest.mark.parametrize("text", ["hello", ""])
def test_a_bot_with_no_intents_abstains(server, text):
    parse = _parse(server.api, text)
    assert (parse["intent"], parse["entities"]) == ({"name": "nlu_fallback", "confidence": 1}, [])
