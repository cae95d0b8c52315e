"""A real rasa-sdk action server on loopback, from the environment that `make test` creates for it."""

import os
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx2
import pytest

PYTHON = Path(__file__).parents[2] / ".venv/rasa-sdk/bin/python"
PATIENCE = 90


class ActionServer:
    def __init__(self, project, log_file):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url, self._log_file = f"http://127.0.0.1:{self.port}/webhook", log_file
        with log_file.open("wb") as log:
            self._process = subprocess.Popen(
                [PYTHON, "-m", "rasa_sdk", "--actions", "actions", "--port", str(self.port)],
                cwd=project,
                env=os.environ | {"SANIC_HOST": "127.0.0.1"},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    @property
    def log(self):
        return self._log_file.read_text()

    def wait_until_healthy(self):
        deadline = time.monotonic() + PATIENCE
        while self._process.poll() is None and time.monotonic() < deadline:
            with suppress(httpx2.TransportError):
                if httpx2.get(self.url.replace("webhook", "health"), trust_env=False).is_success:
                    return self._check_address()
            time.sleep(0.05)
        raise AssertionError(f"the action server did not start:\n{self.log}")

    def _check_address(self):
        """By default it would listen on every address. Only Linux tells so simply which it has."""
        if tables := [*Path("/proc/net").glob("tcp*")]:
            rows = [line.split() for table in tables for line in table.read_text().splitlines()]
            own = {row[1] for row in rows if row[3] == "0A" and row[1].endswith(f":{self.port:04X}")}
            assert own == {f"0100007F:{self.port:04X}"}, "the action server is not on loopback alone"

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        # The whole group, since it has workers of its own.
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()


@pytest.fixture(scope="session")
def action_server(tmp_path_factory):
    """`action_server(project)` serves that folder's `actions` module or package until the tests end.

    It gives an `ActionServer`, whose `url` is for bot.yaml or OFFSCRIPT_ACTION_SERVER.
    """
    if not PYTHON.exists():
        pytest.skip("rasa-sdk is not installed; `make test` creates its environment")
    with ExitStack() as servers:

        def action_server(project):
            server = servers.enter_context(ActionServer(project, tmp_path_factory.mktemp("sdk") / "log"))
            server.wait_until_healthy()
            return server

        yield action_server
