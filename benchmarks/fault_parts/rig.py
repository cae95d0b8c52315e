"""Real servers on a database of their own, with a webhook receiver. All of it is on loopback."""

import json
import time
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from cluster import Cluster
from receiver import SECRET, Receiver
from serving import Server

from offscript import scaffold
from offscript.store import Store

CATALOG = (
    "SKU,Name,Price (EUR)\nK1,Aldo Mini,25\nK2,Brisa Classic,45\nK3,Corvo Steel,80\nK4,Dunya Grand,120\n"
)


@dataclass
class Rig:
    servers: list[Server]
    receiver: Receiver
    store: Store
    cluster: Cluster | None

    def logged(self):
        """The whole lines of the servers' logs."""
        lines = (line for server in self.servers for line in server.log.split("\n")[:-1])
        return [json.loads(line) for line in lines if line.startswith("{") and line.endswith("}")]


@contextmanager
def running(database, *, servers, workers, options=""):
    with ExitStack() as stack:
        root = Path(stack.enter_context(TemporaryDirectory()))
        receiver = stack.enter_context(Receiver())
        _write_bot(root / "bot", receiver.url)
        cluster = stack.enter_context(Cluster(durable=True)) if database == "postgresql" else None
        db = cluster.create() + options if cluster else f"sqlite:///{root / 'bot.db'}"
        flags, environment = ("--db", db, "--workers", workers), {"OFFSCRIPT_WEBHOOK_SECRET": SECRET}
        started = []
        for number in range(servers):
            started.append(
                stack.enter_context(Server(root / "bot", flags, environment, root / f"{number}.log"))
            )
            started[-1].wait_until_healthy()
        yield Rig(started, receiver, stack.enter_context(closing(Store(db))), cluster)


def wait_for(is_so, seconds):
    """Gives whether it came to be."""
    deadline = time.monotonic() + seconds
    while not is_so():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.2)
    return True


def _write_bot(folder, url):
    scaffold.from_template(folder, "reminders")
    (folder / "kettles.csv").write_text(CATALOG)
    (folder / "skills/kettles.yaml").write_text("kind: catalog\ntable: kettles.csv\n")
    webhooks = f"webhooks: {{orders: '{url}/orders', reminders: '{url}/reminders'}}"
    (folder / "bot.yaml").write_text(f"format: 1\ntimezone: UTC\n{webhooks}\n")
