"""An expression in words, for an editor who knows no SQL."""

from collections.abc import Iterable, Mapping

from sqlglot import exp

from catalog.prose import listed
from catalog.rules.aggregates import written
from catalog.rules.facts import Facts
from catalog.rules.lineage.graph import Aggregate, Block, Either, Field, Inner, Value
from catalog.rules.lineage.shapes import choices, number_in

_MAX_LISTED = 12
_MAX_DEPTH = 8
_COMPARISONS: dict[type[exp.Expr], tuple[str, str]] = {  # and its opposite
    exp.EQ: ("is", "is not"),
    exp.NEQ: ("is not", "is"),
    exp.In: ("is", "is not"),
    exp.Is: ("is", "is not"),
    exp.GT: ("is more than", "is at most"),
    exp.GTE: ("is at least", "is less than"),
    exp.LT: ("is less than", "is at least"),
    exp.LTE: ("is at most", "is more than"),
    exp.Between: ("is between", "is not between"),
    exp.Like: ("matches", "does not match"),
    exp.ILike: ("matches", "does not match"),
}
_OPERATORS: dict[type[exp.Expr], str] = {
    exp.Add: "plus",
    exp.Sub: "minus",
    exp.Mul: "times",
    exp.Div: "divided by",
    exp.And: "and",
    exp.Or: "or",
    exp.DPipe: "followed by",
}
_AGGREGATES: dict[type[exp.Expr], str] = {
    exp.Sum: "the sum of",
    exp.Avg: "the mean of",
    exp.Median: "the median of",
    exp.Min: "the lowest",
    exp.Max: "the highest",
    exp.Count: "the number of values of",
    exp.CountIf: "the number of rows where",
    exp.Lag: "the previous row's",
    exp.Lead: "the next row's",
    exp.AnyValue: "",
}


class ExpressionWords:
    def __init__(
        self, facts: Facts, names: Mapping[Value, str], parts: Mapping[Block, str]
    ) -> None:
        self._facts = facts
        self._names = names  # of the columns of earlier results
        self._parts = parts  # what to call each subquery, if there are several to tell apart

    def of(self, value: Value, depth: int = 0) -> str:
        if value in self._names:
            return self._names[value]
        if isinstance(value, Field):
            return f"“{self._facts.variable(value).title}”"
        if depth > _MAX_DEPTH:
            return "a further calculation"
        if isinstance(value, Aggregate):
            return self._aggregate(value, depth + 1)
        if isinstance(value, Inner) and not value.children:
            return "a matching row exists"
        if isinstance(value, Either | Inner):
            return shortlist([self.of(child, depth) for child in value.children], "or")
        if value.is_a(exp.Not) and type(value.this.node) in _COMPARISONS:
            return self._comparison(value.this, True, depth + 1)
        if type(value.node) in _COMPARISONS:
            return self._comparison(value, bool(value.node.args.get("negate")), depth + 1)
        return self._other(value, depth + 1)

    def _other(self, value: Value, depth: int) -> str:
        if word := _OPERATORS.get(type(value.node)):
            return f" {word} ".join(self._operand(child, value, depth) for child in value.children)
        if value.is_a(exp.Literal):
            return f"“{value.node.name}”" if value.node.is_string else value.node.name
        if value.is_a(exp.Null):
            return "blank"
        if value.is_a(exp.Cast, exp.Nullif):
            return self.of(value.this, depth - 1)
        if value.is_a(exp.Neg) or not value.children:
            return written(value)
        if value.is_a(exp.Exists):
            return "a matching row exists"
        return self._call(value, depth)

    def _call(self, value: Value, depth: int) -> str:
        first, *others = words = [self.of(child, depth) for child in value.children]
        if value.is_a(exp.Round):
            return f"{first}, rounded"
        if value.is_a(exp.Coalesce):
            return f"{first} (or {shortlist(others, 'or')} if blank)"
        if value.is_a(exp.If):
            return f"{others[0]} if {first}" + "".join(f", otherwise {o}" for o in others[1:])
        if value.is_a(exp.Case):
            subject = f"by {words.pop(0)}: " if "this" in value.parts else ""
            return f"({subject}{', otherwise '.join(words)})"
        if value.is_a(exp.Not):
            return f"it is not so that {first}"
        return self._as_sql(value, depth)

    def _as_sql(self, value: Value, depth: int) -> str:
        """What has no words of its own is shown as it was written, with its parts in words."""
        node = value.node.copy()
        for key, part in value.parts.items():
            words = [exp.var(self._operand_of(child, depth)) for child in part]
            node.set(key, words if isinstance(node.args.get(key), list) else words[0])
        return node.sql("duckdb", normalize_functions="lower")

    def _operand(self, value: Value, parent: Value, depth: int) -> str:
        text = self.of(value, depth)
        looser = value.is_a(exp.And, exp.Or, exp.Add, exp.Sub) and type(value.node) is not type(
            parent.node
        )
        grouped = (
            value is parent.other
            and parent.is_a(exp.Sub, exp.Div)
            and type(value.node) in _OPERATORS
        )
        return f"({text})" if (looser or grouped) and value not in self._names else text

    def _comparison(self, test: Value, negated: bool, depth: int) -> str:
        subject, *others = test.children
        labels = {
            code: label
            for field in choices(subject)
            if isinstance(field, Field) and test.is_a(exp.EQ, exp.NEQ, exp.In)
            for code, label in self._facts.codes(field).items()
        }
        words = [self._labelled(other, labels, depth) for other in others]
        verb = _COMPARISONS[type(test.node)][negated]
        joiner = "and" if test.is_a(exp.Between) else "or"
        return f"{self.of(subject, depth)} {verb} {shortlist(words, joiner)}"

    def _labelled(self, value: Value, labels: dict[str, str], depth: int) -> str:
        number = number_in(value)
        code = value.node.name if number is None else f"{number:.15g}"
        return f"“{labels[code]}”" if code in labels else self.of(value, depth)

    def _aggregate(self, value: Aggregate, depth: int) -> str:
        arguments = shortlist([self._operand_of(argument, depth) for argument in value.arguments])
        order = shortlist([self.of(key, depth) for key in value.parts["order"]])
        if value.is_a(exp.Count) and (value.distinct or not arguments):
            text = f"the number of different {arguments}" if arguments else "the number of rows"
        elif value.is_a(exp.RowNumber, exp.Rank, exp.DenseRank):
            text = f"the rank by {order}" if order else "the row's number"
        elif type(value.node) in _AGGREGATES and len(value.arguments) == 1:
            text = f"{_AGGREGATES[type(value.node)]} {arguments}"
        else:
            listing = ", ".join(self._operand_of(each, depth) for each in value.arguments)
            text = f"{_function_name(value)}({listing})"
        part = self._parts.get(value.block)
        clauses = {
            "in": [part] if part else [],
            "where": [self.of(test, depth) for test in value.parts["filter"]],
            "in order of": [order] if order and order not in text else [],
            "within each": [self.of(key, depth) for key in value.parts["partition"]],
        }
        return text.strip() + "".join(f" {word} {shortlist(c)}" for word, c in clauses.items() if c)

    def _operand_of(self, value: Value, depth: int) -> str:
        text = self.of(value, depth)
        return f"({text})" if type(value.node) in _OPERATORS and value not in self._names else text


def shortlist(words: Iterable[str], joiner: str = "and") -> str:
    items = list(dict.fromkeys(words))
    if len(items) > _MAX_LISTED:
        items[_MAX_LISTED - 1 :] = [f"{len(items) - _MAX_LISTED + 1} more"]
    return listed(items, joiner)


def _function_name(value: Value) -> str:
    return written(value).partition("(")[0]
