"""Posting replies and notices to a chat."""

import time
from collections import OrderedDict
from contextlib import suppress
from threading import Lock
from typing import Any

from offscript.delivery.courier import NotNow
from offscript.server.telegram import tickets
from offscript.server.telegram.api import Api, Rejected
from offscript.server.telegram.layout import Part, parts
from offscript.store.outbox import Parcel

CHANNEL = "telegram"
PREFIX = "telegram-"
PARCEL_SECONDS = 8
"""No message is begun after this long, so that a parcel is done with before its lease runs out."""
REMEMBERED = 10_000


class Sending:
    def __init__(self, api: Api) -> None:
        self._api = api
        self._progress = OrderedDict[str, int]()
        self._lock = Lock()

    def send(self, parcel: Parcel, data: dict[str, Any]) -> None:
        """A parcel may be several messages. If it is cut short, this worker later goes on from there."""
        number, deadline = parcel.notice_number, time.monotonic() + PARCEL_SECONDS
        messages = parts(data, tickets.of_notice(number) if number else tickets.of_reply(parcel.at))
        with self._lock:
            sent = self._progress.pop(parcel.id, 0)
        try:
            for part in messages[sent:]:
                if time.monotonic() > deadline:
                    raise NotNow("Telegram is slow, so the rest of the reply goes later")
                self.post(int(parcel.conversation_id.removeprefix(PREFIX)), part)
                sent += 1
        except NotNow:
            with self._lock:
                self._progress[parcel.id] = sent
                if len(self._progress) > REMEMBERED:
                    self._progress.popitem(last=False)
            raise

    def post(self, chat: int, part: Part) -> None:
        """A picture or a link that Telegram will not have is left out, and the text still goes."""
        if part.picture and (self._post_picture(chat, part) or not part.text):
            return
        if (plainer := part.without_links()).markup != part.markup:
            with suppress(Rejected):
                self._post_text(chat, part)
                return
        self._post_text(chat, plainer)

    def _post_picture(self, chat: int, part: Part) -> bool:
        try:
            self._api.call("sendPhoto", chat_id=chat, photo=part.picture, caption=part.text, **part.markup)
        except Rejected:
            return False
        except NotNow as error:
            if error.seconds:
                raise
            return False  # Telegram fetches the picture first, so it may be the shop's host that is slow.
        return True

    def _post_text(self, chat: int, part: Part) -> None:
        self._api.call("sendMessage", chat_id=chat, text=part.text, **part.markup)
