"""A turn that has called the author's code is not overtaken, and a retry of it has the same key."""

from concurrent.futures import ThreadPoolExecutor, wait
from datetime import UTC, datetime

import pytest
from deployment import Deployment

from offscript.runtime.assembly import Assembly
from offscript.store import conversations, schema

GRAPH = "kind: graph\nstates:\n  voucher: {examples: send me a voucher, action: issue}"


@pytest.fixture(scope="module")
def assembly(make_folder, kettles):
    files = {"skills/vouchers.yaml": GRAPH, "actions.py": "def issue(answers): pass"}
    return Assembly(make_folder(kettles, name="kettles.csv", files=files))


@pytest.fixture
def site(assembly, db):
    site = Deployment(assembly, db)
    yield site
    site.stop()


@pytest.fixture
def issued(assembly, monkeypatch):
    references = []
    monkeypatch.setitem(
        assembly.actions.functions, "issue", lambda answers: references.append(answers.reference)
    )
    return references


def fail_at_the_commit(site, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(conversations, "record", lambda *_: 1 / 0)
        site.send("send me a voucher")


def test_a_first_turn_that_fails_is_tried_again_under_the_same_key(site, issued, monkeypatch):
    fail_at_the_commit(site, monkeypatch)
    [effect] = site.send("send me a voucher").effects
    assert issued == [effect["id"]] * 2


def test_another_worker_waits_for_the_commit(site, issued):
    with ThreadPoolExecutor(1) as pool:
        rivals, other = [], site.start()

        def rival():
            rivals.append(pool.submit(site.send, "a black kettle", on=other))
            assert not wait(rivals, 0.3).done

        site.send("send me a voucher", on=site.overtaken_by(rival))
        rivals[0].result()
    assert len(issued) == 1
    assert [turn.message for turn in site.rows("turns")] == ["send me a voucher", "a black kettle"]


def test_the_hold_of_a_dead_worker_runs_out(site, issued, monkeypatch):
    fail_at_the_commit(site, monkeypatch)
    site.stop()
    with site.engine.store.writing() as db:
        db.execute(schema.conversations.update().values(held_until=datetime.now(UTC)))
    assert site.send("send me a voucher").effects and len(set(issued)) == 1
