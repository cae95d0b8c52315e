import pytest
from playwright.sync_api import expect

from .chat import MESSAGES, Chat

PLAIN_HTTP_WITHOUT_STORAGE = """
    delete Crypto.prototype.randomUUID;
    delete Navigator.prototype.locks;
    for (const area of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, area, {get() { throw new DOMException("blocked", "SecurityError"); }});
    }
"""


def lose_the_reply(route):
    route.fetch()
    route.abort()


def refuse(status, detail="No."):
    return lambda route: route.fulfill(status=status, json={"detail": detail}, headers={"Retry-After": "0"})


def until_mended(chat, fault):
    """Gives the bodies of all that is posted, and the function that ends the fault."""
    faults = [fault]
    return chat.intercept(lambda route: faults[0](route) if faults else route.fallback()), faults.clear


@pytest.mark.parametrize("fault", [lose_the_reply, refuse(429), refuse(503)], ids=["network", "429", "503"])
def test_a_failed_message_is_sent_again_before_the_next_and_counts_once(chat, fault):
    posted, mend = until_mended(chat, fault)
    chat.send("show me the Solith 6e")
    chat.send("I'll take it")
    expect(chat.log).to_contain_text("Trying again")
    mend()
    expect(chat.replies.last).to_contain_text("How many")
    expect(chat.log).not_to_contain_text("Trying again")
    *attempts, second = posted
    assert len(attempts) > 1
    assert all(attempt == attempts[0] for attempt in attempts)
    assert second["message_id"] != attempts[0]["message_id"]
    shown = chat.entries.all_text_contents()
    chat.page.reload()
    expect(chat.entries).to_have_text(shown)


@pytest.mark.parametrize("fault", [lose_the_reply, refuse(503)], ids=["arrived", "not arrived"])
def test_a_waiting_message_survives_a_reload(chat, fault):
    until_mended(chat, fault)
    chat.send("show me the Solith 6e")
    expect(chat.log).to_contain_text("Trying again")
    chat.page.goto("about:blank")
    chat.page.unroute(MESSAGES)
    chat.page.go_back()
    expect(chat.button("I'll take it")).to_be_enabled()
    expect(chat.messages).to_have_text(["show me the Solith 6e"])


def test_a_refusal_gives_its_reason_and_the_text_back(chat):
    until_mended(chat, refuse(422, "That will not do."))
    chat.say("a phone")
    expect(chat.log).to_contain_text("Not sent. That will not do.")
    expect(chat.input).to_have_value("a phone")


def test_after_a_servers_error_the_same_message_can_be_sent_again(chat):
    posted, mend = until_mended(chat, refuse(500))
    chat.say("show me the Solith 6e")
    mend()
    chat.press("Send again")
    expect(chat.cards).to_have_count(1)
    expect(chat.messages).to_have_count(1)
    assert posted == [posted[0]] * 2


def test_a_message_that_is_too_long_stays_in_the_input(chat, shop_server):
    limit = chat.page.request.get(f"{shop_server.url}/v1/bot").json()["max_message_length"]
    chat.send("x" * (limit + 1))
    expect(chat.page.get_by_role("alert")).to_contain_text(f"{limit} characters")
    expect(chat.input).to_have_value("x" * (limit + 1))
    expect(chat.messages).to_have_count(0)


def test_an_unknown_credential_is_replaced_and_the_message_goes_out(chat):
    chat.say("hello")
    unknown = {"Authorization": "Bearer unknown", "Content-Type": "application/json"}
    chat.page.route(MESSAGES, lambda route: route.fallback(headers=unknown), times=1)
    chat.say("show me the Solith 6e")
    expect(chat.log).to_contain_text("That conversation has ended")
    expect(chat.cards).to_have_count(1)
    chat.page.reload()
    expect(chat.messages).to_have_text(["show me the Solith 6e"])


def test_it_works_with_no_storage_and_no_secure_context(visit, shop_server):
    chat = visit(shop_server, PLAIN_HTTP_WITHOUT_STORAGE)
    with chat.page.expect_request("**/events*"):
        chat.say("show me the Solith 6e", "I'll take it")
    expect(chat.replies.last).to_contain_text("How many")


def test_every_request_keeps_to_a_path_prefix(new_page, shop_server):
    page, prefix, paths = new_page(), f"{shop_server.url}/bots/shop/", []
    page.on("request", lambda request: paths.append(request.url))
    page.route(f"{prefix}**", lambda route: route.fallback(url=route.request.url.replace("/bots/shop", "")))
    page.goto(prefix)
    Chat(page).opened().say("show me the Solith 6e")
    expect(page.get_by_role("article")).to_have_count(1)
    assert [path for path in paths if not path.startswith(prefix)] == []
