"""A conversation's variables, and what a message sets of them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pydantic import JsonValue

from offscript.language.reading import Reading
from offscript.spec.variables import VariableSpec, identifier

Values = dict[str, JsonValue]


@dataclass(frozen=True)
class Variables:
    specs: Mapping[str, VariableSpec] = field(default_factory=dict)

    @property
    def defaults(self) -> Values:
        """What a restart sets. It spares those that stay with the user."""
        return {name: spec.default for name, spec in self.specs.items() if not spec.lasts}

    def lasting(self, values: Values) -> Values:
        return {
            name: value for name, value in values.items() if name in self.specs and self.specs[name].lasts
        }

    def known(self, stored: Values) -> Values:
        """Every variable of the bot as it is today."""
        return {name: stored.get(name, spec.default) for name, spec in self.specs.items()}

    def of_steps(self, slots: Mapping[str, JsonValue]) -> Values:
        """The values of those steps that have a variable's name."""
        values = {name: slots[key] for name in self.specs if (key := identifier(name)) in slots}
        return {
            name: [value] if self.specs[name].many and not isinstance(value, list | None) else value
            for name, value in values.items()
        }

    def set_by(self, reading: Reading) -> Values:
        parse, values = reading.parse, Values()
        for name, spec in self.specs.items():
            if parse.is_one_of(spec.ignore) or (spec.only and not parse.is_one_of(spec.only)):
                continue
            if found := [one.value for one in parse.entities if one.is_one_of(spec.entity)]:
                values[name] = found if spec.many else found[-1]
            elif given := [value for intent, value in spec.intents.items() if parse.is_one_of([intent])]:
                values[name] = given[0]
            elif spec.text:
                values[name] = reading.text
        return values
