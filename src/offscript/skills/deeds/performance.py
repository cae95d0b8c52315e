"""Deeds done one after another within a turn, and what has come of them so far."""

import json
import logging
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

from pydantic import JsonValue, TypeAdapter

from offscript.dialogue.acts import Act, ActionDone, Call, Effect, say
from offscript.dialogue.moves import Begin
from offscript.dialogue.skill import Clearing, Context, Handover, Step
from offscript.dialogue.variables import Values
from offscript.dialogue.visitor import learning
from offscript.orders import reference_for
from offscript.skills.deeds.calls import Answers, Result
from offscript.skills.deeds.repertoire import CANCEL, END, RESTART, Repertoire
from offscript.skills.deeds.responses import acts_of
from offscript.skills.deeds.templates import names_in
from offscript.spec.responses import VariantSpec

log = logging.getLogger("offscript")

MAX_DEEDS = 50
MAX_VARIABLE_BYTES = 100_000

M = TypeVar("M")
_VALUES = TypeAdapter(Values)


class Failed(Exception):  # noqa: N818 - not a fault of the engine: it unwinds a turn that an action let down
    """An action or a formula failed. The cause has been logged."""


@dataclass
class Performance:
    repertoire: Repertoire
    context: Context
    owner: str
    """The plan or state that the deeds belong to."""
    slots: Values = field(default_factory=dict)
    """Its answers."""
    shown: Values = field(default_factory=dict)
    """Variables as its steps have them, before they are stored."""
    changes: Values = field(default_factory=dict)
    told: dict[str, str] = field(default_factory=dict)
    effects: list[Effect] = field(default_factory=list)
    handovers: list[Handover] = field(default_factory=list)
    clears: Clearing | None = None
    has_ended: bool = False
    _count: int = 0
    _outliving: Values = field(default_factory=dict)
    """What a function has set along with the restart that it asks for."""

    @property
    def variables(self) -> Values:
        return {**self.context.variables, **self.shown, **self.changes}

    @property
    def names(self) -> dict[str, Any]:
        """As a template or condition sees them."""
        visitor = replace(self.context.visitor, told=learning(self.context.visitor.told, self.told))
        return self.slots | names_in(replace(self.context, visitor=visitor), self.variables)

    @property
    def text_actions(self) -> dict[str, Callable[[], object]]:
        """The functions as a text or condition calls them (Alquist 2.0's text actions)."""
        return {name: partial(self._value_of, name) for name in self.repertoire.functions}

    def do(self, deeds: Iterable[str], acts: list[Act], *, commits: bool = True) -> None:
        """What is said goes to `acts`. Unless it `commits`, a function is taken to change nothing."""
        waiting = list(deeds)
        while waiting and not self.has_ended:
            self._count += 1
            if self._count > MAX_DEEDS:
                log.error("%s leads to more than %d deeds in one turn", self.owner, MAX_DEEDS)
                raise Failed
            if (deed := waiting.pop(0)) not in self.repertoire.functions:
                self._do_without_a_call(deed, acts)
                continue
            result = self.call(deed, commits=commits)
            self.take(result, acts)
            # What a function asks for next may be written after it anyway.
            waiting = [
                *result.then,
                *(waiting[len(result.then) :] if waiting[: len(result.then)] == [*result.then] else waiting),
            ]

    def call(self, function: str, *, commits: bool, **about: Any) -> Result:
        returned = self._returned_by(function, commits, about)
        return (
            self._checked(returned, function)
            if isinstance(returned, Result)
            else Result(returned if isinstance(returned, str) else ())
        )

    def _value_of(self, function: str) -> object:
        if not isinstance(returned := self._returned_by(function, False, {}), Result):
            return "" if returned is None else returned
        self.set(self._checked(returned, function).variables)
        return returned.say if isinstance(returned.say, str) else ""

    def _returned_by(self, function: str, commits: bool, about: Mapping[str, Any]) -> object:
        known = json.dumps([self._count, self.slots, self.variables])
        reference = reference_for(self.context.effect_key, self.owner, function, known)
        more = {**about, "variables": self.variables}
        answers = Answers.of(self.owner, dict(self.slots), reference, self.context, **more)
        if (returned := self.context.result_of(Call(function, reference, answers))).failed:
            raise Failed
        if commits:
            self.effects.append(ActionDone(reference, function))
        return returned.value

    def _checked(self, result: Result, function: str) -> Result:
        try:
            variables = _VALUES.validate_python(result.variables)
            if len(json.dumps(self.variables | variables, allow_nan=False)) > MAX_VARIABLE_BYTES:
                raise ValueError(f"they may take {MAX_VARIABLE_BYTES:,} bytes in all")
        except ValueError as error:
            log.error("%s set variables that cannot be stored: %s", function, error)
            raise Failed from error
        return replace(
            result, variables=variables, then=[result.then] if isinstance(result.then, str) else result.then
        )

    def take(self, result: Result, acts: list[Act]) -> None:
        """Say what it says, with the variables as they were before, and then set those."""
        for part in [result.say] if isinstance(result.say, str | Mapping) else result.say:
            acts += self._said({"text": part} if isinstance(part, str) else dict(part))
        self.set(result.variables)
        if RESTART in result.then:
            self._outliving = {name: self.changes[name] for name in result.variables if name in self.changes}

    def set(self, variables: Mapping[str, JsonValue]) -> None:
        for name, value in variables.items():
            if name in self.repertoire.variables.specs:
                self.changes[name] = value
            else:
                log.warning("%r is not set, since bot.yaml has no such variable", name)

    def added_to(self, step: Step[M]) -> Step[M]:
        effects, handovers = (*step.effects, *self.effects), (*step.handovers, *self.handovers)
        return replace(
            step,
            effects=effects,
            handovers=handovers,
            variables=self.changes,
            clears=self.clears,
            told=self.told,
        )

    def _do_without_a_call(self, deed: str, acts: list[Act]) -> None:
        if deed in self.repertoire.responses.names:
            acts += self.repertoire.responses.give(deed, self.names, self.context.rng)
        elif deed in self.repertoire.plans:
            self.handovers.append(Handover(deed, (Begin(),)))
            self.has_ended = True
        elif deed == CANCEL:
            self.clears = self.clears or "task"
        elif deed == RESTART:
            self.clears, self.changes = "conversation", self.repertoire.variables.defaults | self._outliving
            self._outliving = {}
        elif deed == END:
            self.has_ended = True
        else:
            log.error(
                "a function of %s asked for %r, which is no response, function or plan", self.owner, deed
            )
            raise Failed

    def _said(self, part: dict[str, Any]) -> list[Act]:
        if (name := part.pop("response", None)) in self.repertoire.responses.names:
            return self.repertoire.responses.give(name, self.names | part, self.context.rng)
        try:
            if name is not None:
                raise ValueError(f"there is no response {name!r}")
            return acts_of(VariantSpec.model_validate(part))
        except ValueError as error:
            log.error("what a function of %s gave cannot be said: %s", self.owner, error)
            return [say("plan.failed", can_retry=False)]
