from threading import Event

from offscript import StoreError
from offscript.delivery.rounds import repeating


def test_a_job_outlives_an_outage_which_is_logged_once(caplog):
    failures, done = [StoreError("the database is away")] * 3, Event()

    def job():
        if failures:
            raise failures.pop()
        done.set()
        return 0

    with repeating({"firing": job}, pause=0.001):
        assert done.wait(60)
    assert caplog.messages == ["firing failed: the database is away"]
