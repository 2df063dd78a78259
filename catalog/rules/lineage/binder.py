"""Turn a parsed query into its graph.

sqlglot's own qualifier and lineage rewrite the tree, share a WITH clause between its mentions and
cost several times the query's run; the rules need each mention apart.
"""

from collections.abc import Mapping, Sequence

from sqlglot import exp

from catalog.errors import Refusal
from catalog.rules.lineage.clauses import conditions, read_pivot, read_select, read_unpivot
from catalog.rules.lineage.ctes import cte_of, is_within
from catalog.rules.lineage.graph import (
    Block,
    Either,
    Field,
    Inner,
    Query,
    Relation,
    Scan,
    Stack,
    Value,
)
from catalog.rules.lineage.scope import Scope
from catalog.warehouse.manifest import Table

MAX_RELATIONS = 2_000

_STORED = exp.Column()


def bind(tree: exp.Expr, tables: Mapping[str, Table], earlier: Sequence[exp.CTE] = ()) -> Query:
    """`earlier` are the WITH clauses that hold earlier results, which need no second check."""
    binder = _Binder(tables, earlier)
    binder.query.root = binder.relation(tree, None)
    return binder.query


class _Binder:
    def __init__(self, tables: Mapping[str, Table], earlier: Sequence[exp.CTE]) -> None:
        self.query = Query(Relation(), [], [], [], [])
        self._tables = tables
        self._earlier = earlier
        self._relations = 0

    def relation(self, node: exp.Expr, outer: Scope | None) -> Relation:
        self._relations += 1
        if self._relations > MAX_RELATIONS:
            raise Refusal(
                f"The query reads over {MAX_RELATIONS:,} tables and subqueries. Split it."
            )
        relation = _renamed(self._unaliased(node, outer), node)
        for pivot in node.args.get("pivots") or []:
            relation = _renamed(self._pivot(pivot, _alias(node), relation, outer), pivot)
        return relation

    def _unaliased(self, node: exp.Expr, outer: Scope | None) -> Relation:
        match node:
            case exp.Select():
                return self._select(node, outer)
            case exp.SetOperation():
                return self._set_operation(node, outer)
            case exp.Pivot():
                return self._pivot(node, _alias(node.this), self.relation(node.this, outer), outer)
            case exp.Subquery() if _is_join(node):
                return self._select(exp.Select(expressions=[exp.Star()]), outer, node.this)
            case exp.Subquery() | exp.Lateral():
                return self.relation(node.this, outer)
            case exp.Table() if not isinstance(node.this, exp.Func):
                return self._named(node, outer)
        return self._made_up(node, outer)

    def _named(self, node: exp.Table, outer: Scope | None) -> Relation:
        if not (cte := cte_of(node)):
            scan = Scan(table=self._tables[node.name.lower()])
            scan.columns = [(c, Field(_STORED, scan=scan, name=c)) for c in scan.table.columns]
            self.query.scans.append(scan)
            return scan
        if is_within(node, cte):  # recursion: the rows so far are taken to be like the first ones
            return _renamed(self.relation(cte.this.unnest().this, outer), cte)
        checked = len(self.query.blocks)
        relation = _renamed(self.relation(cte.this, outer), cte)
        if any(cte is clause for clause in self._earlier):
            del self.query.blocks[checked:]
            self.query.earlier.append((cte, relation))
        return relation

    def _select(
        self, node: exp.Select, outer: Scope | None, first: exp.Expr | None = None
    ) -> Block:
        scope = self._scope(node, outer)
        if first := first or (node.args.get("from_") and node.args["from_"].this):
            self._add(first, scope)
        for join in node.args.get("joins") or []:
            self._join(join, scope)
        read_select(node, scope)
        self.query.blocks.append(scope.block)
        return scope.block

    def _add(self, node: exp.Expr, scope: Scope) -> None:
        if _is_join(node) and not node.alias:
            return self._add(node.this, scope)
        _enter(scope, _alias(node), self.relation(node, scope))
        for join in [] if isinstance(node, exp.Select) else node.args.get("joins") or []:
            self._join(join, scope)
        return None

    def _join(self, join: exp.Join, scope: Scope) -> None:
        block, left, count = scope.block, list(scope.star), len(scope.block.inputs)
        self._add(join.this, scope)
        right = scope.star[len(left) :]
        names = [name.name.lower() for name in join.args.get("using") or []]
        if join.method == "NATURAL":
            names = [name for name, _ in right if name in dict(left)]
        pairs = {name: (dict(left[::-1]).get(name), dict(right).get(name)) for name in names}
        tests = scope.bind_all([join.args.get("on")]) + [
            Value(exp.EQ(), {"this": [a], "expression": [b]}) for a, b in pairs.values() if a and b
        ]
        sides = {"LEFT": block.inputs[count:], "RIGHT": block.inputs[:count], "FULL": []}
        only = [s for each in sides[join.side] for s in each.scans] if join.side else None
        block.conditions += [] if join.kind == "ANTI" else conditions(tests, only)
        scope.star = left + [(name, value) for name, value in right if name not in pairs]
        if join.kind == "SEMI":
            block.conditions += conditions([Inner(exp.Exists(), relation=block.inputs[-1])])
        if join.kind in ("SEMI", "ANTI"):
            scope.star, block.inputs = left, block.inputs[:count]

    def _pivot(self, node: exp.Pivot, alias: str, source: Relation, outer: Scope | None) -> Block:
        scope = self._scope(node, outer)
        _enter(scope, alias, source)
        (read_unpivot if node.unpivot else read_pivot)(node, scope)
        self.query.blocks.append(scope.block)
        return scope.block

    def _set_operation(self, node: exp.SetOperation, outer: Scope | None) -> Relation:
        left, right = self.relation(node.this, outer), self.relation(node.expression, outer)
        if not isinstance(node, exp.Union):
            return left  # EXCEPT and INTERSECT only remove rows from it
        stack = Stack(inputs=[left, right], distinct=bool(node.args.get("distinct")))

        def either(*values: Value | None) -> Either:
            return Either(node, {"this": [v or Value(exp.Null()) for v in values]}, stack=stack)

        if node.args.get("by_name"):
            names = dict.fromkeys(name for name, _ in left.columns + right.columns)
            stack.columns = [
                (n, either(*(s.column(n) or s.rest for s in stack.inputs))) for n in names
            ]
        else:
            others = iter(right.values)
            stack.columns = [(n, either(v, next(others, right.rest))) for n, v in left.columns]
        if left.rest:
            stack.rest = either(
                left.rest, Either(node, {"this": right.values[len(left.columns) :]})
            )
        return stack

    def _made_up(self, node: exp.Expr, outer: Scope | None) -> Relation:
        """VALUES, UNNEST or a table function."""
        scope = self._scope(node, outer)
        if not isinstance(node, exp.Values):
            arguments = scope.bind_all(node.expressions or [node.this])
            return Relation(rest=Value(exp.Explode(), {"this": arguments}))
        rows = [scope.bind_all(row.expressions) for row in node.expressions]
        columns = enumerate(zip(*rows, strict=False))
        return Relation([(f"col{i}", Either(node, {"this": list(cells)})) for i, cells in columns])

    def _scope(self, node: exp.Expr, outer: Scope | None) -> Scope:
        return Scope(Block(node=node), outer, self.relation, self.query)


def _enter(scope: Scope, alias: str, relation: Relation) -> None:
    scope.block.inputs.append(relation)
    scope.sources.append((alias, relation))
    scope.star += relation.columns


def _is_join(node: exp.Expr) -> bool:
    """Whether it is `(a JOIN b)`, which sqlglot reads as a subquery."""
    inner = node.this if isinstance(node, exp.Subquery) else None
    return isinstance(inner, exp.Table | exp.Subquery) and bool(inner.args.get("joins"))


def _alias(node: exp.Expr) -> str:
    pivots = node.args.get("pivots")
    return ((pivots and pivots[-1].alias) or node.alias_or_name).lower()


def _renamed(relation: Relation, node: exp.Expr) -> Relation:
    """Apply a list of column names, as in `t(a, b)`."""
    if names := [name.lower() for name in node.alias_column_names]:
        values = [value for _, value in relation.columns]
        values += [relation.rest] * (len(names) - len(values)) if relation.rest else []
        relation.columns[: len(names)] = zip(names, values, strict=False)
    return relation
