"""What a real action server cannot be made to do, and what an author can get wrong."""

import json
import socket
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from talking import NOW

from offscript import Answers, Result
from offscript.errors import BotError, OffscriptError
from offscript.runtime.action_server import remote_actions
from offscript.runtime.action_server.endpoint import MAX_ANSWER_BYTES, ActionServerError
from offscript.spec.folder import BotFolder


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.server.credentials = self.path, self.headers["Authorization"]
        with suppress(ConnectionError):
            self.send_response(self.server.status)
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            for chunk in self.server.chunks:
                self.wfile.write(chunk)

    def log_message(self, *_):
        pass


@pytest.fixture
def stand_in():
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        server.status, server.chunks, server.requests = 200, [b"{}"], []
        yield server
        server.shutdown()


@pytest.fixture
def load(tmp_path, stand_in):
    def load(more="", port=stand_in.server_port, timeout=30):
        url = f"http://127.0.0.1:{port}/webhook?token=hush"
        settings = f"action_server:\n  url: {url}\n  actions: [act]\n  {more}\naction_timeout: {timeout}\n"
        (tmp_path / "bot.yaml").write_text(settings + "variables: {size: }")
        return remote_actions(BotFolder.open(tmp_path))["act"]

    return load


def _answers(conversation="c", **more):
    return Answers("plan", {}, "ref", conversation, None, NOW, **more)


def _drip():
    for _ in range(40):
        time.sleep(0.05)
        yield b" "


@pytest.mark.parametrize(
    ("status", "body", "cause"),
    [
        (307, b"{}", "answered 307"),
        (503, b"", "answered 503"),
        (200, b"<html>", "not JSON"),
        (200, b"[]", "not JSON"),
        (200, b'{"events": ["slot"]}', "not JSON"),
        (200, b" " * (MAX_ANSWER_BYTES + 1), "larger than"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_unusable_answer_is_refused_with_its_cause(load, stand_in, status, body, cause):
    stand_in.status, stand_in.chunks = status, [body]
    with pytest.raises(ActionServerError, match=cause):
        load()(_answers())
    assert len(stand_in.requests) == 1


def test_a_server_that_is_slow_or_away_is_given_up_on(load, stand_in):
    stand_in.chunks = _drip()
    with pytest.raises(ActionServerError, match=r"more than 0\.2 seconds"):
        load(timeout=0.2)(_answers())
    with socket.socket() as deaf, pytest.raises(ActionServerError, match="cannot be reached") as raised:
        deaf.bind(("127.0.0.1", 0))
        load(port=deaf.getsockname()[1])(_answers())
    assert "hush" not in str(raised.value)


def test_odd_utterances_are_made_sayable(load, stand_in):
    responses = [
        {"text": None, "buttons": [], "custom": {}, "response": None},
        {"text": 4, "buttons": [{"payload": "/yes"}, {"title": 5, "payload": 5}, {}], "image": ""},
        {"template": "utter_old", "first-name": "Ada", "count": 0},
    ]
    events = [{"event": "bot", "text": "Hi"}, {"event": "slot", "name": "requested_slot", "value": None}]
    stand_in.chunks = [json.dumps({"responses": responses, "events": events}).encode()]
    said = [
        {"text": "4", "buttons": [{"label": "/yes", "say": "/yes"}, {"label": "5", "say": "5"}]},
        {"response": "utter_old", "first_name": "Ada", "count": 0},
        {"text": "Hi"},
    ]
    assert load()(_answers()) == Result(said, {}, [])
    assert load()(_answers(changed=("size",))).next == ""


def test_a_form_that_has_ended_cancels_no_other_task(load, stand_in):
    stand_in.chunks = [b'{"events": [{"event": "active_loop", "name": null}]}']
    assert load()(_answers()).then == [] and load()(_answers(running="plan")).then == ["task.cancel"]


@pytest.mark.parametrize(
    ("conversation", "sender", "channel"),
    [
        ("rest-ada", "ada", "rest"),
        ("telegram-7", "telegram-7", "telegram"),
        ("rest-telegram-7", "rest-telegram-7", "rest"),
        (f"web-{'0' * 32}.rest-ada", f"web-{'0' * 32}.rest-ada", "rest"),
    ],
)
def test_no_sender_passes_for_a_user_of_another_channel(load, stand_in, conversation, sender, channel):
    load()(_answers(conversation))
    [request] = stand_in.requests
    assert (request["sender_id"], request["tracker"]["latest_input_channel"]) == (sender, channel)
    assert request["tracker"]["latest_message"]["intent"]["name"] == "nlu_fallback"
    assert request["domain"]["slots"].keys() == {"size"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "cannot be read"), (b"{", "not valid JSON"), (b"\xff", "not valid JSON"), (b"[]", "JSON object")],
)
def test_a_bad_domain_is_reported_at_its_line(load, tmp_path, content, cause):
    if content:
        (tmp_path / "domain.json").write_bytes(content)
    with pytest.raises(BotError, match=rf"bot\.yaml:4: domain: domain\.json .*{cause}"):
        load("domain: domain.json")


def test_the_environments_address_wins_and_may_hold_credentials(load, stand_in, monkeypatch):
    monkeypatch.setenv("OFFSCRIPT_ACTION_SERVER", f"http://u:p@127.0.0.1:{stand_in.server_port}/own?token=t")
    load()(_answers())
    assert stand_in.credentials == ("/own?token=t", "Basic dTpw")


def test_a_bad_address_in_the_environment_is_reported(load, monkeypatch):
    monkeypatch.setenv("OFFSCRIPT_ACTION_SERVER", "localhost:5055")
    with pytest.raises(OffscriptError, match="OFFSCRIPT_ACTION_SERVER is not an address"):
        load()
