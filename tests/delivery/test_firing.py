from datetime import datetime
from importlib.resources import files
from zoneinfo import ZoneInfo

import pytest
from deployment import PARIS, at_once

from offscript.delivery.rounds import drain, timers
from offscript.reminders import Reminder
from offscript.runtime import notices
from offscript.runtime.transcripts import transcript
from offscript.store import schema

DAILY_AT_9 = "FREQ=DAILY;BYHOUR=9;BYMINUTE=0;BYSECOND=0"


def test_a_reminder_goes_off_when_it_is_due_and_once(site):
    reminder = site.remind("call Mum", minutes=10)
    site.wait(minutes=9, seconds=59)
    assert site.collect() == []
    site.wait(seconds=1)
    [notice] = site.collect()
    assert (notice["text"], notice["reminder"], notice["late"]) == ("Reminder: call Mum.", reminder, False)
    site.wait(days=1)
    assert site.collect() == site.send("hello").notices == []


def test_each_reminder_is_fired_by_one_of_several_workers(site, monkeypatch):
    monkeypatch.setattr(notices, "BATCH", 3)
    ids = [site.remind("tea", f"c{number % 3}", f"u{number % 3}", minutes=1) for number in range(40)]
    workers = [site.start() for _ in range(4)]
    site.wait(minutes=1)
    firing = [lambda worker=worker: drain(timers(worker)) for worker in workers]
    at_once(
        lambda work: work(), [*firing, lambda: site.send("hello", "c0", "u0"), lambda: site.collect("c1")]
    )
    drain(timers(site.engine))
    assert sorted(row.reminder_id for row in site.rows("notices")) == sorted(ids)
    assert {row.facts["missed"] for row in site.rows("notices")} == {0}


def test_a_worker_that_dies_while_it_fires_leaves_the_reminder_to_another(site, hooks, monkeypatch):
    site.remind("tea", seconds=0)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(notices.outbox, "put", lambda *_: 1 / 0)
        site.start().notices.fire()
    site.deliver()
    assert len(hooks.taken) == len(site.rows("notices")) == 1


@pytest.mark.parametrize(("away", "late"), [(595, False), (605, True), (86_400, True)])
def test_after_a_restart_it_is_delivered_once_and_is_late_if_it_fell_due_meanwhile(site, away, late):
    site.remind("tea", seconds=600)
    site.stop()
    site.wait(seconds=away)
    site.deliver()
    site.wait(seconds=5)
    [notice] = site.collect()
    assert notice["late"] is late and ("This is late" in notice["text"]) is late
    site.stop()
    assert site.collect() == []


def test_one_that_has_waited_for_its_user_is_late_and_stays_as_it_was_told(site):
    site.remind("prompt", seconds=0)
    site.remind("waited", minutes=1)
    site.collect()
    site.wait(minutes=1)
    site.deliver()
    site.wait(minutes=2)
    site.collect()
    site.wait(days=1)
    told = [entry.notice for entry in transcript(site.engine, "c").entries if entry.notice]
    assert [(notice["about"], notice["late"]) for notice in told] == [("prompt", False), ("waited", True)]


@pytest.mark.parametrize("is_running", [False, True])
def test_missed_repeats_collapse_into_one(site, is_running):
    site.remind("water", rule="FREQ=HOURLY;INTERVAL=2", hours=2)
    for _ in range(9):
        site.wait(hours=1)
        if is_running:
            site.deliver()
    [notice] = site.collect()
    assert (notice["due"], notice["missed"], notice["late"]) == ("2027-03-10T10:00:00+01:00", 3, True)
    site.wait(hours=1)
    assert [(one["due"], one["missed"]) for one in site.collect()] == [("2027-03-10T18:00:00+01:00", 0)]


@pytest.mark.parametrize(("month", "day", "offsets"), [(3, 27, "122"), (10, 30, "211")])
def test_daily_at_nine_stays_at_nine_over_a_change_of_clocks(site, month, day, offsets):
    site.now = datetime(2027, month, day, 8, tzinfo=PARIS)
    site.remind("pills", rule=DAILY_AT_9, hours=1)
    fired = []
    for _ in range(3 * 24):
        site.wait(hours=1)
        fired += [(site.now.hour, notice["due"][11:]) for notice in site.collect()]
    assert fired[:3] == [(9, f"09:00:00+0{offset}:00") for offset in offsets]


def test_it_keeps_the_zone_that_it_was_set_in(site):
    site.remind("pills", rule=DAILY_AT_9, hours=1)
    site.now = datetime(2027, 3, 10, 13, 30, tzinfo=ZoneInfo("Asia/Kolkata"))
    assert [notice["due"] for notice in site.collect()] == ["2027-03-10T09:00:00+01:00"]
    assert site.rows("reminders")[0].at == datetime(2027, 3, 11, 9, tzinfo=PARIS)


def test_a_repeat_with_an_end_ends(site):
    site.remind("pills", rule=f"{DAILY_AT_9};UNTIL=20270312T225959Z", hours=1)
    site.wait(days=30)
    assert [notice["missed"] for notice in site.collect()] == [2]
    assert site.rows("reminders")[0].status == "done"


@pytest.mark.parametrize(
    ("rule", "times"),
    [
        ("FREQ=HOURLY;INTERVAL=2;BYDAY=SA,SU", ["00:00", "03:00", "04:00", "06:00"]),
        ("FREQ=MINUTELY;INTERVAL=50;BYDAY=SU", ["00:00", "00:50", "01:40", "03:20", "03:30", "04:10"]),
    ],
)
def test_a_rule_keeps_its_step_and_loses_nothing_when_the_clocks_go_forward(rule, times):
    start = datetime(2027, 3, 28, tzinfo=PARIS)
    reminder, seen = Reminder("r", "tea", start, rule, start), []
    for _ in times:
        seen.append(f"{reminder.at:%H:%M}")
        reminder = reminder.fired(reminder.at)[0]
    assert seen == times


def test_a_zone_that_is_only_a_file_of_this_host_is_stored_as_its_offset(site):
    with files("tzdata.zoneinfo").joinpath("Asia", "Tokyo").open("rb") as file:
        site.now = site.now.astimezone(ZoneInfo.from_file(file, key="local"))
    site.send("remind me to rest in 5 minutes")
    assert [one.zone for one in site.rows("reminders")] == ["+32400"]


def test_a_zone_that_this_host_lacks_holds_nobody_up(site, caplog):
    site.remind("tea", seconds=1)
    with site.engine.store.writing() as db:
        db.execute(schema.reminders.update().values(zone="Mars/Olympus"))
    site.remind("cake", seconds=2)
    site.wait(seconds=2)
    assert [one["about"] for one in site.collect()] == ["tea", "cake"] and "Mars/Olympus" in caplog.text


def test_what_was_set_before_the_user_was_named_follows_them(site):
    site.send("remind me to rest in 5 minutes", user=None, tz="Asia/Tokyo")
    site.send("hello", user="u")
    site.wait(minutes=5)
    assert [one["about"] for one in site.collect("another", "u")] == ["rest"]
    assert [one.zone for one in site.rows("users")] == ["Asia/Tokyo"]
