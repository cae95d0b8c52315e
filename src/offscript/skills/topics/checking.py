"""The faults of a topic graph and of its sub-dialogues, each traced to its line."""

from collections.abc import Collection, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import NoReturn

from offscript.errors import BotError, Place
from offscript.language.tokens import words_of
from offscript.skills.deeds.templates import fault_in
from offscript.skills.graph import checking
from offscript.skills.reminders.requests import ACTIONS
from offscript.spec.documents import Document, suggest
from offscript.spec.graph import GraphSpec
from offscript.spec.topics import ANOTHER, OPEN, SUGGESTED, TopicSpec, TopicsSpec


def check(
    document: Document, spec: TopicsSpec, files: Mapping[str, Document], intents: Collection[str]
) -> None:
    roles: dict[str, str] = {}
    for name, topic in spec.topics.items():
        for key, kind, known in (
            ("parents", "topic", spec.topics),
            ("dialogues", "sub-dialogue", files),
            ("intent", "intent", intents),
        ):
            for index, one in enumerate(getattr(topic, key)):
                if one not in known:
                    _refuse(
                        document, name, (key, index), f"no {kind} is called {one!r}; {suggest(one, known)}"
                    )
        if topic.role and (first := roles.setdefault(topic.role, name)) != name:
            _refuse(document, name, ("role",), f"{first!r} has the role {topic.role!r} already")
        _check_keys(document, name, topic, spec)
    _check_cycles(document, spec)
    for index, name in enumerate(spec.serious):
        if name not in files:
            cause = f"serious: no sub-dialogue is called {name!r}; {suggest(name, files)}"
            raise BotError(document.place("serious", index), cause)
    listed = {one for topic in spec.topics.values() for one in topic.dialogues}
    for name in (name for name in files if name not in listed):
        raise BotError(
            Place(files[name].path), f"no topic of {document.path.name} lists it under 'dialogues'"
        )


def check_dialogue(document: Document, spec: GraphSpec, topics: TopicsSpec) -> None:
    if spec.begin is None:
        raise BotError(document.place(), "a sub-dialogue needs 'begin', the state with which it opens")
    roles = {one.role for one in topics.topics.values() if document.path.stem in one.dialogues}
    plain = [name for name, topic in topics.topics.items() if not (topic.role or topic.types)]
    targets = [*plain, ANOTHER, OPEN, *([SUGGESTED] if roles == {"recommendation"} else [])]
    for name, state in spec.states.items():
        if state.steps or state.action in ACTIONS:
            cause = "a sub-dialogue fills no slots; write a plan, and name it in 'then'"
            checking.refuse(document, name, ("steps" if state.steps else "action",), cause)
        if state.fallback:
            checking.refuse(document, name, ("fallback",), "in a sub-dialogue, use `anything: true`")
        if state.topic and state.topic not in targets:
            cause = f"it cannot turn to {state.topic!r}; {suggest(state.topic, targets)}"
            checking.refuse(document, name, ("topic",), cause)
        if state.mine and not (state.ask or state.prompt):
            checking.refuse(document, name, ("mine",), "it answers the state's question, and there is none")
        if state.topic and (state.ask or state.prompt):
            checking.refuse(document, name, ("topic",), "only a state that asks nothing ends a sub-dialogue")


def _check_keys(document: Document, name: str, topic: TopicSpec, spec: TopicsSpec) -> None:
    if name in (ANOTHER, OPEN, SUGGESTED):
        _refuse(document, name, (), "this name has a meaning of its own under 'topic'; choose another")
    barred = {"words", "examples", "intent", "types", "when", "parents"} if topic.role else set()
    barred |= {"words", "examples"} if topic.types else {"when"}
    for key in sorted(barred & topic.model_fields_set):
        what = "with a role" if topic.role else "with 'types'" if topic.types else "without 'types'"
        _refuse(document, name, (key,), f"a topic {what} takes no {key!r}")
    if topic.when is not None and (fault := fault_in(topic.when, ["entity"], is_condition=True)):
        _refuse(document, name, ("when",), fault)
    for index, parent in enumerate(topic.parents):
        if spec.topics[parent].role in ("welcome", "recommendation"):
            _refuse(document, name, ("parents", index), f"{parent!r} cannot be a parent, with its role")
    for key in ("words", "examples"):
        for index, text in enumerate(getattr(topic, key)):
            if not words_of(text):
                _refuse(document, name, (key, index), f"{text!r} has no words")
    if not (topic.dialogues or topic.parents):
        _refuse(document, name, (), "a dead end: it has neither 'dialogues' nor 'parents'")


def _check_cycles(document: Document, spec: TopicsSpec) -> None:
    try:
        TopologicalSorter({name: topic.parents for name, topic in spec.topics.items()}).prepare()
    except CycleError as error:
        cycle = error.args[1][::-1]
        place = spec.topics[cycle[0]].parents.index(cycle[1])
        _refuse(document, cycle[0], ("parents", place), f"the topics form a cycle: {' → '.join(cycle)}")


def _refuse(document: Document, topic: str, keys: tuple[str | int, ...], cause: str) -> NoReturn:
    raise BotError(
        document.place("topics", topic, *keys), f"{'.'.join([topic, *map(str, keys[:1])])}: {cause}"
    )
