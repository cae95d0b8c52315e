"""A product file, as people export it, read into typed columns."""

from offscript.tables.load import load_table
from offscript.tables.table import Column, Problem, Table, Value

__all__ = ["Column", "Problem", "Table", "Value", "load_table"]
