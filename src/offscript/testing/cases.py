"""A bot's test files, read and checked against the bot."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from offscript.errors import BotError, MessageError, Place
from offscript.runtime.assembly import Assembly
from offscript.runtime.message import check_id
from offscript.skills.loading import fault_of
from offscript.spec.documents import Document, suggest
from offscript.spec.tests import ConversationSpec, TestsSpec
from offscript.testing.slots import is_within, without_indexes
from offscript.testing.verbatim import read_verbatim


@dataclass(frozen=True)
class Case:
    """One test, with the file that it stands in."""

    document: Document
    file: TestsSpec
    index: int

    @property
    def spec(self) -> ConversationSpec:
        return self.file.tests[self.index]

    @property
    def name(self) -> str:
        return " ".join(self.spec.name.split())

    def place(self, *keys: str | int) -> Place:
        return self.document.place("tests", self.index, *keys)


def read_cases(assembly: Assembly) -> list[Case]:
    """Every test of a bot, by file name and then as written. Raises BotError at the first fault."""
    return [case for path in _files(assembly) for case in _read(path, assembly)]


def find_faults(assembly: Assembly) -> list[BotError]:
    """The first fault of each test file, without running a test. To have no tests is no fault."""
    faults = []
    for path in _files(assembly):
        try:
            _read(path, assembly)
        except BotError as error:
            faults.append(error)
    return faults


def _files(assembly: Assembly) -> list[Path]:
    found = assembly.folder.root.glob("tests/[!.]*")
    return sorted(path for path in found if path.suffix.lower() in (".yaml", ".yml"))


def _read(path: Path, assembly: Assembly) -> list[Case]:
    document = read_verbatim(path)
    file = document.parse(TestsSpec)
    for name in file.actions:
        _check_function(name, assembly, document.place("actions", name))
    cases: dict[str, Case] = {}
    for case in (Case(document, file, index) for index in range(len(file.tests))):
        if (first := cases.setdefault(case.name, case)) is not case:
            cause = f"the test on line {first.place('name').line} is also called {case.name!r}; rename one"
            raise BotError(case.place("name"), cause)
        _check(case, assembly)
    return list(cases.values())


def _check(case: Case, assembly: Assembly) -> None:
    try:
        check_id("user", case.spec.user)
    except MessageError as error:
        raise BotError(case.place("user"), str(error)) from error
    for name in case.spec.actions:
        _check_function(name, assembly, case.place("actions", name))
    steps, limit = [path for _, path in assembly.steps], assembly.folder.spec.max_message_length
    # The steps of a graph are listed under their states, and its slots are not.
    graphs = {name for name, skill in assembly.dialogue().skills.items() if skill.kind == "graph"}
    steps += [path.partition(".")[2] for skill, path in assembly.steps if skill in graphs]
    for number, turn in enumerate(case.spec.turns):
        if len(turn.say) > limit:
            cause = f"the message is longer than {limit:,} characters (max_message_length in bot.yaml)"
            raise BotError(case.place("turns", number, "say"), cause)
        for name in turn.actions:
            _check_function(name, assembly, case.place("turns", number, "actions", name))
        for position, name in enumerate(turn.calls):
            _check_function(name, assembly, case.place("turns", number, "calls", position))
        for path in (path for path, value in turn.slots.items() if value is None):
            _check_step(path, steps, case.place("turns", number, "slots", path))


def _check_function(name: str, assembly: Assembly, place: Place) -> None:
    if fault := fault_of(name, assembly.actions.functions):
        raise BotError(place, fault)


def _check_step(path: str, steps: Collection[str], place: Place) -> None:
    """A mistyped slot is always absent, so asserting that it is could never fail."""
    step = without_indexes(path)
    if steps and not any(is_within(known, step) for known in steps):
        raise BotError(place, f"no plan has a step {path!r}; {suggest(step, steps)}")
