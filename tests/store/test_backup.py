"""The commands of docs/operations.md, run as they stand."""

import os
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from threading import Event

import pytest
from cluster import binaries

PAGE = (Path(__file__).parents[2] / "docs" / "operations.md").read_text("utf-8")


@pytest.fixture
def sqlite(tmp_path):
    """The default database of a bot folder called `shop`."""
    if not shutil.which("sqlite3"):
        pytest.skip("the sqlite3 command is not installed (on Debian: apt-get install sqlite3)")
    (tmp_path / "shop/.offscript").mkdir(parents=True)
    return f"sqlite:///{tmp_path}/shop/.offscript/bot.db"


def commands(db):
    section = PAGE.partition("### SQLite" if db.startswith("sqlite") else "### PostgreSQL")[2].partition(
        "\n#"
    )[0]
    return re.findall(r"^```sh\n(.*?)^```", section, re.M | re.S)


def shell(script, db, folder):
    """Gives the database's URL as the script leaves it."""
    path = os.pathsep.join(filter(None, [os.environ["PATH"], str(binaries() or "")]))
    arguments, more = ["sh", "-ec", f'{script}\necho "$OFFSCRIPT_DB"'], {"OFFSCRIPT_DB": db, "PATH": path}
    return subprocess.check_output(arguments, cwd=folder, env=os.environ | more, text=True).split()[-1]


def test_a_backup_of_a_live_database_restores_whole(site, hooks, tmp_path):
    back_up, restore = commands(site.db)
    site.remind("tea", hours=1)
    site.send("a kettle under 30")
    acknowledged, is_busy, is_done = [], Event(), Event()

    def keep_ordering():
        for number in count():
            acknowledged.append(site.order(f"busy {number}", None))
            is_busy.set()
            if is_done.is_set():
                return

    with ThreadPoolExecutor() as pool:
        ordering = pool.submit(keep_ordering)
        try:
            assert is_busy.wait(60)
            before = list(acknowledged)
            shell(back_up, site.db, tmp_path)
        finally:
            is_done.set()
        ordering.result()
    lost = site.order("after the backup", None)
    site.wait(hours=1)
    site.deliver()
    first_sent = {event["id"] for event in hooks.taken}
    site.stop()
    hooks.posts.clear()

    site.db = shell(restore, site.db, tmp_path)
    site.wait(minutes=5)
    rows = site.everything()
    references = [order.reference for order in rows["orders"]]
    assert references == acknowledged[: len(references)] and len(references) >= len(before)
    assert lost not in references
    assert sum(one.turns for one in rows["conversations"]) == len(rows["turns"])
    assert sum(one.effects for one in rows["conversations"]) == len(rows["outbox"]) == len(references)

    site.deliver()
    assert len(hooks.taken) == len(references) + 1 and {event["id"] for event in hooks.taken} < first_sent
    assert [event["data"]["late"] for event in hooks.taken if event["type"] == "reminder.due"] == [True]
    assert site.send("I'll take it").effects[0]["key"] == "K1"
