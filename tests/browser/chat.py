"""The chat page as a visitor uses it."""

from playwright.sync_api import expect

MESSAGES = "**/v1/conversations/*/messages"
EVENTS = "**/v1/conversations/*/events*"


class Chat:
    def __init__(self, page, frame=None):
        self.page = page
        root = frame or page
        self.log = root.get_by_role("log")
        self.input = root.get_by_role("textbox", name="Message")
        self.status = root.get_by_role("status")
        self.button = lambda name: root.get_by_role("button", name=name, exact=True)
        self.cards = self.log.get_by_role("article")
        # The opening is left out, since its wording varies from one visit to the next.
        self.entries = self.log.locator(".entry:not(:first-child)")
        self.messages = self.log.locator(".mine .bubble")
        self.replies = self.log.locator(".bot .bubble")
        self.reminders = self.log.locator(".reminder")

    def opened(self):
        expect(self.replies.first).to_be_visible()
        return self

    def send(self, text):
        self.input.fill(text)
        self.input.press("Enter")

    def say(self, *texts):
        for text in texts:
            self.send(text)
            self.answered()

    def press(self, name):
        self.button(name).last.click()
        self.answered()

    def answered(self):
        expect(self.log.locator(".waiting")).to_have_count(0)

    def intercept(self, handle):
        """Passes each message that is posted to `handle(route)`. Gives the list of their bodies."""
        bodies = []

        def record(route):
            if route.request.method != "POST":
                return route.fallback()
            bodies.append(route.request.post_data_json)
            return handle(route)

        self.page.route(MESSAGES, record)
        return bodies
