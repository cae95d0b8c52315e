"""Jinja's expression syntax, compiled to closures. Nothing is passed to `eval`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise
from typing import Any

from jinja2 import Environment, TemplateSyntaxError, nodes
from jinja2.parser import Parser

from offscript.skills.plan.expressions.functions import FUNCTIONS, attribute
from offscript.skills.plan.expressions.partial import ABSENT, UNKNOWN, calculate, compare, connect, truth
from offscript.spec.documents import suggest

MAX_LENGTH = 1000

Name = tuple[str, ...]
"""A dotted name, such as `cash_need.when.years`."""
Lookup = Callable[[Name], Any]
Formula = Callable[[Lookup], Any]

_COMPARISONS = {
    "lt": "<", "lteq": "<=", "gt": ">", "gteq": ">=", "eq": "==", "ne": "!=", "in": "in", "notin": "not in",
}  # fmt: skip
_JINJA = Environment()


class ExpressionError(ValueError):
    pass


@dataclass(frozen=True, eq=False)
class Expression:
    evaluate: Formula
    names: tuple[Name, ...]
    constants: tuple[Any, ...]
    name: Name | None = None
    """Set if it is nothing but a name."""
    sides: "tuple[Expression, str, Expression] | None" = None
    """Set if it is one comparison."""


def parse(source: str) -> Expression:
    if len(source) > MAX_LENGTH:
        raise ExpressionError(f"an expression may have at most {MAX_LENGTH:,} characters")
    if source.lstrip().startswith("{{"):
        raise ExpressionError("write the expression without {{ }}")
    try:
        parser = Parser(_JINJA, source, state="variable")
        tree = parser.parse_expression()
        if not parser.stream.eos:
            found = parser.stream.current.value
            raise ExpressionError(f"unexpected {found!r}{'; compare with ==' * (found == '=')}")
        return _expression(tree)
    except TemplateSyntaxError as error:
        raise ExpressionError(str(error.message).replace("template", "the expression")) from error
    except RecursionError as error:
        raise ExpressionError("it is nested too deeply") from error


def constant(value: Any) -> Expression:
    return Expression(lambda lookup: value, (), (value,))


def comparison(name: Name, op: str, other: Expression) -> Expression:
    own = Expression(lambda lookup: lookup(name), (name,), (), name)
    return Expression(
        lambda lookup: compare(op, lookup(name), other.evaluate(lookup)),
        (name, *other.names),
        other.constants,
        sides=(own, op, other),
    )


def names_in(node: nodes.Node) -> Iterator[Name]:
    """The dotted names in an expression or a template."""
    if name := _dotted(node):
        yield name
        return
    for child in node.iter_child_nodes(exclude=("node",) if _is_function(node) else None):
        yield from names_in(child)


def _is_function(node: nodes.Node) -> bool:
    return isinstance(node, nodes.Call) and isinstance(node.node, nodes.Name)


def _dotted(node: nodes.Node) -> Name | None:
    match node:
        case nodes.Name(name=name):
            return (name,)
        case nodes.Getattr(node=owner, attr=part) | nodes.Getitem(node=owner, arg=nodes.Const(value=part)):
            return (*head, str(part)) if (head := _dotted(owner)) else None
    return None


def _expression(node: nodes.Expr) -> Expression:
    sides = None
    if isinstance(node, nodes.Compare) and len(node.ops) == 1:
        sides = _expression(node.expr), _COMPARISONS[node.ops[0].op], _expression(node.ops[0].expr)
    constants = tuple(constant.value for constant in node.find_all(nodes.Const))
    return Expression(_formula(node), tuple(dict.fromkeys(names_in(node))), constants, _dotted(node), sides)


def _formula(node: nodes.Node) -> Formula:
    if name := _dotted(node):
        return lambda lookup: lookup(name)
    match node:
        case nodes.Const(value=value):
            return lambda lookup: ABSENT if value is None else value
        case nodes.List(items=items) | nodes.Tuple(items=items):
            return _applying(lambda *values: values, *items)
        case nodes.Getattr(node=owner, attr=part):
            return _applying(lambda value: attribute(value, part), owner)
        case nodes.Not(node=operand):
            return _applying(lambda value: UNKNOWN if truth(value) is None else not truth(value), operand)
        case nodes.UnaryExpr(node=operand, operator=sign):
            return _applying(lambda value: calculate(sign, ABSENT, value), operand)
        case nodes.And(left=left, right=right) | nodes.Or(left=left, right=right):
            return _connective(_formula(left), _formula(right), decided_by=isinstance(node, nodes.Or))
        case nodes.BinExpr(left=left, right=right, operator=op):
            return _applying(lambda a, b: calculate(op, a, b), left, right)
        case nodes.Compare(expr=first, ops=links):
            ops = [_COMPARISONS[link.op] for link in links]
            return _applying(lambda *values: _chain(ops, values), first, *(link.expr for link in links))
        case nodes.CondExpr(test=test, expr1=chosen, expr2=other):
            return _choice(_formula(test), _formula(chosen), _formula(other or nodes.Const(None)))
        case nodes.Call(node=nodes.Name(name=function), args=arguments, kwargs=[]):
            if function not in FUNCTIONS:
                raise ExpressionError(f"there is no function {function!r}; {suggest(function, FUNCTIONS)}")
            return _applying(FUNCTIONS[function], *arguments)
    raise ExpressionError(
        f"it can hold names, arithmetic, comparisons and the functions {', '.join(FUNCTIONS)}"
    )


def _applying(function: Callable[..., Any], *operands: nodes.Node) -> Formula:
    formulas = list(map(_formula, operands))
    return lambda lookup: function(*(formula(lookup) for formula in formulas))


def _chain(ops: list[str], values: tuple[Any, ...]) -> Any:
    """`a < b < c`."""
    verdicts = (compare(op, *pair) for op, pair in zip(ops, pairwise(values), strict=True))
    return reduce(lambda first, second: connect(first, lambda: second, decided_by=False), verdicts)


def _connective(left: Formula, right: Formula, *, decided_by: bool) -> Formula:
    return lambda lookup: connect(left(lookup), lambda: right(lookup), decided_by=decided_by)


def _choice(test: Formula, chosen: Formula, other: Formula) -> Formula:
    def evaluate(lookup: Lookup) -> Any:
        holds = truth(test(lookup))
        return UNKNOWN if holds is None else (chosen if holds else other)(lookup)

    return evaluate
