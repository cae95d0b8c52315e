"""Logs as one JSON object a line, with nothing in them that a user said and no secret."""

import json
import logging
import sys
import traceback
from collections.abc import Sequence
from contextvars import ContextVar
from datetime import UTC, datetime

request_id = ContextVar[str | None]("request_id", default=None)


class JsonLines(logging.Formatter):
    """A record's `fields`, given as `extra`, become keys of their own."""

    def __init__(self, secrets: Sequence[str]) -> None:
        super().__init__()
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "at": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": self._message(record),
            "pid": record.process,
            **getattr(record, "fields", {}),
        }
        if request := request_id.get():
            line["request"] = request
        if record.exc_info and (error := record.exc_info[1]):
            frames = traceback.extract_tb(error.__traceback__)
            line["error"] = type(error).__name__
            line["traceback"] = [f"{frame.filename}:{frame.lineno} in {frame.name}" for frame in frames]
        return json.dumps(line)

    def _message(self, record: logging.LogRecord) -> str:
        message = record.getMessage().strip()
        # An unforeseen exception may quote what it was given, so only its type and place are kept.
        if record.exc_info and (error := record.exc_info[1]):
            message = message.replace(repr(error), type(error).__name__)
            if str(error) and message.endswith(str(error)):
                message = message.removesuffix(str(error)) + type(error).__name__
        for secret in self._secrets:
            message = message.replace(secret, "***")
        return message


def log_as_json(secrets: Sequence[str]) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(JsonLines(secrets))
    # Libraries log from warnings up: the HTTP client logs each URL, and Telegram's has a token.
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    logging.getLogger("huggingface_hub").disabled = True
    own = logging.getLogger("offscript")
    own.handlers.clear()
    own.setLevel(logging.INFO)
