"""Compare date and time parsers, and Offscript's reader, on labelled sentences.

    python benchmarks/times.py --data DIR [--split test|train] [--only NAME] [--errors]

A label is right if some phrase found in its sentence has that value as its only reading. It is wrong if
phrases with one reading were found and none has it. Otherwise a bot would ask: the label is offered
if it is one of several readings, and unread if not. A library that is not installed is skipped;
Recognizers-Text imports only with emoji<2.
"""

import argparse
import gzip
import json
import logging
import statistics
import subprocess
import sys
import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from itertools import product
from pathlib import Path
from time import perf_counter

# Schema-Guided Dialogue plays on 1 March 2019. The odd seconds show when a library has filled in the clock.
SGD_NOW = datetime(2019, 3, 1, 0, 0, 7)

MARKS = ("right", "wrong", "offered", "unread")

Value = date | time
Readings = list[Value]
Parser = Callable[[str, datetime], Iterator[Readings]]


@dataclass(frozen=True)
class Case:
    text: str
    now: datetime
    label: tuple[Value, ...]
    """A day, a time of day or both."""


def is_past(moment: tuple[Value, ...], now: datetime) -> bool:
    """A time of day with no day always comes again."""
    return isinstance(moment[0], date) and moment < (now.date(), now.time())[: len(moment)]


def resolved(values: list[dict[str, str]], now: datetime) -> list[tuple[Value, ...]]:
    """The moments that are not past, of a resolution in Recognizers-Text's format."""
    found: list[tuple[Value, ...]] = []
    for value in values:
        with suppress(ValueError, KeyError):
            match value["type"]:
                case "date":
                    found.append((date.fromisoformat(value["value"]),))
                case "time":
                    found.append((time.fromisoformat(value["value"]),))
                case "datetime":
                    moment = datetime.fromisoformat(value["value"])
                    found.append((moment.date(), moment.time()))
    return [moment for moment in dict.fromkeys(found) if not is_past(moment, now)]


def recognizers_cases(folder: Path, half: slice) -> Iterator[Case]:
    """The cases that name one future moment: one result, which leaves one value that is not past."""
    cases = json.loads((folder / "DateTime/English/DateTimeModel.json").read_text(encoding="utf-8-sig"))
    for case in cases[half]:
        if len(case["Results"]) == 1 and "Context" in case:
            now = datetime.fromisoformat(case["Context"]["ReferenceDateTime"][:19])
            labels = resolved((case["Results"][0].get("Resolution") or {}).get("values", []), now)
            if len(labels) == 1:
                yield Case(case["Input"], now, labels[0])


def sgd_cases(folder: Path, part: str) -> Iterator[Case]:
    for path in sorted(folder.glob(f"*_{part}.jsonl*")):
        lines = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        turns = (turn for line in lines.splitlines() for turn in json.loads(line)["turns"])
        for turn in (turn for turn in turns if turn["speaker"] == "USER"):
            for frame in turn["frames"]:
                spoken = {slot["slot"] for slot in frame["slots"]}
                for action in frame["actions"]:
                    kind = {"date": date, "time": time}.get(action["slot"].rpartition("_")[2])
                    if kind and action["slot"] in spoken and action["canonical_values"]:
                        label = kind.fromisoformat(action["canonical_values"][0])
                        yield Case(turn["utterance"], SGD_NOW, (label,))


def parts_of(moment: datetime, now: datetime) -> Iterator[Readings]:
    """For libraries that do not say which parts were spoken."""
    yield [moment.date()]
    if moment.time() != now.time():
        yield [moment.time()]


def load_dateparser() -> Parser:
    from dateparser.search import search_dates

    def parse(text: str, now: datetime) -> Iterator[Readings]:
        settings = {"RELATIVE_BASE": now, "PREFER_DATES_FROM": "future"}
        for _, moment in search_dates(text, languages=["en"], settings=settings) or ():
            yield from parts_of(moment, now)

    return parse


def load_parsedatetime() -> Parser:
    import parsedatetime

    calendar = parsedatetime.Calendar(version=parsedatetime.VERSION_CONTEXT_STYLE)

    def parse(text: str, now: datetime) -> Iterator[Readings]:
        for moment, *_ in calendar.nlp(text, now.timetuple()) or ():
            yield from parts_of(moment, now)

    return parse


def load_ctparse() -> Parser:
    from ctparse import ctparse
    from ctparse.types import Time

    def parse(text: str, now: datetime) -> Iterator[Readings]:
        found = getattr(ctparse(text, ts=now, latent_time=False), "resolution", None)
        if isinstance(found, Time) and found.hasDate:
            yield [date(found.year, found.month, found.day)]
        if isinstance(found, Time) and found.hour is not None:
            yield [time(found.hour, found.minute or 0)]

    return parse


def load_timefhuman() -> Parser:
    from timefhuman import tfhConfig, timefhuman

    def parse(text: str, now: datetime) -> Iterator[Readings]:
        for found in timefhuman(text, tfhConfig(now=now, infer_datetimes=False)):
            if isinstance(found, datetime):
                yield from parts_of(found, now)
            elif isinstance(found, Value):
                yield [found]

    return parse


def load_recognizers() -> Parser:
    from recognizers_date_time import DateTimeRecognizer

    model = DateTimeRecognizer("en-us").get_datetime_model()

    def parse(text: str, now: datetime) -> Iterator[Readings]:
        for found in model.parse(text, now):
            labels = resolved((found.resolution or {}).get("values", []), now)
            yield from (list(set(readings)) for readings in zip(*labels, strict=True))

    return parse


def load_offscript() -> Parser:
    from offscript.language.times import find_times
    from offscript.language.tokens import tokenize

    def parse(text: str, now: datetime) -> Iterator[Readings]:
        for found in find_times(text, tokenize(text), now.replace(tzinfo=UTC)):
            if not (found.vague or found.invalid or found.rule):
                # As in the labels, a reading that is past gives way to one that is not.
                moments = list(product(*filter(None, (found.days, found.clocks))))
                coming = [moment for moment in moments if moment and not is_past(moment, now)]
                yield from (list(set(readings)) for readings in zip(*coming or moments, strict=True))

    return parse


PARSERS = {
    "dateparser": load_dateparser,
    "parsedatetime": load_parsedatetime,
    "ctparse": load_ctparse,
    "timefhuman": load_timefhuman,
    "Recognizers-Text": load_recognizers,
    "Offscript": load_offscript,
}


def verdict(case: Case, found: list[Readings]) -> str:
    marks = set()
    for label in case.label:
        sure = [each[0] for each in found if len(each) == 1 and type(each[0]) is type(label)]
        is_offered = any(label in each for each in found)
        marks.add("right" if label in sure else "wrong" if sure else "offered" if is_offered else "unread")
    return next(mark for mark in ("wrong", "unread", "offered", "right") if mark in marks)


def first_call(name: str) -> float:
    """Seconds to import a parser and read one sentence, in a new process."""
    command = [sys.executable, __file__, "--data", ".", "--only", name, "--first-call"]
    return float(subprocess.run(command, capture_output=True, check=True).stdout)


def report(name: str, parse: Parser, sets: dict[str, list[Case]], errors: bool) -> None:
    cells, spent = [], []
    for cases in sets.values():
        marks = Counter[str]()
        for case in cases:
            found: list[Readings] = []
            began = perf_counter()
            with suppress(Exception):  # Most of the libraries raise on some sentences.
                found.extend(parse(case.text, case.now))
            spent.append((perf_counter() - began) * 1000)
            marks[mark := verdict(case, found)] += 1
            if errors and mark != "right":
                read = [[str(value) for value in each] for each in found if each]
                print(mark, case.text, *case.label, read, sep=" | ")
        cells.append(" / ".join(f"{marks[mark] / len(cases):.1%}" for mark in MARKS))
    speed = f"{statistics.median(spent):.2f} / {statistics.mean(spent):.2f}"
    print("", name, *cells, speed, f"{first_call(name):.2f} s", "", sep=" | ", flush=True)


def sets_of(data: Path, split: str) -> dict[str, list[Case]]:
    is_test = split == "test"
    half = list(recognizers_cases(data / "recognizers_text", slice(is_test, None, 2)))
    sets = {
        f"Recognizers, {'odd' if is_test else 'even'}": half,
        "Of those, day and time": [case for case in half if len(case.label) == 2],
    }
    if is_test:
        sets["Recognizers, all, half seen"] = list(recognizers_cases(data / "recognizers_text", slice(None)))
    for part in ("test",) if is_test else ("train", "dev"):
        sets[f"SGD {part}"] = list(sgd_cases(data / "sgd", part))
    return sets


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--data", type=Path, required=True, help="the folder with recognizers_text/ and sgd/")
    parser.add_argument("--split", choices=("test", "train"), default="test")
    parser.add_argument("--only", choices=PARSERS, action="append")
    parser.add_argument("--errors", action="store_true", help="list the errors of the train split")
    parser.add_argument("--first-call", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.errors and arguments.split == "test":
        parser.error("errors are listed for --split train only, so that the test split stays unseen")
    warnings.simplefilter("ignore")
    logging.disable()
    if arguments.first_call:
        began = perf_counter()
        list(PARSERS[arguments.only[0]]()("book it for 14 March 2020 at 5pm", SGD_NOW))
        print(perf_counter() - began)
        return

    sets = sets_of(arguments.data, arguments.split)
    titles = [f"{title} ({len(cases):,})" for title, cases in sets.items()]
    print(*MARKS, sep=" / ")
    print("", "Parser", *titles, "ms, median / mean", "First call", "", sep=" | ")
    for name in arguments.only or PARSERS:
        try:
            parse = PARSERS[name]()
        except ImportError as error:
            print(f"{name} is skipped: {error}")
        else:
            report(name, parse, sets, arguments.errors)


if __name__ == "__main__":
    main()
