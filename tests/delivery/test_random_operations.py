"""Whatever happens in whatever order, each time that a reminder falls due is told once, to its own user."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from random import Random

import pytest

from offscript.store import conversations, reminders, retention

USERS = ("ana", "bo", "cy")


@dataclass
class Promise:
    user: str
    first: datetime
    period: timedelta | None
    cancelled: datetime | None = None

    def times_due(self, now):
        passed = (self.cancelled or now) - self.first
        return 0 if passed < timedelta(0) else 1 + (passed // self.period if self.period else 0)


class Run:
    def __init__(self, site, hooks, rng):
        self.site, self.hooks, self.rng = site, hooks, rng
        self.promises, self.told = {}, {}

    def set(self, user):
        minutes, period = self.rng.randrange(120), self.rng.choice([None, None, 30, 90])
        rule = period and f"FREQ=MINUTELY;INTERVAL={period}"
        id = self.site.remind("tea", self._conversation(user), user, rule=rule, minutes=minutes)
        first = self.site.now + timedelta(minutes=minutes)
        self.promises[id] = Promise(user, first, period and timedelta(minutes=period))

    def cancel(self, user):
        """As a turn does it: what is due goes off first."""
        self.talk(user)
        with self.site.engine.store.writing() as db:
            for one in reminders.of(db, conversations.read(db, "", user), self.site.now)[-1:]:
                reminders.update(db, [replace(one, status="cancelled")], self.site.now)
                self.promises[one.id].cancelled = self.site.now

    def talk(self, user):
        self._note(user, self.site.send("hello", self._conversation(user), user).notices)

    def poll(self, user):
        self._note(user, self.site.collect(None, user))

    def wait(self, _):
        self.site.wait(minutes=self.rng.choice([1, 20, 200]))

    def tick(self, _):
        status = self.rng.choice([204, 500])
        self.hooks.answer = lambda _: (status, {})
        self.site.end_pauses()
        self.site.deliver()

    def restart(self, _):
        self.site.stop()

    def forget(self, _):
        retention.forget_old(self.site.engine.store, self.site.now - timedelta(hours=1))

    def _conversation(self, user):
        return f"{user} {self.rng.randrange(2)}"

    def _note(self, user, notices):
        for notice in notices:
            assert notice["id"] not in self.told and self.promises[notice["reminder"]].user == user
            waited = self.site.now - datetime.fromisoformat(notice["due"])
            assert waited >= timedelta(0) and (notice["late"] or waited <= timedelta(minutes=1))
            self.told[notice["id"]] = notice


@pytest.mark.parametrize("seed", range(3))
def test_every_firing_is_told_once(site, hooks, patient, seed):
    rng = Random(seed)
    run = Run(site, hooks, rng)
    weights = {run.set: 4, run.wait: 4, run.tick: 3, run.talk: 2, run.poll: 2}
    weights |= {run.cancel: 1, run.restart: 1, run.forget: 1}
    for operation in rng.choices(list(weights), list(weights.values()), k=100):
        operation(rng.choice(USERS))
    for user in USERS:
        run.poll(user)
    hooks.answer = lambda _: (204, {})
    site.end_pauses()
    site.deliver()

    posted = {event["id"]: event["data"] for event in hooks.taken}
    assert len(posted) == len(hooks.taken) and posted.keys() >= run.told.keys() and site.rows("outbox") == []
    counted = Counter()
    for notice in posted.values():
        counted[notice["reminder"]] += 1 + notice["missed"]
    assert counted == Counter({id: one.times_due(site.now) for id, one in run.promises.items()})
    assert any(notice["missed"] for notice in posted.values())
