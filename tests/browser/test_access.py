from playwright.sync_api import expect

PHONE = {"viewport": {"width": 375, "height": 667}, "is_mobile": True, "has_touch": True}


def test_the_keyboard_is_enough(chat):
    keyboard = chat.page.keyboard
    keyboard.type("show me")
    keyboard.press("Shift+Enter")
    keyboard.type("the Solith 6e")
    keyboard.press("Enter")
    expect(chat.cards).to_have_count(1)
    assert chat.messages.inner_text() == "show me\nthe Solith 6e"
    for _ in range(chat.log.locator(".bot").last.get_by_role("button").count()):
        keyboard.press("Shift+Tab")
    expect(chat.button("I'll take it")).to_be_focused()
    expect(chat.button("I'll take it")).to_have_css("outline-style", "solid")
    keyboard.press("Enter")
    expect(chat.replies.last).to_contain_text("How many")
    expect(chat.input).to_be_focused()


def test_the_enter_that_ends_a_composition_sends_nothing(chat):
    chat.input.fill("スマホ")
    chat.input.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    chat.input.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    expect(chat.input).to_have_value("スマホ")
    chat.input.dispatch_event("keydown", {"key": "Enter"})
    expect(chat.messages).to_have_text(["スマホ"])


def test_on_a_phone_only_the_row_of_cards_scrolls_sideways(visit, shop_server):
    chat = visit(shop_server, **PHONE)
    chat.say("x" * 300, "a phone under 500", "show me three")
    overflow = "element => element.scrollWidth - element.clientWidth"
    assert chat.page.evaluate("document.documentElement.scrollWidth") == 375
    assert chat.log.evaluate(overflow) == 0
    assert chat.log.get_by_role("group", name="3 cards").evaluate(overflow) > 0
    expect(chat.replies.last).to_be_in_viewport(ratio=1)
    expect(chat.input).to_be_in_viewport(ratio=1)
    expect(chat.input).to_have_css("font-size", "16px")
    boxes = [button.bounding_box() for button in chat.page.get_by_role("button").all()]
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44
