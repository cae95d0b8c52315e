"""The faults of a graph's file, each traced to its line."""

import re
from collections.abc import Collection
from typing import NoReturn

from offscript.errors import BotError
from offscript.language.tokens import words_of
from offscript.skills.loading import Workshop, fault_of
from offscript.skills.reminders.requests import ACTIONS
from offscript.spec.documents import Document, suggest
from offscript.spec.graph import MAX_HCN_STATES, GraphSpec, StateSpec
from offscript.spec.plan import steps_in

_NAME = re.compile(r"\w[\w-]*")
_WAYS_IN = {"examples", "patterns", "intent", "anything", "fallback", "start"}
_SHOWN = {"say", "do", "quick_replies", "buttons", "cards"}
_OF_STEPS = ("title", "intro", "constraints", "confirm", "form")


def refuse(document: Document, state: str, keys: tuple[str | int, ...], cause: str) -> NoReturn:
    raise BotError(
        document.place("states", state, *keys), f"{'.'.join([state, *map(str, keys[:1])])}: {cause}"
    )


def edges_of(state: StateSpec) -> tuple[str, ...]:
    return tuple(dict.fromkeys([*state.next, *(button.to for button in state.all_buttons if button.to)]))


def starts_of(spec: GraphSpec) -> list[str]:
    """The states that are always in reach. The first one is, even if the graph leads back to it."""
    led_to = {*spec.next, *(one for name, state in spec.states.items() for one in state.next if one != name)}
    led_to -= {spec.begin or next(iter(spec.states))}
    return [
        name
        for name, state in spec.states.items()
        if (state.examples or state.patterns or state.intent)
        and (state.generic or (name not in led_to if state.start is None else state.start))
    ]


def check(document: Document, spec: GraphSpec, workshop: Workshop) -> None:
    functions, plans = workshop.actions, workshop.plans
    for index, name in enumerate(spec.next):
        if name not in spec.states:
            raise BotError(document.place("next", index), f"next: {_no_state(name, spec)}")
    if spec.begin is not None and spec.begin not in spec.states:
        raise BotError(document.place("begin"), f"begin: {_no_state(spec.begin, spec)}")
    _check_matcher(document, spec)
    for name, state in spec.states.items():
        _check_keys(document, name, state)
        for variable in (one for one in state.set if one not in workshop.variables.specs):
            hint = suggest(variable, workshop.variables.specs)
            refuse(document, name, ("set", variable), f"bot.yaml has no variable {variable!r}; {hint}")
        for index, target in enumerate(state.next):
            if target not in spec.states:
                refuse(document, name, ("next", index), _no_state(target, spec))
        for button in state.all_buttons:
            if button.to and button.to not in spec.states:
                refuse(
                    document,
                    name,
                    ("buttons" if button in state.buttons else "cards",),
                    _no_state(button.to, spec),
                )
        if (
            state.action
            and state.action not in ACTIONS
            and (fault := fault_of(state.action, functions, [*map(str, ACTIONS)]))
        ):
            refuse(document, name, ("action",), fault)
        workshop.repertoire.check(document, state, "states", name)
        for index, branch in enumerate(state.then):
            if branch.to not in plans and branch.to not in spec.states:
                hint = suggest(branch.to, [*plans, *spec.states])
                refuse(
                    document,
                    name,
                    ("then", index),
                    f"no enabled plan is called {branch.to!r}, and no state; {hint}",
                )
    sequels = (str(plan.then).partition(".") for plan in plans.values())
    _check_reach(document, spec, [state for graph, _, state in sequels if graph == document.path.stem])
    _check_examples(document, spec)
    if spec.begin:
        _check_dead_ends(document, spec)


def _check_matcher(document: Document, spec: GraphSpec) -> None:
    if spec.matcher != "hcn":
        if "features" in spec.model_fields_set:
            raise BotError(document.place("features"), "features: only `matcher: hcn` takes this")
    elif len(spec.states) > MAX_HCN_STATES:
        cause = f"a network takes at most {MAX_HCN_STATES} states, not {len(spec.states):,}; split the graph"
        raise BotError(document.place("matcher"), f"matcher: {cause}")


def _check_keys(document: Document, name: str, state: StateSpec) -> None:
    """A key that would have no effect is a fault, like a misspelt one."""
    given = state.model_fields_set
    if not _NAME.fullmatch(name):
        refuse(document, name, (), "a state's name has letters, digits, _ and -")
    if state.generic:
        what, barred = "a generic state", given - _WAYS_IN - _SHOWN - {"generic"}
    elif state.action in ACTIONS:
        own = {"reminder", "form"} if ACTIONS[state.action] == "set" else set()
        what, barred = f"a state with {state.action}", given - _WAYS_IN - {"action", "next", *own}
    elif "reminder" in given:
        what, barred = "a state without reminder.set", {"reminder"}
    else:
        what, barred = "a state with no steps", set() if state.steps else given.intersection(_OF_STEPS)
    for key in sorted(barred):
        refuse(document, name, (key,), f"{what} takes no {key!r}")
    if not (
        state.say
        or state.ask
        or state.action
        or state.then
        or state.cards
        or state.prompt
        or state.topic
        or "do" in given
    ):
        refuse(document, name, (), "it says and does nothing; add 'say', 'ask', 'do', 'action' or 'then'")
    if (state.ask or state.prompt) and any(branch.when is None for branch in state.then):
        refuse(document, name, ("ask",), "the plan of 'then' would leave this question unanswered")
    if any(step.catalog for step in steps_in(state.steps)):
        refuse(
            document,
            name,
            ("steps",),
            "only a plan can pick from a catalog; write one, and name it in 'then'",
        )


def _check_reach(document: Document, spec: GraphSpec, after_plans: Collection[str]) -> None:
    def is_heard(name: str) -> bool:
        return spec.states[name].is_heard

    fallbacks = [name for name, state in spec.states.items() if state.fallback]
    for name in fallbacks[1:]:
        refuse(document, name, ("fallback",), f"{fallbacks[0]!r} is the fallback already")
    reached, frontier = set[str](), [*starts_of(spec), *filter(is_heard, spec.next), *after_plans, *fallbacks]
    frontier += [spec.begin] if spec.begin else []
    while frontier:
        if (name := frontier.pop()) not in reached and (state := spec.states.get(name)):
            reached.add(name)
            frontier += [branch.to for branch in state.then]
            frontier += [*filter(is_heard, state.next), *(one.to for one in state.all_buttons if one.to)]
    for name in (name for name in spec.states if name not in reached):
        hint = "add `start: true`, or an edge from a state in reach" if is_heard(name) else "give it examples"
        refuse(document, name, (), f"no message leads here; {hint}")


def _check_dead_ends(document: Document, spec: GraphSpec) -> None:
    """Once the assistant has opened a graph, every way through it has to come to an end."""
    onward = {
        name: {*edges_of(state), *(one.to for one in state.then)} for name, state in spec.states.items()
    }
    for name, state in spec.states.items():
        if (state.ask or state.prompt) and not (edges_of(state) or spec.next):
            refuse(document, name, ("ask",), "a dead end: no state takes the answer; name some in 'next'")
        is_silent = not (state.say or state.ask or state.prompt or state.do or state.cards)
        if is_silent and state.then and all(branch.when for branch in state.then):
            refuse(document, name, ("then",), "a dead end if no condition holds; add a branch with no 'when'")
        if len(takers := [one for one in state.next if spec.states[one].anything]) > 1:
            refuse(document, name, ("next",), f"both {takers[0]!r} and {takers[1]!r} take anything")
    sources: dict[str, list[str]] = {}
    for name, targets in onward.items():
        for target in targets:
            sources.setdefault(target, []).append(name)
    # A plan is a way out, and so is a state that asks nothing and need not go on.
    frontier = [name for name in sources if name not in spec.states] + [
        name
        for name, state in spec.states.items()
        if not (state.ask or state.prompt) and all(branch.when for branch in state.then)
    ]
    ending = set[str]()
    while frontier:
        if (name := frontier.pop()) not in ending:
            ending.add(name)
            frontier += sources.get(name, ())
    for name in (name for name in spec.states if name not in ending and not spec.next):
        refuse(document, name, (), "a dead end: every way from here goes round in a circle")


def _check_examples(document: Document, spec: GraphSpec) -> None:
    """Two states may share an example, such as 'yes', unless they are equally in reach."""
    for rivals in (
        starts_of(spec),
        *([*spec.next, *state.next] for state in spec.states.values() if state.next),
    ):
        owners: dict[tuple[str, ...] | str, str] = {}
        for name in rivals:
            for intent in spec.states[name].intent:
                if (owner := owners.setdefault(intent, name)) != name:
                    refuse(
                        document, name, ("intent",), f"{intent!r} also leads to {owner!r}; keep it under one"
                    )
            for index, text in enumerate(spec.states[name].examples):
                if not (words := words_of(text)):
                    refuse(document, name, ("examples", index), f"{text!r} has no words")
                if (owner := owners.setdefault(words, name)) != name:
                    refuse(
                        document,
                        name,
                        ("examples", index),
                        f"{text!r} also leads to {owner!r}; keep it under one",
                    )


def _no_state(name: str, spec: GraphSpec) -> str:
    return f"no state is called {name!r}; {suggest(name, spec.states)}"
