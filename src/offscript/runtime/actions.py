"""The author's functions: loaded once, and called with a time limit."""

import asyncio
import inspect
import logging
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import copy_context
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from threading import Thread
from typing import Any
from uuid import uuid4

from offscript.dialogue.acts import Call, Returned
from offscript.errors import BotError, Place
from offscript.runtime.action_server import remote_actions
from offscript.runtime.action_server.endpoint import ActionServerError
from offscript.spec.folder import BotFolder

log = logging.getLogger("offscript")


class Actions:
    def __init__(self, folder: BotFolder) -> None:
        """A function of `actions.py` takes the place of the action server's of that name."""
        own = _of_all(folder)
        self.functions: dict[str, Callable[[Any], Any]] = remote_actions(folder) | own
        self._homes = dict.fromkeys(self.functions, "on the action server") | dict.fromkeys(
            own, "in actions.py"
        )
        self._timeout = folder.spec.action_timeout

    def perform(self, call: Call) -> Returned:
        """Call a function, sync or async. If it raises or runs late, that is logged and the call fails."""
        result, home = Future[Any](), self._homes[call.function]

        def run() -> None:
            try:
                value = self.functions[call.function](call.argument)
                result.set_result(asyncio.run(value) if inspect.iscoroutine(value) else value)
            except BaseException as error:
                result.set_exception(error)

        # A daemon, because a function that hangs cannot be stopped and must not keep the process alive.
        Thread(target=copy_context().run, args=(run,), name=f"offscript {call.function}", daemon=True).start()
        try:
            error = result.exception(self._timeout)
        except TimeoutError:
            log.error("%s %s took more than %g seconds", call.function, home, self._timeout)
            return Returned(failed=True)
        if isinstance(error, ActionServerError):
            log.error("%s %s failed: %s", call.function, home, error)
            return Returned(failed=True)
        if error:
            log.error("%s %s failed: %r", call.function, home, error, exc_info=error)
            return Returned(failed=True)
        return Returned(result.result())


def _of_all(folder: BotFolder) -> dict[str, Callable[[Any], Any]]:
    """The bot's own function takes the place of a part's. Those of two parts must not clash."""
    modules = {path: _load(path) for path in folder.files("actions.py")}
    own, included = modules.pop(folder.root / "actions.py", {}), dict[str, Callable[[Any], Any]]()
    for path, functions in modules.items():
        for name, function in functions.items():
            if included.setdefault(name, function) is not function and name not in own:
                raise BotError(
                    Place(path), f"another included bot has a function {name!r}; rename one of them"
                )
    return included | own


def _load(path: Path) -> dict[str, Callable[[Any], Any]]:
    spec = spec_from_file_location(f"offscript_actions_{uuid4().hex}", path.resolve())
    assert spec and spec.origin
    module = sys.modules[spec.name] = module_from_spec(spec)
    try:
        # From the source: cached bytecode would pass for an edit of the same size and time.
        exec(compile(path.read_bytes(), spec.origin, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == spec.origin]
        if isinstance(error, SyntaxError) and not lines:
            raise BotError(Place(path, error.lineno), f"not valid Python: {error.msg}") from error
        raise BotError(Place(path, lines[-1] if lines else None), f"failed on import: {error!r}") from error
    return {
        name: value
        for name, value in vars(module).items()
        if callable(value) and not inspect.isclass(value) and not name.startswith("_")
    }
