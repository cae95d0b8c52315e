"""A publisher of one RSS feed, on loopback."""

from contextlib import suppress
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread


def rss(*headlines):
    """A feed with an entry a day from 1 March 2027, the oldest first."""
    items = "".join(
        f"<item><title>{headline}</title><pubDate>{day} Mar 2027 09:00:00 GMT</pubDate></item>"
        for day, headline in enumerate(headlines, 1)
    )
    return f'<rss version="2.0"><channel>{items}</channel></rss>'.encode()


class Publisher(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/feed?token=secret"
        self.status, self.body = 200, rss("Otters return")
        self.redirects = {}
        self.answered = []
        """The status of each answer."""
        self.asked, self.may_answer = Event(), Event()
        self.may_answer.set()

    def __enter__(self):
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.may_answer.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        server.asked.set()
        server.may_answer.wait()
        etag, moved = (
            f'"{sha256(server.body).hexdigest()}"',
            server.redirects.get(self.path.partition("?")[0]),
        )
        is_known = server.status == 200 and self.headers["if-none-match"] == etag
        server.answered.append(status := 301 if moved else 304 if is_known else server.status)
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header(*(("location", moved) if moved else ("etag", etag)))
            self.end_headers()
            self.wfile.write(b"" if status == 304 else server.body)

    def log_message(self, *_):
        pass
