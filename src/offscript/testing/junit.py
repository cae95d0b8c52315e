"""Results as the JUnit XML that CI services read: a suite for each file."""

import re
from collections.abc import Sequence
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from offscript.testing.report import describe, label
from offscript.testing.results import Result, Run

# What XML 1.0 cannot hold even as an escape, and what would steer a terminal that shows the file.
_UNFIT = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def junit(run: Run) -> bytes:
    root = Element("testsuites", _totals(run.results), name="offscript")
    for path, group in groupby(run.results, lambda result: result.case.document.path):
        results = list(group)
        suite = SubElement(root, "testsuite", _totals(results), name=path.stem, file=str(path))
        suite.extend([_testcase(result) for result in results])
    indent(root)
    body = _UNFIT.sub("\ufffd", tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'.encode()


def _totals(results: Sequence[Result]) -> dict[str, str]:
    return {
        "tests": str(len(results)),
        "failures": str(sum(not result.passed for result in results)),
        "errors": "0",
        "time": f"{sum(result.seconds for result in results):.3f}",
    }


def _testcase(result: Result) -> Element:
    place = result.case.place()
    element = Element(
        "testcase",
        name=result.case.name,
        classname=place.file.stem,
        file=str(place.file),
        line=str(place.line),
        time=f"{result.seconds:.3f}",
    )
    if result.failure:
        first = result.failure.differences[0]
        message = f"{label(first)}: expected {first.expected}, got {first.actual}"
        SubElement(element, "failure", message=message).text = describe(result)
    return element
