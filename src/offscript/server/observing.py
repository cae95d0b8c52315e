"""An id, a line in the log and a count for each request."""

import logging
import time
from http import HTTPMethod
from uuid import uuid4

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from offscript.server.logs import request_id
from offscript.server.metrics import Metrics

_ROUTINE = ("/healthz", "/metrics")

log = logging.getLogger("offscript")


class Observed:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        id, started, status = uuid4().hex[:16], time.perf_counter(), 500
        outside = request_id.set(id)

        async def noting(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                MutableHeaders(scope=message)["X-Request-Id"] = id
            await send(message)

        try:
            await self._app(scope, receive, noting)
        except Exception:  # The framework has answered it, and raises it again to have it logged.
            log.exception("the request failed")
        finally:
            self._note(scope, status, time.perf_counter() - started)
            request_id.reset(outside)
        return None

    def _note(self, scope: Scope, status: int, seconds: float) -> None:
        # The route's template, and never the path: a caller chooses that, and it holds ids.
        route = getattr(scope.get("route"), "path_format", "other")
        method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
        self._metrics.requests.labels(method, route, status).inc()
        if status != 200 or route not in _ROUTINE:
            fields = {"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 1)}
            log.info("request", extra={"fields": fields})
