import json
import socket
import time
from contextlib import ExitStack, closing, contextmanager
from datetime import UTC, datetime, timedelta
from threading import Thread
from uuid import uuid4

import httpx2
import pytest
import uvicorn
from prometheus_client.parser import text_string_to_metric_families

from offscript.errors import StoreError
from offscript.reminders import Reminder
from offscript.server.app import application
from offscript.server.launching import configured
from offscript.server.settings import Settings
from offscript.server.versions import Version
from offscript.server.worker import Worker
from offscript.store import conversations, reminders

PATIENCE = 60
UNSET = dict.fromkeys(("api_token", "operator_token", "telegram_token", "public_url"))
# An order waits for as long as a file called `hold` is there, and one called `held` says that it does.
ACTIONS = """
    import time
    from pathlib import Path

    def act(order):
        hold = Path(__file__).with_name("hold")
        while hold.exists():
            hold.with_name("held").touch()
            time.sleep(0.01)
"""


def _until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "it did not come to pass"
        time.sleep(0.02)
    return found


class Client(httpx2.Client):
    """One caller of a server. `token` is its credential."""

    def __init__(self, url, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        limits = httpx2.Limits(max_connections=None, keepalive_expiry=60)
        super().__init__(
            base_url=url, headers=headers, timeout=PATIENCE, limits=limits, trust_env=False, verify=False
        )

    def send_text(self, conversation, text, **more):
        return self.post(f"/v1/conversations/{conversation}/messages", json={"text": text, **more})

    def say(self, conversation, text, **more):
        return self.send_text(conversation, text, **more).raise_for_status().json()

    def read(self, path, **query):
        return self.get(path, params=query).raise_for_status().json()

    def said_in(self, conversation):
        entries = self.read(f"/v1/conversations/{conversation}/messages")["entries"]
        return [entry["message"] for entry in entries if entry["reply"]]

    def metric(self, name, **labels):
        families = text_string_to_metric_families(self.get("/metrics").raise_for_status().text)
        return sum(
            sample.value
            for family in families
            for sample in family.samples
            if sample.name == f"offscript_{name}" and labels.items() <= sample.labels.items()
        )

    @contextmanager
    def listening(self, conversation, headers=None, **query):
        """The notices of a stream, as they come."""
        path = f"/v1/conversations/{conversation}/events"
        with self.stream("GET", path, params=query, headers=headers) as response:
            lines = response.raise_for_status().iter_lines()
            assert next(lines).startswith(":")
            yield _notices(lines)


def _notices(lines):
    event, deadline = {}, time.monotonic() + PATIENCE
    for line in lines:
        assert time.monotonic() < deadline, "no notice came"
        if line:
            event.update([line.split(": ", 1)])
        elif "data" in event:
            notice = json.loads(event.pop("data"))
            assert (event["event"], event["id"]) == ("notice", str(notice["number"]))
            yield notice


class Running:
    """A worker in a thread of this process, on a loopback port."""

    def __init__(self, stack, settings):
        self.folder, self._stack = settings.folder, stack
        self.worker = Worker(settings, Version.load(settings.folder))
        self.engine = self.worker.engine
        listener = stack.enter_context(socket.socket(proto=socket.IPPROTO_TCP))
        listener.bind(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        self._server = uvicorn.Server(configured(lambda: application(self.worker)))
        self._thread = Thread(target=self._server.run, args=([listener],))
        self._thread.start()
        stack.callback(self.stop)
        _until(lambda: self._server.started)
        self.api, self.operator = self.client(settings.api_token), self.client(settings.operator_token)

    def stop(self):
        self._server.should_exit = True
        self._thread.join()

    def client(self, token=None):
        return self._stack.enter_context(Client(self.url, token))

    def browser(self):
        """A client with a new credential, and its `user` and `conversation`."""
        session = self.api.post("/v1/sessions").raise_for_status().json()
        browser = self.client(session["token"])
        vars(browser).update(session)
        return browser

    def remind(self, conversation, about):
        """Stores a reminder that is due now."""
        now = datetime.now(UTC)
        with self.engine.store.writing() as db:
            reminder = Reminder(uuid4().hex, about, now + timedelta(milliseconds=1))
            reminders.add(db, conversations.read(db, conversation), reminder, now)

    @contextmanager
    def holding_orders(self):
        """Gives a function that waits until an order is being held."""
        (self.folder / "held").unlink(missing_ok=True)
        (self.folder / "hold").touch()
        try:
            yield lambda: _until((self.folder / "held").exists)
        finally:
            (self.folder / "hold").unlink()

    @contextmanager
    def outage(self):
        """Gives a list of the attempts to use the database."""
        attempts = []

        def reading():
            attempts.append(1)
            raise StoreError("the database postgresql://db.example/shop cannot be used: it is away")

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(self.engine.store, "reading", reading)
            yield attempts


@pytest.fixture(scope="session")
def until():
    """Waits for a function to give something true, and gives that."""
    return _until


@pytest.fixture(scope="session")
def new_folder(make_folder, kettles):
    def new_folder(settings="name: Kettle Corner", catalog=kettles):
        files = {"bot.yaml": settings, "actions.py": ACTIONS}
        return make_folder(catalog, skill_yaml="on_accept: act", files=files)

    return new_folder


@pytest.fixture
def start(new_folder):
    """Starts a worker for one test. Takes a folder and the fields of `Settings`."""
    with ExitStack() as stack:
        yield lambda folder=None, **fields: Running(stack, Settings(folder or new_folder(), **UNSET | fields))


@pytest.fixture
def connect():
    with ExitStack() as stack:
        yield lambda url: stack.enter_context(closing(Client(url)))


@pytest.fixture(scope="module")
def server(new_folder):
    """Set up as for production. It is shared, so give each test a conversation of its own."""
    fields = {
        "api_token": "api-secret",
        "operator_token": "desk-secret",
        "origins": ("https://shop.example",),
    }
    with ExitStack() as stack:
        yield Running(stack, Settings(new_folder(), **UNSET | fields))


@pytest.fixture
def chat():
    """A new conversation's id."""
    return uuid4().hex
