"""The faults that show only in a whole plan: cycles, mismatched types and unreachable steps."""

from collections.abc import Iterator, Mapping
from datetime import UTC, date, datetime, time
from functools import reduce
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise, product
from math import inf, prod
from typing import Any

from offscript.language.times import Duration
from offscript.orders import Item
from offscript.skills.plan import values
from offscript.skills.plan.compiling import Source
from offscript.skills.plan.expressions import ABSENT, UNKNOWN, Expression, Name, Several, Unknown, is_known
from offscript.skills.plan.expressions.functions import ITEM_FIELDS, attribute
from offscript.skills.plan.expressions.partial import compare, is_number, truth
from offscript.skills.plan.sheet import Sheet
from offscript.skills.plan.tree import Node, Plan
from offscript.spec.documents import suggest

MAX_CASES = 5000
MAX_CHAIN = 20

_NOW = datetime(2030, 1, 15, 12, tzinfo=UTC)
_SAMPLES: dict[str | None, Any] = {
    "number": 3, "money": 7, "duration": Duration(days=2), "date": date(2030, 2, 1), "time": time(9),
    "datetime": _NOW, "yes_no": True, None: True,
}  # fmt: skip


def check(plan: Plan, source: Source, samples: Mapping[str, Item]) -> None:
    """`samples` holds an item of each catalog."""
    nodes = list(plan.root.walk())
    _check_cycles(nodes, source)
    for node in nodes:
        for keys, expression in _expressions(node):
            _check_types(node, keys, expression, source, samples)
    sheet = Sheet(plan, {}, {}, _NOW)
    for node in nodes[1:]:
        _check_bounds(node, sheet, source)
        _check_reachable(node, nodes, source)
    for node in nodes:
        for rule in node.rules:
            if not _can_hold([(node, rule.expression)], vacuously=True):
                source.refuse(node, rule.keys, "no answers can satisfy this")


def _expressions(node: Node) -> Iterator[tuple[tuple[str | int, ...], Expression]]:
    yield from (((key,), formula) for key, formula in node.formulas.items())
    yield from ((rule.keys, rule.expression) for rule in node.rules)


def _named(node: Node, expression: Expression) -> list[Node]:
    return [found[0] for name in expression.names if (found := node.resolve(name))]


def _check_cycles(nodes: list[Node], source: Source) -> None:
    needs = {
        node: [*(one for formula in node.formulas.values() for one in _named(node, formula)), *node.needs]
        + ([node.parent] if node.parent else [])
        for node in nodes
    }
    try:
        order = list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        cycle = error.args[1][::-1]
        node, needed = next(
            pair for pair in pairwise(cycle) if pair[1] is not pair[0].parent or pair[0].formulas
        )
        key = next((key for key, one in node.formulas.items() if needed in _named(node, one)), "needs")
        source.refuse(node, (key,), f"these depend on each other: {' → '.join(one.path for one in cycle)}")
    depth: dict[Node, int] = {}
    for node in order:
        depth[node] = max((depth[one] + 1 for one in needs[node]), default=0)
        if depth[node] > MAX_CHAIN:
            source.refuse(node, (), f"it depends on a chain of more than {MAX_CHAIN} steps")


def _check_types(
    node: Node,
    keys: tuple[str | int, ...],
    expression: Expression,
    source: Source,
    samples: Mapping[str, Item],
) -> None:
    """Work the expression out once, on made-up values of the right types."""

    def lookup(name: Name) -> Any:
        if (found := node.resolve(name)) is None:
            return reduce(attribute, name[1:], _NOW if name[0] == "now" else _NOW.date())
        step, attributes = found
        value = _sample(step, samples)
        if isinstance(value, Item) and attributes and attributes[0] not in (*ITEM_FIELDS, *value.values):
            hint = suggest(attributes[0], [*ITEM_FIELDS, *value.values])
            raise TypeError(f"the catalog has no column {attributes[0]!r}; {hint}")
        is_spread = any(one.spec.repeat and one not in node.lineage() for one in step.lineage())
        return reduce(attribute, attributes, Several((value,)) if is_spread else value)

    try:
        value = expression.evaluate(lookup)
        if keys[0] in ("compute", "propose") and is_known(value):
            _conform(node, value)
        elif keys[0] in ("min", "max") and expression in node.formulas.values():
            compare("<", _sample(node, samples), value if is_known(value) else ())
        elif keys[0] == "constraints" and is_number(value) and not isinstance(value, bool):
            raise TypeError("a constraint has to compare something, as in 'a + b <= total'")
    except (TypeError, ValueError) as error:
        source.refuse(node, keys, str(error))
    except ArithmeticError as error:
        # With names in it, that says something only of the made-up values.
        if not any(map(node.resolve, expression.names)):
            source.refuse(node, keys, f"it cannot be worked out: {error}")


def _conform(node: Node, value: Any) -> None:
    try:
        values.conformed(node, value)
    except (TypeError, ValueError) as error:
        hint = "; add it up with sum()" if isinstance(value, Several) else "; set the step's `type`"
        raise TypeError(f"this gives no value of type {node.type}{hint}") from error


def _sample(node: Node, samples: Mapping[str, Item]) -> Any:
    if node.type == "item":
        return samples[str(node.spec.catalog)]
    if node.type == "choice":
        choice = next(iter(node.choices), UNKNOWN)
        is_mixed = len(set(map(type, node.choices))) > 1
        return UNKNOWN if is_mixed or choice is UNKNOWN else (choice,) if node.spec.many else choice
    return _SAMPLES.get(node.type, "text")


def _check_bounds(node: Node, sheet: Sheet, source: Source) -> None:
    slot = sheet.places(node, sheet.root)[0]
    low, high = (sheet.bound(slot[0], key) if slot else ABSENT for key in ("min", "max"))
    is_fixed = not any(node.formulas[key].names for key in ("min", "max") if key in node.formulas)
    if is_fixed and compare(">", low, high) is True:
        source.refuse(node, ("max",), f"it is below the least value, {values.shown(low, node)}; set `min`")
    default = ABSENT if node.default is None else values.loaded(node, node.default)
    if is_fixed and slot and sheet.exceeded(slot[0], default):
        source.refuse(node, ("default",), "it lies outside `min` and `max`")


def _check_reachable(node: Node, nodes: list[Node], source: Source) -> None:
    asked = [one for one in node.walk() if one.is_given and not one.spec.hidden]
    if node.children and (node.spec.repeat or (node.spec.optional and not node.spec.ask)) and not asked:
        source.refuse(node, (), "it can never be reached, as it has no step to ask")
    for key in node.formulas.keys() & {"when", "choices"}:
        if later := _asked_after(node, node.formulas[key], nodes):
            cause = f"it can never be reached, as {later.path!r} is only asked after it; move one of the two"
            source.refuse(node, (key,), cause)
    conditions = [(one, one.formulas["when"]) for one in node.lineage() if "when" in one.formulas]
    if "when" in node.formulas and not _can_hold(conditions):
        listed = [step for step in _named(node, node.formulas["when"]) if step.choices]
        hint = f"; {listed[0].path} is one of {', '.join(map(str, listed[0].choices))}" if listed else ""
        source.refuse(node, ("when",), f"it can never be reached, as no answers make this true{hint}")


def _asked_after(node: Node, formula: Expression, nodes: list[Node]) -> Node | None:
    later = nodes[nodes.index(node) + 1 :]
    return next(
        (one for one in _named(node, formula) if one in later and (one.is_given or one.children)), None
    )


def _can_hold(conditions: list[tuple[Node, Expression]], *, vacuously: bool = False) -> bool:
    """False only if every case fails. A constraint holds `vacuously` where its steps are left out."""
    steps = list(dict.fromkeys(step for one, formula in conditions for step in _named(one, formula)))
    constants = [value for _, formula in conditions for value in formula.constants if is_number(value)]
    domains = [_domain(step, constants) for step in steps]
    return prod(map(len, domains)) > MAX_CASES or any(
        all(
            _may_hold(one, formula, dict(zip(steps, case, strict=True)), vacuously)
            for one, formula in conditions
        )
        for case in product(*domains)
    )


def _domain(step: Node, constants: list[float]) -> list[Any]:
    """Cases that cover all that a step can be: each choice, or each constant and the stretches between."""
    may_be_absent = any(
        one.spec.optional or one.spec.hidden or "when" in one.formulas for one in step.lineage()
    )
    cases: list[Any] = [UNKNOWN]
    if any(one.spec.repeat for one in step.lineage()) or not (step.is_given or step.children):
        return cases
    if step.type == "yes_no" or step.children:
        cases = [True, False] if step.type else [True]
    elif step.choices and not step.spec.many:
        cases = list(step.choices)
    elif step.type in ("number", "money"):
        low, high = (
            bound.evaluate(lambda name: UNKNOWN) if (bound := step.formulas.get(key)) else end
            for key, end in (("min", -inf), ("max", inf))
        )
        if is_number(low) and is_number(high):
            points = sorted({low, high, *(value for value in constants if low < value < high)})
            cases = [point for point in points if abs(point) < inf]
            cases += [Unknown(start + 1e-6, end - 1e-6) for start, end in pairwise(points)]
    return [*cases, ABSENT] if may_be_absent else cases


def _may_hold(node: Node, condition: Expression, case: Mapping[Node, Any], vacuously: bool) -> bool:
    def lookup(name: Name) -> Any:
        found = node.resolve(name)
        return reduce(attribute, found[1], case[found[0]]) if found else UNKNOWN

    try:
        value = condition.evaluate(lookup)
    except (ArithmeticError, TypeError):
        return True
    return truth(value) is not False or (vacuously and value is ABSENT)
