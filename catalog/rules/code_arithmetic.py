"""Refuse arithmetic on a coded column: its numbers are names, not amounts."""

from collections.abc import Iterator

from sqlglot import exp

from catalog.rules.aggregates import MEANS, SPREADS, written
from catalog.rules.facts import Facts, Problem
from catalog.rules.lineage.graph import Aggregate, Field, Query, Value
from catalog.rules.lineage.shapes import choices, results

_ARITHMETIC = (exp.Sum, *MEANS, *SPREADS, exp.Add, exp.Sub, exp.Mul, exp.Div)


def check(query: Query, facts: Facts) -> Iterator[Problem]:
    for value in query.computed:
        if not value.is_a(*_ARITHMETIC) or _takes_digits(value):
            continue
        operands = value.arguments if isinstance(value, Aggregate) else value.children
        for field in (field for operand in operands for field in _amounts(operand)):
            codes = facts.codes(field)
            if codes and all(code != label for code, label in codes.items()):  # a year is no code
                code, label = next(iter(codes.items()))
                yield Problem(
                    "error",
                    f"{written(value)} does arithmetic on {field.scan.table.name}.{field.name},"
                    f" whose values are codes ({code} means {label}).",
                    f"Group by it, or count one code: count(*) FILTER ({field.name} = ...).",
                )


def _takes_digits(value: Value) -> bool:
    """As in floor(locale / 10), which is the first digit of a code."""
    return value.is_a(exp.Div) and isinstance(value.node.parent, exp.Floor | exp.Trunc)


def _amounts(value: Value) -> Iterator[Field]:
    """The stored columns whose own numbers a value carries."""
    for choice in choices(value):
        if isinstance(choice, Field):
            yield choice
        carries = choice.is_a(exp.Cast, exp.Coalesce, exp.Nullif, exp.Abs, exp.Neg)
        for child in choice.children if carries else results(choice):
            yield from _amounts(child)
