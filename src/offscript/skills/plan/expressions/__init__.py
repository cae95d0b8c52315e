"""The expressions of conditions, computed values and constraints, which hold or fail before all is known."""

from offscript.skills.plan.expressions.parsing import Expression, ExpressionError, Lookup, Name, parse
from offscript.skills.plan.expressions.partial import ABSENT, UNKNOWN, Several, Unknown, is_known

__all__ = [
    "ABSENT",
    "UNKNOWN",
    "Expression",
    "ExpressionError",
    "Lookup",
    "Name",
    "Several",
    "Unknown",
    "is_known",
    "parse",
]
