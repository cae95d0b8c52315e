"""An author's regular expressions on a user's text. One such as `(a+)+b` must not stall a turn."""

import logging

import regex

SECONDS = 0.25

log = logging.getLogger("offscript")


def matches(pattern: str, text: str) -> list[tuple[int, int]]:
    try:
        return [found.span() for found in regex.finditer(pattern, text, regex.IGNORECASE, timeout=SECONDS)]
    except TimeoutError:
        log.error("the pattern %r took too long, and so finds nothing", pattern)
        return []


def fits(pattern: str, text: str) -> bool:
    try:
        return regex.fullmatch(pattern, text, regex.IGNORECASE, timeout=SECONDS) is not None
    except TimeoutError:
        log.error("the pattern %r took too long, and so does not fit", pattern)
        return False


def fault_in(pattern: str) -> str | None:
    try:
        regex.compile(pattern)
    except (regex.error, OverflowError, RecursionError) as error:
        return str(error)
    return None
