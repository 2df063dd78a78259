"""Resolve the names in one SELECT as DuckDB does: columns, then aliases, then the outer query."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress

from sqlglot import exp

from catalog.errors import Refusal
from catalog.rules.lineage.graph import Aggregate, Block, Either, Inner, Query, Relation, Value

Columns = list[tuple[str, Value]]

_MAX_SIZE = 500_000
_WRAPPERS = (exp.Paren, exp.Alias, exp.PivotAlias, exp.Where, exp.Having, exp.Qualify, exp.Ordered)
_MODIFIERS = (exp.Window, exp.Filter, exp.WithinGroup, exp.IgnoreNulls, exp.RespectNulls)


class Scope:
    def __init__(
        self,
        block: Block,
        outer: "Scope | None",
        bind_query: Callable[[exp.Expr, "Scope"], Relation],
        query: Query,
    ) -> None:
        self.block = block
        self.sources: list[tuple[str, Relation]] = []
        self.star: Columns = []  # what * stands for
        self.aliases: dict[str, exp.Expr] = {}
        self._outer = outer
        self._bind_query = bind_query
        self._query = query
        self._bound: dict[int, tuple[exp.Expr, Value]] = {}

    def bind(self, node: exp.Expr) -> Value:
        if id(node) not in self._bound:
            self._bound[id(node)] = node, self._bind(node)
        value = self._bound[id(node)][1]
        self._query.size += value.size
        if self._query.size > _MAX_SIZE:
            raise Refusal("The query's expressions are too large to check. Split it into steps.")
        return value

    def bind_all(self, nodes: Iterable[exp.Expr | None]) -> list[Value]:
        return [self.bind(node) for node in nodes if node]

    def expand(self, node: exp.Expr) -> Columns:
        """The columns of `*` or `t.*`, after EXCLUDE, REPLACE and RENAME."""
        star = node.this if isinstance(node, exp.Column) else node
        source = dict(self.sources).get(node.text("table").lower())
        dropped = {column.name.lower() for column in star.args.get("except_") or []}
        replaced = {each.alias.lower(): self.bind(each) for each in star.args.get("replace") or []}
        renamed = {e.this.name.lower(): e.alias.lower() for e in star.args.get("rename") or []}
        return [
            (renamed.get(name, name), replaced.get(name, value))
            for name, value in (source.columns if source else self.star)
            if name not in dropped
        ]

    def rest(self) -> Value | None:
        return next((source.rest for _, source in self.sources if source.rest), None)

    def _bind(self, node: exp.Expr) -> Value:
        if isinstance(node, _WRAPPERS):
            return self.bind(node.this)
        if isinstance(node, exp.Column):
            return self._column(node)
        if isinstance(node, exp.PositionalColumn) and 0 < int(node.name) <= len(self.star):
            return self.star[int(node.name) - 1][1]
        if isinstance(node, exp.Columns):
            return Either(node, {"this": self._matching(node.this)})
        if isinstance(node, exp.Query):
            relation = self._bind_query(node, self)
            return Inner(node, {"this": relation.values}, relation=relation)
        is_aggregate = isinstance(node, (*_MODIFIERS, exp.AggFunc))
        value = self._aggregate(node) if is_aggregate else Value(node, self._parts(node))
        self.block.computed.append(value)
        return value

    def _parts(self, node: exp.Expr) -> dict[str, list[Value]]:
        parts: dict[str, list[Value]] = {}
        for child in node.iter_expressions():
            if not isinstance(child, exp.Identifier | exp.DataType):
                parts.setdefault(child.arg_key or "this", []).append(self.bind(child))
        return parts

    def _column(self, node: exp.Column) -> Value:
        name, table = node.name.lower(), node.table.lower()
        value = self._find(name, table) or (self._find(table, "") if table else None)  # a struct
        if not value:
            self._query.unknown.append(name)
        return value or Value(node)

    def _find(self, name: str, table: str) -> Value | None:
        if source := dict(self.sources).get(table) if table else None:
            return source.column(name) or source.rest
        value = None if table else self._own(name)
        return value or (self._outer._find(name, table) if self._outer else None)

    def _own(self, name: str) -> Value | None:
        if value := next((value for own, value in self.star if own == name), None):
            return value
        if node := self.aliases.pop(name, None):  # taken out, so that it cannot define itself
            value = self.bind(node)
            self.aliases[name] = node
        return value or self.rest()

    def _matching(self, pattern: exp.Expr) -> list[Value]:
        """What COLUMNS(...) may stand for. A pattern that is not simple may stand for any."""
        if pattern.is_star:
            return [value for _, value in self.expand(pattern)]
        if pattern.is_string and re.fullmatch(r"[\w^$|.]*(\.[*+][\w$]*)?", pattern.name):
            with suppress(re.error):
                return [value for name, value in self.star if re.search(pattern.name, name)]
        return [value for _, value in self.star]

    def _aggregate(self, node: exp.Expr) -> Aggregate:
        clauses: dict[type[exp.Expr], exp.Expr] = {}
        while isinstance(node, _MODIFIERS):
            clauses[type(node)], node = node, node.this
        arguments = list(node.iter_expressions())
        if within := clauses.get(exp.WithinGroup):
            arguments = [*within.expression.expressions, *arguments]
        if arguments and isinstance(arguments[0], exp.Order):
            arguments[0] = arguments[0].this
        distinct = bool(arguments) and isinstance(arguments[0], exp.Distinct)
        if distinct:
            arguments[:1] = arguments[0].expressions
        windows = self._windows(clauses.get(exp.Window))
        test = clauses.get(exp.Filter)
        parts = {
            "this": self.bind_all(argument for argument in arguments if not argument.is_star),
            "filter": self.bind_all([test and test.expression]),
            "partition": self.bind_all(
                k for w in windows for k in w.args.get("partition_by") or []
            ),
            "order": self.bind_all(k for w in windows for k in _order(w)),
        }
        return Aggregate(node, parts, block=self.block, windowed=bool(windows), distinct=distinct)

    def _windows(self, window: exp.Expr | None) -> list[exp.Expr]:
        """A window and the named ones that it extends."""
        chain = [window] if window else []
        for named in reversed(self.block.node.args.get("windows") or []):
            if chain and named.name.lower() == chain[-1].alias.lower():
                chain.append(named)
        return chain


def _order(window: exp.Expr) -> list[exp.Expr]:
    order = window.args.get("order")
    return order.expressions if order else []
