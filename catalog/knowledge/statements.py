"""What a script's SQL shows: what columns are for, joins, filters, formulas and lineage."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import combinations

import sqlglot
from sqlglot import exp
from sqlglot.optimizer.scope import Scope, traverse_scope

from catalog.knowledge.schema import Schema
from catalog.knowledge.scripts import BLANK, Snippet
from catalog.types import Fact

DIALECTS = ("duckdb", "postgres", "tsql", "mysql", "bigquery")
MAX_STATEMENT = 20_000

# sqlglot would print each statement that it does not know, and such a one may hold a password.
logging.getLogger("sqlglot").setLevel(logging.ERROR)


class Observer:
    """Reads one script in order, so that a table made early in it leads back to its sources."""

    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self._made: dict[str, dict[str, list[str]]] = {}  # table, column: the columns behind it
        self._origins: dict[str, list[str]] = {}  # table: the loaded tables behind it
        self._read: dict[int, list[str]] = {}  # for each column node of the present statement

    def observe(self, statement: Snippet) -> list[Fact] | None:
        """None if it is not SQL in any dialect that is tried."""
        for dialect in DIALECTS if len(statement.sql) <= MAX_STATEMENT else ():
            with suppress(sqlglot.errors.SqlglotError, RecursionError):
                return self._facts(statement, sqlglot.parse_one(statement.sql, read=dialect))
        return None

    def _facts(self, statement: Snippet, tree: exp.Expr) -> list[Fact]:
        query = tree.expression if isinstance(tree, exp.Create | exp.Insert) else tree
        if not isinstance(query, exp.Query):
            return []
        scopes = traverse_scope(query)
        self._read = {}
        for scope in scopes:
            for column in scope.find_all(exp.Column):
                self._read[id(column)] = self._resolve(scope, column.table, column.name.lower())
        facts = [fact for scope in scopes for fact in self._joins(scope)]
        facts += [*self._filters(query), *self._formulas(query), *self._notes(statement, query)]
        if query is not tree:
            facts += self._lineage(tree, query, scopes)
        return [fact for fact in facts if fact.about]

    def _notes(self, statement: Snippet, query: exp.Query) -> Iterator[Fact]:
        """The first has no name if the query has no comment; it then only tells what was read."""
        about = self._columns(query) or tuple(self._tables(traverse_scope(query)))
        yield Fact(kind="note", name=statement.comment, about=about, sql=statement.sql)
        for node in query.walk():
            if node.comments and not isinstance(node, exp.Query):
                remark = " ".join(" ".join(node.comments).split())
                beside = node.find_ancestor(exp.Predicate, exp.Alias) or node
                yield Fact(kind="note", name=remark, about=self._columns(beside))

    def _filters(self, query: exp.Query) -> Iterator[Fact]:
        for where in query.find_all(exp.Where):
            for condition in _conjuncts(where.this):
                sql, columns = _bare(condition), self._columns(condition)
                if len(columns) == 1 and BLANK not in sql and not condition.find(exp.Query):
                    yield Fact(kind="filter", name=sql, about=columns)

    def _formulas(self, query: exp.Query) -> Iterator[Fact]:
        for alias in query.find_all(exp.Alias):
            if not alias.this.find(exp.Query):
                text = _bare(alias.this)
                yield Fact(kind="formula", name=alias.alias, text=text, about=self._columns(alias))

    def _joins(self, scope: Scope) -> Iterator[Fact]:
        pairs: list[tuple[str, ...]] = []
        for join in scope.find_all(exp.Join):
            for key in join.args.get("using") or ():
                pairs += combinations(self._resolve(scope, "", key.name.lower()), 2)
        for equal in scope.find_all(exp.EQ):
            if isinstance(equal.left, exp.Column) and isinstance(equal.right, exp.Column):
                pairs.append(self._columns(equal))
        for pair in pairs:
            if len(pair) == 2:
                about = tuple(sorted(pair))
                yield Fact(kind="join", name=" = ".join(about), about=about)

    def _lineage(self, tree: exp.Expr, query: exp.Query, scopes: list[Scope]) -> Iterator[Fact]:
        target = tree.this.find(exp.Table)
        name, sources = target.name.lower() if target else "", self._tables(scopes)
        self._origins[name] = sources
        outputs = (output for select in query.find_all(exp.Select) for output in select.selects)
        columns = {output.alias_or_name.lower() for output in outputs}
        self._made[name] = {column: self._through(scopes[-1], column) for column in columns}
        if sources:
            made = self.schema.resolve(name)
            text = f"made from {', '.join(sources)}"
            yield Fact(kind="lineage", name=name, text=text, about=(*made, *sources))

    def _resolve(self, scope: Scope, qualifier: str, column: str) -> list[str]:
        found = []
        for alias, (node, source) in scope.selected_sources.items():
            if qualifier and qualifier.lower() != alias.lower():
                continue
            if isinstance(source, Scope):
                found += self._through(source, column)
            elif behind := self._made.get(node.name.lower(), {}).get(column):
                found += behind
            else:
                for table in self._origins.get(node.name.lower()) or [node.name]:
                    found += self.schema.resolve(f"{table}.{column}")
        return found

    def _through(self, inner: Scope, column: str) -> list[str]:
        """The columns behind one that a subquery or a CTE gives."""
        query = inner.expression
        for output in query.selects if isinstance(query, exp.Query) else ():
            if output.alias_or_name.lower() == column:
                return list(self._columns(output))
        return self._resolve(inner, "", column) if query.is_star else []

    def _columns(self, node: exp.Expr) -> tuple[str, ...]:
        nodes = node.find_all(exp.Column, bfs=False)
        return tuple(dict.fromkeys(name for each in nodes for name in self._read.get(id(each), ())))

    def _tables(self, scopes: Iterable[Scope]) -> list[str]:
        names = [table.name.lower() for scope in scopes for table in scope.tables]
        loaded = [self._origins.get(name) or [name] for name in names]
        tables = (self.schema.table(name) for group in loaded for name in group)
        return list(dict.fromkeys(table.name for table in tables if table))


def _conjuncts(condition: exp.Expr) -> Iterable[exp.Expr]:
    condition = condition.unnest()
    return condition.flatten() if isinstance(condition, exp.And) else [condition]


def _bare(node: exp.Expr) -> str:
    """Without aliases or comments, so that one condition reads alike in every script."""
    plain = node.transform(
        lambda part: exp.column(part.name.lower()) if isinstance(part, exp.Column) else part
    )
    return plain.sql(dialect="duckdb", comments=False)
