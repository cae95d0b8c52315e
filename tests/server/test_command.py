import json
import os
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest

from offscript.errors import OffscriptError
from offscript.server import launching
from offscript.server.settings import Settings, origin

UNSET = dict.fromkeys(("api_token", "operator_token", "telegram_token", "public_url"))


@pytest.fixture
def refusal(new_folder, monkeypatch):
    """Why a server does not start."""
    monkeypatch.delenv("OFFSCRIPT_WEBHOOK_SECRET", raising=False)
    monkeypatch.setattr(launching, "log_as_json", lambda secrets: None)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(launching, "_announce", lambda *_: pytest.fail("it has started"))

    def refusal(folder=None, **fields):
        with pytest.raises(OffscriptError) as refused:
            launching.serve(Settings(folder or new_folder(), **UNSET | {"port": 0} | fields))
        return str(refused.value)

    return refusal


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"host": "0.0.0.0"}, "set OFFSCRIPT_API_TOKEN"),
        ({"host": ""}, "set OFFSCRIPT_API_TOKEN"),
        ({"public_url": "https://bot.example"}, "set OFFSCRIPT_API_TOKEN"),
        ({"api_token": "same", "operator_token": "same"}, "must differ"),
        ({"api_token": "é"}, "ASCII"),
        ({"api_token": "a", "public_url": "bot.example"}, "not an address"),
        ({"telegram_token": "a/b", "telegram_api": "http://127.0.0.1:9"}, "@BotFather"),
    ],
)
def test_a_bad_setting_is_refused(fields, cause):
    with pytest.raises(OffscriptError, match=cause):
        Settings(None, **UNSET | fields)


def test_a_bad_folder_port_or_database_is_refused(refusal, new_folder, tmp_path):
    assert "not a bot folder" in refusal(tmp_path)
    assert "OFFSCRIPT_WEBHOOK_SECRET" in refusal(new_folder("webhooks: {orders: 'http://127.0.0.1:9/'}"))
    assert "neither SQLite nor PostgreSQL" in refusal(db="mysql://db/shop")
    assert "in memory" in refusal(db="sqlite://", workers=2)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "in use" in refusal(port=taken.getsockname()[1])


def test_a_refusal_is_one_line_and_exit_code_2(tmp_path):
    command = [sys.executable, "-m", "offscript", "serve", tmp_path, "--origin", "https://shop.example/cart"]
    done = subprocess.run(command, capture_output=True, text=True)
    [line] = done.stderr.splitlines()
    assert done.returncode == 2 and line.startswith("error: --origin")


def test_an_origin_is_written_as_a_browser_would():
    assert origin("HTTPS://Shop.Example:443/") == "https://shop.example"
    assert origin("http://localhost:3000") == "http://localhost:3000"


def test_sigterm_finishes_the_turn_in_hand_and_ends_the_streams(serve, new_folder, connect, until, tmp_path):
    server = serve(folder := new_folder(), OFFSCRIPT_DB=f"sqlite:///{tmp_path}/own.db")
    client = connect(server.url)
    client.say("c", "under 30")
    (folder / "hold").touch()
    with ThreadPoolExecutor() as pool, client.listening("c") as stream:
        ordering = pool.submit(client.say, "c", "I'll take it")
        until((folder / "held").exists)
        server.process.terminate()
        assert list(stream) == []
        (folder / "hold").unlink()
    assert ordering.result()["effects"] and server.process.wait(30) == 0
    first, *_ = map(json.loads, server.log.splitlines())
    assert "for development" in first["message"] and (tmp_path / "own.db").exists()


def test_two_workers_share_the_work_and_outlive_a_death(serve, new_folder, connect, until):
    server = serve(folder := new_folder(), "--workers", 2, OFFSCRIPT_OPERATOR_TOKEN="desk-secret")

    def lines():
        return [json.loads(line) for line in server.log.rpartition("\n")[0].splitlines()]

    def on_each_worker():
        """A client for each, since a connection stays with the worker that accepted it."""
        clients = {}

        def try_one():
            client = connect(server.url)
            id = client.get("/v1/bot").headers["X-Request-Id"]
            line = until(lambda: next((line for line in lines() if line.get("request") == id), None))
            if clients.setdefault(line["pid"], client) is not client:
                client.close()
            return len(clients) == 2

        until(try_one)
        return clients

    (_, first), (doomed, second) = on_each_worker().items()
    texts = [f"under {price}" for price in range(100, 120)]
    with ThreadPoolExecutor(2) as pool:
        halves = [(first, texts[:10]), (second, texts[10:])]
        list(pool.map(lambda half: [half[0].say("c", text) for text in half[1]], halves))
    assert sorted(first.said_in("c")) == texts
    assert first.metric("turns_total") == second.metric("turns_total") == 20

    first.say("c", "I want to talk to a person")
    with second.listening("c") as stream:
        desk = {"Authorization": "Bearer desk-secret"}
        first.post("/v1/operator/conversations/c/messages", json={"text": "Hello"}, headers=desk)
        assert next(stream)["text"] == "Hello" and first.metric("streams") == 1
        # Its replacement finds the folder broken at first, which must not take the server down.
        (folder / "bot.yaml").write_text("[")
        os.kill(doomed, signal.SIGKILL)
        with pytest.raises(httpx2.TransportError):
            next(stream)
    until(lambda: "a worker cannot start" in server.log)
    assert (first.metric("streams"), first.metric("turns_total")) == (0, 21)
    (folder / "bot.yaml").write_text("name: Mended")
    assert doomed not in on_each_worker()
    assert server.stop() == 0
