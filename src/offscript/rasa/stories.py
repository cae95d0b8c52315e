"""Stories and rules as rows of events."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field

from offscript.errors import Place
from offscript.rasa.domain import REQUESTED_SLOT, Domain
from offscript.rasa.project import Entry, Project
from offscript.rasa.responses import equals, name_of

Guards = frozenset[tuple[str, str]]
"""Conditions, each after what it is about. A later one about the same thing replaces it."""

ENTITIES, LOOP = "entities", "running"


@dataclass(frozen=True)
class Said:
    intent: str
    guards: Guards = frozenset()


@dataclass(frozen=True)
class Did:
    action: str


@dataclass(frozen=True)
class Holds:
    guards: Guards


@dataclass(frozen=True)
class Loop:
    form: str | None


@dataclass(frozen=True)
class Checkpoint:
    name: str


Event = Said | Did | Holds | Loop | Checkpoint


@dataclass(frozen=True)
class Turn:
    events: tuple[Event, ...]
    """Any one of them."""
    place: Place


@dataclass(eq=False)
class Story:
    order: int
    is_rule: bool
    waits: bool
    """Whether its end says that the bot is to do no more."""
    turns: list[Turn] = field(default_factory=list)


def stories_of(project: Project, domain: Domain) -> list[Story]:
    stories: list[Story] = []
    for key in ("rules", "stories"):
        for entry in (entry for section in project.section(key) for entry in section):
            is_rule = key == "rules"
            story = Story(len(stories), is_rule, is_rule and entry["wait_for_user_input"].raw is not False)
            if entry["conversation_start"]:
                project.omit(entry["conversation_start"].place, "the rule holds later in a conversation too")
            for step in (*entry["condition"], *entry["steps"]):
                events = tuple(event for one in (step["or"] or [step]) for event in _events(one, domain))
                if not events:
                    project.omit(
                        step.place, "this step names no intent, action or slot, so the story ends here"
                    )
                    break
                story.turns.append(Turn(events, step.place))
                for name, one in (pair for each in step["slot_was_set"] for pair in each.named()):
                    if name not in (*domain.slots, REQUESTED_SLOT):
                        project.omit(one.place, f"{name!r} is no slot, so the story does not depend on it")
            stories.append(story)
    _list_the_unreached(project, stories)
    return stories


def _list_the_unreached(project: Project, stories: list[Story]) -> None:
    reached = {event for story in stories for turn in story.turns[1:] for event in turn.events}
    for first in (story.turns[0] for story in stories if story.turns):
        if isinstance(start := first.events[0], Checkpoint) and start not in reached:
            project.omit(first.place, f"no story leads to the checkpoint {start.name!r}")


def _events(step: Entry, domain: Domain) -> Iterator[Event]:
    if step["intent"].raw is not None:
        names = (one["entity"].value or next(iter(one.names), "") for one in step["entities"])
        guards = frozenset((ENTITIES, f"{json.dumps(str(name))} in {ENTITIES}") for name in names)
        yield Said(str(step["intent"].value), guards)
    elif step["action"]:
        yield Did(str(step["action"].value))
    elif step["checkpoint"]:
        yield Checkpoint(str(step["checkpoint"].value))
    elif "active_loop" in step:
        yield Loop(str(step["active_loop"].value) if step["active_loop"] else None)
    elif "slot_was_set" in step:
        yield Holds(frozenset(guard for one in step["slot_was_set"] for guard in _slot_guards(one, domain)))


def _slot_guards(entry: Entry, domain: Domain) -> Iterator[tuple[str, str]]:
    """Of most slots, a story sees only whether they are set."""
    is_bare = not isinstance(entry.raw, dict)
    for name, given in entry.named():
        slot = domain.slots.get(name)
        if name == REQUESTED_SLOT:
            yield name, equals(name, given.value) if given else ""
        elif slot and slot.steers:
            if slot.type == "list":
                yield name, name_of(name) if is_bare or given else f"not {name_of(name)}"
                continue
            is_exact = not is_bare and (given.raw is None or slot.type in ("bool", "categorical"))
            yield name, equals(name, given.value) if is_exact else f"{name_of(name)} is not none"
