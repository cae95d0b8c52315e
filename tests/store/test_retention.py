from datetime import timedelta

from offscript.runtime.transcripts import transcript
from offscript.store import retention


def forget(site, days=30):
    """Gives the size of each batch."""
    return list(iter(lambda: retention.forget_old(site.engine.store, site.now - timedelta(days)), 0))


def test_what_is_over_goes_altogether(site):
    site.remind("tea", seconds=0)
    site.send("let me talk to a human")
    site.engine.operators.release("c", "Kim")
    site.send("under 30")
    site.wait(days=29)
    assert forget(site) == []
    site.wait(days=2)
    assert forget(site) and not any(site.everything().values())


def test_what_is_still_owed_stays(site, hooks):
    site.order("ordered", "a")
    site.remind("ahead", "waiting", "b", days=90)
    site.remind("unseen", "away", "c", seconds=0)
    site.remind("seen, but not yet posted", "polled", "d", seconds=0)
    assert site.engine.notices.fire() == 2 and site.collect("polled")
    site.send("under 30", "queued", "e")
    site.send("let me talk to a human", "queued", "e")
    before = site.everything()
    site.wait(days=31)
    forget(site)

    after = site.everything()
    assert after["turns"] == [] and [one.about for one in after["reminders"]] == ["ahead"]
    for table in ("orders", "notices", "outbox", "handoffs"):
        assert after[table] == before[table] != []
    assert [one.id for one in after["conversations"] if one.state] == ["queued"]
    assert site.engine.operators.case("queued").standing.goal
    assert [one["about"] for one in site.collect("away")] == ["unseen"]


def test_a_conversation_in_use_loses_only_its_old_turns(site):
    site.send("a black kettle")
    site.wait(days=20)
    site.send("under 60")
    site.wait(days=20)
    forget(site)
    assert [entry.message for entry in transcript(site.engine, "c").entries] == ["under 60"]
    assert site.send("I'll take it").effects[0]["key"] == "K2"


def test_a_forgotten_conversation_goes_on_and_repeats_no_reference(site):
    references = set()
    for _ in range(3):
        references.add(site.order())
        site.wait(days=31)
        forget(site)
        assert site.engine.standing("c").goal == []
    assert len(references) == len(site.rows("orders")) == 3


def test_a_notice_is_kept_from_its_delivery(site):
    site.remind("tea", seconds=0)
    site.engine.notices.fire()
    site.wait(days=31)
    [notice] = site.collect()
    forget(site)
    assert site.collect(after=0) == [notice]


def test_it_works_in_batches(site, monkeypatch):
    monkeypatch.setattr(retention, "BATCH", 2)
    for _ in range(5):
        site.send("hello")
    site.wait(days=31)
    assert len(forget(site)) == 3 and site.rows("turns") == []
