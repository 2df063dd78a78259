"""A column's unit, where the query makes it evident."""

from collections.abc import Iterable, Mapping
from math import prod

from sqlglot import exp

from catalog.rules.aggregates import MEANS
from catalog.rules.facts import Facts
from catalog.rules.lineage.graph import Aggregate, Either, Field, Inner, Value
from catalog.rules.lineage.shapes import factors, number_in, results
from catalog.types import Column

_RATIO = "ratio"  # on the way to a percent; never shown
_PICKS = (exp.Min, exp.Max, exp.AnyValue, exp.First, exp.Last, exp.ArgMax, exp.ArgMin)
_SHIFTS = (exp.Lag, exp.Lead, exp.FirstValue, exp.LastValue, exp.NthValue)
_KEEPERS = (exp.Round, exp.Cast, exp.Abs, exp.Neg, exp.Nullif, exp.Floor, exp.Ceil)


class Units:
    def __init__(self, facts: Facts, declared: Mapping[Value, Column]) -> None:
        self._facts = facts
        self._declared = declared  # the columns of earlier results

    def of(self, value: Value) -> str | None:
        unit = self._unit(value)
        return None if unit == _RATIO else unit

    def _unit(self, value: Value) -> str | None:
        if value in self._declared and self._declared[value].unit:
            return self._declared[value].unit
        if isinstance(value, Field):
            return self._facts.unit(value)
        if isinstance(value, Aggregate):
            keeps = value.is_a(exp.Sum, *MEANS, *_PICKS, *_SHIFTS)
            return self._shared(value.arguments[:1]) if keeps else None
        if value.is_a(*_KEEPERS):
            return self._unit(value.this)
        if value.is_a(exp.Case, exp.If):
            return self._shared(results(value))
        if value.is_a(exp.Mul, exp.Div):
            return self._of_product(value)
        if value.is_a(exp.Sub) and all(self._unit(child) for child in value.children):
            unit = self._shared(value.children)
            return "points" if unit == "percent" else None if unit == "year" else unit
        joins = value.is_a(exp.Add, exp.Sub, exp.Coalesce, exp.Greatest, exp.Least)
        return self._shared(value.children) if joins or isinstance(value, Either | Inner) else None

    def _shared(self, values: Iterable[Value]) -> str | None:
        units = {self._unit(v) for v in values if number_in(v) is None and not v.is_a(exp.Null)}
        return units.pop() if len(units) == 1 else None

    def _of_product(self, value: Value) -> str | None:
        above, below = factors(value)
        scale = prod(number_in(v) or 1 for v in above) / prod(number_in(v) or 1 for v in below)
        units = [[self._unit(v) for v in side if number_in(v) is None] for side in (above, below)]
        match units, scale:
            case [[top], [bottom]], 100 if top == bottom:
                return "percent"
            case [[top], [bottom]], 1:
                return _RATIO if top == bottom else top if top == "dollars" else None
            case [[top], []], 100 if top == _RATIO:
                return "percent"
            case [[top], []], 1:
                return top
        return None
