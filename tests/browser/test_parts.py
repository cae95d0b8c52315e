import pytest
from playwright.sync_api import expect

ROOM = "https://diner.example/room.png"
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300"><circle r="300"/></svg>'


@pytest.fixture(scope="module")
def diner_server(browser, serve, diner):
    with serve(diner) as server:
        yield server


@pytest.fixture
def chat(visit, diner_server):
    chat = visit(diner_server)
    chat.page.route(ROOM, lambda route: route.fulfill(content_type="image/svg+xml", body=SQUARE))
    return chat


def test_parts_come_in_order_and_a_payload_shows_as_its_label(chat):
    chat.say("hello")
    parts = chat.entries.last.locator("> :not(.unseen)")
    expect(parts).to_have_text(["Welcome <b>in</b>!", "", "Hungry?", "VeryNot now"])
    expect(parts.nth(1)).to_have_attribute("src", ROOM)

    sent = chat.intercept(lambda route: route.fallback())
    chat.press("Very")
    assert [body["text"] for body in sent] == ["/affirm"]
    expect(chat.replies.last).to_have_text("Good.")
    expect(chat.messages).to_have_text(["hello", "Very"])
    chat.page.reload()
    expect(chat.messages).to_have_text(["hello", "Very"])


def test_a_picture_has_to_be_on_the_web(chat):
    def with_other_pictures(route):
        images = ("javascript:alert(1)", f"data:image/svg+xml,{SQUARE}", "/healthz", ROOM)
        route.fulfill(json=route.fetch().json() | {"parts": [{"image": image} for image in images]})

    chat.intercept(with_other_pictures)
    chat.say("/photo")
    expect(chat.log.get_by_role("img")).to_have_attribute("src", ROOM)
