"""A plan's file turned into its tree, with every fault traced to its line."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NoReturn

from jinja2 import Template, TemplateSyntaxError, meta

from offscript.errors import BotError, Place
from offscript.language import patterns
from offscript.language.times import Duration
from offscript.skills.loading import Functions, fault_of
from offscript.skills.plan import conventions, values
from offscript.skills.plan.expressions import Expression, ExpressionError, Name, parse
from offscript.skills.plan.expressions.parsing import comparison, constant, names_in
from offscript.skills.plan.scopes import JINJA
from offscript.skills.plan.tree import CLOCK_NAMES, Node, Plan, Rule
from offscript.spec.documents import Document, suggest
from offscript.spec.plan import PlanSpec, StepSpec, Type
from offscript.spec.variables import RESERVED
from offscript.units import unit_named

MAX_STEPS = 200

_NAME = re.compile(r"[^\W\d]\w*")
_TEMPLATES = ("ask", "explain", "why", "say", "ask_proposed", "ask_volunteered", "ask_more", "summary")
_ORDERED = ("number", "money", "duration", "date", "time", "datetime")

_OF_ANY = {"label", "words", "explain", "why", "when", "say", "summary"}
_OF_A_PART = {"steps", "ask", "optional", "repeat", "ask_more", "constraints"}
_OF_A_DERIVED = {"type", "compute", "action", "needs", "hidden", "unit", "choices"}
_OF_A_GIVEN = {
    "type",
    "ask",
    "after",
    "optional",
    "hidden",
    "default",
    "propose",
    "ask_proposed",
    "ask_volunteered",
    "entity",
    "intents",
    "ignore",
    "prompt",
}
_OF_TYPE: dict[Type | None, set[str]] = {
    "text": {"pattern", "free"}, "number": {"min", "max", "unit", "whole"}, "money": {"min", "max", "unit"},
    "duration": {"min", "max", "unit"}, "date": {"min", "max", "past"}, "datetime": {"min", "max", "past"},
    "time": {"min", "max"}, "choice": {"choices", "many"}, "item": {"catalog", "order"},
}  # fmt: skip


@dataclass(frozen=True)
class Source:
    """A plan's file, for saying where a fault is."""

    document: Document

    def place(self, node: Node, *keys: str | int) -> Place:
        return self.document.place(*self.keys_of(node), *keys)

    def keys_of(self, node: Node) -> list[str]:
        return [key for one in reversed(node.lineage()[:-1]) for key in ("steps", one.key)]

    def refuse(self, node: Node, keys: tuple[str | int, ...], cause: str) -> NoReturn:
        where = ".".join(filter(None, [node.path, *map(str, keys[:1])]))
        raise BotError(self.place(node, *keys), f"{where}: {cause}")


def compile_plan(name: str, source: Source, spec: PlanSpec, actions: Functions) -> Plan:
    root = Node("", StepSpec(steps=spec.steps, constraints=spec.constraints), None)
    root.label = spec.title or f"the {name.replace('_', ' ')} form"
    _grow(source, root, spec.currency)
    nodes = list(root.walk())
    if len(nodes) > MAX_STEPS + 1:
        source.refuse(root, ("steps",), f"a plan may have at most {MAX_STEPS} steps")
    for node in nodes:
        _compile_formulas(source, node)
        _link_action(source, node, nodes, actions)
        written = spec if node is root else node.spec
        for key in ("opening", "intro", "explain", "done") if node is root else _TEMPLATES:
            if text := getattr(written, key):
                node.templates[key] = _template(source, node, (key,), text)
    for key, function in (("on_finish", spec.on_finish), ("validate", spec.validate_with)):
        if function and (fault := fault_of(function, actions)):
            source.refuse(root, (key,), fault)
    return Plan(name, spec, root)


def _grow(source: Source, part: Node, currency: str | None) -> None:
    for key, spec in (part.spec.steps or {}).items():
        node = part.children[key] = Node(key, spec, part, _type_of(spec))
        if not _NAME.fullmatch(key) or key in RESERVED:
            source.refuse(node, (), "a step's name has letters, digits and _, and is no word such as 'not'")
        _check_keys(source, node)
        unit = spec.unit or (currency if node.type == "money" else None)
        node.unit = unit and unit_named(unit).symbol
        conventions.complete(node)
        _grow(source, node, currency)


def _type_of(spec: StepSpec) -> Type | None:
    if spec.steps or (spec.say and spec.model_fields_set <= _OF_ANY):
        return None
    implied: Type | None = "choice" if spec.choices is not None else "item" if spec.catalog else None
    return spec.type or implied or ("number" if spec.compute is not None else "text")


def _check_keys(source: Source, node: Node) -> None:
    """A key that would have no effect is a fault, like a misspelt one."""
    spec = node.spec
    if spec.steps:
        what, allowed = "a sub-plan", _OF_A_PART - (set() if spec.repeat else {"ask_more"})
    elif not node.is_given:
        what, allowed = "a step that is worked out", _OF_A_DERIVED - {"needs" if spec.compute else "compute"}
        allowed -= {"action"} if spec.compute else set()
    else:
        what, allowed = f"a step of type {node.type}", _OF_A_GIVEN | _OF_TYPE.get(node.type, set())
        allowed -= (
            {"default", "propose", "hidden", "entity", "intents", "prompt"} if node.type == "item" else set()
        )
    for key in StepSpec.model_fields:
        if key in spec.model_fields_set - allowed - _OF_ANY:
            source.refuse(node, (key,), f"{what} takes no {key!r}")
    if spec.steps and spec.ask and not spec.optional:
        source.refuse(node, ("ask",), "only an optional sub-plan is asked about; add `optional: true`")
    for type_, key in (("choice", "choices"), ("item", "catalog")):
        if node.type == type_ and not getattr(spec, key) and (node.is_given or type_ == "item"):
            source.refuse(node, ("type",), f"a step of type {type_} needs {key!r}")


def _compile_formulas(source: Source, node: Node) -> None:
    spec = node.spec
    if isinstance(spec.choices, str):
        node.formulas["choices"] = _expression(source, node, ("choices",), spec.choices)
    elif spec.choices:
        named = spec.choices if isinstance(spec.choices, dict) else dict.fromkeys(spec.choices, ())
        node.choices = {_choice(choice): words for choice, words in named.items()}
    for key in ("when", "compute"):
        if (text := getattr(spec, key)) is not None:
            node.formulas[key] = _expression(source, node, (key,), text)
    if spec.propose is not None:
        node.formulas["propose"] = _value_or_expression(source, node, "propose", spec.propose)
    if spec.default is not None:
        if (default := literal(node, spec.default)) is None:
            source.refuse(node, ("default",), f"{spec.default!r} is no value of this {node.type} step")
        node.default = values.stored(default)
    if node.is_given and node.type in _ORDERED:
        _compile_bounds(source, node)
    if fault := patterns.fault_in(spec.pattern or ""):
        source.refuse(node, ("pattern",), f"not a valid regular expression: {fault}")
    for index, constraint in enumerate(spec.constraints):
        keys = ("constraints", index)
        say = _template(source, node, (*keys, "say"), constraint.say) if constraint.say else None
        node.rules.append(Rule(_expression(source, node, keys, constraint.rule), say, keys))


def _compile_bounds(source: Source, node: Node) -> None:
    """A bound that depends on another step is a constraint, since either of the two can be changed."""
    if node.type in ("number", "money"):
        node.formulas["min"] = constant(0)
    elif node.type in ("date", "datetime"):
        node.formulas["max" if node.past else "min"] = parse("today" if node.type == "date" else "now")
    for key, op in (("min", ">="), ("max", "<=")):
        if (text := getattr(node.spec, key)) is not None:
            bound = _value_or_expression(source, node, key, text)
            if any(node.resolve(name) for name in bound.names):
                node.rules.append(Rule(comparison((node.key,), op, bound), None, (key,)))
            else:
                node.formulas[key] = bound


def _choice(written: str) -> Any:
    """YAML's 38 is a number and its 'yes' a word, whatever they were made into."""
    return int(written) if re.fullmatch(r"0|[1-9]\d{0,8}", written, re.ASCII) else written


def literal(node: Node, text: str) -> Any:
    """The value that a text spells for this step, or None."""
    try:
        match node.type:
            case "number" | "money":
                return values.conformed(node, float(text))
            case "yes_no":
                return {"true": True, "yes": True, "false": False, "no": False}.get(text.lower())
            case "duration" if found := re.fullmatch(r"(\d+) (hour|minute|day|week|month|year)s?", text):
                time = "T" * (found[2] in ("hour", "minute"))
                return Duration.parse(f"P{time}{found[1]}{found[2][0].upper()}")
            case "choice":
                choice = _choice(text)
                is_listed = choice in node.choices
                return ((choice,) if node.spec.many else choice) if is_listed else None
            case "time":
                return values.loaded(node, text.zfill(5))
        return values.loaded(node, text)
    except (TypeError, ValueError):
        return None


def _value_or_expression(source: Source, node: Node, key: str, text: str) -> Expression:
    is_worded = node.type in ("text", "email", "phone")
    if not is_worded and (value := literal(node, text)) is not None:
        return constant(value)
    return _expression(source, node, (key,), text)


def _expression(source: Source, node: Node, keys: tuple[str | int, ...], text: str) -> Expression:
    try:
        expression = parse(text)
    except ExpressionError as error:
        source.refuse(node, keys, f"cannot read {text[:80]!r}: {error}")
    _check_names(source, node, keys, expression.names)
    return expression


def _template(source: Source, node: Node, keys: tuple[str | int, ...], text: str) -> Template:
    try:
        tree = JINJA.parse(text)
        free = meta.find_undeclared_variables(tree) - {"value"}
        _check_names(source, node, keys, (name for name in names_in(tree) if name[0] in free))
        return JINJA.from_string(text)
    except TemplateSyntaxError as error:
        source.refuse(node, keys, f"not a valid template: {error.message}")
    except RecursionError:
        source.refuse(node, keys, "the template is nested too deeply")


def _check_names(source: Source, node: Node, keys: tuple[str | int, ...], names: Iterable[Name]) -> None:
    for name in names:
        found = node.resolve(name)
        if (found is None and name[0] not in CLOCK_NAMES) or (found and found[0].children and found[1]):
            paths = [one.path for one in node.lineage()[-1].walk()][1:]
            hint = next((f"did you mean {p!r}?" for p in paths if p.endswith(f".{'.'.join(name)}")), None)
            dotted = ".".join(name)
            source.refuse(node, keys, f"no step is called {dotted!r}; {hint or suggest(dotted, paths)}")


def _link_action(source: Source, node: Node, nodes: list[Node], actions: Functions) -> None:
    spec = node.spec
    if spec.action is None:
        return
    if fault := fault_of(spec.action, actions):
        source.refuse(node, ("action",), fault)
    names = [tuple(name.split(".")) for name in spec.needs or ()]
    _check_names(source, node, ("needs",), names)
    named = [one for name in names if (found := node.resolve(name)) for one in found[0].walk()]
    node.needs = [one for one in (nodes[: nodes.index(node)] if spec.needs is None else named) if one.type]
