"""A column's unit, where the query makes it evident."""

from collections.abc import Iterable, Mapping

from sqlglot import exp

from catalog.lineage.graph import Aggregate, Either, Field, Inner, Value, number_in
from catalog.rules.aggregates import MEANS
from catalog.rules.facts import Facts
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
            keys = ("ifs", "true", "false", "default")
            return self._shared(part for key in keys for part in value.parts.get(key, []))
        if value.is_a(exp.Mul, exp.Div):
            return self._of_product(value)
        if value.is_a(exp.Sub) and {*map(self._unit, value.children)} == {"percent"}:
            return "points"
        if value.is_a(exp.Sub) and {*map(self._unit, value.children)} == {"year"}:
            return None
        joins = value.is_a(exp.Add, exp.Sub, exp.Coalesce, exp.Greatest, exp.Least)
        return self._shared(value.children) if joins or isinstance(value, Either | Inner) else None

    def _shared(self, values: Iterable[Value]) -> str | None:
        units = {self._unit(v) for v in values if number_in(v) is None and not v.is_a(exp.Null)}
        return units.pop() if len(units) == 1 else None

    def _of_product(self, value: Value) -> str | None:
        scale, above, below = _factors(value)
        units = [self._unit(factor) for factor in above + below]
        if len(above) == 1 and not below:
            ratio = units[0] == _RATIO
            return "percent" if ratio and scale == 100 else units[0] if scale == 1 else None
        if len(above) != 1 or len(below) != 1:
            return None
        if units[0] == units[1]:
            return "percent" if scale == 100 else _RATIO if scale == 1 else None
        return "dollars" if units[0] == "dollars" and scale == 1 else None


def _factors(value: Value) -> tuple[float, list[Value], list[Value]]:
    """A product as its typed scale, and the factors above and below the line."""
    if value.is_a(exp.Cast, exp.Nullif) and value.this.is_a(exp.Mul, exp.Div):
        return _factors(value.this)
    if not value.is_a(exp.Mul, exp.Div):
        number = number_in(value)
        return (number, [], []) if number else (1, [value], [])
    scale, above, below = _factors(value.this)
    other, over, under = _factors(value.other)
    if value.is_a(exp.Div):
        return scale / other, above + under, below + over
    return scale * other, above + over, below + under
