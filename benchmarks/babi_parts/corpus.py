"""The bAbI dialog files, read as they are."""

import gzip
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

KNOWLEDGE = {5: "dialog-babi-kb-all.txt", 6: "dialog-babi-task6-dstc2-kb.txt"}
SILENCE = "<SILENCE>"

Restaurants = dict[str, dict[str, str]]
"""By name, each with its cuisine, phone and so on."""


@dataclass(frozen=True)
class Exchange:
    results: Restaurants | None
    """What an API call has just returned, if one has."""
    message: str
    response: str


def restaurants(facts: Iterable[str]) -> Restaurants:
    found: Restaurants = defaultdict(dict)
    for name, relation, value in map(str.split, facts):
        if relation.startswith("R_"):  # Not so in 'api_call no result'.
            found[name] |= {"name": name, relation.removeprefix("R_"): value}
    return dict(found)


def knowledge(data: Path, task: int) -> Restaurants:
    lines = (data / "babi_dialog" / KNOWLEDGE[task]).read_text("utf-8").splitlines()
    return restaurants(line.partition(" ")[2] for line in lines)


def dialogues(data: Path, task: int, split: str) -> list[list[Exchange]]:
    with gzip.open(data / "babi_dialog" / f"dialog-babi-task{task}{split}.txt.gz", "rt") as file:
        return [_exchanges(block) for block in file.read().strip("\n").split("\n\n")]


def _exchanges(block: str) -> list[Exchange]:
    exchanges, facts = [], []
    for line in block.splitlines():
        message, is_a_turn, response = line.partition(" ")[2].partition("\t")
        if is_a_turn:
            results = restaurants(facts) if facts else None
            exchanges.append(Exchange(results, "" if message == SILENCE else message, response))
            facts = []
        else:
            facts.append(message)
    return exchanges
