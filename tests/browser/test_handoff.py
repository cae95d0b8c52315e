import json

from playwright.sync_api import expect

from .chat import EVENTS


def hand_off(chat, server):
    """Asks for a person. Gives the function that acts as the operator."""
    with chat.page.expect_response("**/v1/sessions") as session:
        chat.say("show me the Solith 6e", "I'll take it", "I want to talk to a person")
    url = f"{server.url}/v1/operator/conversations/{session.value.json()['conversation']}"

    def operate(action, **body):
        headers = {"Authorization": "Bearer operator-secret"}
        expect(chat.page.request.post(f"{url}/{action}", data=body, headers=headers)).to_be_ok()

    return operate


def test_a_person_answers_and_hands_back(chat, shop_server):
    operate = hand_off(chat, shop_server)
    expect(chat.status).to_contain_text("person")
    replies = chat.replies.count()
    chat.say("is anyone there?")
    operate("messages", operator="Support", text="Yes, <b>here</b>.")
    for _ in ("pushed", "restored"):
        expect(chat.log.locator(".operator b")).to_have_text(["Support"])
        expect(chat.log.locator(".operator .bubble")).to_have_text(["Yes, <b>here</b>."])
        expect(chat.replies).to_have_count(replies)
        expect(chat.status).to_contain_text("person")
        chat.page.reload()
    chat.opened()
    operate("release", operator="Support")
    expect(chat.replies.last).to_contain_text("How many")
    expect(chat.status).to_have_text("")


def test_a_stream_that_ends_is_resumed_after_its_last_notice(chat, shop_server):
    held = []
    chat.page.route(EVENTS, lambda route: held.append(route))
    operate = hand_off(chat, shop_server)
    operate("messages", text="First")
    request = held[0].request
    polled = chat.page.request.get(request.url.replace("/events", "/notices"), headers=request.headers)
    [notice] = polled.json()["notices"]
    operate("messages", text="Second")
    with chat.page.expect_request(f"**/events?after={notice['number']}"):
        held[0].fulfill(
            content_type="text/event-stream", body=f"event: notice\ndata: {json.dumps(notice)}\n\n"
        )
        chat.page.unroute(EVENTS)
    expect(chat.log.locator(".operator .bubble")).to_have_text(["First", "Second"])


def test_the_tab_that_is_left_takes_over_the_stream(chat, shop_server):
    operate = hand_off(chat, shop_server)
    other = chat.page.context.new_page()
    other.goto(shop_server.url)
    operate("messages", text="First")
    expect(other.get_by_role("log")).to_contain_text("First")
    other.close()
    operate("messages", text="Second")
    expect(chat.log.locator(".operator .bubble")).to_have_text(["First", "Second"])
