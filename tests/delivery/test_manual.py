import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

PAGE = (Path(__file__).parents[2] / "docs" / "delivery.md").read_text("utf-8")


@pytest.mark.parametrize("db", ["sqlite"], indirect=True)
def test_the_example_receiver_takes_an_event_once_and_refuses_an_altered_one(
    site, hooks, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    [example] = re.findall(r"^```python\n(.*?)^```", PAGE, re.M | re.S)
    exec(example, names := {})
    reference = site.order()
    site.deliver()
    [post] = hooks.posts
    bodies = (post.body, post.body, post.body.replace(b"Aldo", b"Aldi"))
    with TestClient(names["app"]) as client:
        answers = [client.post("/hooks/orders", content=body, headers=post.headers) for body in bodies]
    assert [answer.status_code for answer in answers] == [204, 204, 401]
    with closing(sqlite3.connect("events.db")) as events:
        assert events.execute("SELECT type, reference FROM events").fetchall() == [
            ("order.placed", reference)
        ]
