from playwright.sync_api import expect

HOSTILE = '<img src=x onerror="document.title=1"><script>document.title=1</script> &amp;'
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"/>'


def with_reply(chat, **fields):
    """Changes the server's replies on their way, for what the shop template never says."""
    chat.intercept(lambda route: route.fulfill(json=route.fetch().json() | fields))


def card(title, image=None, url=None):
    buttons = [{"label": title, "say": None, "url": url}]
    return {"title": title, "subtitle": title, "image": image, "details": [title], "buttons": buttons}


def test_an_order_starts_from_a_card(chat):
    chat.say("show me the Solith 6e")
    expect(chat.cards.get_by_role("heading")).to_have_text("Avrenna Solith 6e")
    expect(chat.cards).to_contain_text("€409")
    chat.press("I'll take it")
    chat.say("two", "red", "no", "I'm Ada King, 12 Mill Road, Leeds, ada@example.com", "skip")
    with chat.page.expect_response("**/messages") as confirmed:
        chat.say("yes")
    [order] = confirmed.value.json()["effects"]
    assert (order["key"], order["quantity"]) == ("AVR-1003", 2)
    expect(chat.replies.last).to_contain_text(order["id"])


def test_only_the_latest_replys_buttons_are_active(chat):
    chat.say("a phone under 500", "show me three")
    expect(chat.cards).to_have_count(4)
    expect(chat.button("I'll take it").first).to_be_disabled()
    assert "\n2. " in chat.replies.last.inner_text()
    name = chat.cards.last.get_by_role("heading").inner_text()
    chat.press("I'll take it")
    expect(chat.replies.last).to_contain_text(name)


def test_the_second_half_of_a_double_click_presses_nothing(chat):
    chat.say("show me the Solith 6e")
    chat.button("I'll take it").dispatch_event("click", {"detail": 2})
    expect(chat.messages).to_have_count(1)


def test_a_reload_restores_the_transcript_the_draft_and_the_buttons(chat):
    chat.say("hello", "show me the Solith 6e")
    chat.input.fill("half a thought")
    before = chat.entries.all_text_contents()
    chat.page.reload()
    expect(chat.entries).to_have_text(before)
    expect(chat.input).to_have_value("half a thought")
    chat.press("I'll take it")
    expect(chat.replies.last).to_contain_text("How many")


def test_a_new_conversation_starts_empty_in_every_tab(chat, shop_server):
    chat.say("show me the Solith 6e")
    other = chat.page.context.new_page()
    other.goto(shop_server.url)
    expect(other.get_by_role("article")).to_have_count(1)
    chat.button("New conversation").click()
    expect(chat.messages).to_have_count(0)
    expect(other.get_by_role("article")).to_have_count(0)
    chat.say("hello")
    chat.page.reload()
    expect(chat.messages).to_have_text(["hello"])


def test_markup_stays_text(chat):
    chat.say(HOSTILE)
    chat.page.reload()
    expect(chat.messages).to_have_text([HOSTILE])
    field = {"name": "a", "label": HOSTILE, "type": "choice", "choices": [HOSTILE], "optional": False}
    form = {"fields": [field], "submit": HOSTILE}
    with_reply(chat, text=HOSTILE, quick_replies=[HOSTILE], cards=[card(HOSTILE)], form=form)
    chat.say("hello")
    assert chat.log.locator(".bot").last.text_content().count(HOSTILE) == 8
    expect(chat.log.locator("img, script")).to_have_count(0)


def test_only_web_links_and_images_are_used_and_they_get_no_referrer(chat, site):
    site.files["/phone.svg"] = ("image/svg+xml", PICTURE)
    cards = [
        card("Whole", f"{site.url}/phone.svg", f"{site.url}/phone.svg"),
        card("Broken", f"{site.url}/missing.svg"),
        card("Unsafe", f"data:image/svg+xml,{PICTURE}", " JavaScript:document.title=1"),
    ]
    with_reply(chat, cards=cards)
    with chat.page.expect_request("**/phone.svg") as image:
        chat.say("hello")
    assert "referer" not in image.value.all_headers()
    expect(chat.cards).to_have_count(3)
    expect(chat.log.locator("img")).to_have_count(1)
    expect(chat.log.locator("img")).to_have_js_property("naturalWidth", 40)
    expect(chat.log.get_by_role("link")).to_have_text(["Whole"])
    with chat.page.context.expect_page() as tab:
        chat.log.get_by_role("link").click()
    tab.value.wait_for_load_state()
    assert tab.value.evaluate("[window.opener, document.referrer]") == [None, ""]
