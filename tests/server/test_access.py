import pytest

from offscript.server import limits
from offscript.server.limits import Rate


def _statuses(client, conversation, user):
    """Of every route that names an id."""
    paths = [f"/v1/conversations/{conversation}/{end}" for end in ("messages", "notices", "events")]
    found = {client.send_text(conversation, "hello").status_code}
    for path in (*paths, f"/v1/users/{user}/notices"):
        with client.stream("GET", path) as response:
            found.add(response.status_code)
    return found


@pytest.mark.parametrize(
    ("token", "status"),
    [("api-secret", 200), (None, 401), ("api-secre", 401), ("osb_short", 401), ("desk-secret", 403)],
)
def test_naming_ids_takes_the_api_token(server, chat, token, status):
    client = server.client(token)
    assert _statuses(client, chat, "ann") == {status}
    assert client.get("/metrics").status_code == status
    assert client.get("/healthz").status_code == 200


@pytest.mark.parametrize("api_token", ["api-secret", None])
def test_a_browser_reaches_its_own_and_nothing_else(start, api_token):
    server = start(api_token=api_token, operator_token="desk-secret")
    ann, bob = server.browser(), server.browser()
    assert _statuses(ann, ann.conversation, ann.user) == {200}
    assert _statuses(bob, ann.conversation, ann.user) == _statuses(bob, "c1", "ann") == {403}
    assert _statuses(bob, f"{bob.user}0.1", f"{bob.user}0") == {403}
    assert bob.send_text(bob.conversation, "hello", user=ann.user).status_code == 403
    for end in ("notices", "events"):
        assert bob.get(f"/v1/conversations/{bob.conversation}/{end}?user={ann.user}").status_code == 403
    assert bob.get("/metrics").status_code == bob.get("/v1/operator/queue").status_code == 403


def test_a_browser_keeps_its_user_in_a_new_conversation_on_any_server(server, start):
    browser = server.browser()
    again = start(api_token="another").client(browser.token).post("/v1/sessions").json()
    assert (again["token"], again["user"]) == (browser.token, browser.user)
    assert again["conversation"] != browser.conversation
    for text in ("under 30", "I'll take it"):
        browser.say(browser.conversation, text)
    assert browser.say(again["conversation"], "cancel my order")["effects"]


@pytest.mark.parametrize(
    ("token", "status"), [("desk-secret", 200), ("api-secret", 403), ("x", 401), (None, 401)]
)
def test_operators_have_a_token_of_their_own(server, token, status):
    client = server.client(token)
    assert client.get("/v1/operator/queue").status_code == status
    others = [client.get("/v1/operator/conversations/c/messages")] + [
        client.post(f"/v1/operator/conversations/c/{end}", json={"text": "hi"} if end == "messages" else None)
        for end in ("claim", "messages", "release")
    ]
    assert {response.status_code for response in others} == {409 if status == 200 else status}


def test_with_no_api_token_only_this_machine_is_answered(start, chat):
    server = start()
    assert _statuses(server.api, chat, "ann") == {200} and server.api.get("/metrics").is_success
    assert _statuses(server.client("guess"), chat, "ann") == {401}
    for host in ("localhost:8000", "[::1]", "shop.localhost"):
        assert server.api.get("/healthz", headers={"Host": host}).is_success
    for header in (
        {"Host": "shop.example"},
        {"Host": "localhost.shop.example"},
        {"Host": "[::1"},
        {"X-Forwarded-For": "192.0.2.1"},
        {"Forwarded": "for=192.0.2.1"},
    ):
        refused = server.api.get("/healthz", headers=header)
        assert refused.status_code == 403 and "OFFSCRIPT_API_TOKEN" in refused.json()["detail"]
    assert "No operator is configured" in server.api.get("/v1/operator/queue").json()["detail"]
    assert "http://localhost:*" in server.api.get("/").headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    "origin", ["https://other.example", "http://shop.example", "http://127.0.0.1:1", "null"]
)
def test_another_site_is_refused_but_can_load_the_embed(server, origin):
    headers = {"Origin": origin, "Access-Control-Request-Method": "POST"}
    for method in ("POST", "OPTIONS"):
        refused = server.api.request(method, "/v1/sessions", headers=headers)
        assert refused.status_code == 403 and "--origin" in refused.json()["detail"]
        assert "Access-Control-Allow-Origin" not in refused.headers
    embed = server.client().get("/embed.js", headers={"Origin": origin}).raise_for_status()
    assert embed.headers["Content-Type"].startswith("text/javascript")
    assert embed.headers["Access-Control-Allow-Origin"] == "*"


def test_the_servers_own_site_and_those_named_are_let_in(server):
    browser, shop = server.client(), {"Origin": "https://shop.example"}
    proxied = {"Origin": "https://bot.example", "Sec-Fetch-Site": "same-origin"}
    for headers in ({"Origin": server.url}, proxied, shop):
        assert browser.post("/v1/sessions", headers=headers).status_code == 201
    asked = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization,content-type,x-requested-with",
    }
    allowed = browser.options("/v1/conversations/c/messages", headers=shop | asked).raise_for_status()
    # An error has to be readable too.
    for response in (allowed, browser.get("/metrics", headers=shop)):
        assert response.headers["Access-Control-Allow-Origin"] == "https://shop.example"
        assert response.headers["Access-Control-Allow-Credentials"] == "true"


def test_browsers_are_told_what_the_page_may_do(server):
    page = server.client().get("/").raise_for_status()
    policy = page.headers["Content-Security-Policy"].split("; ")
    assert {"script-src 'self'", "style-src 'self'", "frame-ancestors 'self' https://shop.example"} < set(
        policy
    )
    assert page.headers["X-Content-Type-Options"] == "nosniff"
    assert server.api.get("/static/chat.js").headers["Content-Type"].startswith("text/javascript")
    assert server.api.get("/v1/bot").headers["Cache-Control"] == "no-store"


def test_a_browser_is_limited_and_so_is_its_address(start):
    server = start(api_token="api-secret", rate=2, address_rate=3)
    ann, bob = server.browser(), server.browser()
    assert [ann.get("/v1/bot").status_code for _ in range(5)] == [200, 200, 429, 429, 429]
    refused = ann.send_text(ann.conversation, "hello")
    assert 0 < int(refused.headers["Retry-After"]) <= 30 and "browser may make 2" in refused.json()["detail"]
    assert [bob.get("/v1/bot").status_code for _ in range(2)] == [200, 429]
    assert "address may make 3" in server.client().post("/v1/sessions").json()["detail"]
    assert all(server.api.get("/v1/bot").is_success for _ in range(5))

    def from_behind_a_proxy(address):
        return server.client().get("/v1/bot", headers={"X-Forwarded-For": address}).status_code

    assert from_behind_a_proxy("192.0.2.1") == 200
    assert [from_behind_a_proxy(f"2001:db8::{last}") for last in range(4)] == [200, 200, 200, 429]


def test_a_rate_refills_and_remembers_only_so_many(monkeypatch):
    monkeypatch.setattr(limits, "REMEMBERED", 2)
    now = [1000.0]
    rate = Rate(6, lambda: now[0])
    for _ in range(6):
        assert rate.wait("ann") == 0
        rate.spend("ann")
    assert rate.wait("ann") == 10
    now[0] += 10
    assert rate.wait("ann") == 0
    rate.spend("ann")
    rate.spend("bob")
    assert rate.wait("ann") == 10
    rate.spend("cy")
    assert rate.wait("ann") == 0


def test_a_browser_has_only_so_many_streams(start, until):
    server = start(streams=2)
    browser = server.browser()
    with browser.listening(browser.conversation), browser.listening(browser.conversation):
        assert browser.get(f"/v1/conversations/{browser.conversation}/events").status_code == 429
        assert server.api.metric("streams") == 2
    until(lambda: server.api.metric("streams") == 0)
    assert _statuses(browser, browser.conversation, browser.user) == {200}
