"""Customers who order and set reminders, and send each message again until it is acknowledged."""

import json
import time
from collections import Counter
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from uuid import uuid4


@dataclass(frozen=True)
class Acknowledged:
    conversation: str
    message_id: str
    text: str
    reply: dict
    last_sent: float


class Client:
    def __init__(self, ports, rng, *, keeps_ids):
        self.acknowledged, self.failures = [], Counter()
        self._ports, self._rng, self._keeps_ids = ports, rng, keeps_ids

    def run(self, stop):
        while not stop.is_set():
            conversation = uuid4().hex
            for text in self._script():
                self._send(conversation, text)

    def _script(self):
        rng = self._rng
        ordering = ["a kettle under 30", "I'll take it", *["cancel my order"] * (rng.random() < 0.3)]
        soon = [f"remind me to call Mum in {rng.randint(2, 20)} seconds"]
        later = ["remind me to pay rent in 3 hours", *["cancel the rent reminder"] * (rng.random() < 0.5)]
        return [text for part in rng.sample([ordering, soon, later], 3) for text in part]

    def _send(self, conversation, text):
        message_id, deadline = uuid4().hex, time.monotonic() + 300
        while time.monotonic() < deadline:
            sent = time.time()
            status, body = self._post(
                conversation, {"text": text, "user": conversation, "message_id": message_id}
            )
            if status == 200:
                self.acknowledged.append(Acknowledged(conversation, message_id, text, json.loads(body), sent))
                return
            self.failures[status] += 1
            message_id = message_id if self._keeps_ids else uuid4().hex
            time.sleep(0.1)
        raise TimeoutError(f"no server has acknowledged {text!r}: {self.failures}")

    def _post(self, conversation, message):
        """Each on a new connection, so that a conversation moves between workers."""
        connection = HTTPConnection("127.0.0.1", self._rng.choice(self._ports), timeout=60)
        try:
            path, headers = f"/v1/conversations/{conversation}/messages", {"content-type": "application/json"}
            connection.request("POST", path, json.dumps(message), headers)
            response = connection.getresponse()
            return response.status, response.read()
        except (OSError, HTTPException):
            return "cut off", b""
        finally:
            connection.close()
