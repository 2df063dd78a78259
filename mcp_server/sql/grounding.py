"""Whether a column's figures come from the data, or could have been typed by the query's author.

This catches a typed figure and its cheap disguises. It is no proof: data times a chosen factor is
grounded, and only the SQL in the trace shows the factor.
"""

import math
import re
from collections.abc import Mapping

from sqlglot import exp

from catalog.lineage.graph import Aggregate, Either, Field, Inner, Value, choices, number_in
from catalog.rules.aggregates import counts_rows
from catalog.types import Column

_NEUTRAL = (0, 1, 100)  # as in a count, a share or a percent change
_LARGEST_FACTOR = 10_000  # a larger one that is not round is a figure, not a conversion
_RANKS = (exp.RowNumber, exp.Rank, exp.DenseRank, exp.PercentRank, exp.CumeDist, exp.Ntile)
_PICKERS = (exp.Coalesce, exp.Greatest, exp.Least, exp.Array, exp.Struct, exp.GenerateSeries)
_FIRST_ONLY = (exp.Round, exp.Nullif, exp.Bracket, exp.Left, exp.Right, exp.Substring, exp.Pow)
_TEXTS = (exp.DPipe, exp.Concat, exp.ConcatWs, exp.Replace, exp.RegexpReplace, exp.Format)


class Grounding:
    def __init__(self, declared: Mapping[Value, Column]) -> None:
        self._declared = declared  # the columns of earlier results

    def holds(self, value: Value) -> bool:
        if value in self._declared:
            return self._declared[value].grounded
        if isinstance(value, Field):
            return True
        if isinstance(value, Aggregate):
            return self._of_aggregate(value)
        if isinstance(value, Either | Inner):
            filled = [child for child in value.children if not _is_null(child)]
            return bool(filled) and all(map(self.holds, filled))
        if value.is_a(exp.Case, exp.If, *_PICKERS):
            return self._of_alternatives(_results(value))
        if value.is_a(exp.Add, exp.Sub, exp.Mul, exp.Div, exp.IntDiv, exp.Mod, exp.Pow):
            return self._of_arithmetic(value)
        if value.is_a(exp.Sign) or (value.is_a(*_TEXTS) and any(map(_has_digits, value.children))):
            return False
        if value.is_a(*_FIRST_ONLY):
            return self.holds(value.this)
        return any(map(self.holds, value.children))

    def _of_aggregate(self, value: Aggregate) -> bool:
        has_rows = bool(value.block.scans)
        if counts_rows(value) or value.is_a(*_RANKS):
            return has_rows or any(map(self.holds, value.children))
        if not value.arguments:
            return False
        first, *others = value.arguments
        if value.is_a(exp.Sum, exp.Avg) and has_rows and _is_indicator(first):
            return value.is_a(exp.Sum) or bool(first.fields)
        default = others[1:] if value.is_a(exp.Lag, exp.Lead) else []
        return self._of_alternatives([first, *default])

    def _of_alternatives(self, values: list[Value]) -> bool:
        figures = [v for v in values if not _is_null(v) and number_in(v) not in _NEUTRAL]
        return (
            bool(figures)
            and all(self.holds(v) or _is_word(v) for v in figures)
            and any(map(self.holds, figures))
        )

    def _of_arithmetic(self, value: Value) -> bool:
        left, right = value.this, value.other
        if not value.is_a(exp.Add, exp.Mul) and _same(left, right):
            return False  # x - x, x / x
        if value.is_a(exp.Add, exp.Sub):
            return self._of_alternatives([left, right])
        typed = [side for side in (left, right) if not self.holds(side)]
        if value.is_a(exp.Mul) and not typed:  # a test times a figure is a CASE
            return not (_is_test(left) and _is_test(right))
        return (
            len(typed) < 2
            and all(_is_factor(side) for side in typed)
            and not (typed and any(map(_is_test, (left, right))))
        )


def _results(value: Value) -> list[Value]:
    """What a CASE, IF or COALESCE chooses from."""
    if not value.is_a(exp.Case, exp.If):
        return value.children
    arms = [result for arm in value.parts.get("ifs", []) for result in _results(arm)]
    return arms + [v for key in ("true", "false", "default") for v in value.parts.get(key, [])]


def _is_indicator(value: Value) -> bool:
    """Whether adding it up counts rows: 1, or CASE WHEN ... THEN 1 ELSE 0 END."""
    results = _results(value) if value.is_a(exp.Case, exp.If) else [value]
    return all(_is_null(result) or number_in(result) in _NEUTRAL for result in results)


def _is_factor(value: Value) -> bool:
    """A typed number that may scale data, such as 100, 12 or a price index."""
    for part in value.walk():
        number = abs(number_in(part) or 0) if part.node.is_number else None
        if number == 0 or (number and number >= _LARGEST_FACTOR and math.log10(number) % 1):
            return False
    return not value.fields and not (value.is_a(exp.Sub) and _same(value.this, value.other))


def _same(left: Value, right: Value) -> bool:
    if isinstance(left, Field) or isinstance(right, Field):
        return left is right
    if (
        isinstance(left, Aggregate)
        and isinstance(right, Aggregate)
        and (left.block, left.windowed, left.distinct)
        != (right.block, right.windowed, right.distinct)
    ):
        return False
    return left is right or (
        left.node == right.node
        and len(left.children) == len(right.children)
        and all(map(_same, left.children, right.children))
    )


def _is_test(value: Value) -> bool:
    return _is_test(value.this) if value.is_a(exp.Cast) else value.is_a(exp.Predicate, exp.Not)


def _is_null(value: Value) -> bool:
    return all((c.this if c.is_a(exp.Cast) else c).is_a(exp.Null) for c in choices(value))


def _is_word(value: Value) -> bool:
    return value.node.is_string and not _has_digits(value)


def _has_digits(value: Value) -> bool:
    return not value.fields and any(re.search(r"\d", part.node.name) for part in value.walk())
