"""A stand-in for Telegram's Bot API on a loopback port. It refuses what the real one is documented to."""

import json
import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from threading import Condition, Thread

TOKEN = "123456:stand-in_TOKEN"


class Refused(Exception):  # noqa: N818
    def __init__(self, code, description, **parameters):
        self.answer = {"ok": False, "error_code": code, "description": description, "parameters": parameters}


class Telegram(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.unconfirmed, self.calls, self.webhook = [], [], None
        self.interfere = lambda method, parameters: None
        """May raise `Refused`."""
        self.ids, self._changed = count(1000), Condition()

    def __enter__(self):
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A server that stops hangs up on its long poll."""

    def message(self, chat, text=None, kind="private", **more):
        content = more if text is None else {"text": text}
        return {"update_id": next(self.ids), "message": _message(chat, kind) | content}

    def press(self, chat, message, label):
        [data] = [key["callback_data"] for key in keys(message) if key["text"] == label]
        query = {
            "id": str(id := next(self.ids)),
            "from": {"id": chat},
            "message": _message(chat),
            "data": data,
        }
        return {"update_id": id, "callback_query": query}

    def queue(self, *updates):
        with self._changed:
            self.unconfirmed += updates
            self._changed.notify_all()

    def shown(self, chat):
        return [parameters for _, parameters in self.calls if parameters.get("chat_id") == chat]

    def answer(self, method, parameters):
        self.interfere(method, parameters)
        match method:
            case "getUpdates":
                return self._updates(**parameters)
            case "setWebhook":
                _require(parameters["url"].startswith("https://"), "an HTTPS URL must be provided")
                _require(re.fullmatch(r"[\w-]{1,256}", parameters["secret_token"]), "bad secret token")
                self.webhook = parameters
            case "deleteWebhook":
                self.webhook = None
            case "sendMessage":
                _require(0 < _length(parameters["text"].strip()) <= 4096, "message is empty or too long")
            case "sendPhoto":
                _require(_length(parameters["caption"]) <= 1024, "message caption is too long")
            case "answerCallbackQuery":
                _require(len(parameters.get("text", "")) <= 200, "message is too long")
            case _:
                raise Refused(404, "Not Found")
        for key in keys(parameters):
            _require("url" in key or 0 < len(key["callback_data"].encode()) <= 64, "BUTTON_DATA_INVALID")
        self.calls.append((method, parameters))
        return True

    def _updates(self, timeout, allowed_updates, offset=0):
        if self.webhook:
            raise Refused(409, "Conflict: can't use getUpdates method while webhook is active")
        with self._changed:
            self.unconfirmed = [update for update in self.unconfirmed if update["update_id"] >= offset]
            self._changed.wait_for(lambda: self.unconfirmed, min(timeout, 0.2))
            return self.unconfirmed[:100]


def keys(message):
    return [key for row in message.get("reply_markup", {}).get("inline_keyboard", []) for key in row]


def _message(chat, kind="private"):
    return {"message_id": 1, "date": 1, "from": {"id": abs(chat)}, "chat": {"id": chat, "type": kind}}


def _length(text):
    return len(text.encode("utf-16-le")) // 2


def _require(condition, description):
    if not condition:
        raise Refused(400, f"Bad Request: {description}")


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        parameters = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        try:
            if not self.path.startswith(f"/bot{TOKEN}/"):
                raise Refused(401, "Unauthorized")
            answer = {"ok": True, "result": self.server.answer(self.path.rpartition("/")[2], parameters)}
        except Refused as refusal:
            answer = refusal.answer
        self.send_response(answer.get("error_code", 200))
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    def log_message(self, *_):
        pass
