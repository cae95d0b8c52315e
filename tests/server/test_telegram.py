from datetime import UTC, datetime
from itertools import count

import pytest
from telegram_stand_in import TOKEN, Refused, Telegram, keys

from offscript import scaffold
from offscript.delivery.courier import NotNow, Undeliverable
from offscript.errors import ConflictError
from offscript.runtime.message import Message
from offscript.server.telegram.api import Api
from offscript.server.telegram.sending import Sending
from offscript.store import outbox
from offscript.store.outbox import Parcel

ANN, BOB = 7_000_000_001, 2
BUY = "I'll take it"


@pytest.fixture
def telegram():
    with Telegram() as telegram:
        yield telegram


@pytest.fixture
def launch(telegram, start):
    """In this order, so that the worker stops before its Telegram does."""
    return lambda **fields: start(**{"telegram_token": TOKEN, "telegram_api": telegram.url} | fields)


@pytest.fixture
def deliver(telegram, until):
    """Queues updates, waits until all is confirmed and sent, and gives the calls that were made."""

    def deliver(server, *updates):
        before = len(telegram.calls)
        telegram.queue(*updates)
        until(lambda: not telegram.unconfirmed and not _backlog(server))
        return [parameters for method, parameters in telegram.calls[before:] if method != "deleteWebhook"]

    return deliver


def _backlog(server):
    with server.engine.store.reading() as db:
        return outbox.backlog(db)


def _toasts(calls):
    return [call.get("text") for call in calls if "callback_query_id" in call]


def test_a_shopper_orders_by_the_latest_card_only(launch, telegram, deliver):
    telegram.webhook = {"url": "https://old.example"}
    server = launch()
    [opening] = deliver(server, telegram.message(ANN, "/start spring-sale"))
    assert "Kettle Corner" in opening["text"] and opening["chat_id"] == ANN
    _, old = deliver(server, telegram.message(ANN, "under 30"))
    said, card = deliver(server, telegram.message(ANN, "over 100"))
    assert "Dunya Grand" in said["text"] and card["text"].startswith("Dunya Grand\n")

    stale = deliver(server, telegram.press(ANN, old, BUY), telegram.press(BOB, card, BUY))
    assert len(stale) == 2 and all("expired" in toast for toast in _toasts(stale))
    press = telegram.press(ANN, card, BUY)
    first, second = _toasts(deliver(server, press, telegram.press(ANN, card, BUY)))
    assert first is None and "expired" in second
    assert server.api.said_in(f"telegram-{ANN}") == ["under 30", "over 100", BUY]
    assert server.api.metric("effects_total", kind="order") == 1
    assert not any("parse_mode" in call for _, call in telegram.calls)


def test_a_reminder_is_set_from_the_opening_and_arrives(launch, telegram, deliver, until, tmp_path):
    scaffold.from_template(tmp_path, "reminders")
    server = launch(folder=tmp_path)
    [opening] = deliver(server, telegram.message(ANN, "/start"))
    presses = [telegram.press(ANN, opening, "Set a reminder") for _ in range(2)]
    assert [bool(toast) for toast in _toasts(deliver(server, *presses))] == [False, True]
    deliver(server, telegram.message(ANN, "remind me to stretch in 1 second"))
    until(lambda: telegram.shown(ANN)[-1]["text"] == "Reminder: stretch.")


def test_a_press_is_refused_if_another_turn_gets_in_first(server, chat):
    server.api.say(chat, "under 30")
    server.api.say(chat, "over 100")
    with pytest.raises(ConflictError):
        server.engine.take_turn(Message(BUY, chat, follows=1))


def test_what_is_no_turn_gets_a_polite_answer_or_none(launch, telegram, deliver, monkeypatch):
    server = launch()
    answers = deliver(
        server,
        telegram.message(ANN, sticker={"file_id": "x"}),
        telegram.message(ANN, "a" * 1001),
        telegram.message(-5, "under 30", "group"),
        {"update_id": next(telegram.ids), "message": {"chat": None}},
        {"update_id": next(telegram.ids), "edited_message": {}},
    )
    assert "only read text" in answers[0]["text"] and "1,000" in answers[1]["text"] and len(answers) == 2
    [answer] = deliver(server, telegram.message(-5, "/start@kettle_bot", "group"))
    assert "private chat" in answer["text"] and server.api.metric("turns_total") == 0

    monkeypatch.setattr(server.engine, "take_turn", lambda message: 1 / 0)
    [answer] = deliver(server, telegram.message(ANN, "hello"))
    assert "went wrong" in answer["text"]


def test_an_update_is_confirmed_only_once_its_turn_is_committed(launch, telegram, deliver, until):
    server, offsets = launch(), []
    telegram.interfere = lambda method, parameters: offsets.append(parameters.get("offset"))
    with server.outage():
        telegram.queue(update := telegram.message(ANN, "under 30"), telegram.message(BOB, voice={}))
        until(lambda: update["update_id"] in offsets)
        assert len(telegram.unconfirmed) == 2
    deliver(server)
    assert server.api.said_in(f"telegram-{ANN}") == ["under 30"] and len(telegram.shown(BOB)) == 1

    # After a quiet week, Telegram's ids begin anywhere.
    until(lambda: offsets[-1] is None)
    telegram.ids = count(5)
    assert deliver(server, telegram.message(ANN, "thanks"))


def test_reminders_and_operators_reach_the_chat(launch, telegram, deliver, until):
    server, chat = launch(operator_token="desk-secret"), f"telegram-{ANN}"
    deliver(server, telegram.message(ANN, "I want to talk to a person"))
    server.operator.post(
        f"/v1/operator/conversations/{chat}/messages", json={"text": "*Hi*", "operator": "Ana"}
    )
    for shown, about in enumerate(("stretch", "drink"), start=3):
        server.remind(chat, about)
        until(lambda shown=shown: len(telegram.shown(ANN)) == shown)
    _, operator, old, new = telegram.shown(ANN)
    assert (operator["text"], new["text"]) == ("Ana: *Hi*", "Reminder: drink.")
    [snooze] = [key["text"] for key in keys(new)]
    toasts = _toasts(deliver(server, *(telegram.press(ANN, message, snooze) for message in (old, new, new))))
    assert [bool(toast) for toast in toasts] == [True, False, True]
    assert server.api.said_in(chat)[1:] == [snooze]


def test_a_webhook_takes_the_secret_and_applies_an_update_once(launch, telegram, until):
    server = launch(api_token="api-secret", public_url="https://bot.example/shop/")
    webhook = until(lambda: telegram.webhook)
    assert webhook["url"] == "https://bot.example/shop/v1/telegram" and TOKEN not in str(webhook)

    def post(update, secret=webhook["secret_token"]):
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        return server.client().post("/v1/telegram", json=update, headers=headers).status_code

    update = telegram.message(ANN, "under 30")
    assert post(update, None) == post(update, "guess") == 401 and post({}) == 422
    with server.outage():
        assert post(update) == 503
    assert post(update) == post(update) == 204
    until(lambda: not _backlog(server))
    _, card = telegram.shown(ANN)
    assert post(press := telegram.press(ANN, card, BUY)) == post(press) == 204
    assert _toasts(call for _, call in telegram.calls) == [None, None]
    assert server.api.said_in(f"telegram-{ANN}") == ["under 30", BUY]


def test_one_worker_polls_and_another_takes_over(launch, telegram, until, new_folder, tmp_path):
    first = launch(folder=(folder := new_folder()), shared=tmp_path)
    until(lambda: telegram.calls)
    launch(folder=folder, shared=tmp_path)
    telegram.queue(telegram.message(ANN, "/start"))
    until(lambda: not telegram.unconfirmed)
    assert [method for method, _ in telegram.calls] == ["deleteWebhook", "sendMessage"]
    first.stop()
    telegram.queue(telegram.message(BOB, "hello"))
    assert until(lambda: telegram.shown(BOB))


def test_a_wrong_token_is_logged_without_the_token(launch, caplog, until):
    server = launch(telegram_token="1:wrong")
    until(lambda: "401: Unauthorized" in caplog.text)
    assert "1:wrong" not in caplog.text and server.api.get("/healthz").is_success


@pytest.fixture
def send(telegram):
    """Sends a reply with these fields, always as the same parcel."""
    api = Api(telegram.url, TOKEN)
    sending, parcel = Sending(api), Parcel("telegram", f"telegram-{ANN}", "reply", datetime.now(UTC))
    yield lambda **fields: sending.send(parcel, {"text": "Look", "quick_replies": []} | fields)
    api._client.close()


def _card(title, image=None, url=None):
    buttons = [{"label": "Buy", "say": "é" * 100, "url": None}, {"label": "View", "say": None, "url": url}]
    return {
        "title": title,
        "subtitle": "€5",
        "image": image,
        "details": [],
        "buttons": buttons[: 1 + bool(url)],
    }


@pytest.mark.parametrize(("word", "gap"), [("kettle", " "), ("😀", ""), ("line one", "\n")])
def test_a_long_text_is_split_with_its_keyboard_at_the_end(send, telegram, word, gap):
    send(text=(text := gap.join([word] * 3000)), quick_replies=["Yes", "No"])
    *others, last = messages = telegram.shown(ANN)
    assert others and not any(map(keys, others)) and [key["text"] for key in keys(last)] == ["Yes", "No"]
    assert gap.join(message["text"] for message in messages) == text


def test_a_picture_or_link_that_is_refused_loses_no_text(send, telegram):
    def interfere(method, parameters):
        if "bad.example" in str(parameters):
            raise Refused(400, "Bad Request: wrong HTTP URL specified")
        if "slow.example" in str(parameters):
            raise Refused(504, "Gateway Timeout")

    telegram.interfere, good, bad = interfere, "https://shop.example/a", "https://bad.example/a"
    send(
        cards=[
            _card("A", good, good),
            _card("B", bad, good),
            _card("C", good, bad),
            _card("D", "https://slow.example"),
        ]
    )
    shown = [
        (one.get("photo"), one.get("caption") or one["text"], len(keys(one))) for one in telegram.shown(ANN)
    ]
    assert shown[1:] == [(good, "A\n€5", 2), (None, "B\n€5", 2), (None, "C\n€5", 1), (None, "D\n€5", 1)]


def test_a_throttled_reply_goes_on_from_where_it_was_and_a_blocked_one_is_given_up(send, telegram):
    def refuse(code, text="", **more):
        def interfere(method, parameters):
            if parameters["text"].startswith(text):
                raise Refused(code, "Refused", **more)

        telegram.interfere = interfere

    refuse(429, "B", retry_after=7)
    with pytest.raises(NotNow) as throttled:
        send(cards=[_card("A"), _card("B")])
    refuse(429, "nothing")
    send(cards=[_card("A"), _card("B")])
    assert throttled.value.seconds == 7 and [one["text"][0] for one in telegram.shown(ANN)] == list("LAB")
    refuse(403)
    with pytest.raises(Undeliverable):
        send()


def test_each_part_is_a_message_and_a_button_sends_its_payload(launch, telegram, deliver, diner):
    server = launch(folder=diner)
    welcome, picture, question = deliver(server, telegram.message(ANN, "hello"))
    assert (welcome["text"], picture["photo"]) == ("Welcome <b>in</b>!", "https://diner.example/room.png")
    assert question["text"] == "Hungry?" and [key["text"] for key in keys(question)] == ["Very", "Not now"]
    deliver(server, telegram.press(ANN, question, "Very"))
    assert server.api.said_in(f"telegram-{ANN}") == ["hello", "/affirm"]
    assert deliver(server, telegram.message(ANN, "/photo")) == [picture]

    def refuse_pictures(method, _):
        if method == "sendPhoto":
            raise Refused(400, "Bad Request: wrong file identifier")

    telegram.interfere = refuse_pictures
    shown = deliver(server, telegram.message(ANN, "hello"))
    assert [message["text"] for message in shown] == ["Welcome <b>in</b>!", "Hungry?"]
