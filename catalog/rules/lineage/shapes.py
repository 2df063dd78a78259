"""Take a value apart: into its tests, choices, results or factors."""

from collections.abc import Container

from sqlglot import exp

from catalog.rules.lineage.graph import Aggregate, Either, Field, Value


def conjuncts(test: Value) -> list[Value]:
    if test.is_a(exp.And):
        return [part for child in test.children for part in conjuncts(child)]
    return [test]


def choices(value: Value) -> list[Value]:
    """All that a value can be, through any UNIONs."""
    if isinstance(value, Either):
        return [choice for child in value.children for choice in choices(child)]
    return [value]


def number_in(value: Value) -> float | None:
    """The value as a number, if it is a typed one."""
    if value.is_a(exp.Cast):
        return number_in(value.this)
    if value.is_a(exp.Neg):
        number = number_in(value.this)
        return number and -number
    return float(value.node.name) if value.is_a(exp.Literal) and value.node.is_number else None


def results(value: Value) -> list[Value]:
    """What a CASE or IF may yield. Any other value has none."""
    if not value.is_a(exp.Case, exp.If):
        return []
    arms = [result for arm in value.parts.get("ifs", []) for result in results(arm)]
    return arms + [v for key in ("true", "false", "default") for v in value.parts.get(key, [])]


def addends(value: Value) -> list[Field]:
    """The stored columns that are added as they are, row by row or over all of a block's rows."""
    if isinstance(value, Field):
        return [value]
    if isinstance(value, Aggregate):
        terms = [] if value.parts["filter"] else value.arguments
    else:
        terms = value.children if value.is_a(exp.Add, exp.Coalesce, exp.Cast) else []
    return [field for term in terms for field in addends(term)]


def factors(value: Value, whole: Container[Value] = ()) -> tuple[list[Value], list[Value]]:
    """The factors of a product, above and below the line. Those in `whole` are not taken apart."""
    if value in whole or not value.is_a(exp.Mul, exp.Div, exp.Cast, exp.Nullif):
        return [value], []
    if value.is_a(exp.Cast, exp.Nullif):
        return factors(value.this, whole)
    (above, below), (over, under) = factors(value.this, whole), factors(value.other, whole)
    return (above + under, below + over) if value.is_a(exp.Div) else (above + over, below + under)
