from playwright.sync_api import expect


def test_the_launcher_opens_the_chat_and_escape_returns_to_it(embed, shop_server):
    chat = embed(shop_server, 'data-label="Ask <us>" data-colour="#0a7d55"')
    page = chat.page
    launcher = page.get_by_role("button", name="Ask <us>")
    expect(launcher).to_have_css("background-color", "rgb(10, 125, 85)")
    expect(page.locator("iframe")).to_have_count(0)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(chat.input).to_be_focused()
    chat.say("show me the Solith 6e")
    expect(chat.button("I'll take it")).to_have_css("background-color", "rgb(10, 125, 85)")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(launcher).to_be_focused()
    page.reload()
    launcher.click()
    expect(chat.button("I'll take it")).to_be_in_viewport()


def test_on_a_phone_it_fills_the_screen(embed, shop_server):
    screen = {"width": 375, "height": 667}
    chat = embed(shop_server, viewport=screen, is_mobile=True, has_touch=True)
    chat.page.get_by_role("button", name="Chat").tap()
    chat.opened()
    assert chat.page.locator("iframe").bounding_box() == {"x": 0, "y": 0, **screen}
    chat.page.get_by_role("button", name="Close chat").tap()
    expect(chat.page.get_by_role("dialog")).to_be_hidden()


def test_the_launcher_heeds_no_window_but_its_own_frame(embed, shop_server):
    chat = embed(shop_server)
    chat.page.get_by_role("button", name="Chat").click()
    chat.opened()
    post = """([origin, own]) => {
        const frame = document.querySelector("offscript-chat").shadowRoot.querySelector("iframe");
        const source = own ? frame.contentWindow : window;
        dispatchEvent(new MessageEvent("message", {origin, source, data: {offscript: "close"}}));
        return frame.parentElement.open;
    }"""
    assert chat.page.evaluate(post, [shop_server.url, False])
    assert chat.page.evaluate(post, [chat.page.url.rstrip("/"), True])
    assert not chat.page.evaluate(post, [shop_server.url, True])
