"""Whether a column's figures come from the data, or could have been typed by the query's author.

This catches a typed figure and its cheap disguises. It is no proof: data times a chosen factor is
grounded, and only the SQL in the trace shows the factor.
"""

import math
from collections.abc import Mapping

from sqlglot import exp

from catalog.rules.aggregates import counts_rows
from catalog.rules.lineage.graph import Aggregate, Either, Field, Inner, Relation, Value
from catalog.rules.lineage.shapes import choices, factors, number_in, results
from catalog.types import Column
from mcp_server.results.typed_figures import Known, typed_figures

_NEUTRAL = (0, 1, 100)  # as in a count, a share or a percent change
_MAX_FACTOR = 10_000  # a larger one that is not round is a figure, not a conversion
_RANKS = (exp.RowNumber, exp.Rank, exp.DenseRank, exp.PercentRank, exp.CumeDist, exp.Ntile)
_PICKERS = (exp.Coalesce, exp.Greatest, exp.Least, exp.Array, exp.Struct, exp.GenerateSeries)
_FIRST_ONLY = (exp.Round, exp.Nullif, exp.Bracket, exp.Left, exp.Right, exp.Substring)
_TEXTS = (
    exp.DPipe,
    exp.Concat,
    exp.ConcatWs,
    exp.Replace,
    exp.RegexpReplace,
    exp.Format,
    exp.Translate,
    exp.ArrayToString,
    exp.TimeToStr,
)


class Grounding:
    def __init__(self, declared: Mapping[Value, Column]) -> None:
        # The columns of earlier results. A product's factors are found without their casts.
        uncast = {value.this: column for value, column in declared.items() if value.is_a(exp.Cast)}
        self._declared = {**uncast, **declared}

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
        return self._of_computed(value)

    def _of_computed(self, value: Value) -> bool:
        if value.is_a(exp.Case, exp.If, *_PICKERS):
            return self._of_alternatives(results(value) or value.children)
        if value.is_a(exp.Sub, exp.IntDiv, exp.Mod) and _same(value.this, value.other):
            return False
        if value.is_a(exp.Add, exp.Sub):
            return self._of_alternatives(value.children)
        if value.is_a(exp.Mul, exp.Div, exp.IntDiv, exp.Mod, exp.Pow):
            return self._of_product(value)
        if value.is_a(exp.Sign) or any(map(self._is_typed, _pieces(value))):
            return False
        return any(
            map(self.holds, value.children[:1] if value.is_a(*_FIRST_ONLY) else value.children)
        )

    def _is_typed(self, piece: Value) -> bool:
        return any(map(_has_number, results(piece) or [piece])) and not self.holds(piece)

    def _of_aggregate(self, value: Aggregate) -> bool:
        has_rows = self._has_rows(value.block)
        if counts_rows(value) or value.is_a(*_RANKS):
            return has_rows or any(map(self.holds, value.children))
        if not value.arguments:
            return False
        first, *others = value.arguments
        if value.is_a(exp.Sum, exp.Avg) and has_rows and _is_indicator(first):
            return value.is_a(exp.Sum) or bool(first.fields)
        if value.is_a(exp.GroupConcat) and any(map(self._is_typed, others)):
            return False
        default = others[1:] if value.is_a(exp.Lag, exp.Lead) else []
        return self._of_alternatives([first, *default])

    def _has_rows(self, relation: Relation) -> bool:
        """Whether they come from a table, or from an earlier result that data feeds."""
        fed = any(self._declared[v].grounded for v in relation.values if v in self._declared)
        return bool(relation.scans) or fed or any(map(self._has_rows, relation.inputs))

    def _of_alternatives(self, values: list[Value]) -> bool:
        """Data, or at most a blank, a neutral number or a word in its place."""
        figures = [
            v for v in values if not (_is_null(v) or _is_word(v) or number_in(v) in _NEUTRAL)
        ]
        return bool(figures) and all(map(self.holds, figures))

    def _of_product(self, value: Value) -> bool:
        above, below = factors(value) if value.is_a(exp.Mul, exp.Div) else (value.children, [])
        if value.is_a(exp.Pow) and not self.holds(value.this):
            return False
        verdicts = {factor: self.holds(factor) for factor in above + below}
        data = [factor for factor, verdict in verdicts.items() if verdict and not _is_test(factor)]
        cancels = len(data) <= 2 and any(_same(a, b) for a in above for b in below if a in data)
        typed = [factor for factor, verdict in verdicts.items() if not verdict]
        return bool(data) and not cancels and all(map(_is_factor, typed))


def _is_indicator(value: Value) -> bool:
    """Whether adding it up counts rows: 1, or CASE WHEN ... THEN 1 ELSE 0 END."""
    return all(_is_null(v) or number_in(v) in _NEUTRAL for v in results(value) or [value])


def _is_factor(value: Value) -> bool:
    """A typed number that may scale data, such as 100, 12 or a price index."""
    for part in value.walk():
        number = abs(number_in(part) or 0) if part.node.is_number else None
        if number == 0 or (number and number >= _MAX_FACTOR and math.log10(number) % 1):
            return False
    return not value.fields and not (value.is_a(exp.Sub) and _same(value.this, value.other))


def _same(left: Value, right: Value) -> bool:
    if isinstance(left, Either):  # one of these stands for all the columns of a PIVOT
        return left is right and left.stack is not None
    if isinstance(left, Field) or isinstance(right, Field):
        return left is right
    return (
        _frame(left) == _frame(right)
        and len(left.children) == len(right.children)
        and all(map(_same, left.children, right.children))
    )


def _frame(value: Value) -> tuple[object, ...]:
    """All that makes a value what it is, but for its children."""
    if isinstance(value, Aggregate):
        return value.node, value.block, value.windowed
    return (value.node,)


def _is_test(value: Value) -> bool:
    return _is_test(value.this) if value.is_a(exp.Cast) else value.is_a(exp.Predicate, exp.Not)


def _is_null(value: Value) -> bool:
    return all((c.this if c.is_a(exp.Cast) else c).is_a(exp.Null) for c in choices(value))


def _is_word(value: Value) -> bool:
    return value.node.is_string and not _has_number(value)


def _has_number(value: Value) -> bool:
    literals = (part.node.name for part in value.walk() if part.is_a(exp.Literal))
    return any(typed_figures(text, Known()) for text in literals)


def _pieces(value: Value) -> list[Value]:
    """What a text is put together from. Leading zeros restore a code, and say nothing."""
    if value.is_a(exp.Pad):
        fill = value.parts.get("fill_pattern", [])
        return [v for v in fill if not (value.node.args["is_left"] and v.node.name == "0")]
    return value.children if value.is_a(*_TEXTS) else []
