"""A webhook receiver on loopback, which checks each signature with the specification's own library."""

import base64
import time
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from standardwebhooks import Webhook

SECRET = f"whsec_{base64.b64encode(b'a secret for tests and nothing else').decode()}"


@dataclass(frozen=True)
class Post:
    path: str
    headers: dict
    body: bytes
    event: dict
    status: int
    at: float


class Receiver(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self, secret=SECRET):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.verifier = Webhook(secret)
        self.posts = []
        self.answer = lambda event: (204, {})
        """Gives the status and headers for an event."""

    @property
    def taken(self):
        return [post.event for post in self.posts if post.status < 300]

    def __enter__(self):
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def handle(self):
        try:
            super().handle()
        except ConnectionError:
            return  # The sender was killed.

    def do_POST(self):
        headers = {name.lower(): value for name, value in self.headers.items()}
        body = self.rfile.read(length := int(headers["content-length"]))
        if len(body) < length:
            raise ConnectionError
        event, at = self.server.verifier.verify(body, headers), time.time()
        status, more = self.server.answer(event)
        self.server.posts.append(Post(self.path, headers, body, event, status, at))
        self.send_response(status)
        for name, value in (more | {"content-length": "0"}).items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass
