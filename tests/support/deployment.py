"""A bot on a database, with as many workers as a test wants and a clock that it moves."""

import copy
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cached_property
from pathlib import Path
from threading import Barrier
from uuid import uuid4
from zoneinfo import ZoneInfo

import pytest
from receiver import SECRET, Receiver

import offscript
from offscript.delivery.rounds import drain, sending, timers
from offscript.reminders import Reminder
from offscript.runtime.assembly import Assembly
from offscript.runtime.engine import Engine
from offscript.runtime.message import Message
from offscript.spec.bot import BotSpec
from offscript.store import conversations, reminders, schema

TEMPLATES = Path(offscript.__file__).parent / "templates"
PARIS = ZoneInfo("Europe/Paris")
START = datetime(2027, 3, 10, 8, tzinfo=PARIS)


class Deployment:
    def __init__(self, assembly, db):
        self.assembly, self.db, self.now = copy.copy(assembly), db, START
        self._engines = []

    def configure(self, **settings):
        """As if bot.yaml had these keys."""
        self.assembly.folder = replace(self.assembly.folder, spec=BotSpec.model_validate(settings))

    def start(self):
        """Another worker, with connections and locks of its own."""
        self._engines.append(Engine(self.assembly, self.db, 0, lambda: self.now, is_staffed=True))
        return self._engines[-1]

    @cached_property
    def engine(self):
        return self.start()

    def stop(self):
        """Every worker. The next use starts a new one."""
        vars(self).pop("engine", None)
        while self._engines:
            self._engines.pop().store.close()

    def wait(self, **length):
        self.now = (self.now.astimezone(UTC) + timedelta(**length)).astimezone(PARIS)

    def send(self, text, conversation="c", user="u", *, on=None, **more):
        return (on or self.engine).take_turn(Message(text, conversation, user, **more)).reply

    def order(self, *who, **more):
        """Gives the reference."""
        self.send("a kettle under 30", *who, **more)
        [effect] = self.send("I'll take it", *who, **more).effects
        return effect["reference"]

    def remind(self, about, conversation="c", user="u", *, rule=None, **length):
        """Stores a reminder that is due after this long, with no words spent on it."""
        if not self.rows("conversations", id=conversation):
            self.send("hello", conversation, user)
        at = (self.now.astimezone(UTC) + timedelta(**length)).astimezone(PARIS)
        reminder = Reminder(uuid4().hex, about, at, rule, rule and at)
        with self.engine.store.writing() as db:
            reminders.add(db, conversations.read(db, conversation), reminder, self.now)
        return reminder.id

    def overtaken_by(self, rival):
        """A worker whose next turn has been thought out when `rival` runs, and is committed after it."""
        slow, rivals = self.start(), [rival]
        commit = slow._commit

        def late_commit(*arguments):
            if rivals:
                rivals.pop()()
            return commit(*arguments)

        slow._commit = late_commit
        return slow

    def collect(self, conversation="c", user=None, after=None):
        return self.engine.notices.collect(conversation, user, after)

    def deliver(self, on=None, **channels):
        with sending(on or self.engine, channels) as senders:
            drain(timers(on or self.engine) | senders)

    def end_pauses(self):
        """Retries go by the real clock, so this stands in for moving it."""
        with self.engine.store.writing() as db:
            db.execute(schema.outbox.update().values(retry_at=datetime.now(UTC) - timedelta(seconds=1)))

    def rows(self, name, **equal):
        table = schema.metadata.tables[name]
        with self.engine.store.reading() as db:
            return db.execute(table.select().filter_by(**equal).order_by(*table.primary_key)).all()

    def everything(self):
        return {name: self.rows(name) for name in schema.metadata.tables}


def at_once(work, arguments):
    """The results of `work` for each argument, all begun at the same moment."""
    barrier = Barrier(len(arguments))

    def begin(argument):
        barrier.wait()
        return work(argument)

    with ThreadPoolExecutor(len(arguments)) as pool:
        return list(pool.map(begin, arguments))


@pytest.fixture(scope="session")
def deployed_folder(make_folder, kettles):
    """A bot that sells kettles and keeps reminders."""
    skill = "skills/reminders.yaml"
    return make_folder(kettles, name="kettles.csv", files={skill: TEMPLATES / "reminders" / skill})


@pytest.fixture(scope="session")
def deployed_assembly(deployed_folder):
    return Assembly(deployed_folder)


@pytest.fixture
def site(deployed_assembly, db):
    site = Deployment(deployed_assembly, db)
    yield site
    site.stop()


@pytest.fixture
def hooks(site, monkeypatch):
    """The receiver of all the site's webhooks."""
    monkeypatch.setenv("OFFSCRIPT_WEBHOOK_SECRET", SECRET)
    with Receiver() as receiver:
        site.configure(
            webhooks={name: f"{receiver.url}/{name}" for name in ("orders", "reminders", "handoffs")}
        )
        yield receiver
