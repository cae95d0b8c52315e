"""The restaurant and hotel part of Schema-Guided Dialogue, as data."""

import gzip
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

DOMAINS = ("Hotels", "Restaurants")
ANY = "dontcare"


@dataclass(frozen=True)
class Act:
    act: str
    slot: str
    said: str | None
    meant: str | None
    """The canonical value, such as an ISO date."""


@dataclass(frozen=True)
class Turn:
    """A user's turn. Only `prompt` and `text` may be used at replay."""

    prompt: tuple[Act, ...]
    """The acts of the system's turn before it."""
    text: str
    acts: tuple[Act, ...]
    spans: tuple[tuple[int, int, str], ...]
    state: dict[str, list[str]]
    """Each slot's accepted spellings."""


@dataclass(frozen=True)
class Dialogue:
    service: str
    turns: tuple[Turn, ...]

    def meanings(self, slot: str, spellings: list[str]) -> set[str]:
        acts = (act for turn in self.turns for act in (*turn.prompt, *turn.acts))
        return {act.meant for act in acts if act.slot == slot and act.said in spellings and act.meant}


@dataclass(frozen=True)
class Slot:
    name: str
    description: str
    values: tuple[str, ...]
    """Empty unless it is categorical."""
    is_optional: bool
    is_booked: bool
    """Whether a booking takes it. A hotel's stars are told with an offer, and are no part of taking it."""


def read_dialogues(folder: Path, part: str) -> Iterator[Dialogue]:
    for path in sorted(one for domain in DOMAINS for one in folder.glob(f"{domain}_*_{part}.jsonl*")):
        lines = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        for dialogue in map(json.loads, lines.splitlines()):
            (service,) = dialogue["services"]
            yield Dialogue(service, tuple(_turns(dialogue["turns"])))


def read_slots(folder: Path, parts: list[str]) -> dict[str, list[Slot]]:
    """By service, the slots that a user can fill. The others are only told."""
    schemas = (one for part in parts for one in json.loads((folder / f"schema_{part}.json").read_bytes()))
    return {schema["service_name"]: list(_slots(schema)) for schema in schemas}


def _slots(schema: dict) -> Iterator[Slot]:
    for slot in schema["slots"]:
        name = slot["name"]
        users = [one for one in schema["intents"] if name in (*one["required_slots"], *one["optional_slots"])]
        if users:
            values = tuple(slot["possible_values"]) if slot["is_categorical"] else ()
            is_optional = all(name in one["optional_slots"] for one in users)
            is_booked = any(one["is_transactional"] for one in users)
            yield Slot(name, slot["description"], values, is_optional, is_booked)


def _turns(turns: list[dict]) -> Iterator[Turn]:
    prompt: tuple[Act, ...] = ()
    for turn in turns:
        (frame,) = turn["frames"]
        acts = tuple(
            Act(
                one["act"],
                one["slot"],
                *(next(iter(one[key]), None) for key in ("values", "canonical_values")),
            )
            for one in frame["actions"]
        )
        if turn["speaker"] == "USER":
            spans = sorted((one["start"], one["exclusive_end"], one["slot"]) for one in frame["slots"])
            yield Turn(prompt, turn["utterance"], acts, tuple(spans), frame["state"]["slot_values"])
        prompt = acts
