"""`offscript serve` in a process of its own."""

import os
import re
import subprocess
import sys
import time
from contextlib import suppress

import httpx2

PATIENCE = 90
# What the developer's own shell has set must not switch a channel on, or choose a database.
_NOT_INHERITED = re.compile(r"OFFSCRIPT_(DB|PUBLIC_URL|TELEGRAM_\w+|\w+_TOKEN|WEBHOOK_SECRET)")


class Server:
    """To start one again at the same address, pass `"--port", server.port` among the flags."""

    def __init__(self, folder, flags, environment, log_file):
        inherited = {name: value for name, value in os.environ.items() if not _NOT_INHERITED.fullmatch(name)}
        self._log_file = log_file
        with log_file.open("wb") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "offscript", "serve", str(folder), "--port", "0", *map(str, flags)],
                env=inherited | {name: str(value) for name, value in environment.items()},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=log,
            )

    @property
    def log(self):
        return self._log_file.read_text()

    def wait_until_healthy(self):
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None and time.monotonic() < deadline:
            if announced := re.search(r'"url": "(http://[^"]+:(\d+))"', self.log):
                self.url, self.port = announced[1], int(announced[2])
                with suppress(httpx2.TransportError):
                    if httpx2.get(f"{self.url}/healthz", trust_env=False).is_success:
                        return
            time.sleep(0.05)
        raise AssertionError(f"the server did not start:\n{self.log}")

    def stop(self):
        """Sends SIGTERM, and gives the exit code."""
        self.process.terminate()
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.process.kill()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.stop()
