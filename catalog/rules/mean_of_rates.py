"""Warn of a mean or sum of rates, which gives a small entity the weight of a large one."""

from collections.abc import Iterator

from sqlglot import exp

from catalog.rules.facts import Facts, Problem
from catalog.rules.lineage.graph import Field, Query, Value
from catalog.rules.lineage.shapes import choices, results

_MESSAGES = {
    exp.Avg: "This is a plain mean of rates or averages, in which small and large count alike. It"
    " can be far from the overall figure, which is one sum divided by another.",
    exp.Sum: "This adds up rates or averages, and such a sum means nothing by itself.",
}


def check(query: Query, facts: Facts) -> Iterator[Problem]:
    for aggregate in query.aggregates:
        for kind, message in _MESSAGES.items():
            running = aggregate.windowed and kind is exp.Sum  # as in a cumulative share
            if aggregate.is_a(kind) and not running and _any_rate(aggregate.arguments, facts):
                yield Problem("warning", message)


def _any_rate(values: list[Value], facts: Facts) -> bool:
    return any(is_rate(choice, facts) for value in values for choice in choices(value))


def is_rate(value: Value, facts: Facts) -> bool:
    if isinstance(value, Field):
        return facts.is_rate(value)
    if value.is_a(exp.Div):
        divisors = [field for field in value.other.fields if not facts.variable(field).coded]
        return bool(divisors) or _any_rate([value.this], facts)
    if value.is_a(exp.Mul):  # a rate times a count is a weighted one
        factors = [factor for factor in value.children if factor.fields]
        return len(factors) == 1 and _any_rate(factors, facts)
    carries = value.is_a(exp.Round, exp.Cast, exp.Coalesce, exp.Nullif)
    return _any_rate([value.this] if carries else results(value), facts)
