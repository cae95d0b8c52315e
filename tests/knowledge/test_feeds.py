from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from publisher import Publisher, rss
from pydantic import ValidationError

from offscript.knowledge.articles import Feeds, fetching
from offscript.spec.feeds import FeedSpec


def minute(count):
    return datetime(2027, 3, 10, tzinfo=UTC) + timedelta(minutes=count)


def texts(feeds):
    return [one.text for one in feeds.excerpts()]


@pytest.fixture
def publisher(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with Publisher() as publisher:
        yield publisher


@pytest.fixture
def worker(publisher, tmp_path):
    return lambda **keys: Feeds([FeedSpec(url=publisher.url, **keys)], tmp_path / "feeds")


def test_nothing_is_fetched_until_a_refresh(worker, publisher):
    feeds = worker(collection="Nature_Notes")
    assert (texts(feeds), publisher.answered) == ([], [])
    assert feeds.refresh(minute(0)) == 1
    assert [(one.text, one.collection) for one in feeds.excerpts()] == [("Otters return.", "nature notes")]


def test_a_feed_is_asked_for_when_due_and_only_if_it_has_changed(worker, publisher):
    feeds = worker(every=30)
    feeds.refresh(minute(0))
    version = feeds.version()
    assert [feeds.refresh(minute(at)) for at in (1, 29, 30, 31)] == [0, 0, 0, 0]
    assert (publisher.answered, feeds.version()) == ([200, 304], version)
    publisher.body = rss("Otters return", "Beavers follow")
    assert feeds.refresh(minute(60)) == 1
    assert texts(feeds) == ["Beavers follow.", "Otters return."]
    assert feeds.version() != version


def test_another_worker_or_a_restart_uses_the_stored_copy(worker, publisher):
    worker().refresh(minute(0))
    other = worker()
    assert (other.refresh(minute(1)), texts(other), publisher.answered) == (0, ["Otters return."], [200])


def test_a_worker_leaves_alone_a_feed_that_another_is_fetching(worker, publisher):
    publisher.may_answer.clear()
    with ThreadPoolExecutor() as pool:
        first = pool.submit(worker().refresh, minute(0))
        publisher.asked.wait()
        second = worker().refresh(minute(0))
        publisher.may_answer.set()
    assert (first.result(), second, publisher.answered) == (1, 0, [200])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"status": 503}, "answered 503"),
        ({"body": b"<html>Sign in</html>"}, "not an RSS or Atom feed"),
        ({"body": rss("One", "Two")[:-40]}, "not well-formed"),
        ({"body": b" " * 5_000_001}, "larger than 5,000,000 bytes"),
        ({"redirects": {"/feed": "/feed"}}, "redirects more than 5 times"),
    ],
)
def test_a_failure_is_logged_and_the_last_good_copy_kept(worker, publisher, caplog, change, cause):
    feeds = worker()
    feeds.refresh(minute(0))
    vars(publisher).update(change)
    assert (feeds.refresh(minute(60)), texts(feeds)) == (0, ["Otters return."])
    (record,) = [record for record in caplog.records if record.name == "offscript"]
    assert cause in record.message
    assert "secret" not in record.message


def test_failures_are_retried_ever_later_by_all_workers_together(worker, publisher):
    publisher.status, tried = 500, []
    workers = [worker(every=30), worker(every=30)]
    for at in range(100):
        for feeds in workers:
            feeds.refresh(minute(at))
        tried += [at] * (len(publisher.answered) - len(tried))
    assert tried == [0, 5, 15, 35, 65, 95]


def test_a_publisher_that_never_answers_is_given_up_on(worker, publisher, monkeypatch, caplog):
    monkeypatch.setattr(fetching, "SECONDS", 0.2)
    publisher.may_answer.clear()
    assert worker().refresh(minute(0)) == 0
    assert "took more than 0.2 seconds" in caplog.text


def test_a_redirect_is_followed_but_not_to_a_file(worker, publisher, tmp_path, caplog):
    (own := tmp_path / "own.rss").write_bytes(rss("Private"))
    publisher.redirects = {"/feed": "/moved"}
    assert (feeds := worker()).refresh(minute(0)) == 1
    publisher.redirects = {"/feed": own.as_uri()}
    assert (feeds.refresh(minute(60)), texts(feeds)) == (0, ["Otters return."])
    assert "not http or https" in caplog.text


def test_a_damaged_copy_is_fetched_again_in_full(worker, publisher, tmp_path):
    worker().refresh(minute(0))
    next((tmp_path / "feeds").glob("*.json")).write_text("[{")
    assert texts(feeds := worker()) == []
    assert (feeds.refresh(minute(1)), texts(feeds), publisher.answered) == (1, ["Otters return."], [200, 200])


def test_a_folder_that_cannot_be_written_is_logged_once(worker, tmp_path, caplog):
    (tmp_path / "feeds").write_text("")
    feeds = worker()
    assert [feeds.refresh(minute(at)) for at in (0, 1)] == [0, 0]
    assert caplog.text.count("cannot be stored") == 1


@pytest.mark.parametrize(
    "keys", [{"url": "file:///feed.rss"}, {"url": "feed.rss"}, {"every": 1}, {"collection": ""}]
)
def test_a_bad_entry_is_refused(keys):
    with pytest.raises(ValidationError):
        FeedSpec(**{"url": "https://example.org/feed"} | keys)
