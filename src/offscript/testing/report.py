"""Results as text for a person. It holds users' words as they are, so whoever prints it makes it safe."""

from collections.abc import Iterator

from offscript.testing.assertions import Difference
from offscript.testing.results import Failure, Result, Run


def describe(result: Result) -> str:
    """Why a test failed: the conversation so far, each difference with its line, and what was logged."""
    if result.failure is None:
        return f"passed  {result.case.name}"
    return "\n".join([f"FAILED  {result.case.name}", *_explain(result, result.failure)])


def summarise(run: Run) -> str:
    """Every failure, the steps that no test reached, and the count."""
    parts = [describe(result) for result in run.failed]
    if count := len(run.unreached):
        steps = (f"  {place}: {path}" for (_, path), place in run.unreached.items())
        parts.append("\n".join([f"{count:,} step{'s' * (count > 1)} that no test reached:", *steps]))
    failed = f", {len(run.failed):,} failed" if run.failed else ""
    return "\n\n".join([*parts, f"{len(run.results) - len(run.failed):,} passed{failed}."])


def label(difference: Difference) -> str:
    return ".".join(map(str, difference.keys))


def _explain(result: Result, failure: Failure) -> Iterator[str]:
    for exchange in result.conversation:
        yield _hanging("  you › ", exchange.message)
        if exchange.reply is not None:
            yield _hanging("  bot › ", exchange.reply)
    for difference in failure.differences:
        yield f"  {result.case.place('turns', failure.turn, *difference.keys)}: {label(difference)}"
        yield f"    - expected  {difference.expected}"
        yield f"    + actual    {difference.actual}"
    if failure.logged:
        yield "  logged in this turn:"
        yield from (_hanging("    ", line) for line in failure.logged)


def _hanging(prefix: str, text: str) -> str:
    return prefix + text.rstrip("\n").replace("\n", "\n" + " " * len(prefix))
