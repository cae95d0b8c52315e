"""Conversation tests: what `offscript test` runs."""

from offscript.testing.cases import Case, find_faults, read_cases
from offscript.testing.report import describe
from offscript.testing.results import Result, Run
from offscript.testing.runner import run_case, run_tests

__all__ = ["Case", "Result", "Run", "describe", "find_faults", "read_cases", "run_case", "run_tests"]
