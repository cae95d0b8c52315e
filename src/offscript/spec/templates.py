"""An author's texts and conditions, in sandboxed Jinja. A value only ever fills one."""

import logging
from collections.abc import Callable, Collection, Mapping
from functools import cache
from typing import Any

from jinja2 import ChainableUndefined, TemplateSyntaxError, meta
from jinja2.sandbox import SandboxedEnvironment

from offscript.spec.documents import suggest

log = logging.getLogger("offscript")

Names = Mapping[str, Any]


def _shown(value: Any) -> Any:
    if isinstance(value, list):
        *first, last = [str(_shown(one)) for one in value] or [""]
        return f"{', '.join(first)} and {last}" if first else last
    return "" if value is None else value


_JINJA = SandboxedEnvironment(undefined=ChainableUndefined, finalize=_shown)
_JINJA.globals.clear()
_template = cache(_JINJA.from_string)
_expression: Callable[[str], Callable[[Names], Any]] = cache(_JINJA.compile_expression)


def filled(template: str, names: Names) -> str:
    try:
        return _template(template).render(names)
    except Exception as error:  # A slip in wording must not undo an action that is already done.
        log.error("the text %r failed: %s", template[:60], error)
        return ""


def holds(condition: str, names: Names) -> bool:
    try:
        return bool(_expression(condition)(names))
    except Exception as error:
        log.error("the condition %r failed, and so does not hold: %s", condition[:60], error)
        return False


def fault_in(
    source: str, known: Collection[str] | None, *, is_condition: bool = False, given: Collection[str] = ()
) -> str | None:
    """With None for what is `known`, any name will do. Those `given` will do too, but are never suggested."""
    try:
        (_expression if is_condition else _template)(source)
        used = meta.find_undeclared_variables(_JINJA.parse(f"{{{{ {source} }}}}" if is_condition else source))
    except TemplateSyntaxError as error:
        return f"not a valid {'condition' if is_condition else 'template'}: {error.message}"
    except RecursionError:
        return "it is nested too deeply"
    if known is not None and (unknown := sorted(used - {*known, *given})):
        return f"no variable is called {unknown[0]!r}; {suggest(unknown[0], known)}"
    return None
